//! Variety that depends only on what it is asked about, so that a picture can be drawn twice.

use super::space::{ease, mix};

pub fn scramble(number: u32) -> u32 {
    let number = (number ^ number >> 16).wrapping_mul(0x7FEB_352D);
    let number = (number ^ number >> 15).wrapping_mul(0x846C_A68B);
    number ^ number >> 16
}

/// From -1 to 1.
pub fn any(number: u32) -> f32 {
    (scramble(number) >> 8) as f32 / (1 << 23) as f32 - 1.0
}

/// Wanders between -1 and 1, changing course at every whole `time`.
pub fn wander(seed: u32, time: f32) -> f32 {
    let step = time as u32;
    let at = |step: u32| any(scramble(seed).wrapping_add(step));
    mix(at(step), at(step + 1), ease(0.0, 1.0, time - step as f32))
}

/// How a flame's brightness strays, from -1 to 1.
pub fn flame(seed: u32, seconds: f32) -> f32 {
    0.6 * wander(seed, seconds * 2.3) + 0.4 * wander(seed + 1, seconds * 6.1)
}
