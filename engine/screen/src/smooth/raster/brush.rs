//! The loops that touch every pixel.
//!
//! Only the fetching of texels goes one pixel at a time. It leaves a row of texels and a row of
//! light, and multiplying and blending those is plain arithmetic on bytes, which the compiler
//! turns into vector instructions on any target.

use std::ops::Range;

use super::facet::{Facet, Line, Slope};
use crate::frame::Rgba;
use crate::smooth::light::Light;
use crate::smooth::textures::Texture;

pub const WIDEST: usize = 4096;
/// The value in the row of light that leaves a texel as it is.
const FULL_LIGHT: f32 = 16384.0;
/// Added to all light. It is too little to see, and keeps rounding from going below nothing.
const MARGIN: f32 = 56.0;
/// A place in a texture has this many bits below the whole texels.
const FRACTION: u32 = 12;

pub struct Brush {
    /// Perspective and light are exact this many pixels apart, and run evenly in between.
    stride: usize,
    texels: [Rgba; WIDEST],
    /// Four 16-bit numbers to a pixel, which are stepped together as one.
    light: [[u8; 8]; WIDEST],
    /// For each part of each texel, how much it lets through.
    through: [Rgba; WIDEST],
}

/// A facet, with what it is painted from.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub facet: &'a Facet,
    pub texture: &'a Texture,
    pub grid: &'a [Light],
}

/// A pixel at which all is worked out exactly.
#[derive(Clone, Copy)]
struct Knot {
    distance: f32,
    across: f32,
    down: f32,
    light: Light,
}

impl Brush {
    pub fn new(width: usize) -> Self {
        Self {
            stride: (width / 64).clamp(8, 32),
            texels: [[0; 4]; WIDEST],
            light: [[0; 8]; WIDEST],
            through: [[0; 4]; WIDEST],
        }
    }

    pub fn load_black(&mut self, run: Range<usize>) {
        self.texels[run.clone()].fill([0, 0, 0, u8::MAX]);
        self.light[run].fill(packed([FULL_LIGHT; 4]).to_le_bytes());
    }

    /// Fetches the texels and the light of a run of row `y`.
    pub fn load(&mut self, source: Source, run: Range<usize>, y: f32) {
        let Source { facet, texture, .. } = source;
        let lines = [facet.nearness, facet.across, facet.down].map(|slope| slope.along(y));
        let is_level = facet.nearness.per_column.abs() < 1e-6;
        // Where the distance does not change along the row, only the light curves.
        let stride = self.stride * if is_level { 5 } else { 2 } / 2;
        let ((left, right), (top, bottom)) = (facet.panel.columns, facet.panel.rows);

        let (mut x, mut from) = (run.start, source.knot(lines, run.start));
        while x < run.end {
            let end = (x + stride).min(run.end);
            let to = source.knot(lines, end);
            let per_pixel = ((end - x) as i32 as f32).recip();

            // How much of the panel one pixel covers, along the row or down the column.
            let covered = |slope: &Slope, share: f32, moved: f32| {
                let down = (slope.per_row - share * facet.nearness.per_row) * from.distance;
                larger((moved * per_pixel).abs(), down.abs())
            };
            let copy = texture.copy(
                covered(&facet.across, from.across, to.across - from.across) * (right - left).abs(),
                covered(&facet.down, from.down, to.down - from.down) * (bottom - top).abs(),
            );
            let (mut u, du) = walk(copy.width, (left, right), from.across, to.across, per_pixel);
            let (mut v, dv) = walk(copy.height, (top, bottom), from.down, to.down, per_pixel);

            let mut light = packed(from.light.map(|part| part * FULL_LIGHT + MARGIN));
            let gain = |part: usize| (to.light[part] - from.light[part]) * (per_pixel * FULL_LIGHT);
            let light_step = packed([gain(0), gain(1), gain(2), gain(3)]);

            let (texels, width) = (&copy.texels[..], copy.width);
            let pixels = self.texels[x..end].iter_mut().zip(&mut self.light[x..end]);
            if dv == 0 {
                let row = &texels[(v >> FRACTION) as usize * width..];
                for (texel, lit) in pixels {
                    (*texel, *lit) = (row[(u >> FRACTION) as usize], light.to_le_bytes());
                    (u, light) = (u.wrapping_add(du), light.wrapping_add(light_step));
                }
            } else {
                for (texel, lit) in pixels {
                    let row = ((v >> FRACTION) as usize).wrapping_mul(width);
                    *texel = texels[row.wrapping_add((u >> FRACTION) as usize)];
                    *lit = light.to_le_bytes();
                    (u, v) = (u.wrapping_add(du), v.wrapping_add(dv));
                    light = light.wrapping_add(light_step);
                }
            }
            (x, from) = (end, to);
        }
    }

