//! What differs between the saves of each edition.

use std::fmt::{self, Display};

use crate::ByteOrder;

/// The games whose saves can be read and written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Edition {
    /// Dungeon Master for DOS.
    #[default]
    Dos,
    /// Dungeon Master for the Atari ST.
    AtariDungeonMaster,
    /// Chaos Strikes Back for the Atari ST.
    AtariChaosStrikesBack,
    /// Dungeon Master 2.x for the Amiga. Like the other Amiga forms, it is known from descriptions only.
    Amiga2DungeonMaster,
    /// Dungeon Master 3.6 for the Amiga.
    Amiga3DungeonMaster,
    /// Chaos Strikes Back for the Amiga, which has other rules than that for the Atari ST.
    AmigaChaosStrikesBack,
}

impl Edition {
    /// Every one.
    pub const ALL: [Self; 6] = [
        Self::Dos,
        Self::AtariDungeonMaster,
        Self::AtariChaosStrikesBack,
        Self::Amiga2DungeonMaster,
        Self::Amiga3DungeonMaster,
        Self::AmigaChaosStrikesBack,
    ];

    /// The order of the bytes in its words.
    pub fn order(self) -> ByteOrder {
        if self == Self::Dos {
            ByteOrder::Little
        } else {
            ByteOrder::Big
        }
    }

    /// Which word of the noise is the key to the header's second half.
    pub fn key_word(self) -> usize {
        self.style().key_word
    }

    /// Its format number.
    pub fn format(self) -> u8 {
        match self {
            Self::Dos | Self::Amiga3DungeonMaster | Self::AmigaChaosStrikesBack => 5,
            Self::AtariDungeonMaster => 1,
            Self::AtariChaosStrikesBack | Self::Amiga2DungeonMaster => 2,
        }
    }

    /// Its platform number. The first Atari game stores none.
    pub fn platform(self) -> Option<u16> {
        match self {
            Self::Dos => Some(9),
            Self::AtariDungeonMaster => None,
            Self::AtariChaosStrikesBack => Some(1),
            Self::Amiga2DungeonMaster | Self::Amiga3DungeonMaster | Self::AmigaChaosStrikesBack => {
                Some(3)
            }
        }
    }

    /// Whether it has the header of Chaos Strikes Back.
    pub fn is_chaos_strikes_back(self) -> bool {
        matches!(
            self,
            Self::AtariChaosStrikesBack | Self::AmigaChaosStrikesBack
        )
    }

    /// Whether it is from before version 3, which numbered the sounds anew and took the portraits
    /// out of the champions' records.
    pub fn is_early(self) -> bool {
        self.format() < 5
    }

    pub(super) fn champion_size(self) -> usize {
        match self {
            Self::Dos => 319,
            _ if self.is_early() => 800,
            _ => 320,
        }
    }

    pub(super) fn style(self) -> Style {
        STYLES[usize::from(self.is_chaos_strikes_back())]
    }
}

impl Display for Edition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Dos => "Dungeon Master for DOS",
            Self::AtariDungeonMaster => "Dungeon Master for the Atari ST",
            Self::AtariChaosStrikesBack => "Chaos Strikes Back for the Atari ST",
            Self::Amiga2DungeonMaster => "Dungeon Master 2.x for the Amiga",
            Self::Amiga3DungeonMaster => "Dungeon Master 3.6 for the Amiga",
            Self::AmigaChaosStrikesBack => "Chaos Strikes Back for the Amiga",
        })
    }
}

/// Where the key and the fields are. Each of the two games has its own places on every machine.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Style {
    pub game: &'static str,
    pub key_word: usize,
    pub fields: usize,
}

pub(super) const STYLES: [Style; 2] = [
    Style {
        game: "Dungeon Master",
        key_word: 10,
        fields: 42,
    },
    Style {
        game: "Chaos Strikes Back",
        key_word: 29,
        fields: 44,
    },
];
