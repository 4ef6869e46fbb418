//! Floors and ceilings. The game has them only in perspective and fading into the dark, so their
//! nearest rows are laid flat, evenly lit, and joined along their cracks into a tile.

use super::bitmap::{Bitmap, brightness, scaled};
use crate::frame::VIEW_BOX;
use crate::smooth::chance;
use crate::smooth::space::{ease, mix};

/// The row of the classic view at which its floor would vanish. A square is twice as wide as it
/// is far below that.
const VANISHING_ROW: f32 = 40.0;
/// The texels across one square, and how many more there are to find a seam in.
const WIDTH: i32 = 184;
const OVERLAP: i32 = 26;

/// One square of floor, from the picture at the foot of the view.
pub fn floor(picture: &Bitmap) -> Bitmap {
    const ROWS: i32 = 46;
    let top = (VIEW_BOX.height - picture.height) as f32;
    let strip = Bitmap::from_fn(WIDTH + OVERLAP, ROWS, |x, y| {
        let span = mix(1.0 / 61.0, 1.0 / 96.0, (y as f32 + 0.5) / ROWS as f32).recip();
        let across = (x - (WIDTH + OVERLAP) / 2) as f32 + 0.5;
        let column = picture.width as f32 / 2.0 + across * 2.0 * span / WIDTH as f32;
        picture.clamped(column as i32, (VANISHING_ROW + span - top) as i32)
    });
    tile(&evenly_lit(&strip, ROWS - 8, 7), 10)
}

/// One square of ceiling. So few of its rows have any detail that they are taken as they are.
pub fn ceiling(picture: &Bitmap) -> Bitmap {
    let left = (picture.width - WIDTH - OVERLAP) / 2;
    let strip = Bitmap::from_fn(WIDTH + OVERLAP, 30, |x, y| picture.clamped(left + x, y / 2));
    let tile = tile(&evenly_lit(&strip, 12, 7), 4);
    // Fine grain melts away at so low an angle, and would leave nothing to see the party move by.
    Bitmap::from_fn(tile.width, tile.height, |x, y| {
        let at = (x as f32 / tile.width as f32, y as f32 / tile.height as f32);
        scaled(
            tile.get(x, y),
            1.0 + 0.1 * mottle(at, 5) + 0.08 * mottle(at, 13),
        )
    })
}

/// A flat picture of what lies on the floor ahead, whose middle is at `row` of the classic view.
pub fn laid_flat(picture: &Bitmap, row: f32) -> Bitmap {
    let span = |y: i32| row - VANISHING_ROW + (y - picture.height / 2) as f32;
    Bitmap::from_fn(picture.width, picture.height, |x, y| {
        let middle = picture.width as f32 / 2.0;
        let across = (x as f32 + 0.5 - middle) * span(y) / span(picture.height - 1);
        picture.get((middle + across) as i32, y)
    })
}

/// The width that such a picture has on the floor, in squares.
pub fn flat_width(width: f32, height: f32, row: f32) -> f32 {
    width / (2.0 * (row - VANISHING_ROW + height / 2.0))
}

/// Two copies of a strip, one shifted and mirrored, that wrap round in both directions.
fn tile(strip: &Bitmap, overlap: i32) -> Bitmap {
    let first = joined(strip, strip, OVERLAP);
    let second = Bitmap::from_fn(first.width, first.height, |x, y| {
        first.tiled(first.width / 3 - x, y)
    });
    let (first, second) = (first.transposed(), second.transposed());
    let halves = [
        joined(&second, &first, overlap),
        joined(&first, &second, overlap),
    ];
    let length = halves[0].width;
    Bitmap::from_fn(halves[0].height, 2 * length, |x, y| {
        halves[(y / length) as usize].get(y % length, x)
    })
}

/// `next` without its last columns, and beginning with those of `before`. The two meet along the
/// line where they differ least and are darkest, which is mostly a crack between stones.
fn joined(before: &Bitmap, next: &Bitmap, overlap: i32) -> Bitmap {
    let width = next.width - overlap;
    let ways = |x: usize| x.saturating_sub(1)..(x + 2).min(overlap as usize);
    let cheapest = |costs: &[f32], among: std::ops::Range<usize>| {
        among
            .min_by(|&a, &b| costs[a].total_cmp(&costs[b]))
            .unwrap_or(0)
    };
    let mut costs: Vec<Vec<f32>> = Vec::new();
    for y in 0..next.height {
        let row = (0..overlap).map(|x| {
            let [old, new] = [before.get(width + x, y), next.get(x, y)].map(brightness);
            let above = costs.last().map(|row| row[cheapest(row, ways(x as usize))]);
            (old - new).abs() + 0.8 * old.min(new) + above.unwrap_or(0.0)
        });
        costs.push(row.collect());
    }
    let (mut seam, mut among) = (vec![0; costs.len()], 0..overlap as usize);
    for (x, row) in seam.iter_mut().zip(&costs).rev() {
        *x = cheapest(row, among);
        among = ways(*x);
    }
    Bitmap::from_fn(width, next.height, |x, y| {
        match (x as usize) < seam[y as usize] {
            true => before.get(width + x, y),
            false => next.get(x, y),
        }
    })
}

/// Makes every part as bright on the whole as the middle of `row` is, over `reach` rows.
fn evenly_lit(strip: &Bitmap, row: i32, reach: i32) -> Bitmap {
    let mean = |bitmap: &Bitmap, reach: i32| {
        Bitmap::from_fn(bitmap.width, bitmap.height, |x, y| {
            let near = (x - reach).max(0)..(x + reach + 1).min(bitmap.width);
            let count = near.len() as f32;
            [near.map(|x| brightness(bitmap.get(x, y))).sum::<f32>() / count; 4]
        })
    };
    let light = mean(&mean(strip, 24).transposed(), reach);
    let wanted = light.get(row, strip.width / 2)[0];
    Bitmap::from_fn(strip.width, strip.height, |x, y| {
        let gain = (wanted + 8.0) / (light.get(y, x)[0] + 8.0);
        scaled(strip.get(x, y), gain).map(|part| part.min(255.0))
    })
}

/// Soft patches from -1 to 1, `count` to a square each way, that wrap round.
fn mottle((x, y): (f32, f32), count: u32) -> f32 {
    let (x, y) = (x * count as f32, y * count as f32);
    let (column, row) = (x as u32, y as u32);
    let along = |row: u32| {
        let at = |column: u32| chance::any(count << 16 | (row % count) << 8 | (column % count));
        mix(at(column), at(column + 1), ease(0.0, 1.0, x.fract()))
    };
    mix(along(row), along(row + 1), ease(0.0, 1.0, y.fract()))
}
