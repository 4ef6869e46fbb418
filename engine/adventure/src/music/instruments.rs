//! A concertina, a harp and a bell. Each gives the samples of one note.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use super::tape::{RATE, samples_in};

/// One cycle of a wave.
struct Wave([f32; 1024]);

static SINE: LazyLock<Wave> = LazyLock::new(|| Wave::of(&[1.0]));
static REED: LazyLock<Wave> = LazyLock::new(|| Wave::of(&[1.0, 0.45, 0.5, 0.18, 0.2, 0.06]));
static GUT: LazyLock<Wave> = LazyLock::new(|| Wave::of(&[1.0, 0.5, 0.22, 0.1]));

impl Wave {
    fn of(harmonics: &[f32]) -> Self {
        Self(std::array::from_fn(|i| {
            let angle = TAU * i as f32 / 1024.0;
            let partials = harmonics.iter().zip(1_u8..);
            partials
                .map(|(gain, n)| gain * (angle * f32::from(n)).sin())
                .sum()
        }))
    }

    fn at(&'static self, pitch: f32) -> impl Iterator<Item = f32> {
        // A whole cycle is the range of the counter, which wraps by itself.
        let step = (pitch / RATE * u32::MAX as f32) as u32;
        (0_u32..).map(move |i| self.0[(i.wrapping_mul(step) >> 22) as usize])
    }

    /// Struck, and dying away to nothing over `seconds`.
    fn struck(&'static self, pitch: f32, seconds: f32, gain: f32) -> impl Iterator<Item = f32> {
        let length = samples_in(seconds);
        let fading = 1.0 / length as f32;
        self.at(pitch).zip(0..length).map(move |(sample, i)| {
            let left = 1.0 - i as f32 * fading;
            sample * gain * (i as f32 * 0.03).min(1.0) * left * left * left
        })
    }
}

/// Two reeds, tuned a little apart so that they beat.
pub fn concertina(pitch: f32, seconds: f32, gain: f32) -> impl Iterator<Item = f32> {
    let length = samples_in(seconds);
    let reeds = REED.at(pitch).zip(REED.at(pitch * 1.005));
    reeds.zip(0..length).map(move |((first, second), i)| {
        let bellows = (i as f32 / 600.0).min((length - i) as f32 / 900.0);
        (first + 0.4 * second) * gain * bellows.min(1.0)
    })
}

pub fn harp(pitch: f32, seconds: f32, gain: f32) -> impl Iterator<Item = f32> {
    GUT.struck(pitch, seconds, gain)
}

/// The hum, the prime, the fifth, the octave and a clang above that.
pub fn bell(pitch: f32, gain: f32) -> [impl Iterator<Item = f32>; 5] {
    [(0.5, 4.0), (1.0, 3.2), (1.5, 2.2), (2.0, 1.8), (2.66, 0.7)]
        .map(|(ratio, seconds)| SINE.struck(pitch * ratio, seconds, gain))
}

/// A drop of water, whose bubble rises in pitch as it closes.
pub fn drip(pitch: f32, gain: f32) -> impl Iterator<Item = f32> {
    let length = samples_in(0.07);
    (0..length).map(move |i| {
        let share = i as f32 / length as f32;
        let angle = TAU * pitch * i as f32 / RATE * (1.0 + 0.4 * share);
        angle.sin() * gain * (1.0 - share).powi(3)
    })
}
