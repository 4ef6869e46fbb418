//! SONG.DAT, the music of the DOS game's entrance: a score, and the sampled parts that it names.
//!
//! ```no_run
//! use torchlit_formats::song::Song;
//!
//! let song = Song::read(&std::fs::read("DATA/SONG.DAT")?)?;
//! let (introduction, repeated) = song.performance();
//! println!("{} samples, then {} for ever", introduction.samples.len(), repeated.samples.len());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use crate::archive::Archive;
use crate::codec::samples;
use crate::{ByteOrder, Error, Result, Sound};

/// The number of items in the file: the score and nine parts.
const ITEMS: u16 = 10;
/// The signature and that number.
pub(crate) const START: &[u8] = &[0x01, 0x80, ITEMS as u8, 0];
const JUMP: u16 = 0x8000;
const RESTART: u16 = 0xFFFF;
/// Ten times the real score, and so a bound on the memory that playing it needs.
const LONGEST_SCORE: usize = 200;

/// The music.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Song {
    /// The parts to play, as indices into `parts`. They follow each other with no gap.
    pub score: Vec<usize>,
    /// The place in the score to go back to at its end, unless it just stops.
    pub repeat_from: Option<usize>,
    /// The sampled parts.
    pub parts: Vec<Sound>,
}

impl Song {
    /// The samples a second that the game asks for.
    pub const RATE: u32 = 11_126;

    /// Reads and decodes the file.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        let archive = Archive::read(bytes, ByteOrder::Little, true)?;
        let count = archive.entries.len();
        if count != usize::from(ITEMS) {
            return Err(Error::damaged(
                "header",
                2,
                format!("a song has {ITEMS} items, not {count}"),
            ));
        }
        let mut song = Self {
            score: Vec::new(),
            repeat_from: None,
            parts: Vec::new(),
        };
        for (number, entry) in archive.entries.iter().enumerate().skip(1) {
            let samples = samples::decode_differences(&entry.bytes)
                .map_err(|error| error.within(format!("part {number}"), archive.offset(number)))?;
            song.parts.push(Sound {
                rate: Self::RATE,
                samples,
            });
        }
        for (place, word) in ByteOrder::Little
            .words(&archive.entries[0].bytes)
            .enumerate()
        {
            let wrong = |problem| {
                Err(Error::damaged(
                    "score",
                    archive.offset(0) + 2 * place,
                    problem,
                ))
            };
            let target = if word == RESTART {
                0
            } else {
                usize::from(word & !JUMP)
            };
            match word {
                _ if place > LONGEST_SCORE => {
                    return wrong(format!("it is longer than {LONGEST_SCORE} parts"));
                }
                1..ITEMS => song.score.push(target - 1),
                ..JUMP => return wrong(format!("there is no part {word}")),
                _ if target >= place => {
                    return wrong(format!("the jump to place {target} does not lead back"));
                }
                _ => {
                    song.repeat_from = Some(target);
                    break;
                }
            }
        }
        Ok(song)
    }

    /// What is heard once, and what is then repeated for ever. Either may be empty.
    pub fn performance(&self) -> (Sound, Sound) {
        let length = self.score.len();
        let (once, repeated) = self
            .score
            .split_at(self.repeat_from.unwrap_or(length).min(length));
        (self.join(once), self.join(repeated))
    }

    fn join(&self, score: &[usize]) -> Sound {
        let parts: Vec<&[u8]> = score
            .iter()
            .filter_map(|&part| Some(self.parts.get(part)?.samples.as_slice()))
            .collect();
        Sound {
            rate: Self::RATE,
            samples: parts.concat(),
        }
    }
}
