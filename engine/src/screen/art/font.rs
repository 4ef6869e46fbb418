//! The small lettering of the interface and of scrolls.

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
    pub fn write(&self, canvas: &mut Picture, at: Point, text: &str, ink: u8, paper: u8) {
        for (character, column) in text.chars().zip(0..) {
            let corner = at.moved(column * Self::CELL, 0);
            let code = u8::try_from(character).unwrap_or(b'?');
            let cell = Rect::at(corner, Self::CELL, Self::CELL);
            let glyph = self
                .0
                .glyphs
                .get(usize::from(code))
                .copied()
                .unwrap_or_default();
            let (cut_left, cut_top) = ((-corner.x).max(0) as usize, (-corner.y).max(0) as usize);
            for (row, bits) in canvas.rows_mut(cell).zip(glyph.into_iter().skip(cut_top)) {
                // Bit 4 is the leftmost pixel, and the last column is the gap.
                let masks = [16, 8, 4, 2, 1, 0];
                for (pixel, mask) in row.iter_mut().zip(&masks[cut_left..]) {
                    *pixel = if bits & mask == 0 { paper } else { ink };
                }
            }
        }
    }

    /// Writes with the middle of the text's top edge at `top_centre`.
    pub fn write_centred(
        &self,
        canvas: &mut Picture,
        top_centre: Point,
        text: &str,
        ink: u8,
        paper: u8,
    ) {
        let width = Self::CELL * text.chars().count() as i32;
        self.write(canvas, top_centre.moved(-width / 2, 0), text, ink, paper);
    }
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
        Font::new(glyphs).write_centred(
            &mut canvas,
            Point::new(4, 0),
            &scroll_lettering("A"),
            1,
            2,
        );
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
