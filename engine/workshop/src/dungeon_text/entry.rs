//! A thing as the text has it: with its words and contents, rather than links to them.

use torchlit_assets::failure::Failure;
use torchlit_formats::dungeon::{
    Door, Explosion, Group, Link, Projectile, Scroll, Sensor, Teleporter, TeleporterScope, Text,
    TextRecord, Thing, ThingKind,
};

use super::game_text::GameText;
use super::scope::{Address, Destination, Holder, Scope};
use super::{champion, group, object, sensor, shorthand};
use crate::form::codecs::{Maybe, OneOf, UpTo};
use crate::form::source::{Table, Value};
use crate::form::spelling::nearest;
use crate::form::{Codec, Form, Writer};
use crate::names::{CELL, DIRECTION};

const MOVES: OneOf<TeleporterScope> = OneOf(&[
    ("objects", TeleporterScope::Objects),
    ("creatures", TeleporterScope::Creatures),
    ("objects and party", TeleporterScope::ObjectsAndParty),
    ("everything", TeleporterScope::Everything),
]);
const TURN: OneOf<u8> = OneOf(&[("none", 0), ("right", 1), ("about", 2), ("left", 3)]);

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub thing: Thing,
    pub cell: u8,
    /// What a text or a scroll says.
    pub words: Text,
    /// What a chest, a group or a projectile holds.
    pub inside: Vec<Entry>,
    /// Its place in its table, where a saved game refers to it by that.
    pub record: Option<u16>,
    /// Where it was typed.
    pub line: usize,
    /// Some of its settings were mistakes, so it may not be what was meant.
    pub is_marred: bool,
}

impl Entry {
    pub fn new(thing: Thing) -> Self {
        Self {
            thing,
            cell: 0,
            words: Text::default(),
            inside: Vec::new(),
            record: None,
            line: 0,
            is_marred: false,
        }
    }

    pub fn sensor(&self) -> Option<Sensor> {
        match self.thing {
            Thing::Sensor(sensor) => Some(sensor),
            _ => None,
        }
    }

    /// An empty thing of the kind that the table's leading word asks for.
    fn blank(table: &Table<'_>) -> Result<Self, Failure> {
        let kinds = [
            ("door", Thing::Door(Door::default())),
            ("teleporter", Thing::Teleporter(Teleporter::default())),
            ("text", Thing::Text(TextRecord::default())),
            ("champion", Thing::Text(TextRecord::default())),
            ("sensor", Thing::Sensor(Sensor::default())),
            ("ornament", Thing::Sensor(Sensor::default())),
            ("creatures", Thing::Group(Group::default())),
            ("object", object::BLANK),
            ("scroll", Thing::Scroll(Scroll::default())),
            ("projectile", Thing::Projectile(Projectile::default())),
            ("explosion", Thing::Explosion(Explosion::default())),
        ];
        let found = kinds.iter().find(|(key, _)| table.peek(key).is_some());
        found.map(|&(_, thing)| Self::new(thing)).ok_or_else(|| {
            let keys: Vec<&str> = kinds
                .iter()
                .map(|&(key, _)| key)
                .chain(shorthand::KEYS)
                .collect();
            let meant = table
                .keys()
                .find_map(|typed| nearest(typed, keys.iter().copied()));
            let advice = match meant {
                Some(key) => format!("Did you mean `{key}`?"),
                None => format!("It needs one of these settings: {}.", keys.join(", ")),
            };
            table
                .whole
                .mistake("this does not say what kind of thing it is")
                .advise(advice)
        })
    }

    fn describe(&mut self, form: &mut impl Form, scope: &mut Scope<'_>) {
        let Self {
            thing,
            words,
            inside,
            ..
        } = self;
        match thing {
            Thing::Door(door) => describe_door(form, door, scope),
            Thing::Teleporter(teleporter) => describe_teleporter(form, teleporter, scope),
            Thing::Text(text) => {
                let champions = &mut scope.lists.champions;
                if form.uses(
                    "champion",
                    !text.visible && champion::fits(words, champions),
                ) {
                    form.required("champion", words, champion::ChampionName(champions));
                } else {
                    form.required("text", words, GameText);
                    form.opposite_flag("hidden", &mut text.visible);
                }
            }
            Thing::Sensor(sensor) => sensor::describe(form, sensor, scope),
            Thing::Group(creatures) => {
                group::describe(form, creatures, scope.names);
                form.optional("carries", inside, Entries(scope.inside()));
            }
            Thing::Scroll(scroll) => {
                form.required("scroll", words, GameText);
                form.field("rolled_up", &mut scroll.closed, Some(1), UpTo(63));
            }
            Thing::Projectile(flying) => describe_projectile(form, flying, inside, scope),
            Thing::Explosion(explosion) => {
                form.required("explosion", &mut explosion.kind, &scope.names.spells);
                form.number("attack", &mut explosion.attack, 255);
                form.flag("centred", &mut explosion.centred);
            }
            _ => {
                object::describe(form, thing, scope.names);
                if thing.kind() == ThingKind::Container {
                    form.optional("holds", inside, Entries(scope.inside()));
                }
            }
        }
        match scope.holder {
            Holder::Wall(usual) => {
                let any_side = match &self.thing {
                    Thing::Sensor(sensor) => sensor::hears_every_side(sensor),
                    _ => false,
                };
                form.field(
                    "side",
                    &mut self.cell,
                    if any_side { Some(0) } else { usual },
                    DIRECTION,
                );
            }
            Holder::FalseWall | Holder::Floor => form.optional("cell", &mut self.cell, CELL),
            Holder::Carrier => {}
        }
        if form.uses("record", self.record.is_some()) {
            let last = self.thing.kind().capacity() as u16 - 1;
            form.required("record", &mut self.record, Maybe(UpTo(last)));
        }
    }
}

