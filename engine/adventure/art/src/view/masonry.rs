//! The surfaces of the dungeon in full light: sea-stone walls, a flagged floor, a timber ceiling.

use super::perspective::{HALF_SIDE, SIDE, WALL_HEIGHT};
use crate::noise::{clouds, hash};
use crate::palette::{BLACK, BROWN, CHARCOAL, GREY, MOSS, SILVER, SLATE, UMBER};
use crate::raster::Shade;
use crate::vector::{Vector, progress, vector};

pub const STONE: &[u8] = &[BLACK, CHARCOAL, SLATE, GREY, SILVER];
const WEED: &[u8] = &[BLACK, BLACK, MOSS];
const TIMBER: &[u8] = &[BLACK, UMBER, BROWN];

/// Walls that run away from the viewer catch less light, which is what shows a corner.
const GLANCING_LIGHT: f64 = 0.88;

/// The joints between the courses of a wall, from its top. Inscriptions fall between them.
const COURSES: [f64; 9] = [-0.5, 13.5, 27.5, 40.5, 55.5, 68.5, 83.5, 96.5, 111.5];

/// The joints within each course. Those from 78 to 94 are avoided in the middle courses, because the
/// engine copies one strip of that wall over another behind an inscription.
const JOINTS: [&[f64]; 8] = [
    &[14.5, 45.5, 69.5, 104.5, 139.5],
    &[0.5, 28.5, 58.5, 88.5, 121.5],
    &[17.5, 43.5, 72.5, 109.5, 143.5],
    &[0.5, 31.5, 60.5, 99.5, 128.5],
    &[12.5, 47.5, 69.5, 113.5, 141.5],
    &[0.5, 27.5, 62.5, 101.5, 131.5],
    &[19.5, 50.5, 84.5, 116.5, 146.5],
    &[0.5, 37.5, 73.5, 122.5],
];

const FLAG_ROWS: [f64; 4] = [0.0, 56.0, 104.0, 160.0];
const FLAG_JOINTS: [&[f64]; 3] = [
    &[8.0, 52.0, 90.0, 128.0],
    &[30.0, 72.0, 114.0, 150.0],
    &[14.0, 48.0, 98.0, 134.0],
];

/// A point's place on its stone.
struct OnStone {
    number: i32,
    /// The distance to the nearest joint.
    margin: f64,
    /// From -1 at the stone's top to 1 at its bottom.
    down: f64,
}

/// `row` holds the stone's top and bottom, and `joints` the sides of the stones in that row.
fn on_stone(
    u: f64,
    v: f64,
    row: (f64, f64),
    joints: &[f64],
    rounding: f64,
    foreshortening: f64,
) -> OnStone {
    let u = (u - joints[0]).rem_euclid(SIDE) + joints[0];
    let index = joints.iter().rposition(|&joint| joint <= u).unwrap_or(0);
    let right = joints.get(index + 1).copied().unwrap_or(joints[0] + SIDE);
    let (across, up) = (
        (u - joints[index]).min(right - u) / foreshortening,
        (v - row.0).min(row.1 - v),
    );
    let corner = vector((rounding - across).max(0.0), (rounding - up).max(0.0), 0.0).length();
    let margin = if corner > 0.0 {
        rounding - corner
    } else {
        across.min(up)
    };
    OnStone {
        number: index as i32 + row.0 as i32 * 8,
        margin,
        down: progress(row.0, row.1, v) * 2.0 - 1.0,
    }
}

fn row_of(edges: &[f64], v: f64) -> (usize, (f64, f64)) {
    let row = edges[1..edges.len() - 1]
        .iter()
        .filter(|&&edge| edge <= v)
        .count();
    (row, (edges[row], edges[row + 1]))
}

/// `u` runs along the wall and `v` down from its top. Another seed weathers the same stones otherwise.
pub fn wall(u: f64, v: f64, seed: i32) -> Shade<'static> {
    courses(u, v, seed, 1.0)
}

/// A wall that runs away from the viewer. It has longer stones and wider joints, or the view would
/// squeeze them into noise, so its pattern takes two squares to repeat.
pub fn receding_wall(u: f64, v: f64, seed: i32) -> Shade<'static> {
    courses(u / 2.0, v, seed, 1.7).dimmed(GLANCING_LIGHT)
}

