//! Packing RNC data, within the limits of the original unpackers' tables of sixteen symbols.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::{CRC, Header, MAGIC, MAX_LENGTH, METHOD, SHORTEST, codes};
use crate::bytes::Writer;
use crate::error::fit;
use crate::{ByteOrder, Result};

const SYMBOLS: usize = 16;
const CHUNK: usize = 0x3000;
const FURTHEST: usize = 0x7FFF;
/// How many earlier places with the same three bytes are tried for a match.
const TRIES: usize = 32;

/// Literal bytes, and the match after them unless they end a chunk.
struct Run<'a> {
    literals: &'a [u8],
    /// Its distance and its length.
    then: Option<(usize, usize)>,
}

impl Run<'_> {
    /// The value that it gives to each of the three tables.
    fn values(&self) -> [Option<usize>; 3] {
        [
            Some(self.literals.len()),
            self.then.map(|(distance, _)| distance - 1),
            self.then.map(|(_, length)| length - SHORTEST),
        ]
    }
}

/// Packs bytes as a whole RNC file.
pub fn pack(plain: &[u8]) -> Result<Vec<u8>> {
    let length = fit(plain.len(), MAX_LENGTH, "bytes to pack")?;
    let mut stream = Stream::default();
    let mut places = HashMap::new();
    // Neither locked nor encrypted.
    stream.number(0, 2);
    for start in (0..plain.len()).step_by(CHUNK) {
        let end = plain.len().min(start + CHUNK);
        stream.chunk(&find_runs(&plain[..end], start, &mut places));
    }
    let saved = plain.len() as isize - stream.bytes.len() as isize;
    let mut writer = Writer::new(ByteOrder::Big);
    writer.put(&Header {
        magic: *MAGIC,
        method: METHOD,
        length,
        packed_length: stream.bytes.len() as u32,
        crc: CRC.checksum(plain),
        packed_crc: CRC.checksum(&stream.bytes),
        margin: (stream.greatest_lead - saved).clamp(0, 255) as u8,
        chunks: plain.len().div_ceil(CHUNK) as u8,
    });
    writer.raw(&stream.bytes);
    Ok(writer.bytes)
}

/// Splits `plain` from `first` on, taking the longest match wherever there is one.
fn find_runs<'a>(
    plain: &'a [u8],
    first: usize,
    places: &mut HashMap<&'a [u8], Vec<usize>>,
) -> Vec<Run<'a>> {
    let (mut runs, mut start) = (Vec::new(), first);
    for at in first..plain.len().saturating_sub(2) {
        let earlier = places.entry(&plain[at..at + 3]).or_default();
        if at >= start {
            let matched = |from: usize| {
                plain[at..]
                    .iter()
                    .zip(&plain[from..])
                    .take_while(|(a, b)| a == b)
                    .count()
            };
            let best = (earlier.iter().rev().take(TRIES))
                .filter(|&&from| at - from <= FURTHEST)
                .map(|&from| (at - from, matched(from)))
                .min_by_key(|&(_, length)| Reverse(length));
            if let Some((_, length)) = best {
                runs.push(Run {
                    literals: &plain[start..at],
                    then: best,
                });
                start = at + length;
            }
        }
        earlier.push(at);
    }
    runs.push(Run {
        literals: &plain[start..],
        then: None,
    });
    runs
}

/// A value's symbol is the number of bits that it has.
fn symbol_of(value: usize) -> usize {
    (usize::BITS - value.leading_zeros()) as usize
}

/// The Huffman code length of each symbol, for these values.
fn code_lengths(values: impl Iterator<Item = usize>) -> Vec<u8> {
    let mut counts = [0_usize; SYMBOLS];
    values.for_each(|value| counts[symbol_of(value)] += 1);
    let used = (0..SYMBOLS).filter(|&symbol| counts[symbol] > 0);
    let mut lengths = vec![0; used.clone().max().map_or(0, |last| last + 1)];
    let mut trees: Vec<(usize, Vec<usize>)> =
        used.map(|symbol| (counts[symbol], vec![symbol])).collect();
    loop {
        trees.sort_by_key(|&(count, _)| Reverse(count));
        let rarest = trees.split_off(trees.len().saturating_sub(2));
        let symbols: Vec<usize> = rarest
            .iter()
            .flat_map(|(_, symbols)| symbols)
            .copied()
            .collect();
        symbols.iter().for_each(|&symbol| lengths[symbol] += 1);
        if trees.is_empty() {
            return lengths;
        }
        trees.push((rarest.iter().map(|(count, _)| count).sum(), symbols));
    }
}

#[derive(Default)]
struct Stream {
    bytes: Vec<u8>,
    /// Where the word that takes the next bit is, and how many bits have been written in all.
    word: usize,
    bits: usize,
    unpacked: usize,
    /// The furthest that the output gets ahead of the input.
    greatest_lead: isize,
}

impl Stream {
    fn chunk(&mut self, runs: &[Run]) {
        let tables = [0, 1, 2].map(|table| {
            let lengths = code_lengths(runs.iter().filter_map(|run| run.values()[table]));
            self.number(lengths.len(), 5);
            lengths
                .iter()
                .for_each(|&length| self.number(length.into(), 4));
            codes(&lengths)
        });
        self.number(runs.len(), 16);
        for run in runs {
            for (table, value) in run.values().into_iter().flatten().enumerate() {
                self.value(value, &tables[table]);
                if table == 0 {
                    self.bytes.extend(run.literals);
                }
            }
            self.unpacked += run.literals.len() + run.then.map_or(0, |(_, length)| length);
            self.greatest_lead =
                (self.unpacked as isize - self.bytes.len() as isize).max(self.greatest_lead);
        }
    }

    fn value(&mut self, value: usize, table: &[(usize, u8, u32)]) {
        let wanted = symbol_of(value);
        for &(_, length, code) in table.iter().filter(|&&(symbol, ..)| symbol == wanted) {
            self.number(
                (code.reverse_bits() >> (32 - length)) as usize,
                length.into(),
            );
        }
        self.number(value, wanted.saturating_sub(1));
    }

    fn number(&mut self, number: usize, bits: usize) {
        for bit in 0..bits {
            if self.bits.is_multiple_of(16) {
                self.word = self.bytes.len();
                self.bytes.extend([0, 0]);
            }
            self.bytes[self.word + self.bits % 16 / 8] |=
                ((number >> bit & 1) as u8) << (self.bits % 8);
            self.bits += 1;
        }
    }
}
