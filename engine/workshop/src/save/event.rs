//! The settings of an `[[event]]`.

use torchlit_assets::failure::Failure;
use torchlit_formats::ByteOrder;
use torchlit_formats::save::{Event, EventKind};

use super::codecs::Reference;
use crate::form::codecs::{Each, OneOf, UpTo, Whole};
use crate::form::source::Value;
use crate::form::{Codec, Form};
use crate::names::{DIRECTION, EFFECT};

#[rustfmt::skip]
const NAMES: OneOf<u8> = OneOf(&[
    ("door moves", 1), ("door breaks", 2), ("corridor signal", 5), ("wall signal", 6),
    ("false wall signal", 7), ("teleporter signal", 8), ("pit signal", 9), ("door signal", 10),
    ("champion ready", 11), ("hide damage", 12), ("rebirth", 13), ("sound", 20), ("fluxcage ends", 24),
    ("explosion", 25), ("group in danger", 29), ("group hit", 30), ("group bumped", 31),
    ("group look", 32), ("creature 1 look", 33), ("creature 2 look", 34), ("creature 3 look", 35),
    ("creature 4 look", 36), ("group acts", 37), ("creature 1 acts", 38), ("creature 2 acts", 39),
    ("creature 3 acts", 40), ("creature 4 acts", 41), ("projectile launched", 48),
    ("projectile moves", 49), ("watchdog", 53), ("group arrives", 60), ("group arrives audibly", 61),
    ("generator ready", 65), ("light fades", 70), ("invisibility ends", 71), ("champion shield ends", 72),
    ("see through walls ends", 73), ("party shield ends", 74), ("poison", 75), ("spell shield ends", 77),
    ("fire shield ends", 78), ("footprints end", 79),
]);

/// An event's type: its name if it has one, or else its number.
struct EventName;

impl Codec<u8> for EventName {
    fn read(&mut self, value: Value<'_>) -> Result<u8, Failure> {
        match value.as_integer() {
            Some(1..) => Whole.read(value),
            _ => { NAMES }.read(value),
        }
    }

    fn write(&mut self, number: &u8) -> String {
        match NAMES.0.iter().any(|(_, named)| named == number) {
            true => { NAMES }.write(number),
            false => number.to_string(),
        }
    }
}

/// An event's time, which is stored in 24 bits.
struct Tick;

impl Codec<u32> for Tick {
    fn read(&mut self, value: Value<'_>) -> Result<u32, Failure> {
        const LIMIT: u32 = 1 << 24;
        let tick: Option<u32> = Whole.read(value).ok();
        tick.filter(|&tick| tick < LIMIT)
            .ok_or_else(|| value.must_be(format!("a tick below {LIMIT}")))
    }

    fn write(&mut self, tick: &u32) -> String {
        tick.to_string()
    }
}

pub fn describe(form: &mut impl Form, event: &mut Event) {
    let mut number = event.kind.number();
    form.deciding("kind", &mut number, EventName);
    if number != event.kind.number() {
        event.kind = EventKind::decode(number, [0; 4], ByteOrder::Little);
    }
    form.required("due", &mut event.due, Tick);
    form.required("map", &mut event.map, Whole);
    form.optional("priority", &mut event.priority, Whole);
    if let Some([x, y]) = square_of(&mut event.kind) {
        let mut at = [*x, *y];
        form.required("at", &mut at, Each(UpTo(31)));
        [*x, *y] = at;
    }
    match &mut event.kind {
        EventKind::DoorMoves { effect, .. } => form.required("effect", effect, EFFECT),
        EventKind::Signal { cell, effect, .. } => {
            form.optional("cell", cell, Whole);
            form.required("effect", effect, EFFECT);
        }
        EventKind::ChampionReady { slot } => form.optional("inventory_slot", slot, Whole),
        EventKind::Rebirth { cell, step, .. } => {
            form.optional("cell", cell, Whole);
            form.required("step", step, Whole);
        }
        EventKind::Sound { sound, .. } => form.required("sound", sound, Whole),
        EventKind::FluxcageEnds {
            explosion: thing, ..
        }
        | EventKind::Explosion {
            explosion: thing, ..
        }
        | EventKind::GroupArrives { group: thing, .. } => form.required("thing", thing, Reference),
        EventKind::GroupLook { ticks, .. } | EventKind::GroupBehaviour { ticks, .. } => {
            form.optional("ticks", ticks, Whole)
        }
        EventKind::Projectile {
            projectile, flight, ..
        } => {
            form.required("thing", projectile, Reference);
            form.required("heading", &mut flight.direction, DIRECTION);
            form.number("step_energy", &mut flight.step_energy, 15)
        }
        EventKind::Light { power: amount }
        | EventKind::Poison { strength: amount }
        | EventKind::ChampionShieldEnds { defence: amount }
        | EventKind::PartyShieldEnds { defence: amount }
        | EventKind::SpellShieldEnds { defence: amount }
        | EventKind::FireShieldEnds { defence: amount } => form.required("amount", amount, Whole),
        EventKind::Other(_) => form.optional("payload", &mut event.leftovers, Each(Whole)),
        _ => {}
    }
}

fn square_of(kind: &mut EventKind) -> Option<[&mut u8; 2]> {
    match kind {
        EventKind::DoorMoves { x, y, .. }
        | EventKind::DoorDestroyed { x, y }
        | EventKind::Signal { x, y, .. }
        | EventKind::Rebirth { x, y, .. }
        | EventKind::Sound { x, y, .. }
        | EventKind::FluxcageEnds { x, y, .. }
        | EventKind::Explosion { x, y, .. }
        | EventKind::GroupInDanger { x, y }
        | EventKind::GroupHit { x, y }
        | EventKind::GroupBumped { x, y }
        | EventKind::GroupLook { x, y, .. }
        | EventKind::GroupBehaviour { x, y, .. }
        | EventKind::GroupArrives { x, y, .. }
        | EventKind::GeneratorReady { x, y } => Some([x, y]),
        EventKind::Projectile { flight, .. } => Some([&mut flight.x, &mut flight.y]),
        _ => None,
    }
}
