//! What the settings of a thing can refer to: levels, named squares, ornaments and champions.

use std::collections::BTreeMap;

use torchlit_formats::dungeon::ChampionText;

use super::codecs::{Pair, UpTo, quoted};
use super::form::Codec;
use super::grid::SIDE;
use super::names::{Names, Vocabulary, plain, suggestion};
use super::source::{Mistake, Value};

/// The most creatures, or ornaments of one sort, that a level can list.
pub const LIST_LIMIT: usize = 15;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Place {
    pub level: u8,
    pub at: [u8; 2],
}

/// The names of the levels, and of the squares that have one.
#[derive(Default)]
pub struct Atlas {
    pub levels: Vec<String>,
    squares: BTreeMap<String, (String, Place)>,
}

impl Atlas {
    pub fn new(levels: Vec<String>) -> Self {
        Self {
            levels,
            ..Self::default()
        }
    }

    pub fn name_square(&mut self, name: Value<'_>, place: Place) -> Result<(), Mistake> {
        let typed = name.text()?;
        self.squares
            .insert(plain(typed), (typed.to_owned(), place))
            .map_or(Ok(()), |(_, other)| {
                let level = &self.levels[usize::from(other.level)];
                Err(name.mistake(format!(
                    "{:?} of {level} is already called {typed:?}",
                    other.at
                )))
            })
    }

    fn square(&self, name: Value<'_>) -> Result<Place, Mistake> {
        let typed = name.text()?;
        self.squares
            .get(&plain(typed))
            .map(|&(_, place)| place)
            .ok_or_else(|| {
                let near = suggestion(typed, self.squares.values().map(|(name, _)| name.as_str()));
                let help = near
                    .map(|near| format!("; did you mean {near:?}?"))
                    .unwrap_or_default();
                name.mistake(format!("no square has the name {typed:?}{help}"))
            })
    }
}

/// A level, by the name of its file.
impl Codec<u8> for &Atlas {
    fn read(&mut self, value: Value<'_>) -> Result<u8, Mistake> {
        let typed = value.text()?;
        let found = (0..=u8::MAX)
            .zip(&self.levels)
            .find(|(_, name)| name.eq_ignore_ascii_case(typed));
        found.map(|(level, _)| level).ok_or_else(|| {
            value.mistake(format!(
                "no level is called {typed:?}, only {}",
                self.levels.join(", ")
            ))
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

impl Codec<Place> for Destination<'_> {
    fn read(&mut self, value: Value<'_>) -> Result<Place, Mistake> {
        match value.as_str() {
            Some(_) => self.atlas.square(value),
            None => Ok(Place {
                level: self.level,
                at: Pair(SIDE - 1).read(value)?,
            }),
        }
    }

    fn write(&mut self, place: &Place) -> String {
        Pair(SIDE - 1).write(&place.at)
    }
}

/// The same, where no other level will do.
pub struct Nearby<'a>(pub Destination<'a>);

impl Codec<[u8; 2]> for Nearby<'_> {
    fn read(&mut self, value: Value<'_>) -> Result<[u8; 2], Mistake> {
        let place = self.0.read(value)?;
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
    pub fn of(&mut self, number: u8, blamed: Value<'_>) -> Result<u8, Mistake> {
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
            return Err(blamed.mistake(format!(
                "a level has room for {limit} such kinds, and this one has {taken}"
            )));
        }
        if index == self.list.len() {
            self.list.push(number);
        }
        Ok(index as u8 + 1)
    }
}

impl Codec<u8> for Ordinal<'_> {
    fn read(&mut self, value: Value<'_>) -> Result<u8, Mistake> {
        // Some dungeons point past the end of the list, where there is nothing to name.
        if let Ok(mut table) = value.table() {
            let position = UpTo(self.limit as u16).read(table.require("position")?)?;
            return table.finish().map(|()| position);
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
    pub place: Place,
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
