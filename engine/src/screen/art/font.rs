//! The small lettering of the interface and of scrolls.

use std::fmt::{self, Display, Write};

use torchlit_formats::graphics;

use crate::screen::frame::{Picture, Point, Rect};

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
        // Every row of five bits as its pixels. Bit 4 is the leftmost, and the sixth is the gap.
        const MASKS: [[u8; 8]; 32] = {
            let (mut masks, mut pixel) = ([[0; 8]; 32], 0);
            while pixel < 32 * 5 {
                let (bits, x) = (pixel / 5, pixel % 5);
                masks[bits][x] = if bits & (16 >> x) == 0 { 0 } else { 0xFF };
                pixel += 1;
            }
            masks
        };
        let pixels =
            |bits: u8| MASKS[usize::from(bits % 32)].map(|mask| (ink & mask) | (paper & !mask));
        each_character(text, |character| {
            let code = u8::try_from(character).unwrap_or(b'?');
            let glyph = self
                .0
                .glyphs
                .get(usize::from(code))
                .copied()
                .unwrap_or_default();
            let (cut_left, cut_top) = ((-at.x).max(0) as usize, (-at.y).max(0) as usize);
            let rows = canvas.rows_mut(Rect::at(at, Self::CELL, Self::CELL));
            for (row, bits) in rows.zip(glyph.into_iter().skip(cut_top)) {
                match row.first_chunk_mut::<6>() {
                    Some(whole) => whole.copy_from_slice(&pixels(bits)[..6]),
                    None => row.copy_from_slice(&pixels(bits)[cut_left..][..row.len()]),
                }
            }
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
pub fn scroll_lettering(text: &str) -> String {
    let respell = |character: char| match character {
        'A'..='Z' => char::from(character as u8 - 64),
        '{'..='\x7F' => char::from(character as u8 - 96),
        _ => character,
    };
    text.chars().map(respell).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cell_has_five_columns_of_glyph_and_one_of_paper() {
        let mut glyphs = graphics::Font::default();
        glyphs.glyphs[1][0] = 0b10011;
        let mut canvas = Picture::filled(8, 1, 9);
        Font::new(glyphs).write_centred(&mut canvas, Point::new(4, 0), scroll_lettering("A"), 1, 2);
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
