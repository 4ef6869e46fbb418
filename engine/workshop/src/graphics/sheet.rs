//! The contact sheet: every picture on one page, under its number.

use torchlit_formats::graphics::Font;
use torchlit_formats::{Image, Palette};

use crate::pictures::Drawing;

/// A screenful. The game has no use for more, and hundreds of such pictures would exhaust memory.
pub const LARGEST: usize = 320 * 200;
const WIDTH: usize = 1400;
const GAP: usize = 6;
const LABEL_WIDTH: usize = 3 * Drawing::LETTER;
const LABEL_HEIGHT: usize = Font::HEIGHT + 2;
/// The page and its lettering come first among the colours, then each palette in use.
const PAGE: [[u8; 3]; 2] = [[24, 32, 56], [255, 255, 255]];

pub fn draw(pictures: &[(u16, Image, &Palette)], font: &Font) -> Vec<u8> {
    let (mut x, mut y, mut bottom) = (GAP, GAP, GAP);
    let mut places = Vec::new();
    for (_, image, _) in pictures {
        let width = usize::from(image.width).max(LABEL_WIDTH) + GAP;
        if x + width > WIDTH {
            (x, y) = (GAP, bottom);
        }
        places.push((x, y));
        x += width;
        bottom = bottom.max(y + LABEL_HEIGHT + usize::from(image.height) + GAP);
    }

    let mut chart = Drawing::new(WIDTH, bottom, 0);
    let mut colours = PAGE.to_vec();
    for ((number, image, palette), (x, y)) in pictures.iter().zip(places) {
        let known = colours
            .windows(palette.len())
            .position(|run| run == *palette);
        let first_colour = known.unwrap_or_else(|| {
            colours.extend(*palette);
            colours.len() - palette.len()
        });
        chart.label(font, x, y, &format!("{number:03}"), 1);
        chart.paste(x, y + LABEL_HEIGHT, image, first_colour as u8);
    }
    chart.to_png(&colours)
}
