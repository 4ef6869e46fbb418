//! The squares that have been seen and the notes on them, and the form in which they are saved.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use torchlit_game::{Direction, Place, WallFace, WallOrnament};

/// The most characters in a note.
pub const NOTE_LENGTH: usize = 60;
/// The columns and the rows of the largest map, with the rock around it.
const EXTENT: RangeInclusive<i16> = -1..=32;
const UNSEEN: char = ' ';

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ground {
    #[default]
    Floor,
    Wall,
    /// The party has walked into it.
    FalseWall,
    Pit,
    /// The party has stood on it.
    FalsePit,
    Teleporter,
    Stairs {
        up: bool,
    },
    Door {
        /// The way through it.
        north_south: bool,
        open: bool,
    },
}

/// Saves hold these letters, so they never change.
#[rustfmt::skip]
const LETTERS: [(char, Ground); 12] = [
    ('.', Ground::Floor),
    ('#', Ground::Wall),
    ('%', Ground::FalseWall),
    ('O', Ground::Pit),
    ('o', Ground::FalsePit),
    ('T', Ground::Teleporter),
    ('<', Ground::Stairs { up: true }),
    ('>', Ground::Stairs { up: false }),
    ('-', Ground::Door { north_south: true, open: false }),
    ('_', Ground::Door { north_south: true, open: true }),
    ('|', Ground::Door { north_south: false, open: false }),
    (':', Ground::Door { north_south: false, open: true }),
];

/// Something on a wall that is worth coming back to. Buttons and levers are left off, since some
/// are meant to be overlooked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fixture {
    Fountain,
    Altar,
    Alcove,
    Inscription,
    Mirror,
    /// Also a slot for a coin or a gem.
    Lock,
    /// The party has opened it. It looks the same, and is kept only so as not to be marked again.
    OpenedLock,
}

pub const MIRROR: WallOrnament = WallOrnament(43);

pub fn is_lock(WallOrnament(number): WallOrnament) -> bool {
    matches!(number, 5 | 17..=32)
}

impl Fixture {
    pub(super) fn of(face: WallFace, known: Option<Self>) -> Option<Self> {
        match face.ornament? {
            lock if is_lock(lock) && known == Some(Self::OpenedLock) => known,
            lock if is_lock(lock) => Some(Self::Lock),
            MIRROR => Some(Self::Mirror),
            WallOrnament::INSCRIPTION => Some(Self::Inscription),
            _ if face.is_fountain() => Some(Self::Fountain),
            _ if face.is_altar() => Some(Self::Altar),
            _ => face.is_alcove().then_some(Self::Alcove),
        }
    }
}

/// A square as it was last seen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mark {
    pub ground: Ground,
    /// On each side, from the north clockwise.
    pub fixtures: [Option<Fixture>; 4],
    /// The icon of the topmost thing that the party has left here.
    pub left: Option<u8>,
}

impl Mark {
    pub fn fixtures(self) -> impl Iterator<Item = (Direction, Fixture)> {
        let sides = Direction::ALL.into_iter().zip(self.fixtures);
        sides.filter_map(|(side, fixture)| Some((side, fixture?)))
    }
}

