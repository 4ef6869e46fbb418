//! The one voice. As in the original, a sound that starts cuts off the one that was playing.
//! Only the built-in set has a background as well.

use torchlit_assets::sound::Clip;

/// How long a sudden step in the output takes to die away to a third, in seconds.
const SETTLING_TIME: f32 = 0.002;

/// Plays clips as an endless run of mono samples from −1 to 1.
#[derive(Debug)]
pub struct Voice {
    foreground: Channel,
    background: Channel,
}

impl Voice {
    pub fn new(rate: u32) -> Self {
        Self {
            foreground: Channel::new(rate),
            background: Channel::new(rate),
        }
    }

    pub fn play(&mut self, clip: Clip) {
        self.foreground.change_to(Some(clip));
    }

    /// It goes on under whatever is played, and takes no notice of the volume.
    pub fn set_background(&mut self, clip: Option<Clip>) {
        self.background.change_to(clip);
    }

    /// Sets the player's own volume, from 0 to 1.
    pub fn set_volume(&mut self, volume: f32) {
        self.foreground.set_volume(volume);
    }

    /// Goes on at the rate of a device that has just been opened. Music plays on, but an effect
    /// that nobody heard is dropped.
    pub fn reconnect(&mut self, rate: u32) {
        self.foreground.reconnect(rate);
        self.background.reconnect(rate);
    }

    pub fn next_sample(&mut self) -> f32 {
        (self.foreground.next_sample() + self.background.next_sample()).clamp(-1.0, 1.0)
    }
}

#[derive(Debug)]
struct Channel {
    /// Output samples a second.
    rate: u32,
    volume: f32,
    clip: Option<Clip>,
    /// How far the clip has got, in its own samples.
    position: f64,
    last_output: f32,
    /// Added to the output and left to die away, so that a cut or an ending makes no click.
    cushion: f32,
}

impl Channel {
    fn new(rate: u32) -> Self {
        Self {
            rate,
            volume: 1.0,
            clip: None,
            position: 0.0,
            last_output: 0.0,
            cushion: 0.0,
        }
    }

    fn set_volume(&mut self, volume: f32) {
        self.volume = volume.clamp(0.0, 1.0);
        self.cushion = self.last_output - self.level();
    }

    fn reconnect(&mut self, rate: u32) {
        self.rate = rate;
        self.clip.take_if(|clip| clip.repeat_from.is_none());
        self.cushion = -self.level();
    }

    fn next_sample(&mut self) -> f32 {
        self.last_output = (self.level() + self.cushion).clamp(-1.0, 1.0);
        self.cushion *= 1.0 - 1.0 / (SETTLING_TIME * self.rate as f32);
        if self.cushion.abs() < 1e-6 {
            self.cushion = 0.0;
        }
        if let Some(clip) = &self.clip {
            self.position += f64::from(clip.rate) / f64::from(self.rate);
            let length = clip.samples.len();
            match clip.repeat_from {
                _ if self.position < length as f64 => {}
                Some(from) if from < length => self.position -= (length - from) as f64,
                _ => self.change_to(None),
            }
        }
        self.last_output
    }

    fn change_to(&mut self, clip: Option<Clip>) {
        self.clip = clip;
        self.position = 0.0;
        self.cushion = self.last_output - self.level();
    }

    /// The clip's level just now, on the line between two of its samples.
    fn level(&self) -> f32 {
        let Some(clip) = &self.clip else {
            return 0.0;
        };
        let index = self.position as usize;
        let sample = |index: usize| {
            let found = clip
                .samples
                .get(index)
                .or_else(|| clip.samples.get(clip.repeat_from?));
            found.map_or(0.0, |&sample| f32::from(sample) / 128.0)
        };
        let (from, to) = (sample(index), sample(index + 1));
        (from + (to - from) * self.position.fract() as f32) * clip.amplitude * self.volume
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn clip(samples: &[i8], repeat_from: Option<usize>) -> Clip {
        Clip {
            samples: samples.into(),
            rate: 6000,
            amplitude: 1.0,
            repeat_from,
        }
    }

    fn listen(voice: &mut Voice, samples: usize) -> Vec<f32> {
        (0..samples).map(|_| voice.next_sample()).collect()
    }

    #[test]
    fn a_new_sound_cuts_off_the_old_one_without_a_click() {
        let mut voice = Voice::new(48_000);
        voice.play(clip(&[96; 6000], None));
        let mut heard = listen(&mut voice, 4800);
        voice.play(clip(&[-64; 600], None));
        heard.extend(listen(&mut voice, 9600));

        assert_eq!([heard[4000], heard[9000], heard[14_000]], [0.75, -0.5, 0.0]);
        assert_eq!(heard[0], 0.0);
        assert!(
            heard
                .windows(2)
                .all(|pair| (pair[1] - pair[0]).abs() < 0.07)
        );
    }

    #[test]
    fn the_background_goes_on_under_a_sound_and_after_it() {
        let mut voice = Voice::new(6000);
        voice.set_background(Some(clip(&[16; 60], Some(0))));
        voice.play(clip(&[64; 600], None));
        let heard = listen(&mut voice, 1200);
        voice.set_background(None);
        let after = listen(&mut voice, 600);
        assert_eq!([heard[500], heard[1100], after[500]], [0.625, 0.125, 0.0]);
    }

    #[test]
    fn music_repeats_without_its_introduction() {
        let mut voice = Voice::new(6000);
        voice.play(clip(&[0, 32, 64], Some(1)));
        assert_eq!(listen(&mut voice, 6), [0.0, 0.25, 0.5, 0.25, 0.5, 0.25]);
    }

    #[test]
    fn only_music_outlasts_a_missing_device() {
        for (repeat_from, expected) in [(Some(0), 0.5), (None, 0.0)] {
            let mut voice = Voice::new(48_000);
            voice.play(clip(&[64; 6000], repeat_from));
            voice.reconnect(44_100);
            assert_eq!(listen(&mut voice, 4000)[3999], expected);
        }
    }
}
