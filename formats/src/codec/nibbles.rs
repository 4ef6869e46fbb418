//! Streams of half bytes, the high half first.

use std::fmt::Display;

use crate::{Error, Result};

pub(crate) fn split(bytes: &[u8]) -> impl Iterator<Item = u8> {
    bytes.iter().flat_map(|byte| [byte >> 4, byte & 15])
}

/// Joins nibbles in pairs, filling an odd last one with 0.
pub(crate) fn join(nibbles: &[u8]) -> impl Iterator<Item = u8> {
    nibbles
        .chunks(2)
        .map(|pair| pair[0] << 4 | pair.get(1).map_or(0, |low| low & 15))
}

/// The lowest `count` nibbles of a number, the highest first.
pub(crate) fn of_number(number: usize, count: usize) -> impl Iterator<Item = u8> {
    (0..count)
        .rev()
        .map(move |place| (number >> (4 * place) & 15) as u8)
}

pub(crate) struct NibbleReader<'a> {
    bytes: &'a [u8],
    position: usize,
    part: &'static str,
}

impl<'a> NibbleReader<'a> {
    /// Reads `bytes` from the byte at `offset`.
    pub fn new(bytes: &'a [u8], offset: usize, part: &'static str) -> Self {
        Self {
            bytes,
            position: 2 * offset,
            part,
        }
    }

    #[inline]
    pub fn nibble(&mut self) -> Result<u8> {
        let byte = (self.bytes.get(self.position / 2)).ok_or_else(|| self.error("cut short"))?;
        self.position += 1;
        Ok(if self.position % 2 == 1 {
            byte >> 4
        } else {
            byte & 15
        })
    }

    /// A number of `count` nibbles, the highest first.
    pub fn number(&mut self, count: usize) -> Result<usize> {
        (0..count).try_fold(0, |number, _| Ok(number << 4 | usize::from(self.nibble()?)))
    }

    pub fn error(&self, problem: impl Display) -> Error {
        Error::damaged(self.part, self.position / 2, problem)
    }
}
