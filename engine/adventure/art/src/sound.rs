//! A small synthesiser. A sound is a few layers, each a wave, some resonances and an envelope.

use std::f64::consts::{PI, TAU};

use crate::Result;
use crate::catalogue::Item;
use crate::noise::hash;
use crate::outline::{Line, Words};
use crate::vector::mix;

/// Samples a second. The engine plays every effect at this rate.
pub const RATE: u32 = 6000;

#[derive(Clone, Copy)]
enum Wave {
    Sine,
    /// A sawtooth, rich enough to be shaped into a voice or a horn.
    Reed,
    Noise,
}

/// Lists of pitches are glided through over the layer's length. Times are in milliseconds.
struct Layer {
    wave: Wave,
    pitches: Vec<f64>,
    /// The sharpness and the pitches of each resonance.
    resonances: Vec<(f64, Vec<f64>)>,
    starts: Vec<f64>,
    length: f64,
    attack: f64,
    /// How early the loudness falls away: 0 holds it to the end, 1 is even, more is a strike.
    fall: f64,
    gain: f64,
    /// The depth and rate of a waver in pitch, and of one in loudness.
    waver: (f64, f64),
    flutter: (f64, f64),
}

impl Layer {
    fn parse(mut words: Words) -> Result<Self> {
        let wave = match words.word()? {
            "sine" => Wave::Sine,
            "reed" => Wave::Reed,
            "noise" => Wave::Noise,
            other => return Err(words.mistake(format!("'{other}' is not a wave"))),
        };
        let mut layer = Self {
            wave,
            pitches: words.numbers(),
            resonances: Vec::new(),
            starts: vec![0.0],
            length: 100.0,
            attack: 1.0,
            fall: 3.0,
            gain: 1.0,
            waver: (0.0, 0.0),
            flutter: (0.0, 0.0),
        };
        while let Some(word) = words.next() {
            match word {
                "band" => layer.resonances.push((words.number()?, words.numbers())),
                "at" => layer.starts = words.numbers(),
                "for" => layer.length = words.number()?,
                "attack" => layer.attack = words.number()?,
                "fall" => layer.fall = words.number()?,
                "gain" => layer.gain = words.number()?,
                "waver" => layer.waver = (words.number()?, words.number()?),
                "flutter" => layer.flutter = (words.number()?, words.number()?),
                _ => return Err(words.mistake(format!("'{word}' says nothing about a sound"))),
            }
        }
        Ok(layer)
    }

    /// One sounding of the layer. Each seed differs a little in pitch, so that repeats sound natural.
    fn play(&self, seed: i32) -> Vec<f64> {
        let count = samples_in(self.length);
        let detune = if self.starts.len() > 1 {
            mix(0.92, 1.08, hash(seed, 0, 1))
        } else {
            1.0
        };
        let mut filters = vec![Resonator::default(); self.resonances.len()];
        let mut phase = 0.0;
        let samples = (0..count).map(|i| {
            let (share, seconds) = (i as f64 / count as f64, i as f64 / f64::from(RATE));
            let swing = |(depth, rate): (f64, f64)| 1.0 + depth * libm::sin(TAU * rate * seconds);
            let step = glide(&self.pitches, share) * detune * swing(self.waver) / f64::from(RATE);
            phase = (phase + step).fract();
            let raw = match self.wave {
                Wave::Sine => libm::sin(TAU * phase),
                Wave::Reed => sawtooth(phase, step),
                Wave::Noise => hash(i as i32, seed, 0) * 2.0 - 1.0,
            };
            let rung =
                filters
                    .iter_mut()
                    .zip(&self.resonances)
                    .map(|(filter, (sharpness, pitches))| {
                        filter.next(raw, glide(pitches, share) * detune, *sharpness)
                    });
            let envelope =
                (seconds * 1000.0 / self.attack).min(1.0) * libm::pow(1.0 - share, self.fall);
            rung.reduce(|sum, one| sum + one).unwrap_or(raw) * envelope * swing(self.flutter)
        });
        normalised(samples.collect(), self.gain)
    }
}

/// A band-pass state-variable filter, in the form that stays stable while its pitch moves.
#[derive(Clone, Default)]
struct Resonator {
    band: f64,
    low: f64,
}

impl Resonator {
    fn next(&mut self, input: f64, pitch: f64, sharpness: f64) -> f64 {
        let g = libm::tan(PI * (pitch / f64::from(RATE)).min(0.48));
        let band = (self.band + g * (input - self.low)) / (1.0 + g * (g + 1.0 / sharpness));
        self.low += 2.0 * g * band;
        self.band = 2.0 * band - self.band;
        band / sharpness
    }
}

/// Its jump is smoothed over one step of the phase each side, or at this rate it would whistle.
fn sawtooth(phase: f64, step: f64) -> f64 {
    let near_jump = |distance: f64| (1.0 - distance / step).max(0.0);
    let (after, before) = (near_jump(phase), near_jump(1.0 - phase));
    1.0 - 2.0 * phase - after * after + before * before
}

fn samples_in(milliseconds: f64) -> usize {
    (milliseconds * f64::from(RATE) / 1000.0) as usize
}

fn glide(values: &[f64], share: f64) -> f64 {
    let place = share * values.len().saturating_sub(1) as f64;
    match values[place as usize..] {
        [from, to, ..] => mix(from, to, place.fract()),
        [only] => only,
        [] => 0.0,
    }
}

fn normalised(samples: Vec<f64>, peak: f64) -> Vec<f64> {
    let loudest = samples
        .iter()
        .fold(1e-9, |loudest, sample| sample.abs().max(loudest));
    samples
        .into_iter()
        .map(|sample| sample * peak / loudest)
        .collect()
}

/// Unsigned 8-bit samples. A recipe's first line gives its name and its peak loudness, up to 1.
pub fn synthesise(recipes: &[Line], item: &Item) -> Result<Vec<u8>> {
    let recipe = recipes
        .iter()
        .find(|line| line.words().next() == Some(&item.subject));
    let recipe = recipe.ok_or("sounds.txt has no such sound")?;
    let mut heading = recipe.words();
    heading.next();
    let mut mixed: Vec<f64> = Vec::new();
    for (number, line) in (0..).zip(&recipe.children) {
        let layer = Layer::parse(line.words())?;
        for (repeat, &start) in (0..).zip(&layer.starts) {
            let (first, samples) = (samples_in(start), layer.play(number * 100 + repeat));
            mixed.resize(mixed.len().max(first + samples.len()), 0.0);
            mixed[first..]
                .iter_mut()
                .zip(samples)
                .for_each(|(sum, sample)| *sum += sample);
        }
    }
    Ok(normalised(mixed, heading.number()?)
        .into_iter()
        .map(|sample| (128.0 + sample * 127.0).round() as u8)
        .collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::outline::parse;

    #[test]
    fn a_layer_has_its_pitch_start_length_and_loudness() {
        let recipes = parse("test", "beep 0.5\n  sine 300 at 100 for 1000 fall 0");
        let samples = synthesise(
            &recipes,
            &Item {
                subject: "beep".into(),
                ..Item::default()
            },
        )
        .unwrap();
        assert_eq!(samples.len(), 6600);
        assert!(samples[..600].iter().all(|&sample| sample == 128));
        assert_eq!(
            samples
                .windows(2)
                .filter(|pair| pair[0] >= 128 && pair[1] < 128)
                .count(),
            300
        );
        assert_eq!(samples.iter().max(), Some(&192));
    }
}
