//! Sea and wind, from noise.

use std::f32::consts::TAU;

use super::instruments::drip;
use super::tape::{RATE, Tape};

/// What changes slowly is worked out once in this many samples.
const BLOCK: usize = 64;
/// A filter hears this much of the loop's end first, so that the start follows on from it.
const RUN_UP: usize = 16 * BLOCK;

/// Breakers beyond the wall, and a draught under the door.
pub fn cellar() -> Tape {
    let mut tape = Tape::new(19.0);
    surf(&mut tape, 3.0, 700.0, 1.0);
    wind(&mut tape, 430.0, 0.12);
    tape
}

/// Water that laps and drips in a vault.
pub fn crypt() -> Tape {
    let mut tape = Tape::new(17.0);
    for (at, pitch, gain) in [
        (0.9, 1150.0, 0.5),
        (3.4, 1500.0, 0.3),
        (4.1, 900.0, 0.4),
        (7.8, 1150.0, 0.5),
        (10.3, 1750.0, 0.2),
        (12.6, 1000.0, 0.45),
        (15.2, 1400.0, 0.3),
    ] {
        tape.add(at, drip(pitch, gain));
    }
    tape.echo(&[0.17, 0.39], 0.35);
    surf(&mut tape, 7.0, 330.0, 0.8);
    tape
}

/// The wind in the Lamp's long shaft, and the sea far overhead.
pub fn deep() -> Tape {
    let mut tape = Tape::new(21.0);
    wind(&mut tape, 170.0, 0.3);
    wind(&mut tape, 255.0, 0.12);
    surf(&mut tape, 2.0, 200.0, 1.0);
    tape
}

/// A whole number of waves, each of which breaks quickly and hisses away up to `brightest`.
pub fn surf(tape: &mut Tape, waves: f32, brightest: f32, gain: f32) {
    add_noise(tape, 1, |share| {
        let wave = (share * waves + 0.15 * (TAU * share).sin()).rem_euclid(1.0);
        let swell = (wave / 0.25).min((1.0 - wave) / 0.75).powi(2);
        Tone {
            pitch: brightest * (0.25 + 0.75 * swell),
            damping: 1.4,
            gain: gain * (0.3 + 0.7 * swell),
        }
    });
}

/// It rises in pitch as it gusts.
pub fn wind(tape: &mut Tape, pitch: f32, gain: f32) {
    add_noise(tape, pitch as u32, |share| {
        let gust = 0.5 + 0.3 * (2.0 * TAU * share + pitch).sin() + 0.2 * (5.0 * TAU * share).sin();
        Tone {
            pitch: pitch * (0.75 + 0.6 * gust),
            damping: 0.07,
            gain: gain * gust,
        }
    });
}

/// A low-pass filter. With little damping it rings at its pitch.
struct Tone {
    pitch: f32,
    damping: f32,
    gain: f32,
}

/// `tone_at` is given the share of the loop that has gone by.
fn add_noise(tape: &mut Tape, seed: u32, tone_at: impl Fn(f32) -> Tone) {
    let length = tape.len();
    let (mut low, mut band) = (0.0, 0.0);
    let mut samples = Vec::with_capacity(length + RUN_UP);
    for first in (length - RUN_UP..length).chain(0..length).step_by(BLOCK) {
        let tone = tone_at(first as f32 / length as f32);
        let rate = TAU * tone.pitch / RATE;
        samples.extend((first..first + BLOCK).map(|i| {
            low += rate * band;
            band += rate * (white(i as u32 ^ seed << 20) - low - tone.damping * band);
            low * tone.gain
        }));
    }
    tape.add(0.0, samples.into_iter().skip(RUN_UP));
}

fn white(index: u32) -> f32 {
    let mut bits = index.wrapping_mul(0x9E37_79B1);
    bits = (bits ^ bits >> 15).wrapping_mul(0x85EB_CA77);
    (bits ^ bits >> 13).wrapping_mul(0xC2B2_AE3D).cast_signed() as f32 / i32::MAX as f32
}