fn describe_door(form: &mut impl Form, door: &mut Door, scope: &mut Scope<'_>) {
    let mut ordinal = door.set + 1;
    form.required("door", &mut ordinal, scope.door_type());
    door.set = ordinal.saturating_sub(1);
    form.optional("ornament", &mut door.ornament, scope.door_ornament());
    form.flag("button", &mut door.button);
    form.opposite_flag("sideways", &mut door.vertical);
    form.flag("burns", &mut door.magic_destroys);
    form.flag("breaks", &mut door.blows_destroy);
    object::describe_unused(form, &mut door.unused);
}

fn describe_teleporter(form: &mut impl Form, teleporter: &mut Teleporter, scope: &Scope<'_>) {
    let mut to = Address {
        level: teleporter.map,
        at: [teleporter.x, teleporter.y],
    };
    let (atlas, mut level) = (scope.atlas, teleporter.map);
    form.field("level", &mut level, Some(scope.place.level), atlas);
    form.required("teleporter", &mut to, Destination { atlas, level });
    (teleporter.map, [teleporter.x, teleporter.y]) = (to.level, to.at);
    teleporter.absolute = form.uses("face", teleporter.absolute);
    if teleporter.absolute {
        form.required("face", &mut teleporter.rotation, DIRECTION);
    } else {
        form.optional("turn", &mut teleporter.rotation, TURN);
    }
    form.field(
        "moves",
        &mut teleporter.scope,
        Some(TeleporterScope::ObjectsAndParty),
        MOVES,
    );
    form.opposite_flag("silent", &mut teleporter.audible);
}

fn describe_projectile(
    form: &mut impl Form,
    flying: &mut Projectile,
    inside: &mut Vec<Entry>,
    scope: &mut Scope<'_>,
) {
    form.required("projectile", inside, Entries(scope.inside()));
    if inside.is_empty() {
        let mut spell = flying.carried.spell().unwrap_or_default();
        form.required("spell", &mut spell, &scope.names.spells);
        flying.carried = Link::from_spell(spell);
    }
    form.number("energy", &mut flying.energy, 255);
    form.number("attack", &mut flying.attack, 255);
    form.required("event", &mut flying.event, UpTo(u16::MAX));
}

/// A list of things, in the order that the game meets them.
pub struct Entries<'a>(pub Scope<'a>);

impl Entries<'_> {
    /// What one table stands for. Nothing, if that cannot be told.
    fn read_one(&mut self, typed: Value<'_>) -> Vec<Entry> {
        let mut read = || {
            let mut table = typed.table()?;
            let mut read = shorthand::expand(&mut table, &mut self.0)?;
            if read.is_empty() {
                let mut entry = Entry::blank(&table)?;
                entry.describe(&mut table, &mut self.0);
                read.push(entry);
            }
            table.finish();
            Ok(read)
        };
        match typed.is_abandoned() {
            true => Vec::new(),
            false => typed.noting(read()).unwrap_or_default(),
        }
    }
}

impl Codec<Vec<Entry>> for Entries<'_> {
    fn read(&mut self, value: Value<'_>) -> Result<Vec<Entry>, Failure> {
        let mut entries = Vec::new();
        for typed in value.list()? {
            let mut read = Vec::new();
            let is_marred = !typed.goes_well(|| read = self.read_one(typed));
            if read.is_empty() {
                read.push(Entry::new(object::BLANK));
            }
            entries.extend(read.into_iter().map(|entry| Entry {
                line: typed.line(),
                is_marred,
                ..entry
            }));
        }
        Ok(entries)
    }

    fn write(&mut self, entries: &Vec<Entry>) -> String {
        let written: Vec<String> = (entries.iter())
            .map(|entry| Writer::of(|form| entry.clone().describe(form, &mut self.0)).inline())
            .collect();
        match written.as_slice() {
            [] => "[]".to_owned(),
            [only] => format!("[{only}]"),
            _ => format!("[\n  {},\n]", written.join(",\n").replace('\n', "\n  ")),
        }
    }
}
