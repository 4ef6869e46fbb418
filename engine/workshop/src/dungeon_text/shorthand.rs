//! Everyday mechanisms that take the game several things, written as one.

use torchlit_assets::failure::Failure;
use torchlit_formats::dungeon::{
    LocalEffect, RemoteTarget, Sensor, SensorEffect, TextRecord, Thing, Weapon,
};
use torchlit_game::ObjectKind;

use super::entry::Entry;
use super::game_text::GameText;
use super::object::FRESH_TORCH;
use super::scope::{Holder, Scope};
use super::sensor::{self, BUTTON, HOLDER, PARTY_PLATE, ROTATE};
use crate::form::Form;
use crate::form::codecs::OneOf;
use crate::form::source::Table;
use crate::names::{DIRECTION, EFFECT};

pub const KEYS: [&str; 3] = ["lever", "sconce", "message"];

const EMPTY_SCONCE: u8 = 38;
const LEVER_UP: u8 = 44;
const LEVER_DOWN: u8 = 45;
const FULL_SCONCE: u8 = 46;

/// The things that the table stands for, or none if it is not shorthand.
pub fn expand(table: &mut Table<'_>, scope: &mut Scope<'_>) -> Result<Vec<Entry>, Failure> {
    let Some(key) = KEYS.into_iter().find(|key| table.peek(key).is_some()) else {
        return Ok(Vec::new());
    };
    let (things, usual_side) = match (key, scope.holder) {
        ("message", Holder::Floor) => return Ok(message(table, scope)),
        ("message", _) => {
            return Err(table
                .whole
                .mistake("a message goes on a floor")
                .advise("A wall takes a `text`."));
        }
        ("lever", Holder::Wall(side)) => (lever(table, scope)?, side),
        (_, Holder::Wall(side)) => (sconce(table, scope)?, side),
        _ => {
            return Err(table
                .whole
                .mistake(format!("a {key} goes on a wall square"))
                .advise("Move it to a # of the grid."));
        }
    };
    let mut cell = 0;
    table.field("side", &mut cell, usual_side, DIRECTION);
    Ok(things
        .into_iter()
        .map(|thing| Entry {
            cell,
            ..Entry::new(thing)
        })
        .collect())
}

/// A sensor that sends the first of its side to the back. The last is the one that shows.
fn rotating(kind: u8) -> Sensor {
    let action = LocalEffect {
        action: ROTATE,
        ..LocalEffect::default()
    }
    .word();
    Sensor {
        kind,
        local: true,
        action,
        ..Sensor::default()
    }
}

fn showing(
    ornament: u8,
    sensor: Sensor,
    table: &Table<'_>,
    scope: &mut Scope<'_>,
) -> Result<Thing, Failure> {
    let ornament = scope.ornament().of(ornament, table.whole)?;
    Ok(Thing::Sensor(Sensor { ornament, ..sensor }))
}

fn lever(table: &mut Table<'_>, scope: &mut Scope<'_>) -> Result<Vec<Thing>, Failure> {
    let mut signal = Sensor {
        kind: BUTTON,
        audible: true,
        ..Sensor::default()
    };
    sensor::describe_target(table, "lever", &mut signal, scope);
    table.field(
        "effect",
        &mut signal.effect,
        Some(SensorEffect::Toggle),
        EFFECT,
    );
    table.number("delay", &mut signal.delay, 15);
    Ok(vec![
        showing(LEVER_DOWN, rotating(BUTTON), table, scope)?,
        showing(LEVER_UP, signal, table, scope)?,
    ])
}

fn sconce(table: &mut Table<'_>, scope: &mut Scope<'_>) -> Result<Vec<Thing>, Failure> {
    let mut full = true;
    table.required(
        "sconce",
        &mut full,
        OneOf(&[("torch", true), ("empty", false)]),
    );
    let mut holder = Sensor {
        data: ObjectKind::Torch.icon().into(),
        ..rotating(HOLDER)
    };
    if table.uses("target", false) {
        (holder.local, holder.action, holder.audible) = (false, 0, true);
        sensor::describe_target(table, "target", &mut holder, scope);
        table.optional("effect", &mut holder.effect, EFFECT);
    }
    let mut things = vec![
        showing(EMPTY_SCONCE, Sensor::default(), table, scope)?,
        showing(FULL_SCONCE, holder, table, scope)?,
    ];
    if full {
        let kind = ObjectKind::Torch.number();
        things.push(Thing::Weapon(Weapon {
            kind,
            charges: FRESH_TORCH,
            never_discard: true,
            ..Weapon::default()
        }));
    } else {
        things.reverse();
    }
    Ok(things)
}

/// A text that hides itself once the party has read it.
fn message(table: &mut Table<'_>, scope: &Scope<'_>) -> Vec<Entry> {
    let mut text = Entry::new(Thing::Text(TextRecord {
        visible: true,
        ..TextRecord::default()
    }));
    table.required("message", &mut text.words, GameText);
    let [x, y] = scope.place.at;
    let hider = Sensor {
        kind: PARTY_PLATE,
        effect: SensorEffect::Clear,
        once: true,
        action: RemoteTarget {
            x,
            y,
            ..RemoteTarget::default()
        }
        .word(),
        ..Sensor::default()
    };
    vec![text, Entry::new(Thing::Sensor(hider))]
}
