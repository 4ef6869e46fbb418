//! Great slimy blocks under a frieze of skulls, with a tide line, and pools on the floor.

use super::{Face, STONE, in_bond, on_stone, row_of};
use crate::noise::{clouds, hash};
use crate::palette::{BLACK, BLUE, CHARCOAL, CYAN, GREEN, GREY, MOSS, SILVER, SLATE, WHITE};
use crate::raster::Shade;
use crate::vector::{progress, vector};

const SLIME: &[u8] = &[BLACK, BLACK, CHARCOAL, MOSS, GREEN];
const WRACK: &[u8] = &[BLACK, BLACK, MOSS, GREEN];
const BONE: &[u8] = &[BLACK, CHARCOAL, SLATE, GREY, SILVER, WHITE];
/// Cyan is the one colour that darkness does not dim, so the ripples shine.
const WATER: &[u8] = &[BLACK, BLACK, BLUE, BLUE, CYAN];

const FRIEZE: (f64, f64) = (5.5, 23.5);
const NICHE_WIDTH: f64 = 20.0;
const COURSES: [f64; 6] = [23.5, 27.5, 55.5, 83.5, 97.5, 111.5];
const JOINTS: [&[f64]; 5] = [
    &[0.5, 60.5, 110.5],
    &[0.5, 52.5, 108.5],
    &[24.5, 72.5, 134.5],
    &[0.5, 44.5, 100.5],
    &[20.5, 76.5, 128.5],
];

pub fn wall(face: Face) -> Shade<'static> {
    let Face { u, v, seed, .. } = face;
    if v < FRIEZE.1 {
        return frieze(face);
    }
    let (course, row) = row_of(&COURSES, v);
    let stone = on_stone(u, v, row, JOINTS[course], 2.0, face.foreshortening);
    let margin = stone.margin - (clouds(u / 6.0, v / 6.0, seed) * 1.8).max(0.0);
    let under_tide = v - 86.0 - clouds(u / 19.0, 0.0, seed + 1) * 7.0;
    let strands = clouds(u / 2.6, v / 16.0, seed + 2);
    if under_tide > 0.0 && under_tide < 15.0 + strands * 22.0 {
        let tone = 2.15 + strands * 1.1 - progress(0.0, 24.0, under_tide);
        return Shade::new(WRACK, tone, 0.6);
    }
    let has_barnacle = hash((u / 2.0) as i32, (v / 2.0) as i32, seed) > 0.78;
    if (-5.0..0.0).contains(&under_tide) && has_barnacle {
        return Shade::new(BONE, 4.6 - v.rem_euclid(2.0), 0.0);
    }
    if margin < 0.7 && course > 0 {
        return Shade::new(STONE, 0.1, 0.0);
    }
    let bevel = if margin < 2.0 { -stone.down * 0.9 } else { 0.0 };
    let pitting = clouds(u / 5.0, v / 4.0, seed + stone.number) * 0.5;
    // Slime runs down from the frieze, and leaves the middle of the wall fit to write on.
    let runs = clouds(u / 4.5, v / 50.0, seed + 4) + progress(44.0, 10.0, face.from_corner) * 0.45
        - (v - row.0) / 90.0
        - 0.22;
    if runs > 0.2 {
        return Shade::new(SLIME, 2.45 + runs * 0.9 + bevel * 0.5 + pitting, 0.9);
    }
    let own = 1.95 + hash(stone.number, seed, 0) * 0.5 - progress(70.0, 111.0, v) * 0.9;
    Shade::new(STONE, own + bevel + pitting, 0.35)
}

/// A row of round-headed niches, most with a skull in them.
fn frieze(face: Face) -> Shade<'static> {
    let Face { u, v, seed, .. } = face;
    let width = NICHE_WIDTH * face.foreshortening;
    let niche = (u / width).floor();
    let x = ((u / width - niche - 0.5) * NICHE_WIDTH).abs();
    let y = v - FRIEZE.0;
    let within = |across: f64, down: f64| vector(across, down, 0.0).length();
    if y < 0.0 || within(x, (y - 8.0).min(0.0)) > 8.0 {
        return Shade::new(STONE, 2.6 + clouds(u / 5.0, v / 4.0, seed) * 0.6, 0.3);
    }
    let is_skull = within(x, y - 9.5) < 5.4 || x < 3.2 && y > 10.0;
    let is_hole = within(x - 2.3, y - 10.5) < 1.6
        || x < 0.7 && (12.2..14.0).contains(&y)
        || y > 15.4 && (1.0..2.0).contains(&x);
    if hash(niche as i32, seed, 7) < 0.15 || !is_skull || is_hole {
        return Shade::new(BONE, 0.0, 0.0);
    }
    Shade::new(BONE, 5.2 - x * 0.2 - y * 0.05, 0.3)
}

pub fn floor(u: f64, v: f64, seed: i32) -> Shade<'static> {
    let slab = in_bond(u + 13.0, v / 3.5, (160.0 / 3.0, 80.0 / 3.5), 1.0);
    let depth = clouds(u / 44.0, v / 70.0, seed + 3) + 0.2 - slab.margin.min(5.0) * 0.06;
    if depth > 0.1 {
        let ripple = clouds(u / 11.0, v / 5.0, seed);
        let tone = if ripple > 0.42 { 4.2 } else { 1.5 + ripple };
        return Shade::new(WATER, tone, 1.0);
    }
    if slab.margin < 0.8 {
        return Shade::new(STONE, 0.1, 0.0);
    }
    if depth > 0.02 {
        return Shade::new(SLIME, 2.7 + clouds(u / 3.0, v / 8.0, seed), 0.9);
    }
    let wear = clouds(u / 9.0, v / 16.0, seed + slab.number) * 0.6;
    Shade::new(STONE, 1.7 + hash(slab.number, seed, 1) * 0.5 + wear, 0.3)
}

/// A rib across each square, with weed in the dark between.
pub fn ceiling(u: f64, v: f64) -> Shade<'static> {
    match v {
        ..8.0 => Shade::new(STONE, 0.0, 0.0),
        ..60.0 if u.rem_euclid(26.7) < 2.0 => Shade::new(STONE, 0.0, 0.0),
        ..60.0 => Shade::new(
            STONE,
            2.3 - v / 60.0 + clouds(u / 8.0, v / 20.0, 4) * 0.6,
            0.4,
        ),
        _ => Shade::new(WRACK, 1.0 + clouds(u / 7.0, v / 40.0, 5) * 1.8, 0.7),
    }
}
