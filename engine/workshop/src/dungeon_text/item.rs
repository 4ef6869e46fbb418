//! A thing as the text has it: with its words and contents, rather than links to them.

use torchlit_formats::dungeon::{
    Door, Explosion, Group, Link, Projectile, Scroll, Sensor, Teleporter, TeleporterScope, Text,
    TextRecord, Thing, ThingKind,
};

use super::codecs::{CELL, DIRECTION, Maybe, OneOf, UpTo, Words};
use super::form::{Codec, Form, Settings};
use super::scope::{Destination, Holder, Place, Scope};
use super::source::{Mistake, Table, Value};
use super::{champion, group, object, sensor, shorthand};

const MOVES: OneOf<TeleporterScope> = OneOf(&[
    ("objects", TeleporterScope::Objects),
    ("creatures", TeleporterScope::Creatures),
    ("objects and party", TeleporterScope::ObjectsAndParty),
    ("everything", TeleporterScope::Everything),
]);
const TURN: OneOf<u8> = OneOf(&[("none", 0), ("right", 1), ("about", 2), ("left", 3)]);

#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub thing: Thing,
    pub cell: u8,
    /// What a text or a scroll says.
    pub words: Text,
    /// What a chest, a group or a projectile holds.
    pub inside: Vec<Item>,
    /// Its place in its table, where a saved game refers to it by that.
    pub record: Option<u16>,
    /// Where it was typed.
    pub line: usize,
}

impl Item {
    pub fn new(thing: Thing) -> Self {
        Self {
            thing,
            cell: 0,
            words: Text::default(),
            inside: Vec::new(),
            record: None,
            line: 0,
        }
    }

    /// An empty thing of the kind that the table's leading word asks for.
    fn blank(table: &Table<'_>) -> Result<Self, Mistake> {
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
            table.whole.mistake(format!(
                "a thing needs one of these settings: {}",
                keys.join(", ")
            ))
        })
    }

    fn describe<F: Form>(&mut self, form: &mut F, scope: &mut Scope<'_>) -> Result<(), F::Error> {
        let Self {
            thing,
            words,
            inside,
            ..
        } = self;
        match thing {
            Thing::Door(door) => describe_door(form, door, scope)?,
            Thing::Teleporter(teleporter) => describe_teleporter(form, teleporter, scope)?,
            Thing::Text(text) => {
                let champions = &mut scope.lists.champions;
                if form.uses(
                    "champion",
                    !text.visible && champion::fits(words, champions),
                ) {
                    form.required("champion", words, champion::Named(champions))?;
                } else {
                    form.required("text", words, Words)?;
                    form.opposite_flag("hidden", &mut text.visible)?;
                }
            }
            Thing::Sensor(sensor) => sensor::describe(form, sensor, scope)?,
            Thing::Group(creatures) => {
                group::describe(form, creatures, scope.names)?;
                form.optional("carries", inside, Items(scope.inside()))?;
            }
            Thing::Scroll(scroll) => {
                form.required("scroll", words, Words)?;
                form.field("rolled_up", &mut scroll.closed, Some(1), UpTo(63))?;
            }
            Thing::Projectile(flying) => describe_projectile(form, flying, inside, scope)?,
            Thing::Explosion(explosion) => {
                form.required("explosion", &mut explosion.kind, &scope.names.spells)?;
                form.number("attack", &mut explosion.attack, 255)?;
                form.flag("centred", &mut explosion.centred)?;
            }
            _ => {
                object::describe(form, thing, scope.names)?;
                if thing.kind() == ThingKind::Container {
                    form.optional("holds", inside, Items(scope.inside()))?;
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
                )?;
            }
            Holder::FalseWall | Holder::Floor => form.optional("cell", &mut self.cell, CELL)?,
            Holder::Carrier => {}
        }
        if form.uses("record", self.record.is_some()) {
            let last = self.thing.kind().capacity() as u16 - 1;
            form.required("record", &mut self.record, Maybe(UpTo(last)))?;
        }
        Ok(())
    }
}

fn describe_door<F: Form>(
    form: &mut F,
    door: &mut Door,
    scope: &mut Scope<'_>,
) -> Result<(), F::Error> {
    let mut ordinal = door.set + 1;
    form.required("door", &mut ordinal, scope.door_type())?;
    door.set = ordinal.saturating_sub(1);
    form.optional("ornament", &mut door.ornament, scope.door_ornament())?;
    form.flag("button", &mut door.button)?;
    form.opposite_flag("sideways", &mut door.vertical)?;
    form.flag("burns", &mut door.magic_destroys)?;
    form.flag("breaks", &mut door.blows_destroy)?;
    object::describe_unused(form, &mut door.unused)
}

fn describe_teleporter<F: Form>(
    form: &mut F,
    teleporter: &mut Teleporter,
    scope: &Scope<'_>,
) -> Result<(), F::Error> {
    let mut to = Place {
        level: teleporter.map,
        at: [teleporter.x, teleporter.y],
    };
    let (atlas, mut level) = (scope.atlas, teleporter.map);
    form.field("level", &mut level, Some(scope.place.level), atlas)?;
    form.required("teleporter", &mut to, Destination { atlas, level })?;
    (teleporter.map, [teleporter.x, teleporter.y]) = (to.level, to.at);
    teleporter.absolute = form.uses("face", teleporter.absolute);
    if teleporter.absolute {
        form.required("face", &mut teleporter.rotation, DIRECTION)?;
    } else {
        form.optional("turn", &mut teleporter.rotation, TURN)?;
    }
    form.field(
        "moves",
        &mut teleporter.scope,
        Some(TeleporterScope::ObjectsAndParty),
        MOVES,
    )?;
    form.opposite_flag("silent", &mut teleporter.audible)
}

fn describe_projectile<F: Form>(
    form: &mut F,
    flying: &mut Projectile,
    inside: &mut Vec<Item>,
    scope: &mut Scope<'_>,
) -> Result<(), F::Error> {
    form.required("projectile", inside, Items(scope.inside()))?;
    if inside.is_empty() {
        let mut spell = flying.carried.spell().unwrap_or_default();
        form.required("spell", &mut spell, &scope.names.spells)?;
        flying.carried = Link::from_spell(spell);
    }
    form.number("energy", &mut flying.energy, 255)?;
    form.number("attack", &mut flying.attack, 255)?;
    form.required("event", &mut flying.event, UpTo(u16::MAX))
}

/// A list of things, in the order that the game meets them.
pub struct Items<'a>(pub Scope<'a>);

impl Codec<Vec<Item>> for Items<'_> {
    fn read(&mut self, value: Value<'_>) -> Result<Vec<Item>, Mistake> {
        let mut items = Vec::new();
        for entry in value.list()? {
            let mut table = entry.table()?;
            let mut read = shorthand::expand(&mut table, &mut self.0)?;
            if read.is_empty() {
                let mut item = Item::blank(&table)?;
                item.describe(&mut table, &mut self.0)?;
                read.push(item);
            }
            table.finish()?;
            items.extend(read.into_iter().map(|item| Item {
                line: entry.line(),
                ..item
            }));
        }
        Ok(items)
    }

    fn write(&mut self, items: &Vec<Item>) -> String {
        let written: Vec<String> = (items.iter())
            .map(|item| Settings::of(|form| item.clone().describe(form, &mut self.0)).inline())
            .collect();
        match written.as_slice() {
            [] => "[]".to_owned(),
            [only] => format!("[{only}]"),
            _ => format!("[\n  {},\n]", written.join(",\n").replace('\n', "\n  ")),
        }
    }
}
