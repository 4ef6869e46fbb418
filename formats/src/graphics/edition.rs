//! The editions of the file, and which item numbers hold what.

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
    /// The DOS game in English, French and German: the same items, and then their translations.
    DosMultilingual,
    /// Dungeon Master 3.6 on the Amiga, numbered like the multilingual DOS file.
    Amiga3,
    /// Dungeon Master 2.0 to 2.2 on the Amiga, numbered like the Atari file, but without its tables.
    Amiga2,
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
    /// The names of actions, or messages.
    Texts,
    /// The font.
    Font,
    /// The screen layout.
    Layout,
    /// Anything else, such as the Atari game's tables.
    Data,
}

impl Edition {
    /// Every edition.
    pub const ALL: &[Self] = &[
        Self::Dos,
        Self::Atari,
        Self::DosMultilingual,
        Self::Amiga3,
        Self::Amiga2,
    ];

    /// How many items the file has, empty ones included.
    pub fn item_count(self) -> u16 {
        match self {
            Self::Dos => 713,
            Self::Atari => 563,
            Self::DosMultilingual => 748,
            Self::Amiga3 => 749,
            Self::Amiga2 => 575,
        }
    }

    /// Whether its items have the Atari's numbers, and not those of DOS.
    pub fn has_atari_numbers(self) -> bool {
        matches!(self, Self::Atari | Self::Amiga2)
    }

    /// Whether it holds French and German beside the English.
    pub fn is_multilingual(self) -> bool {
        matches!(self, Self::DosMultilingual | Self::Amiga3)
    }

    /// What an item number is for.
    pub fn kind(self, number: u16) -> ItemKind {
        let translated = self.is_multilingual();
        match (self.has_atari_numbers(), number) {
            // Nothing says that the Amiga's stand-ins for the copy protection are pictures too.
            (true, 21 | 538 | 548) if self == Self::Amiga2 => ItemKind::Data,
            (true, 0..=532 | 538 | 548) | (false, 0..=670) => ItemKind::Image,
            (false, 676 | 686) if self == Self::Amiga3 => ItemKind::Image,
            (false, 728..=734 | 738..=744) if translated => ItemKind::Image,
            (true, 533..=555) | (false, 671..=693 | 701..=712) => ItemKind::Sound,
            (true, 563..=574) if self == Self::Amiga2 => ItemKind::Sound,
            (true, 556) | (false, 694) => ItemKind::Names,
            (false, 735 | 745) if translated => ItemKind::Names,
            (false, 699 | 700 | 736 | 737 | 746 | 747) if translated => ItemKind::Texts,
            (true, 557) | (false, 695) => ItemKind::Font,
            (false, 696) => ItemKind::Layout,
            _ => ItemKind::Data,
        }
    }

    /// The samples a second at which the game plays its effects. The Amiga's are taken to be
    /// those of DOS, whose samples it shares.
    pub fn sound_rate(self) -> u32 {
        match self {
            Self::Atari => 5486,
            _ => 6000,
        }
    }

    /// The order of the bytes in the header's words.
    pub fn order(self) -> ByteOrder {
        match self {
            Self::Dos | Self::DosMultilingual => ByteOrder::Little,
            Self::Atari | Self::Amiga3 | Self::Amiga2 => ByteOrder::Big,
        }
    }

    /// Whether the header begins with a signature.
    pub(super) fn is_signed(self) -> bool {
        !self.has_atari_numbers()
    }

    /// Tells the edition from the header, and names the related files that cannot be read.
    pub(crate) fn detect(bytes: &[u8]) -> Result<Self> {
        let words = |order| Reader::new(bytes, order, "header").get::<[u16; 2]>();
        for &edition in Self::ALL {
            let found = match (edition.is_signed(), words(edition.order())?) {
                (true, [SIGNATURE, count]) | (false, [count, _]) => count == edition.item_count(),
                _ => false,
            };
            if found {
                return Ok(edition);
            }
        }
        let [first, count] = words(ByteOrder::Little)?;
        let swapped = first.swap_bytes();
        let unsupported = match first {
            SIGNATURE => {
                format!("a graphics file of {count} items, from an edition other than DOS 3.4")
            }
            _ if swapped == SIGNATURE => format!(
                "a graphics file of {} items, such as that of Chaos Strikes Back on the Amiga",
                count.swap_bytes()
            ),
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
                    "a {order} graphics file of {count} items, from an edition other than DOS, the Atari ST or the Amiga"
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
            Self::DosMultilingual => "multilingual DOS",
            Self::Amiga3 => "Amiga 3.6",
            Self::Amiga2 => "Amiga 2",
        })
    }
}

impl Display for ItemKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Image => "a picture",
            Self::Sound => "a sound",
            Self::Names => "the object names",
            Self::Texts => "a list of texts",
            Self::Font => "the font",
            Self::Layout => "the layout",
            Self::Data => "raw data",
        })
    }
}
