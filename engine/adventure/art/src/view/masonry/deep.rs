//! Columns of basalt, hot in the cracks, and the copper pipe that feeds the Lamp.

use super::super::perspective::{HALF_SIDE, SIDE};
use super::{Face, STONE};
use crate::noise::{clouds, hash};
use crate::palette::{BLACK, BROWN, RED, UMBER, YELLOW};
use crate::raster::Shade;
use crate::vector::{progress, vector};

const HEAT: &[u8] = &[BLACK, UMBER, UMBER, RED, RED, YELLOW];
const COPPER: &[u8] = &[BLACK, UMBER, UMBER, BROWN, BROWN, YELLOW];

const COLUMNS: [f64; 8] = [0.0, 21.0, 45.0, 66.0, 100.0, 119.0, 141.0, 160.0];
/// The middle of the pipe, and its radius.
const PIPE: (f64, f64) = (15.0, 4.0);

pub fn wall(face: Face) -> Shade<'static> {
    let Face { v, seed, .. } = face;
    let u = face.u.rem_euclid(SIDE);
    let is_collar = (u.rem_euclid(HALF_SIDE) - HALF_SIDE / 2.0).abs() < 2.5;
    let on_pipe = (v - PIPE.0) / (PIPE.1 + if is_collar { 1.5 } else { 0.0 });
    if on_pipe.abs() < 1.0 {
        let tone = 5.3 - (on_pipe + 0.4).abs() * 3.6 + clouds(u / 14.0, v, seed) * 0.7;
        return Shade::new(COPPER, tone + f64::from(u8::from(is_collar)), 0.4);
    }
    if (-1.25..1.7).contains(&on_pipe) {
        return Shade::new(STONE, 0.0, 0.0);
    }

    let column = COLUMNS[1..7].iter().filter(|&&edge| edge <= u).count();
    let (left, right) = (COLUMNS[column], COLUMNS[column + 1]);
    let across = progress(left, right, u);
    let number = column as i32;
    // Each column breaks into drums of its own length, on a slant of its own.
    let length = 30.0 + hash(number, seed, 1) * 26.0;
    let slant = (hash(number, seed, 2) - 0.5) * 7.0 * (across - 0.5).abs();
    let drum = (v + slant) / length + hash(number, seed, 3);
    let below_break = (drum - drum.floor()) * length;
    let from_side = (u - left).min(right - u) / face.foreshortening;
    let heat = progress(52.0, 104.0, v) + clouds(u / 16.0, v / 18.0, seed + 1) * 0.7;
    if from_side < 0.9 + heat.max(0.0) * 0.7 || below_break < 1.2 {
        return Shade::new(HEAT, heat * 4.6, 0.5);
    }
    let facet = match across {
        ..0.24 => 2.9,
        ..0.86 => 1.9,
        _ => 1.0,
    };
    let lip = if below_break < 2.6 { 0.9 } else { 0.0 };
    let own = hash(number, drum.floor() as i32, seed) * 0.5;
    let streak = clouds(u / 2.5, v / 14.0, seed + 2) * 0.5;
    Shade::new(STONE, facet + lip + own + streak - 0.55, 0.35)
}

/// The ends of the columns: which one a point is on, and how far from its edge.
fn honeycomb(u: f64, v: f64) -> (i32, f64) {
    const CELL: f64 = 40.0;
    let (column, row) = ((u / CELL).floor() as i32, (v / CELL).floor() as i32);
    let mut centres: Vec<(f64, i32)> = (0..9)
        .map(|i| {
            let (x, y) = (column + i % 3 - 1, row + i / 3 - 1);
            let shift = 0.25 + f64::from(y & 1) / 2.0 + (hash(x, y & 3, 0) - 0.5) * 0.25;
            let centre = vector(f64::from(x) + shift, f64::from(y) + 0.5, 0.0) * CELL;
            ((centre - vector(u, v, 0.0)).length(), x * 4 + (y & 3))
        })
        .collect();
    centres.sort_by(|a, b| a.0.total_cmp(&b.0));
    (centres[0].1, (centres[1].0 - centres[0].0) / 2.0)
}

pub fn floor(u: f64, v: f64, seed: i32) -> Shade<'static> {
    let (number, margin) = honeycomb(u, v);
    if margin < 2.0 {
        return Shade::new(HEAT, 1.6 + clouds(u / 40.0, v / 50.0, seed) * 5.0, 0.5);
    }
    let wear = clouds(u / 7.0, v / 14.0, seed + number) * 0.4;
    Shade::new(STONE, 1.2 + hash(number, seed, 1) * 1.0 + wear, 0.3)
}

pub fn ceiling(u: f64, v: f64) -> Shade<'static> {
    let (number, margin) = honeycomb(u, v / 2.0);
    let tone = if margin < 2.0 {
        0.0
    } else {
        0.8 + hash(number, 0, 2)
    };
    Shade::new(STONE, tone, 0.4)
}
