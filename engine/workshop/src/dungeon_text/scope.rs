//! What the settings of a thing can refer to: levels, named squares, ornaments and champions.

use std::collections::BTreeMap;

use torchlit_assets::failure::Failure;
use torchlit_formats::dungeon::ChampionText;

use super::grid::SIDE;
use super::vocabulary::{Names, Vocabulary};
use crate::form::codecs::{Pair, UpTo, quoted};
use crate::form::source::Value;
use crate::form::spelling::{advice, plain};
use crate::form::{Codec, Form};

/// The most creatures, or ornaments of one sort, that a level can list.
pub const LIST_LIMIT: usize = 15;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Address {
    pub level: u8,
    pub at: [u8; 2],
}

/// The names of the levels, and of the squares that have one.
#[derive(Default)]
pub struct Atlas {
    pub levels: Vec<String>,
    squares: BTreeMap<String, (String, Address)>,
    /// A level that could not be read, where any name that is not found may be.
    pub unread: Option<u8>,
}

impl Atlas {
    pub fn new(levels: Vec<String>) -> Self {
        Self {
            levels,
            ..Self::default()
        }
    }

    pub fn name_square(&mut self, name: Value<'_>, place: Address) -> Result<(), Failure> {
        let typed = name.text()?;
        self.squares
            .insert(plain(typed), (typed.to_owned(), place))
            .map_or(Ok(()), |(_, other)| {
                let level = &self.levels[usize::from(other.level)];
                Err(name
                    .mistake(format!(
                        "{:?} of {level} is already called {typed:?}",
                        other.at
                    ))
                    .advise("Give each square a name of its own."))
            })
    }

    fn square(&self, name: Value<'_>) -> Result<Address, Failure> {
        let typed = name.text()?;
        self.squares
            .get(&plain(typed))
            .map(|&(_, place)| place)
            .ok_or_else(|| {
                let names = self.squares.values().map(|(name, _)| name.as_str());
                let naming = format!("Add name = {typed:?} to a [[square]], or give its column and row, as in [3, 5].");
                name.mistake(format!("no square has the name {typed:?}"))
                    .advise(advice(typed, names).unwrap_or(naming))
            })
    }
}

/// A level, by the name of its file.
impl Codec<u8> for &Atlas {
    fn read(&mut self, value: Value<'_>) -> Result<u8, Failure> {
        let typed = value.text()?;
        let found = (0..=u8::MAX)
            .zip(&self.levels)
            .find(|(_, name)| name.eq_ignore_ascii_case(typed));
        found.map(|(level, _)| level).ok_or_else(|| {
            value
                .mistake(format!("no level is called {typed:?}"))
                .advise(format!("The levels are: {}.", self.levels.join(", ")))
        })
    }

    fn write(&mut self, level: &u8) -> String {
        quoted(
            self.levels
                .get(usize::from(*level))
                .map_or("", String::as_str),
        )
    }
}

/// A square, by its name or as a column and row of `level`.
pub struct Destination<'a> {
    pub atlas: &'a Atlas,
    pub level: u8,
}

impl Codec<Address> for Destination<'_> {
    fn read(&mut self, value: Value<'_>) -> Result<Address, Failure> {
        match value.as_str() {
            Some(_) => self.atlas.square(value).or_else(|mistake| {
                let unread = self.atlas.unread.map(|level| Address { level, at: [0; 2] });
                unread.ok_or(mistake)
            }),
            None => Ok(Address {
                level: self.level,
                at: Pair(SIDE - 1).read(value)?,
            }),
        }
    }

    fn write(&mut self, place: &Address) -> String {
        Pair(SIDE - 1).write(&place.at)
    }
}

/// The same, where no other level will do.
pub struct Nearby<'a>(pub Destination<'a>);

impl Codec<[u8; 2]> for Nearby<'_> {
    fn read(&mut self, value: Value<'_>) -> Result<[u8; 2], Failure> {
        let place = match value.as_str() {
            Some(_) => self.0.atlas.square(value)?,
            None => self.0.read(value)?,
        };
        if place.level != self.0.level {
            let level = &self.0.atlas.levels[usize::from(self.0.level)];
            return Err(value.must_be(format!("a square of {level}, not of another level")));
        }
        Ok(place.at)
    }

    fn write(&mut self, at: &[u8; 2]) -> String {
        Pair(SIDE - 1).write(at)
    }
}

