//! Gannet Rock after sunset, with its lighthouse dark. The colours are those of the dusk palette.

use crate::Result;
use crate::model::studio;
use crate::noise::{clouds, hash};
use crate::palette::{BLACK, CLEAR};
use crate::picture::Picture;
use crate::raster::{self, Shade};
use crate::sources::Sources;
use crate::vector::{Placement, mix, progress, vector};

const RUST: u8 = 14;
const CRIMSON: u8 = 7;
const TAN: u8 = 3;
const ORANGE: u8 = 10;
const AMBER: u8 = 12;
const LEMON: u8 = 2;
pub const SAND: u8 = 8;
pub const CREAM: u8 = 15;

pub const GILT: &[u8] = &[TAN, ORANGE, AMBER, LEMON, CREAM];
const SKY: &[u8] = &[BLACK, RUST, CRIMSON, ORANGE, AMBER, LEMON, CREAM];

const HORIZON: f64 = 142.0;
const SUN_X: f64 = 176.0;

/// `glow` is 1 at sunset and less as night falls. The boats are in the pose called "fleet".
pub fn seascape(sources: &Sources, pose: &str, glow: f64) -> Result<Picture> {
    let rock = (sources.models).build(&["gannet_rock"], pose, Placement::default())?;
    let land = studio::flat(&rock, (320, 200), (320.0, 200.0), 1.0);
    let mut picture = raster::paint(320, 200, 1, |x, y| {
        let tone = if y < HORIZON {
            sky(x, y)
        } else {
            sea(x, y, &land)
        };
        Some(Shade::new(SKY, tone * glow, 0.85))
    });
    // The credits are written over the stars, where those would pass for punctuation.
    let starry_rows = if glow < 1.0 { 11 } else { 70 };
    for (x, y) in (0..320 * starry_rows).map(|i| (i % 320, i / 320)) {
        if picture.get(x, y) == BLACK && hash(x, y, 9) > 0.994 {
            picture.set(x, y, if hash(x, y, 10) > 0.6 { CREAM } else { SAND });
        }
    }
    picture.draw(&land, 0, 0);
    Ok(picture)
}

fn sky(x: f64, y: f64) -> f64 {
    let from_sun = vector((x - SUN_X) / 2.1, y - HORIZON, 0.0).length();
    let low = progress(20.0, HORIZON, y);
    let near_sun = progress(125.0, 0.0, from_sun);
    let clear =
        low * low * 2.3 + near_sun * near_sun * 3.4 + progress(120.0, 260.0, x) * (1.0 - low) * 0.9;
    // Clouds flatten toward the horizon, and the sun lights them from below.
    let cloud = |y: f64| clouds(x / 60.0, 260.0 / (HORIZON + 22.0 - y).sqrt() / 2.2, 2) - 0.12;
    match (cloud(y) > 0.0, cloud(y + 2.0) > 0.0) {
        (true, true) => clear * mix(0.75, 0.45, progress(0.0, 0.25, cloud(y))),
        (true, false) => clear * 1.15 + 0.5 * low,
        (false, _) => clear,
    }
}

fn sea(x: f64, y: f64, land: &Picture) -> f64 {
    let below = y - HORIZON;
    let swell = clouds(x / (5.0 + below * 0.5), below.sqrt() * 7.0, 6);
    let mirrored_land = land.get(
        (x + swell * 7.0) as i32,
        (HORIZON + 14.0 - below * 0.6) as i32,
    ) != CLEAR;
    let glitter = progress(14.0 + below * 1.1, 0.0, (x - SUN_X).abs());
    let water =
        mix(1.7, 0.3, progress(0.0, 40.0, below)) + swell * 1.5 + glitter * (1.6 + swell * 5.0);
    if mirrored_land { water * 0.3 } else { water }
}