    /// Paints a whole row with what has been loaded.
    pub fn paint(&self, row: &mut [Rgba]) {
        let (light, _) = self.light.as_flattened().as_chunks();
        let loaded = self.texels.as_flattened().iter().zip(light);
        for (part, (&texel, &light)) in row.as_flattened_mut().iter_mut().zip(loaded) {
            *part = lit(texel, light);
        }
    }

    /// Lays what has been loaded over a run of the row.
    pub fn glaze(&mut self, row: &mut [Rgba], run: Range<usize>) {
        let (texels, through) = (
            &mut self.texels[run.clone()],
            &mut self.through[run.clone()],
        );
        let (light, _) = self.light[run.clone()].as_flattened().as_chunks();
        for (texel, &light) in texels.as_flattened_mut().iter_mut().zip(light) {
            *texel = lit(*texel, light);
        }
        for (through, &texel) in through.iter_mut().zip(&*texels) {
            let clear = !u32::from_le_bytes(texel) >> 24;
            let twice = clear | clear << 8;
            *through = (twice | twice << 16).to_le_bytes();
        }
        let over = texels.as_flattened().iter().zip(through.as_flattened());
        for (part, (&texel, &through)) in row[run].as_flattened_mut().iter_mut().zip(over) {
            let kept = u16::from(*part).wrapping_mul(u16::from(through).wrapping_add(1)) >> 8;
            *part = texel.saturating_add(kept as u8);
        }
    }
}

impl Source<'_> {
    #[inline(always)]
    fn knot(&self, [nearness, across, down]: [Line; 3], x: usize) -> Knot {
        const ALMOST_ALL: f32 = 0.9999;
        let x = x as i32 as f32;
        let distance = larger(nearness.at(x), 0.01).recip();
        let [across, down] = [across, down].map(|line| within(line.at(x) * distance, ALMOST_ALL));

        let (columns, rows) = self.facet.cells;
        let (x, y) = (across * columns as i32 as f32, down * rows as i32 as f32);
        let (column, row) = (rounded(x - 0.5), rounded(y - 0.5));
        let first = row as usize * (columns + 1) + column as usize;
        let cell = &self.grid[first..first + columns + 3];
        let upper = between(cell[0], cell[1], x - column as f32);
        let lower = between(cell[columns + 1], cell[columns + 2], x - column as f32);
        Knot {
            distance,
            across,
            down,
            light: between(upper, lower, y - row as f32),
        }
    }
}

/// A place in a texture `size` texels long, and its step for each pixel.
#[inline(always)]
fn walk(size: usize, (first, last): (f32, f32), from: f32, to: f32, per_pixel: f32) -> (u32, u32) {
    const TEXEL: f32 = (1 << FRACTION) as f32;
    /// Rounding the step never carries a walk this far beyond its end.
    const INSET: f32 = 64.0;
    let length = size as i32 as f32 * TEXEL;
    let place = |share: f32| {
        INSET
            + within(
                (first + (last - first) * share) * length - INSET,
                length - 2.0 * INSET,
            )
    };
    let (from, to) = (place(from), place(to));
    (
        rounded(from) as u32,
        rounded((to - from) * per_pixel) as u32,
    )
}

/// Four numbers in one. Adding two such adds each to each, so long as no sum is negative.
#[inline(always)]
fn packed(parts: [f32; 4]) -> u64 {
    let part = |part: usize| (rounded(parts[part]) as u64) << (16 * part);
    (part(0).wrapping_add(part(1))).wrapping_add(part(2).wrapping_add(part(3)))
}

/// For numbers within four million of 0. A cast would spend several times as long on the others.
#[inline(always)]
fn rounded(value: f32) -> i32 {
    /// Added to such a number, this leaves it in the low bits.
    const SHIFTER: f32 = 12_582_912.0;
    (value + SHIFTER).to_bits().wrapping_sub(SHIFTER.to_bits()) as i32
}

#[inline(always)]
fn lit(texel: u8, light: [u8; 2]) -> u8 {
    let light = u16::from_le_bytes(light);
    let product = (u32::from(u16::from(texel) << 2).wrapping_mul(u32::from(light)) >> 16) as i16;
    product.clamp(0, 255) as u8
}

#[inline(always)]
fn between(from: Light, to: Light, share: f32) -> Light {
    let part = |part: usize| from[part] + (to[part] - from[part]) * share;
    [part(0), part(1), part(2), part(3)]
}

/// Unlike `max`, this is one instruction. It gives `second` if either is not a number.
#[inline(always)]
fn larger(first: f32, second: f32) -> f32 {
    if first > second { first } else { second }
}

#[inline(always)]
fn within(value: f32, most: f32) -> f32 {
    let value = larger(value, 0.0);
    if value < most { value } else { most }
}
