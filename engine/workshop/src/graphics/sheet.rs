//! Many pictures on one page, each under a few words.

use torchlit_formats::graphics::Font;
use torchlit_formats::{Image, Palette};

use crate::pictures::Drawing;

/// A screenful. The game has no use for more, and hundreds of such pictures would exhaust memory.
pub const LARGEST: usize = 320 * 200;
const GAP: usize = 6;
const LABEL_HEIGHT: usize = Font::HEIGHT + 2;
/// The page and its lettering come first among the colours.
const PAGE: [[u8; 3]; 2] = [[24, 32, 56], [255, 255, 255]];

pub struct Exhibit {
    pub label: String,
    pub image: Image,
    pub palette: Palette,
    /// The colour through which the page shows.
    pub key: Option<u8>,
}

pub fn draw(exhibits: &[Exhibit], page_width: usize, font: &Font) -> Vec<u8> {
    let (mut x, mut y, mut bottom) = (GAP, GAP, GAP);
    let mut places = Vec::new();
    for Exhibit { label, image, .. } in exhibits {
        let width = usize::from(image.width).max((label.len() + 1) * Drawing::LETTER) + GAP;
        if x + width > page_width {
            (x, y) = (GAP, bottom);
        }
        places.push((x, y));
        x += width;
        bottom = bottom.max(y + LABEL_HEIGHT + usize::from(image.height) + GAP);
    }

    let (mut sheet, mut colours) = (Drawing::new(page_width, bottom, 0), PAGE.to_vec());
    for (exhibit, (x, y)) in exhibits.iter().zip(places) {
        let mut indices = exhibit.palette.map(|colour| {
            if !colours.contains(&colour) && colours.len() < 256 {
                colours.push(colour);
            }
            colours.iter().position(|&it| it == colour).unwrap_or(0) as u8
        });
        exhibit
            .key
            .into_iter()
            .for_each(|key| indices[usize::from(key % 16)] = 0);
        sheet.label(font, x, y, &exhibit.label, 1);
        sheet.paste(x, y + LABEL_HEIGHT, &exhibit.image, &indices);
    }
    sheet.to_png(&colours)
}