/// A level's short lists, from which its things choose by position.
#[derive(Default)]
pub struct Lists {
    pub wall_ornaments: Vec<u8>,
    pub floor_ornaments: Vec<u8>,
    pub door_ornaments: Vec<u8>,
    pub door_types: Vec<u8>,
    pub champions: Vec<ChampionText>,
}

/// A position in such a list, counted from 1 and written as the name of what is there.
pub struct Ordinal<'a> {
    pub list: &'a mut Vec<u8>,
    pub limit: usize,
    pub names: &'a Vocabulary,
}

impl Ordinal<'_> {
    /// Finds a number in the list, or adds it.
    pub fn of(&mut self, number: u8, blamed: Value<'_>) -> Result<u8, Failure> {
        let index = self
            .list
            .iter()
            .position(|&listed| listed == number)
            .unwrap_or(self.list.len());
        if index >= self.limit {
            let taken: Vec<String> = self
                .list
                .iter()
                .map(|number| self.names.write(number))
                .collect();
            let (limit, taken) = (self.limit, taken.join(", "));
            return Err(blamed
                .mistake(format!(
                    "a level has room for {limit} such kinds, and this one has {taken}"
                ))
                .advise("Use one of those."));
        }
        if index == self.list.len() {
            self.list.push(number);
        }
        Ok(index as u8 + 1)
    }
}

impl Codec<u8> for Ordinal<'_> {
    fn read(&mut self, value: Value<'_>) -> Result<u8, Failure> {
        // Some dungeons point past the end of the list, where there is nothing to name.
        if let Ok(mut table) = value.table() {
            let mut position = 0;
            table.required("position", &mut position, UpTo(self.limit as u16));
            table.finish();
            return Ok(position);
        }
        let number = self.names.read(value)?;
        self.of(number, value)
    }

    fn write(&mut self, ordinal: &u8) -> String {
        match usize::from(*ordinal)
            .checked_sub(1)
            .and_then(|index| self.list.get(index))
        {
            Some(number) => self.names.write(number),
            None => format!("{{ position = {ordinal} }}"),
        }
    }
}

/// What a thing is in or on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Holder {
    /// With the side that things are on unless they say otherwise.
    Wall(Option<u8>),
    FalseWall,
    Floor,
    /// A chest, a creature or a projectile; or in a saved game, nothing.
    Carrier,
}

pub struct Scope<'a> {
    pub names: &'a Names,
    pub atlas: &'a Atlas,
    pub lists: &'a mut Lists,
    pub place: Address,
    pub holder: Holder,
}

impl<'a> Scope<'a> {
    pub fn on_wall(&self) -> bool {
        matches!(self.holder, Holder::Wall(_))
    }

    pub fn inside(&mut self) -> Scope<'_> {
        Scope {
            lists: self.lists,
            holder: Holder::Carrier,
            ..*self
        }
    }

    pub fn nearby(&self) -> Nearby<'a> {
        Nearby(Destination {
            atlas: self.atlas,
            level: self.place.level,
        })
    }

    pub fn ornament(&mut self) -> Ordinal<'_> {
        let (list, names) = match self.holder {
            Holder::Wall(_) | Holder::FalseWall => {
                (&mut self.lists.wall_ornaments, &self.names.wall_ornaments)
            }
            _ => (&mut self.lists.floor_ornaments, &self.names.floor_ornaments),
        };
        Ordinal {
            list,
            limit: LIST_LIMIT,
            names,
        }
    }

    pub fn door_ornament(&mut self) -> Ordinal<'_> {
        Ordinal {
            list: &mut self.lists.door_ornaments,
            limit: LIST_LIMIT,
            names: &self.names.door_ornaments,
        }
    }

    pub fn door_type(&mut self) -> Ordinal<'_> {
        Ordinal {
            list: &mut self.lists.door_types,
            limit: 2,
            names: &self.names.door_types,
        }
    }
}
