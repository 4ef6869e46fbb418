//! What there is to hear.

use std::sync::Arc;

use torchlit_formats::animation::{Animation, Source};
use torchlit_formats::graphics::Graphics;
use torchlit_formats::song::Song;
use torchlit_game::Sound;

use crate::catalogue::sounds;

/// The volume of a sound that is close by. Each step below it halves the amplitude.
const LOUDEST: i32 = 3;

/// A reason to start a sound.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cue {
    Effect {
        sound: Sound,
        volume: i32,
    },
    /// The music of the entrance, which repeats until another sound cuts it off.
    Music,
    /// The music for a game that is won, in a set that has any.
    Victory,
    /// A sound that an animation asks for.
    Animation(Source),
}

/// Something long, that repeats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Title,
    Victory,
    /// What is always to be heard between these walls.
    Background {
        wall_set: u8,
    },
}

/// Makes a piece when it is wanted, for a set that has no recordings.
pub type Score = fn(Piece) -> Option<Clip>;

impl Cue {
    pub fn is_music(&self) -> bool {
        matches!(self, Self::Music | Self::Victory)
    }

    pub fn effect(sound: Sound, volume: i32) -> Self {
        Self::Effect { sound, volume }
    }

    /// An effect at full volume.
    pub fn near(sound: Sound) -> Self {
        Self::effect(sound, LOUDEST)
    }
}

/// Mono samples, and how to play them.
#[derive(Clone, Debug, PartialEq)]
pub struct Clip {
    pub samples: Arc<[i8]>,
    /// Samples a second.
    pub rate: u32,
    pub amplitude: f32,
    /// The sample to go back to at the end, if it repeats.
    pub repeat_from: Option<usize>,
}

impl Clip {
    /// Playing it cuts off the sound before.
    pub fn silence() -> Self {
        Self {
            samples: Arc::new([0]),
            rate: Animation::SOUND_RATE,
            amplitude: 0.0,
            repeat_from: None,
        }
    }
}

impl From<&torchlit_formats::Sound> for Clip {
    fn from(sound: &torchlit_formats::Sound) -> Self {
        let samples = sound
            .samples
            .iter()
            .map(|&sample| sample.wrapping_sub(128) as i8)
            .collect();
        Self {
            samples,
            rate: sound.rate,
            amplitude: 1.0,
            repeat_from: None,
        }
    }
}

/// Finds the clip for each cue.
pub struct Sounds {
    graphics: Arc<Graphics>,
    music: Option<Clip>,
    score: Score,
}

impl Sounds {
    pub fn new(graphics: Arc<Graphics>, song: Option<Song>) -> Self {
        let music = song.map(|song| {
            let (mut whole, repeated) = song.performance();
            let repeat_from = (!repeated.samples.is_empty()).then_some(whole.samples.len());
            whole.samples.extend(repeated.samples);
            Clip {
                repeat_from,
                ..Clip::from(&whole)
            }
        });
        Self {
            graphics,
            music,
            score: |_| None,
        }
    }

    pub fn with_score(self, score: Score) -> Self {
        Self { score, ..self }
    }

    pub fn background(&self, wall_set: u8) -> Option<Clip> {
        (self.score)(Piece::Background { wall_set })
    }

    /// None if the game's files have no such sound.
    pub fn clip(&self, cue: Cue) -> Option<Clip> {
        match cue {
            Cue::Effect { sound, volume } => {
                let amplitude = 0.5_f32.powi(LOUDEST - volume.min(LOUDEST));
                Some(Clip {
                    amplitude,
                    ..Clip::from(&sounds::effect(&self.graphics, sound)?)
                })
            }
            Cue::Music => self.music.clone().or_else(|| (self.score)(Piece::Title)),
            Cue::Victory => (self.score)(Piece::Victory),
            Cue::Animation(Source::Embedded(sound)) => Some(Clip::from(&sound)),
            Cue::Animation(Source::Item(item)) => Some(Clip {
                rate: Animation::SOUND_RATE,
                ..Clip::from(&sounds::numbered(&self.graphics, item)?)
            }),
        }
    }
}
