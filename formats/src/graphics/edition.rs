//! The two editions of the file, and which item numbers hold what.

use std::fmt::{self, Display};

use crate::archive::{Archive, SIGNATURE};
use crate::bytes::Reader;
use crate::{ByteOrder, Error, Result};

/// The editions whose graphics can be read and written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Edition {
    /// The English DOS game, version 3.4.
    Dos,
    /// Dungeon Master and Chaos Strikes Back on the Atari ST.
    Atari,
}

/// What an item number is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ItemKind {
    /// A picture.
    Image,
    /// A sound effect.
    Sound,
    /// The object names.
    Names,
    /// The font.
    Font,
    /// The screen layout.
    Layout,
    /// Anything else, such as the Atari game's tables.
    Data,
}

impl Edition {
    /// How many items the file has, empty ones included.
    pub fn item_count(self) -> u16 {
        match self {
            Self::Dos => 713,
            Self::Atari => 563,
        }
    }

    /// What an item number is for.
    pub fn kind(self, number: u16) -> ItemKind {
        match (self, number) {
            (Self::Dos, 0..=670) | (Self::Atari, 0..=532 | 538 | 548) => ItemKind::Image,
            (Self::Dos, 671..=693 | 701..=712) | (Self::Atari, 533..=555) => ItemKind::Sound,
            (Self::Dos, 694) | (Self::Atari, 556) => ItemKind::Names,
            (Self::Dos, 695) | (Self::Atari, 557) => ItemKind::Font,
            (Self::Dos, 696) => ItemKind::Layout,
            _ => ItemKind::Data,
        }
    }

    /// The samples a second at which the game plays its effects.
    pub fn sound_rate(self) -> u32 {
        match self {
            Self::Dos => 6000,
            Self::Atari => 5486,
        }
    }

    /// The order of the bytes in the header's words.
    pub fn order(self) -> ByteOrder {
        match self {
            Self::Dos => ByteOrder::Little,
            Self::Atari => ByteOrder::Big,
        }
    }

    /// Tells the edition from the header, and names the related files that cannot be read.
    pub(crate) fn detect(bytes: &[u8]) -> Result<Self> {
        let [first, count]: [u16; 2] = Reader::new(bytes, ByteOrder::Little, "header").get()?;
        let swapped = first.swap_bytes();
        let unsupported = match (first, count) {
            (SIGNATURE, 713) => return Ok(Self::Dos),
            _ if swapped == Self::Atari.item_count() => return Ok(Self::Atari),
            (SIGNATURE, 748) => "the graphics file of the multilingual DOS edition".into(),
            (SIGNATURE, _) => format!(
                "a graphics file of {count} items, from an edition other than the English DOS 3.4"
            ),
            _ if swapped == SIGNATURE => "the graphics file of a late Amiga edition".into(),
            _ if [first, swapped]
                .iter()
                .any(|word| (0x8004..=0x8005).contains(word)) =>
            {
                "the graphics file of Dungeon Master II".into()
            }
            _ => {
                let archive = (ByteOrder::BOTH.into_iter())
                    .find_map(|order| Archive::read(bytes, order, false).ok())
                    .filter(|archive| archive.entries.len() > 100)
                    .ok_or_else(|| {
                        Error::damaged("header", 0, "it is not that of a graphics file")
                    })?;
                let (order, count) = (archive.order, archive.entries.len());
                format!(
                    "a {order} graphics file of {count} items, from an edition other than DOS or the Atari ST"
                )
            }
        };
        Err(Error::Unsupported(unsupported))
    }
}

impl Display for Edition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Dos => "DOS",
            Self::Atari => "Atari ST",
        })
    }
}

impl Display for ItemKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Image => "a picture",
            Self::Sound => "a sound",
            Self::Names => "the object names",
            Self::Font => "the font",
            Self::Layout => "the layout",
            Self::Data => "raw data",
        })
    }
}
