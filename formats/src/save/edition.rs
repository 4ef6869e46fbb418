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
}

impl Edition {
    pub(super) const ALL: [Self; 3] = [
        Self::Dos,
        Self::AtariDungeonMaster,
        Self::AtariChaosStrikesBack,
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
            Self::Dos => 5,
            Self::AtariDungeonMaster => 1,
            Self::AtariChaosStrikesBack => 2,
        }
    }

    /// Its platform number. The first Atari game stores none.
    pub fn platform(self) -> Option<u16> {
        match self {
            Self::Dos => Some(9),
            Self::AtariDungeonMaster => None,
            Self::AtariChaosStrikesBack => Some(1),
        }
    }

    pub(super) fn champion_size(self) -> usize {
        if self == Self::Dos { 319 } else { 800 }
    }

    pub(super) fn style(self) -> Style {
        STYLES[usize::from(self == Self::AtariChaosStrikesBack)]
    }
}

impl Display for Edition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Dos => "Dungeon Master for DOS",
            Self::AtariDungeonMaster => "Dungeon Master for the Atari ST",
            Self::AtariChaosStrikesBack => "Chaos Strikes Back for the Atari ST",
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
