//! Laying the game's own pixels over the smooth view.

use std::ops::Range;

use torchlit_assets::colour::{BLACK, Rgb};

use super::layout::Part;
use crate::frame::{Frame, Image, Picture, Point, Rect, SCREEN, opaque};

/// How far the dark glass behind the interface reaches beyond what is drawn on it.
const MARGIN: usize = 2;
/// How many 256ths of the dungeon's light the glass lets through.
const GLASS: u8 = 56;

/// What becomes of one pixel of the classic screen.
#[derive(Clone, Copy, PartialEq)]
enum Ink {
    Clear,
    Glass,
    Solid(Rgb),
}

/// All but the pixels that are left out.
pub fn solid(image: &mut Image, frame: &Frame, part: Part, is_left_out: impl Fn(u8) -> bool) {
    let ink = |index| match is_left_out(index) {
        true => Ink::Clear,
        false => Ink::Solid(frame.colour(index)),
    };
    for (row, y) in frame.canvas.part(part.source).rows().zip(part.source.y..) {
        if !row
            .iter()
            .fold(true, |all, &index| all & is_left_out(index))
        {
            paint_row(image, part, y, row, 0..row.len(), ink);
        }
    }
}

/// Its black is dark glass where anything is drawn near, and clear elsewhere.
pub fn on_glass(image: &mut Image, canvas: &Picture, colour: impl Fn(u8) -> Rgb, part: Part) {
    let is_drawn = |&index: &u8| index % 16 != BLACK;
    let sprite = canvas.part(part.source);
    let mut drawn = [(usize::MAX, 0); SCREEN.height as usize];
    for (extent, row) in drawn.iter_mut().zip(sprite.rows()) {
        if let Some(first) = row.iter().position(is_drawn) {
            *extent = (first, row.iter().rposition(is_drawn).unwrap_or(first) + 1);
        }
    }
    for (number, row) in sprite.rows().enumerate().take(drawn.len()) {
        let near = &drawn[number.saturating_sub(MARGIN)..(number + MARGIN + 1).min(drawn.len())];
        let (first, end) = (near.iter()).fold((usize::MAX, 0), |all, one| {
            (all.0.min(one.0), all.1.max(one.1))
        });
        if first < end {
            let columns = first.saturating_sub(MARGIN)..(end + MARGIN).min(row.len());
            let ink = |index| {
                if is_drawn(&index) {
                    Ink::Solid(colour(index))
                } else {
                    Ink::Glass
                }
            };
            paint_row(
                image,
                part,
                part.source.y + number as i32,
                row,
                columns,
                ink,
            );
        }
    }
}

/// Keeps so many 256ths of the light in `area`.
pub fn darken(image: &mut Image, area: Rect, kept: u8) {
    for pixel in image.rows_mut(area).flatten() {
        let bits = u32::from_le_bytes(*pixel);
        let lanes = |mask: u32| (bits & mask).wrapping_mul(kept.into()) >> 8 & mask;
        *pixel = (lanes(0xFF_00FF) | lanes(0xFF00) | 0xFF00_0000).to_le_bytes();
    }
}

fn paint_row(
    image: &mut Image,
    part: Part,
    y: i32,
    row: &[u8],
    columns: Range<usize>,
    ink: impl Fn(u8) -> Ink,
) {
    let mut start = Point::new(part.source.x + columns.start as i32, y);
    let (mut corner, bottom) = (part.to_picture(start), part.to_picture(start.moved(0, 1)).y);
    for run in row[columns].chunk_by(|left, right| left == right) {
        start.x += run.len() as i32;
        let right = part.to_picture(start).x;
        let area = Rect::at(corner, right - corner.x, bottom - corner.y);
        match ink(run[0]) {
            Ink::Clear => {}
            Ink::Glass => darken(image, area, GLASS),
            Ink::Solid(colour) => image
                .rows_mut(area)
                .for_each(|row| row.fill(opaque(colour))),
        }
        corner.x = right;
    }
}
