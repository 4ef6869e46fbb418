//! References to things, of which lists are made.

use std::fmt::{self, Display};

use crate::Result;
use crate::bytes::{Reader, Stored, Writer};

/// The kinds of thing. Each has a table of records; the discriminant is its number in the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum ThingKind {
    /// See [`Door`](super::Door).
    Door = 0,
    /// See [`Teleporter`](super::Teleporter).
    Teleporter = 1,
    /// See [`TextRecord`](super::TextRecord).
    Text = 2,
    /// See [`Sensor`](super::Sensor).
    Sensor = 3,
    /// See [`Group`](super::Group).
    Group = 4,
    /// See [`Weapon`](super::Weapon).
    Weapon = 5,
    /// See [`Armour`](super::Armour).
    Armour = 6,
    /// See [`Scroll`](super::Scroll).
    Scroll = 7,
    /// See [`Potion`](super::Potion).
    Potion = 8,
    /// See [`Container`](super::Container).
    Container = 9,
    /// See [`Junk`](super::Junk).
    Junk = 10,
    /// See [`Projectile`](super::Projectile).
    Projectile = 14,
    /// See [`Explosion`](super::Explosion).
    Explosion = 15,
}

impl ThingKind {
    /// Every kind, in file order.
    pub const ALL: [Self; 13] = [
        Self::Door,
        Self::Teleporter,
        Self::Text,
        Self::Sensor,
        Self::Group,
        Self::Weapon,
        Self::Armour,
        Self::Scroll,
        Self::Potion,
        Self::Container,
        Self::Junk,
        Self::Projectile,
        Self::Explosion,
    ];

    /// The kind with this number in the file.
    pub fn from_number(number: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|&kind| kind as u8 == number)
    }

    /// The most records that the kind's table may have.
    pub fn capacity(self) -> usize {
        // The highest explosion references are taken by spells and the end of a list.
        if self == Self::Explosion { 768 } else { 1024 }
    }

    /// Whether a champion can carry it.
    pub fn is_object(self) -> bool {
        (Self::Weapon..=Self::Junk).contains(&self)
    }

    pub(crate) fn record_size(self) -> usize {
        match self {
            Self::Group => 16,
            Self::Sensor | Self::Container | Self::Projectile => 8,
            Self::Teleporter => 6,
            _ => 4,
        }
    }
}

impl Display for ThingKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}

/// One thing, and the cell that it is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ThingRef {
    /// Which table holds its record.
    pub kind: ThingKind,
    /// Its place in that table.
    pub index: u16,
    /// Its cell, 0 to 3. Things that are carried keep the cell they last lay in.
    pub cell: u8,
}

impl ThingRef {
    /// The same thing in another cell.
    #[must_use]
    pub fn in_cell(self, cell: u8) -> Self {
        Self { cell, ..self }
    }
}

impl Display for ThingRef {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind, self.index)
    }
}

/// A stored reference: a thing, a spell in flight, the end of a list (the default), or nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Link(pub u16);

impl Link {
    /// The end of a list, or an empty one.
    pub const END: Self = Self(0xFFFE);
    /// Nothing: an empty hand or slot, a square with no list, or the mark of a free record.
    pub const NONE: Self = Self(0xFFFF);
    const FIRST_SPELL: u16 = 0xFF80;

    /// What a projectile carries when it is a spell of this explosion type.
    pub fn from_spell(explosion: u8) -> Self {
        Self(Self::FIRST_SPELL | u16::from(explosion))
    }

    /// The explosion type, if this is a spell.
    pub fn spell(self) -> Option<u8> {
        (Self::FIRST_SPELL..Self::END.0)
            .contains(&self.0)
            .then_some((self.0 & 0x7F) as u8)
    }

    /// The thing, if this refers to one.
    pub fn thing(self) -> Option<ThingRef> {
        if self.0 >= Self::FIRST_SPELL {
            return None;
        }
        Some(ThingRef {
            kind: ThingKind::from_number((self.0 >> 10 & 15) as u8)?,
            index: self.0 & 0x3FF,
            cell: (self.0 >> 14) as u8,
        })
    }
}

impl Default for Link {
    fn default() -> Self {
        Self::END
    }
}

impl From<ThingRef> for Link {
    fn from(thing: ThingRef) -> Self {
        Self(u16::from(thing.cell & 3) << 14 | (thing.kind as u16) << 10 | thing.index & 0x3FF)
    }
}

/// No thing gives [`Link::NONE`], as in an empty hand.
impl From<Option<ThingRef>> for Link {
    fn from(thing: Option<ThingRef>) -> Self {
        thing.map_or(Self::NONE, Self::from)
    }
}

impl Stored for Link {
    fn get(reader: &mut Reader) -> Result<Self> {
        reader.u16().map(Self)
    }

    fn put(&self, writer: &mut Writer) {
        writer.u16(self.0);
    }
}
