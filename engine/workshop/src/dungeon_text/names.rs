//! The words for the game's numbers.

use std::collections::HashMap;
use std::fmt::Debug;

use torchlit_formats::dungeon::ThingKind;
use torchlit_game::{Category, ObjectKind, Rune, Species};

use super::codecs::{Number, UpTo, quoted};
use super::form::Codec;
use super::sensor::{FLOOR_SENSORS, Kind, LOCAL_ACTIONS, WALL_SENSORS};
use super::source::{Mistake, Table, Value};

const WALL_ORNAMENTS: &str = "inscription, square alcove, altar, arched alcove, hook, iron lock, \
    wooden ring, small switch, first dent, second dent, iron ring, crack, slime outlet, third dent, \
    tiny switch, green switch out, blue switch out, coin slot, double iron lock, square lock, \
    winged lock, onyx lock, stone lock, cross lock, topaz lock, skeleton lock, gold lock, \
    turquoise lock, emerald lock, ruby lock, ra lock, master lock, gem hole, slime, grate, fountain, \
    manacles, ghoul head, empty sconce, scratches, poison holes, fireball holes, dagger holes, \
    mirror, lever up, lever down, full sconce, red switch out, eye switch, big switch out, \
    crack switch out, green switch in, blue switch in, red switch in, big switch in, \
    crack switch in, amalgam with encased gem, amalgam with free gem, empty amalgam, lord order";
const FLOOR_ORNAMENTS: &str = "square grate, square plate, moss, round grate, round plate, \
    flame pit, crack, tiny plate, puddle";
const DOOR_ORNAMENTS: &str = "square grid, iron bars, jewels, wooden bars, arched grid, block lock, \
    corner lock, black door, red triangle lock, triangle lock, ra energy, dents";
const DOOR_TYPES: &str = "portcullis, wooden, iron, ra";
const SPELLS: [(&str, u16); 11] = [
    ("fireball", 0),
    ("slime", 1),
    ("lightning", 2),
    ("harm non-material", 3),
    ("open door", 4),
    ("poison bolt", 6),
    ("poison cloud", 7),
    ("smoke", 40),
    ("fluxcage", 50),
    ("rebirth spark", 100),
    ("rebirth flash", 101),
];

/// A name without what people vary: letter case, spaces and punctuation.
pub fn plain(name: &str) -> String {
    name.chars()
        .filter(|c| c.is_alphanumeric())
        .flat_map(char::to_lowercase)
        .collect()
}

/// The candidate that `typed` is most likely a slip for.
pub fn suggestion<'a>(typed: &str, candidates: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    const ALIKE: f64 = 0.85;
    let typed = plain(typed);
    candidates
        .map(|name| (strsim::jaro_winkler(&typed, &plain(name)), name))
        .filter(|&(likeness, _)| likeness > ALIKE)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, name)| name)
}

/// The name of one of the game's enum variants, in lower-case words.
pub fn words(variant: impl Debug) -> String {
    let spaced = format!("{variant:?}")
        .chars()
        .fold(String::new(), |mut spaced, letter| {
            if letter.is_uppercase() && !spaced.is_empty() {
                spaced.push(' ');
            }
            spaced.push(letter);
            spaced
        });
    spaced.to_lowercase()
}

pub fn rune_names() -> impl Iterator<Item = String> {
    Rune::ALL.iter().map(words)
}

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

    fn listed(what: &'static str, most: u16, names: &str) -> Self {
        Self::new(what, most, names.split(", ").zip(0..))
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
    fn adopt(&mut self, table: Option<Value<'_>>) -> Result<(), Mistake> {
        let entries = table.map(Value::entries).transpose()?.unwrap_or_default();
        let numbers: Result<Vec<u16>, _> =
            entries.iter().map(|&entry| (&*self).read(entry)).collect();
        for (entry, number) in entries.iter().zip(numbers?) {
            self.add(entry.key.to_owned(), number);
        }
        Ok(())
    }
}

impl<T: Number> Codec<T> for &Vocabulary {
    fn read(&mut self, value: Value<'_>) -> Result<T, Mistake> {
        if value.as_integer().is_some() {
            return UpTo(self.most).read(value);
        }
        let typed = value.text()?;
        let number = self.by_name.get(&plain(typed));
        number
            .and_then(|&number| T::try_from(number.into()).ok())
            .ok_or_else(|| {
                let names = || self.entries.iter().map(|(name, _)| name.as_str());
                let help = match suggestion(typed, names()) {
                    Some(name) => format!("did you mean {name:?}?"),
                    None => {
                        let names: Vec<String> = names()
                            .map(|name| name.escape_debug().to_string())
                            .collect();
                        format!("the names are: {}", names.join(", "))
                    }
                };
                value.mistake(format!("no {} is called {typed:?}; {help}", self.what))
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
                .map(move |&kind| (words(kind), number(kind)))
        };
        let sensors =
            |kinds: &'static [Kind]| kinds.iter().map(|kind| (kind.name, kind.number.into()));
        let behaviours = [("wander", 0), ("flee", 5), ("attack", 6), ("approach", 7)];
        Self {
            objects: Vocabulary::new("object", u16::MAX, objects(number_of)),
            icons: Vocabulary::new("object", 511, objects(|kind| kind.icon().into())),
            creatures: Vocabulary::new("creature", 255, Species::ALL.iter().map(words).zip(0..)),
            wall_ornaments: Vocabulary::listed("wall ornament", 255, WALL_ORNAMENTS),
            floor_ornaments: Vocabulary::listed("floor ornament", 255, FLOOR_ORNAMENTS),
            door_ornaments: Vocabulary::listed("door ornament", 255, DOOR_ORNAMENTS),
            door_types: Vocabulary::listed("door", 15, DOOR_TYPES),
            spells: Vocabulary::new("spell", 511, SPELLS),
            wall_sensors: Vocabulary::new("wall sensor", 127, sensors(WALL_SENSORS)),
            floor_sensors: Vocabulary::new("floor sensor", 127, sensors(FLOOR_SENSORS)),
            local_actions: Vocabulary::new("action", 4095, LOCAL_ACTIONS),
            behaviours: Vocabulary::new("behaviour", 15, behaviours),
        }
    }

    /// The standard names, and those that a dungeon adds.
    pub fn read(manifest: &mut Table<'_>) -> Result<Self, Mistake> {
        let mut names = Self::standard();
        let objects = manifest.take("object_names");
        names.objects.adopt(objects)?;
        names.icons.adopt(objects)?;
        names.creatures.adopt(manifest.take("creature_names"))?;
        names
            .wall_ornaments
            .adopt(manifest.take("wall_ornament_names"))?;
        names
            .floor_ornaments
            .adopt(manifest.take("floor_ornament_names"))?;
        names
            .door_ornaments
            .adopt(manifest.take("door_ornament_names"))?;
        Ok(names)
    }
}
