//! The names that one dungeon knows: the standard ones, and its author's own.

use std::collections::HashMap;

use torchlit_assets::failure::Failure;
use torchlit_formats::dungeon::ThingKind;
use torchlit_game::{Category, ObjectKind};

use super::sensor::{FLOOR_SENSORS, LOCAL_ACTIONS, SensorKind, WALL_SENSORS};
use crate::form::Codec;
use crate::form::codecs::{Number, UpTo, quoted};
use crate::form::source::{Table, Value};
use crate::form::spelling::{advice, plain};
use crate::names::{
    CREATURES, DOOR_ORNAMENTS, DOOR_TYPES, FLOOR_ORNAMENTS, OBJECTS, SPELLS, WALL_ORNAMENTS,
};

/// Names for one set of numbers. A number that has no name stands for itself.
pub struct Vocabulary {
    what: &'static str,
    most: u16,
    entries: Vec<(String, u16)>,
    by_name: HashMap<String, u16>,
}

impl Vocabulary {
    fn new<N: Into<String>>(
        what: &'static str,
        most: u16,
        entries: impl IntoIterator<Item = (N, u16)>,
    ) -> Self {
        let mut vocabulary = Self {
            what,
            most,
            entries: Vec::new(),
            by_name: HashMap::new(),
        };
        for (name, number) in entries {
            vocabulary.add(name.into(), number);
        }
        vocabulary
    }

    fn listed(what: &'static str, most: u16, names: &[&str]) -> Self {
        Self::new(what, most, names.iter().copied().zip(0..))
    }

    fn add(&mut self, name: String, number: u16) {
        self.by_name.insert(plain(&name), number);
        self.entries.push((name, number));
    }

    pub fn name(&self, number: u16) -> Option<&str> {
        self.entries
            .iter()
            .find(|entry| entry.1 == number)
            .map(|entry| entry.0.as_str())
    }

    /// Takes in an author's own names, each standing for one of ours.
    fn adopt(&mut self, table: Option<Value<'_>>) {
        let entries = table.and_then(|table| table.noting(table.entries()));
        let entries = entries.into_iter().flatten();
        // One that is a mistake is still a name, or each use of it would be another mistake.
        let stand_in = self.entries.last().map_or(0, |entry| entry.1);
        let adopted = (entries.take_while(|entry| !entry.is_abandoned()))
            .map(|entry| (entry.key, entry.noting((&*self).read(entry))));
        for (name, number) in Vec::from_iter(adopted) {
            self.add(name.to_owned(), number.unwrap_or(stand_in));
        }
    }
}

impl<T: Number> Codec<T> for &Vocabulary {
    fn read(&mut self, value: Value<'_>) -> Result<T, Failure> {
        if value.as_integer().is_some() {
            return UpTo(self.most).read(value);
        }
        let typed = value.text()?;
        let number = self.by_name.get(&plain(typed));
        number
            .and_then(|&number| T::try_from(number.into()).ok())
            .ok_or_else(|| {
                let names = self.entries.iter().map(|(name, _)| name.as_str());
                let mistake = value.mistake(format!("no {} is called {typed:?}", self.what));
                advice(typed, names)
                    .into_iter()
                    .fold(mistake, Failure::advise)
            })
    }

    fn write(&mut self, value: &T) -> String {
        let number = (*value).into();
        self.name(number).map_or_else(|| number.to_string(), quoted)
    }
}

/// An object's table and its type there, as one number.
pub fn object_number(table: ThingKind, kind: u8) -> u16 {
    u16::from_be_bytes([table as u8, kind])
}

fn number_of(kind: ObjectKind) -> u16 {
    let table = match kind.category() {
        Category::Scroll => ThingKind::Scroll,
        Category::Container => ThingKind::Container,
        Category::Potion => ThingKind::Potion,
        Category::Weapon => ThingKind::Weapon,
        Category::Armour => ThingKind::Armour,
        Category::Junk => ThingKind::Junk,
    };
    object_number(table, kind.number())
}

pub struct Names {
    /// By [`object_number`].
    pub objects: Vocabulary,
    /// The same names for the icons by which sensors know objects.
    pub icons: Vocabulary,
    pub creatures: Vocabulary,
    pub wall_ornaments: Vocabulary,
    pub floor_ornaments: Vocabulary,
    pub door_ornaments: Vocabulary,
    pub door_types: Vocabulary,
    pub spells: Vocabulary,
    pub wall_sensors: Vocabulary,
    pub floor_sensors: Vocabulary,
    pub local_actions: Vocabulary,
    pub behaviours: Vocabulary,
}

impl Names {
    pub fn standard() -> Self {
        let objects = |number: fn(ObjectKind) -> u16| {
            ObjectKind::ALL
                .iter()
                .map(move |&kind| (OBJECTS[kind as usize], number(kind)))
        };
        let sensors =
            |kinds: &'static [SensorKind]| kinds.iter().map(|kind| (kind.name, kind.number.into()));
        let behaviours = [("wander", 0), ("flee", 5), ("attack", 6), ("approach", 7)];
        Self {
            objects: Vocabulary::new("object", u16::MAX, objects(number_of)),
            icons: Vocabulary::new("object", 511, objects(|kind| kind.icon().into())),
            creatures: Vocabulary::listed("creature", 255, &CREATURES),
            wall_ornaments: Vocabulary::listed("wall ornament", 255, &WALL_ORNAMENTS),
            floor_ornaments: Vocabulary::listed("floor ornament", 255, &FLOOR_ORNAMENTS),
            door_ornaments: Vocabulary::listed("door ornament", 255, &DOOR_ORNAMENTS),
            door_types: Vocabulary::listed("door", 15, &DOOR_TYPES),
            spells: Vocabulary::new("spell", 511, SPELLS),
            wall_sensors: Vocabulary::new("wall sensor", 127, sensors(WALL_SENSORS)),
            floor_sensors: Vocabulary::new("floor sensor", 127, sensors(FLOOR_SENSORS)),
            local_actions: Vocabulary::new("action", 4095, LOCAL_ACTIONS),
            behaviours: Vocabulary::new("behaviour", 15, behaviours),
        }
    }

    /// The standard names, and those that a dungeon adds.
    pub fn read(manifest: &mut Table<'_>) -> Self {
        let mut names = Self::standard();
        let objects = manifest.take("object_names");
        names.objects.adopt(objects);
        names.icons.adopt(objects);
        names.creatures.adopt(manifest.take("creature_names"));
        names
            .wall_ornaments
            .adopt(manifest.take("wall_ornament_names"));
        names
            .floor_ornaments
            .adopt(manifest.take("floor_ornament_names"));
        names
            .door_ornaments
            .adopt(manifest.take("door_ornament_names"));
        names
    }
}
