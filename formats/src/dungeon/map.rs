//! One map: its squares, and the creatures and ornaments that it may show.

use super::{Link, Square};
use crate::bytes::{Reader, stored};
use crate::error::fit;
use crate::packed::{Fits, packed};
use crate::{Error, Result};

const HAS_THINGS: u8 = 0x10;

/// A square and the head of its list of things.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    /// What it is.
    pub square: Square,
    /// The first of its things, or [`Link::NONE`] if it has no list.
    pub first_thing: Link,
    /// Flag bits that its kind of square does not use, in place.
    pub unused: u8,
}

impl Default for Tile {
    fn default() -> Self {
        Square::default().into()
    }
}

impl From<Square> for Tile {
    fn from(square: Square) -> Self {
        Self {
            square,
            first_thing: Link::NONE,
            unused: 0,
        }
    }
}

impl Tile {
    /// Whether it takes one of the dungeon's first-thing slots.
    pub fn has_list(&self) -> bool {
        self.first_thing != Link::NONE
    }

    /// The square byte as stored.
    pub fn to_byte(&self) -> u8 {
        self.square.to_byte() | self.unused & 15 | if self.has_list() { HAS_THINGS } else { 0 }
    }
}

/// A rectangle of squares on one level.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Map {
    /// Its depth, 0 to 63. Stairs and pits lead to the map that covers them on the next level.
    pub level: u8,
    /// Where its column 0 lies in the coordinates that all levels share.
    pub origin_x: u8,
    /// Where its row 0 lies in those coordinates.
    pub origin_y: u8,
    /// Its columns, 1 to 32.
    pub width: u8,
    /// Its rows, 1 to 32.
    pub height: u8,
    /// Scales experience and generated creatures; 0 means that it is always lit.
    pub difficulty: u8,
    /// Which floor and ceiling pictures it uses.
    pub floor_set: u8,
    /// Which wall pictures it uses.
    pub wall_set: u8,
    /// The two kinds of door that it may have.
    pub door_sets: [u8; 2],
    /// The creature types allowed here, at most 15.
    pub creatures: Vec<u8>,
    /// Game-wide wall ornament numbers, which a sensor selects by ordinal. At most 15.
    pub wall_ornaments: Vec<u8>,
    /// How many of the leading wall ornaments appear at random.
    pub random_wall_ornaments: u8,
    /// Game-wide floor ornament numbers, at most 15.
    pub floor_ornaments: Vec<u8>,
    /// How many of the leading floor ornaments appear at random.
    pub random_floor_ornaments: u8,
    /// Game-wide door ornament numbers, at most 15.
    pub door_ornaments: Vec<u8>,
    /// The squares, column by column.
    pub tiles: Vec<Tile>,
    /// The descriptor's two unused words, and the unused bits of its seventh.
    pub unused: [u16; 3],
    /// Bytes between its data and the next map's.
    pub padding: Vec<u8>,
}

packed! {
    pub(super) struct Shape[4] {
        level: u8 = 0[0..=5],
        last_x: u8 = 0[6..=10],
        last_y: u8 = 0[11..=15],
        wall_ornaments: u8 = 1[0..=3],
        random_wall_ornaments: u8 = 1[4..=7],
        floor_ornaments: u8 = 1[8..=11],
        random_floor_ornaments: u8 = 1[12..=15],
        door_ornaments: u8 = 2[0..=3],
        creatures: u8 = 2[4..=7],
        difficulty: u8 = 2[12..=15],
        floor_set: u8 = 3[0..=3],
        wall_set: u8 = 3[4..=7],
        first_door_set: u8 = 3[8..=11],
        second_door_set: u8 = 3[12..=15],
    }
}

stored! {
    pub(super) struct Descriptor {
        offset: u16,
        unused: [u16; 2],
        origin: [u8; 2],
        shape: Shape,
    }
}

impl Descriptor {
    pub const SIZE: usize = 16;

    pub fn width(&self) -> usize {
        usize::from(self.shape.last_x) + 1
    }

    pub fn area(&self) -> usize {
        self.width() * (usize::from(self.shape.last_y) + 1)
    }

    pub fn data_length(&self) -> usize {
        let shape = self.shape;
        let lists =
            shape.creatures + shape.wall_ornaments + shape.floor_ornaments + shape.door_ornaments;
        self.area() + usize::from(lists)
    }
}

impl Map {
    /// A map of solid wall.
    pub fn new(width: u8, height: u8) -> Self {
        let tiles = vec![Tile::default(); usize::from(width) * usize::from(height)];
        Self {
            width,
            height,
            tiles,
            ..Self::default()
        }
    }

    /// The square at a column and row, if the map covers it.
    pub fn tile(&self, x: u8, y: u8) -> Option<&Tile> {
        self.tiles.get(self.place(x, y)?)
    }

    /// The same, for changing.
    pub fn tile_mut(&mut self, x: u8, y: u8) -> Option<&mut Tile> {
        let place = self.place(x, y)?;
        self.tiles.get_mut(place)
    }

