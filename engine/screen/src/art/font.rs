//! The small lettering of the interface and of scrolls.

use std::fmt::{self, Display, Write};

use torchlit_formats::graphics;

use crate::frame::{Picture, Point};

/// Each row of five bits, with a byte for a bit. Bit 4 is the leftmost pixel and the lowest byte.
const INKED: [u64; 32] = {
    let (mut rows, mut pixel) = ([0; 32], 0);
    while pixel < 32 * 5 {
        let (bits, x) = (pixel / 5, pixel % 5);
        if bits & (16 >> x) != 0 {
            rows[bits] |= 0xFF << (8 * x);
        }
        pixel += 1;
    }
    rows
};

/// Writes text in cells of six pixels by six.
pub struct Font(graphics::Font);

impl Font {
    /// The width and the height of a character's cell.
    pub const CELL: i32 = 6;

    pub(super) fn new(font: graphics::Font) -> Self {
        Self(font)
    }

    /// Writes from `at`, the top left corner. The rest of each cell is filled with `paper`.
    pub fn write(
        &self,
        canvas: &mut Picture,
        mut at: Point,
        text: impl Display,
        ink: u8,
        paper: u8,
    ) {
        let [ink, paper] = [ink, paper].map(|colour| u64::from_le_bytes([colour; 8]));
        let pixels = |bits: u8| {
            let inked = INKED[usize::from(bits % 32)];
            let [row @ .., _, _] = ((ink & inked) | (paper & !inked)).to_le_bytes();
            row
        };
        each_character(text, |character| {
            let code = u8::try_from(character).unwrap_or(b'?');
            let glyph = self
                .0
                .glyphs
                .get(usize::from(code))
                .copied()
                .unwrap_or_default();
            canvas.stamp(at, |y| pixels(glyph[y]));
            at.x += Self::CELL;
        });
    }

    /// Writes with the middle of the text's top edge at `top_centre`.
    pub fn write_centred(
        &self,
        canvas: &mut Picture,
        top_centre: Point,
        text: impl Display,
        ink: u8,
        paper: u8,
    ) {
        let mut width = 0;
        each_character(&text, |_| width += Self::CELL);
        self.write(canvas, top_centre.moved(-width / 2, 0), text, ink, paper);
    }
}

/// Goes through a text without making a string of it, so that drawing allocates nothing.
fn each_character(text: impl Display, visit: impl FnMut(char)) {
    struct Visitor<F>(F);
    impl<F: FnMut(char)> Write for Visitor<F> {
        fn write_str(&mut self, piece: &str) -> fmt::Result {
            piece.chars().for_each(&mut self.0);
            Ok(())
        }
    }
    _ = write!(Visitor(visit), "{text}");
}

/// Respells `text` in the font's second alphabet, which looks written with a quill.
pub fn scroll_lettering(text: impl Iterator<Item = char> + Clone) -> impl Display {
    let respell = |character: char| match character {
        'A'..='Z' => char::from(character as u8 - 64),
        '{'..='\x7F' => char::from(character as u8 - 96),
        _ => character,
    };
    fmt::from_fn(move |f| text.clone().try_for_each(|it| f.write_char(respell(it))))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cell_has_five_columns_of_glyph_and_one_of_paper() {
        let mut glyphs = graphics::Font::default();
        glyphs.glyphs[1][0] = 0b10011;
        let mut canvas = Picture::filled(8, 1, 9);
        let text = scroll_lettering("A".chars());
        Font::new(glyphs).write_centred(&mut canvas, Point::new(4, 0), text, 1, 2);
        assert_eq!(canvas.pixels(), [9, 1, 2, 2, 1, 1, 2, 9]);
    }

    #[test]
    fn text_is_cut_at_the_edges() {
        let mut glyphs = graphics::Font::default();
        glyphs.glyphs[usize::from(b'A')][1] = 0b10011;
        let mut canvas = Picture::filled(4, 1, 9);
        Font::new(glyphs).write(&mut canvas, Point::new(-9, -1), "AAAA", 1, 2);
        assert_eq!(canvas.pixels(), [1, 1, 2, 1]);
    }
}
