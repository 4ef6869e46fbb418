//! Changes to the game's files that leave their checksums right.

use std::ops::Range;

use torchlit_formats::save::{Edition, Save};
use torchlit_formats::{Checksum, Kind, checksums, identify};

use crate::{Rng, bytes, pick};

const SAVE_HEADER: usize = 512;
/// The word of a save's header that makes its check come out.
const SAVE_CHECK_WORD: usize = 254;
/// Where the checksums of the five parts are, in a save of either game.
const SAVE_PART_SUMS: [usize; 2] = [342, 344];

/// Puts right every checksum that can be found.
pub fn repair(file: &mut [u8]) {
    let wrong = |file: &[u8]| -> Vec<(usize, Checksum)> {
        let all = checksums(file).into_iter().enumerate();
        all.filter(|(_, sum)| !sum.is_right()).collect()
    };
    // One checksum may cover another, so this takes a few rounds.
    for _ in 0..3 {
        let sums = wrong(file);
        if sums.is_empty() {
            return;
        }
        let is_save = identify(file) == Some(Kind::Save);
        for (index, sum) in sums {
            match index {
                0..=5 if is_save => repair_save(file, index, sum),
                _ => repair_plain(file, sum),
            }
        }
    }
}

/// A save is scrambled by exclusive or, so its checksums can be changed without its keys.
fn repair_save(file: &mut [u8], index: usize, sum: Checksum) {
    let before = checksums(file);
    let places = match index {
        0 => [SAVE_CHECK_WORD; 2],
        _ => SAVE_PART_SUMS.map(|first| first + 2 * (index - 1)),
    };
    let change = sum.stored ^ sum.actual;
    for at in places {
        for change in [change.to_le_bytes(), change.to_be_bytes()] {
            let flip = |file: &mut [u8]| (0..2).for_each(|byte| file[at + byte] ^= change[byte]);
            flip(file);
            let after = checksums(file);
            if after.len() == before.len() && after[index].stored == sum.actual {
                return;
            }
            flip(file);
        }
    }
}

/// Other checksums are in a header or in the last word.
fn repair_plain(file: &mut [u8], sum: Checksum) {
    let last = file.len() - 2;
    for at in [last].into_iter().chain((0..last.min(128)).step_by(2)) {
        for spell in [u16::to_le_bytes, u16::to_be_bytes] {
            if file[at..at + 2] == spell(sum.stored) {
                return file[at..at + 2].copy_from_slice(&spell(sum.actual));
            }
        }
    }
}

/// A DOS save, unscrambled so that changes can aim at values.
#[derive(Clone)]
pub struct OpenSave {
    plain: Vec<u8>,
    /// Each scrambled part, and its key.
    parts: Vec<(Range<usize>, u16)>,
}

impl OpenSave {
    /// Opens a save that is sound.
    pub fn new(save: &Save) -> Self {
        assert_eq!(save.header.edition, Edition::Dos);
        let (groups, events) = (save.active_groups.len(), save.events.len());
        let mut end = SAVE_HEADER;
        let ranges = [128, 16 * groups, 4 * 319 + 128, 10 * events, 2 * events].map(|length| {
            end += length;
            end - length..end
        });
        let mut open = Self {
            plain: save.write().expect("the save is sound"),
            parts: ranges.into_iter().zip(save.header.keys).collect(),
        };
        open.plain = open.scrambled();
        open
    }

    /// Makes one change, in any of the parts or in the dungeon.
    pub fn mutate(&mut self, rng: &mut Rng) {
        let dungeon = self.parts[4].0.end + 4 * 464..self.plain.len();
        let part = *pick(&[0, 1, 2, 2, 2, 3, 3, 4, 5, 5, 5], rng);
        let range = (self.parts.get(part)).map_or(dungeon, |(range, _)| range.clone());
        bytes::overwrite(&mut self.plain[range], rng);
    }

    /// The file, with its checksums right.
    pub fn file(&self) -> Vec<u8> {
        let mut file = self.scrambled();
        repair(&mut file);
        file
    }

    fn scrambled(&self) -> Vec<u8> {
        let mut file = self.plain.clone();
        for (range, key) in &self.parts {
            let (words, _) = file[range.clone()].as_chunks_mut();
            let mut mask = *key;
            for (step, word) in (1..=words.len() as u16).rev().zip(words) {
                *word = (u16::from_le_bytes(*word) ^ mask).to_le_bytes();
                mask = mask.wrapping_add(step);
            }
        }
        file
    }
}