    /// Every square with its x and y, column by column.
    pub fn positions(&self) -> impl Iterator<Item = (u8, u8, &Tile)> {
        (0..self.width)
            .flat_map(|x| (0..self.height).map(move |y| (x, y)))
            .zip(&self.tiles)
            .map(|((x, y), tile)| (x, y, tile))
    }

    fn place(&self, x: u8, y: u8) -> Option<usize> {
        (x < self.width && y < self.height)
            .then(|| usize::from(x) * usize::from(self.height) + usize::from(y))
    }

    /// Reads the squares and lists at the reader's position. A square that has things gets an empty
    /// list for now.
    pub(super) fn read(reader: &mut Reader, descriptor: &Descriptor) -> Result<Self> {
        let shape = descriptor.shape;
        let (width, height) = (shape.last_x + 1, shape.last_y + 1);
        let start = reader.offset();
        let mut tiles = Vec::new();
        for (place, &byte) in reader
            .take(usize::from(width) * usize::from(height))?
            .iter()
            .enumerate()
        {
            let wrong = |problem: &str| {
                let (x, y) = (place / usize::from(height), place % usize::from(height));
                reader.error_at(start + place, format!("square ({x}, {y}) {problem}"))
            };
            let square = Square::from_byte(byte).ok_or_else(|| wrong("is of no known kind"))?;
            let first_thing = match byte & HAS_THINGS {
                0 => Link::NONE,
                _ => Link::END,
            };
            let unused = byte & !square.to_byte() & !HAS_THINGS;
            tiles.push(Tile {
                square,
                first_thing,
                unused,
            });
        }
        Ok(Self {
            level: shape.level,
            origin_x: descriptor.origin[0],
            origin_y: descriptor.origin[1],
            width,
            height,
            difficulty: shape.difficulty,
            floor_set: shape.floor_set,
            wall_set: shape.wall_set,
            door_sets: [shape.first_door_set, shape.second_door_set],
            creatures: reader.list(shape.creatures.into())?,
            wall_ornaments: reader.list(shape.wall_ornaments.into())?,
            random_wall_ornaments: shape.random_wall_ornaments,
            floor_ornaments: reader.list(shape.floor_ornaments.into())?,
            random_floor_ornaments: shape.random_floor_ornaments,
            door_ornaments: reader.list(shape.door_ornaments.into())?,
            tiles,
            unused: [descriptor.unused[0], descriptor.unused[1], shape.unused[2]],
            padding: Vec::new(),
        })
    }

    /// Appends the squares and lists to the map data, and describes them.
    pub(super) fn write(&self, data: &mut Vec<u8>) -> Result<Descriptor> {
        let Self { width, height, .. } = *self;
        let squares = self.tiles.len();
        if !(1..=32).contains(&width) || !(1..=32).contains(&height) {
            return Err(Error::invalid(
                "size",
                format!("{width} by {height} is not within 32 by 32"),
            ));
        }
        if squares != usize::from(width) * usize::from(height) {
            return Err(Error::invalid(
                "size",
                format!("{squares} squares do not fill {width} by {height}"),
            ));
        }
        let shape = Shape {
            level: self.level,
            last_x: width - 1,
            last_y: height - 1,
            wall_ornaments: fit(self.wall_ornaments.len(), 15, "wall ornaments")?,
            random_wall_ornaments: self.random_wall_ornaments,
            floor_ornaments: fit(self.floor_ornaments.len(), 15, "floor ornaments")?,
            random_floor_ornaments: self.random_floor_ornaments,
            door_ornaments: fit(self.door_ornaments.len(), 15, "door ornaments")?,
            creatures: fit(self.creatures.len(), 15, "creature types")?,
            difficulty: self.difficulty,
            floor_set: self.floor_set,
            wall_set: self.wall_set,
            first_door_set: self.door_sets[0],
            second_door_set: self.door_sets[1],
            unused: [0, 0, self.unused[2], 0],
        };
        if let Some(problem) = shape.overflow() {
            return Err(Error::invalid("descriptor", problem));
        }
        let offset = fit(data.len(), u16::MAX.into(), "bytes of earlier maps")?;
        data.extend(self.tiles.iter().map(Tile::to_byte));
        for list in [
            &self.creatures,
            &self.wall_ornaments,
            &self.floor_ornaments,
            &self.door_ornaments,
            &self.padding,
        ] {
            data.extend(list);
        }
        Ok(Descriptor {
            offset,
            unused: [self.unused[0], self.unused[1]],
            origin: [self.origin_x, self.origin_y],
            shape,
        })
    }
}

/// For each column of each map, how many squares with things come before it.
pub(super) fn column_table(maps: &[Map]) -> Vec<u16> {
    let columns = maps
        .iter()
        .flat_map(|map| map.tiles.chunks(map.height.into()));
    columns
        .scan(0_u16, |total, column| {
            let before = *total;
            *total =
                before.wrapping_add(column.iter().filter(|tile| tile.has_list()).count() as u16);
            Some(before)
        })
        .collect()
}
