//! Randomness that depends only on where it is asked for, so that every run paints the same.

use crate::vector::{Vector, mix, vector};

/// A number from 0 up to 1 for each point of a lattice.
pub fn hash(x: i32, y: i32, z: i32) -> f64 {
    let mut bits = (x as u32).wrapping_mul(0x9E37_79B1)
        ^ (y as u32).wrapping_mul(0x85EB_CA77)
        ^ (z as u32).wrapping_mul(0xC2B2_AE3D)
        ^ 0x27D4_EB2F;
    bits = (bits ^ (bits >> 16)).wrapping_mul(0x7FEB_352D);
    bits = (bits ^ (bits >> 15)).wrapping_mul(0x846C_A68B);
    f64::from(bits >> 8) / f64::from(1 << 24)
}

/// Rolling noise from -1 to 1, with features about one unit across.
pub fn smooth(at: Vector) -> f64 {
    let corner = at.map(f64::floor);
    let share = (at - corner).map(|t| t * t * (3.0 - 2.0 * t));
    let (x, y, z) = (corner.x as i32, corner.y as i32, corner.z as i32);
    let row = |y, z| mix(hash(x, y, z), hash(x + 1, y, z), share.x);
    let layer = |z| mix(row(y, z), row(y + 1, z), share.y);
    mix(layer(z), layer(z + 1), share.z) * 2.0 - 1.0
}

/// Like [`smooth`], with finer detail on top.
pub fn rough(at: Vector) -> f64 {
    let shift = vector(17.3, 5.7, 9.1);
    smooth(at) * 0.6 + smooth(at * 2.1 + shift) * 0.35 + smooth(at * 4.3 - shift) * 0.2
}

/// [`rough`] noise on a plane. Each seed gives another plane.
pub fn clouds(x: f64, y: f64, seed: i32) -> f64 {
    rough(vector(x, y, f64::from(seed) * 7.0))
}