impl From<Ground> for Mark {
    fn from(ground: Ground) -> Self {
        Self {
            ground,
            ..Self::default()
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Vec<Sheet>", into = "Vec<Sheet>")]
pub struct Chart {
    marks: BTreeMap<Place, Mark>,
    notes: BTreeMap<Place, String>,
}

impl Chart {
    /// The maps on which anything has been seen or noted, in order.
    pub fn maps(&self) -> Vec<u8> {
        let places = self.marks.keys().chain(self.notes.keys());
        let mut maps: Vec<u8> = places.map(|place| place.map).collect();
        maps.sort_unstable();
        maps.dedup();
        maps
    }

    pub fn mark(&self, place: Place) -> Option<Mark> {
        self.marks.get(&place).copied()
    }

    pub fn marks(&self, map: u8) -> impl Iterator<Item = (Place, Mark)> {
        (self.marks.range(all_of(map))).map(|(&place, &mark)| (place, mark))
    }

    pub fn note(&self, place: Place) -> Option<&str> {
        self.notes.get(&place).map(String::as_str)
    }

    pub fn notes(&self, map: u8) -> impl Iterator<Item = (Place, &str)> {
        (self.notes.range(all_of(map))).map(|(&place, note)| (place, note.as_str()))
    }

    /// A blank text takes the note away.
    pub fn set_note(&mut self, place: Place, text: &str) {
        let text = Some(text.trim()).filter(|text| !text.is_empty());
        set(&mut self.notes, place, text.map(str::to_owned));
    }

    pub(crate) fn set_mark(&mut self, place: Place, mark: Option<Mark>) {
        set(&mut self.marks, place, mark);
    }
}

fn all_of(map: u8) -> RangeInclusive<Place> {
    Place::new(map, i16::MIN, i16::MIN)..=Place::new(map, i16::MAX, i16::MAX)
}

fn set<T>(squares: &mut BTreeMap<Place, T>, place: Place, value: Option<T>) {
    match value.filter(|_| EXTENT.contains(&place.x) && EXTENT.contains(&place.y)) {
        Some(value) => squares.insert(place, value),
        None => squares.remove(&place),
    };
}

/// One map as it is saved.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
struct Sheet {
    map: u8,
    /// A letter for each square, from (-1, -1).
    rows: Vec<String>,
    /// Column, row, side and kind.
    fixtures: Vec<(i16, i16, u8, Fixture)>,
    notes: Vec<(i16, i16, String)>,
    /// Column, row and icon.
    left: Vec<(i16, i16, u8)>,
}

impl From<Chart> for Vec<Sheet> {
    fn from(chart: Chart) -> Self {
        let letter = |place| {
            let ground = chart.mark(place).map(|mark| mark.ground);
            let known = LETTERS.iter().find(|&&(_, it)| Some(it) == ground);
            known.map_or(UNSEEN, |&(letter, _)| letter)
        };
        let sheet = |map| {
            let row = |y| String::from_iter(EXTENT.map(|x| letter(Place::new(map, x, y))));
            let fixtures = chart.marks(map).flat_map(|(at, mark)| {
                (mark.fixtures()).map(move |(side, fixture)| (at.x, at.y, side as u8, fixture))
            });
            let notes = chart.notes(map);
            Sheet {
                map,
                rows: EXTENT.map(|y| row(y).trim_end().to_owned()).collect(),
                fixtures: fixtures.collect(),
                left: (chart
                    .marks(map)
                    .filter_map(|(at, mark)| Some((at.x, at.y, mark.left?))))
                .collect(),
                notes: notes.map(|(at, note)| (at.x, at.y, note.into())).collect(),
            }
        };
        chart.maps().into_iter().map(sheet).collect()
    }
}

impl From<Vec<Sheet>> for Chart {
    fn from(sheets: Vec<Sheet>) -> Self {
        let mut chart = Self::default();
        for sheet in sheets {
            let map = sheet.map;
            for (y, row) in EXTENT.zip(sheet.rows) {
                for (x, letter) in EXTENT.zip(row.chars()) {
                    let known = LETTERS.iter().find(|&&(it, _)| it == letter);
                    chart.set_mark(Place::new(map, x, y), known.map(|&(_, it)| it.into()));
                }
            }
            for (x, y, side, fixture) in sheet.fixtures {
                if let Some(mark) = chart.marks.get_mut(&Place::new(map, x, y)) {
                    mark.fixtures[usize::from(side % 4)] = Some(fixture);
                }
            }
            for (x, y, icon) in sheet.left {
                if let Some(mark) = chart.marks.get_mut(&Place::new(map, x, y)) {
                    mark.left = Some(icon);
                }
            }
            for (x, y, note) in sheet.notes {
                chart.set_note(Place::new(map, x, y), &note);
            }
        }
        chart
    }
}
