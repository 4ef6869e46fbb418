//! A loop of sound that is being mixed. What runs off its end comes in at its start.

use torchlit_assets::sound::Clip;

/// Samples a second.
pub const RATE: f32 = 11_025.0;

pub struct Tape(Vec<f32>);

impl Tape {
    pub fn new(seconds: f32) -> Self {
        Self(vec![0.0; samples_in(seconds)])
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn add(&mut self, start: f32, sound: impl Iterator<Item = f32>) {
        let (before, after) = self.0.split_at_mut(samples_in(start));
        for (sum, sample) in after.iter_mut().chain(before).zip(sound) {
            *sum += sample;
        }
    }

    /// Puts all that is on it in a room, whose walls are these many seconds away.
    pub fn echo(&mut self, delays: &[f32], gain: f32) {
        for &delay in delays {
            let heard = self.0.clone();
            self.add(delay, heard.into_iter().map(|sample| sample * gain));
        }
    }

    /// It uses all eight bits however quietly it is played, or their hiss would be heard.
    pub fn into_loop(self, amplitude: f32) -> Clip {
        let peak = self
            .0
            .iter()
            .fold(f32::EPSILON, |peak, it| it.abs().max(peak));
        let scale = f32::from(i8::MAX) / peak;
        Clip {
            samples: self.0.iter().map(|it| (it * scale).round() as i8).collect(),
            rate: RATE as u32,
            amplitude,
            repeat_from: Some(0),
        }
    }
}

pub fn samples_in(seconds: f32) -> usize {
    (seconds * RATE) as usize
}
