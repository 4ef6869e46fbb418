//! Rough grey blocks with weed at their foot, a flagged floor and a timber ceiling.

use super::{Face, STONE, TIMBER, WEED, on_stone, row_of};
use crate::noise::{clouds, hash};
use crate::raster::Shade;
use crate::vector::progress;

/// The joints between the courses of a wall, from its top. Inscriptions fall between them.
const COURSES: [f64; 9] = [-0.5, 13.5, 27.5, 40.5, 55.5, 68.5, 83.5, 96.5, 111.5];

/// The joints within each course.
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

pub fn wall(face: Face) -> Shade<'static> {
    let Face { u, v, seed, .. } = face;
    let (course, row) = row_of(&COURSES, v);
    let stone = on_stone(u, v, row, JOINTS[course], 3.5, face.foreshortening);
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
    let relief = |v: f64| clouds(u / 10.0, v / 5.0, own_seed + 500);
    let hewing = (relief(v + 0.6) - relief(v - 0.6)) * 1.5;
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