fn courses(u: f64, v: f64, seed: i32, foreshortening: f64) -> Shade<'static> {
    let (course, row) = row_of(&COURSES, v);
    let stone = on_stone(u, v, row, JOINTS[course], 3.5, foreshortening);
    let own_seed = seed * 1000 + stone.number;
    let margin = stone.margin - (clouds(u / 7.0, v / 5.0, own_seed) * 1.7).max(0.0);
    let damp = progress(84.0, 112.0, v + clouds(u / 13.0, v / 30.0, seed + 1) * 16.0);
    let weed = damp * 0.7 + clouds(u / 4.0, v / 4.0, seed + 2) * 0.6 - margin.min(4.0) * 0.07;
    if weed > 0.56 {
        return Shade::new(WEED, 2.2 + clouds(u, v / 2.0, seed) * 1.6, 0.3);
    }
    if margin < 0.6 {
        return Shade::new(STONE, 0.2 + clouds(u / 6.0, v / 6.0, seed + 3) * 0.8, 0.0);
    }
    let edge = if margin < 1.7 {
        -stone.down.signum() * progress(0.35, 0.75, stone.down.abs()) * 1.25 - 0.3
    } else {
        0.0
    };
    // The same noise a little higher up, taken away, lights the ledges of a rough-hewn face.
    let face = |v: f64| clouds(u / 10.0, v / 5.0, own_seed + 500);
    let hewing = (face(v + 0.6) - face(v - 0.6)) * 1.5;
    let pock = if hash(u as i32, v as i32, seed) > 0.975 {
        -0.8
    } else {
        0.0
    };
    let own_tone = 2.5 + hash(stone.number, seed, 0) * 0.8;
    Shade::new(
        STONE,
        own_tone - stone.down * 0.22 + edge + hewing + pock - damp * 0.6,
        0.15,
    )
}

/// `u` runs across a square's floor and `v` toward the viewer.
pub fn floor(u: f64, v: f64, seed: i32) -> Shade<'static> {
    let (index, row) = row_of(&FLAG_ROWS, v);
    // Depth is foreshortened about six times, so joints across the view are laid that much wider.
    let stone = on_stone(
        u,
        v / 3.5,
        (row.0 / 3.5, row.1 / 3.5),
        FLAG_JOINTS[index],
        5.0,
        1.0,
    );
    let margin = stone.margin - (clouds(u / 9.0, v / 22.0, seed) * 1.6).max(0.0);
    if margin < 0.7 {
        return Shade::new(STONE, 0.2, 0.0);
    }
    let silt = clouds(u / 17.0, v / 40.0, seed + 9) * 3.0 + 0.45;
    if margin < silt {
        return Shade::new(
            TIMBER,
            1.0 + margin * 0.22 + clouds(u / 2.0, v / 5.0, seed) * 0.7,
            0.4,
        );
    }
    let lip = if margin < 2.6 {
        stone.down * -0.75
    } else {
        0.0
    };
    let wear = clouds(u / 9.0, v / 16.0, seed + stone.number) * 0.6;
    Shade::new(
        STONE,
        1.8 + hash(stone.number, seed, 1) * 0.7 + lip + wear,
        0.3,
    )
}

/// `u` runs across a square's ceiling and `v` away from the viewer.
pub fn ceiling(u: f64, v: f64) -> Shade<'static> {
    let tone = match v {
        // The face of a beam, then its underside, then the boards in its shadow.
        ..8.0 => 0.0,
        ..52.0 => 1.85 + clouds(u / 26.0, v / 9.0, 4) * 0.9,
        ..74.0 => 1.1,
        ..100.0 => 0.0,
        _ if u.rem_euclid(20.0) < 2.5 => 0.0,
        _ => 0.8 + clouds(u / 3.0, v / 90.0, 5) * 0.5,
    };
    Shade::new(TIMBER, tone, 0.4)
}

/// The wall or floor that a surface of a model would be, given the way that it faces.
pub fn facing(p: Vector, normal: Vector) -> Shade<'static> {
    let down = (WALL_HEIGHT - p.y).rem_euclid(WALL_HEIGHT);
    if normal.y.abs() > 0.7 {
        floor(p.x, p.z.rem_euclid(SIDE), 0)
    } else if normal.x.abs() > 0.7 {
        receding_wall(p.z, down, 1)
    } else {
        wall(p.x + HALF_SIDE, down, 0)
    }
}
