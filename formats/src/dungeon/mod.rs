//! DUNGEON.DAT: the maps, the things in them and their texts. A saved game ends with the same data.
//!
//! Directions are 0 north, 1 east, 2 south and 3 west; x grows eastward and y southward. The cells
//! of a square run clockwise from 0 in the north-west, and on a wall the cell names a face. An
//! *ordinal* is an index plus one, with 0 for none.
//!
//! ```
//! use torchlit_formats::dungeon::{Dungeon, Map, Square, Thing, Weapon};
//!
//! let mut dungeon = Dungeon::default();
//! dungeon.maps.push(Map::new(3, 3));
//! let torch = dungeon.records.add(Thing::Weapon(Weapon { kind: 2, ..Weapon::default() }))?;
//! dungeon.maps[0].tiles.fill(Square::Corridor { ornament: false }.into());
//! dungeon.set_things(0, 0, 0, &[torch.in_cell(1)])?;
//!
//! let read = Dungeon::read(&dungeon.write()?)?;
//! assert_eq!(read.things(0, 0, 0).collect::<Vec<_>>(), [torch.in_cell(1)]);
//! # Ok::<(), torchlit_formats::Error>(())
//! ```

mod champion_text;
pub(crate) mod check;
mod header;
mod link;
mod map;
mod mechanisms;
mod read;
mod records;
mod repairs;
mod square;
mod text;
mod things;
mod write;

pub use champion_text::ChampionText;
pub use link::{Link, ThingKind, ThingRef};
pub use map::{Map, Tile};
pub use mechanisms::{
    Door, Generator, Launcher, LocalEffect, RemoteTarget, Sensor, SensorEffect, Teleporter,
    TeleporterScope, TextRecord,
};
pub use records::{Record, Records, Thing};
pub use square::{DoorState, Square};
pub use text::{Glyph, Text};
pub use things::{
    Armour, Container, Explosion, Group, GroupState, Junk, Potion, Projectile, Scroll, Weapon,
};

pub(crate) use read::is_dungeon;

use crate::packed::packed;
use crate::{ByteOrder, Error, Result};

/// The first word of a compressed dungeon.
const COMPRESSED: u16 = 0x8104;

/// A whole dungeon. The default has no maps yet, and is written as the DOS game's own file is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Dungeon {
    /// How the file was stored, and how [`Dungeon::write`] stores it.
    pub encoding: Encoding,
    /// Decides which walls and floors get a random ornament.
    pub ornament_seed: u16,
    /// Where a new game begins, on map 0.
    pub start: Start,
    /// The maps. Teleporters and saves name them by index.
    pub maps: Vec<Map>,
    /// Every thing, used or free.
    pub records: Records,
    /// All texts, encoded. See [`Dungeon::text_at`] and [`Dungeon::add_text`].
    pub text_data: Vec<u16>,
    /// How many squares may have things at once. Writing raises it to the number that do.
    pub first_thing_slots: u16,
    /// Bytes that mean nothing to the game.
    pub leftovers: Leftovers,
}

/// The choices that differ between files holding the same dungeon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding {
    /// The order of the bytes in a word.
    pub order: ByteOrder,
    /// Whether a checksum ends the data.
    pub checksum: bool,
    /// For a compressed file, the dungeon id in its header: 10 is Dungeon Master.
    pub compressed_id: Option<u16>,
}

impl Default for Encoding {
    fn default() -> Self {
        Self {
            order: ByteOrder::Little,
            checksum: true,
            compressed_id: None,
        }
    }
}

packed! {
    /// The party's first position.
    pub struct Start[1] {
        /// The column.
        x: u8 = 0[0..=4],
        /// The row.
        y: u8 = 0[5..=9],
        /// The way it faces.
        direction: u8 = 0[10..=11],
    }
}

/// What a file holds between its fields, kept only so that it is rewritten unchanged.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Leftovers {
    padding: u8,
    /// The counts of the three thing types that have no records.
    unused_counts: [u16; 3],
    /// The spare first-thing slots, up to the last that is not empty.
    spare_slots: Vec<Link>,
}

impl Dungeon {
    /// The things on a square, in list order. Outside the maps there are none.
    pub fn things(&self, map: usize, x: u8, y: u8) -> impl Iterator<Item = ThingRef> {
        let tile = self.maps.get(map).and_then(|map| map.tile(x, y));
        (self.records).list(tile.map_or(Link::NONE, |tile| tile.first_thing))
    }

    /// Makes these the things on a square, in this order.
    pub fn set_things(&mut self, map: usize, x: u8, y: u8, things: &[ThingRef]) -> Result<()> {
        let tile =
            (self.maps.get_mut(map).and_then(|map| map.tile_mut(x, y))).ok_or_else(|| {
                Error::invalid(format!("map {map}"), format!("it has no square ({x}, {y})"))
            })?;
        tile.first_thing = match things {
            [] => Link::NONE,
            _ => self.records.link(things),
        };
        Ok(())
    }

    /// The text that begins `offset` words into the text data, as a [`TextRecord`] gives it.
    pub fn text_at(&self, offset: u16) -> Option<Text> {
        Text::decode(self.text_data.get(usize::from(offset)..)?)
    }

    /// Appends a text, and returns the offset for its [`TextRecord`].
    pub fn add_text(&mut self, text: &Text) -> Result<u16> {
        let offset = u16::try_from(self.text_data.len())
            .ok()
            .filter(|&offset| offset <= TextRecord::MAX_OFFSET)
            .ok_or_else(|| Error::invalid("texts", "they exceed about 24,000 letters in all"))?;
        self.text_data.extend(text.encode());
        Ok(offset)
    }
}
