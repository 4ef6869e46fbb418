//! The font of the interface and of scrolls.

use crate::bytes::Reader;
use crate::{ByteOrder, Result};

/// 128 characters of five pixels by six, set six pixels apart.
///
/// Codes 32 to 95 broadly follow ASCII, 1 to 26 are the lettering of scrolls, and 96 to 119 are
/// the spell runes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Font {
    /// The rows of each character, from the top. Bit 4 is the leftmost pixel.
    pub glyphs: [[u8; Font::HEIGHT]; Font::CHARACTERS],
}

impl Font {
    /// The number of characters.
    pub const CHARACTERS: usize = 128;
    /// The width of a character, without the gap after it.
    pub const WIDTH: usize = 5;
    /// The height of a character.
    pub const HEIGHT: usize = 6;

    /// Whether a pixel of a character is ink. Outside the characters none is.
    pub fn is_ink(&self, code: u8, x: usize, y: usize) -> bool {
        let row = self
            .glyphs
            .get(usize::from(code))
            .and_then(|rows| rows.get(y));
        x < Self::WIDTH && row.is_some_and(|row| row & 0x10 >> x != 0)
    }

    pub(super) fn read(bytes: &[u8]) -> Result<Self> {
        let mut reader = Reader::new(bytes, ByteOrder::Little, "font");
        let rows = reader.take(Self::CHARACTERS * Self::HEIGHT)?;
        reader.finish()?;
        let glyph = |code| std::array::from_fn(|y| rows[y * Self::CHARACTERS + code]);
        Ok(Self {
            glyphs: std::array::from_fn(glyph),
        })
    }

    pub(super) fn write(&self) -> Vec<u8> {
        (0..Self::HEIGHT)
            .flat_map(|y| self.glyphs.map(|rows| rows[y]))
            .collect()
    }
}

/// A font with no ink.
impl Default for Font {
    fn default() -> Self {
        Self {
            glyphs: [[0; Self::HEIGHT]; Self::CHARACTERS],
        }
    }
}
