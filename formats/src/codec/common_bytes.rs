//! The coding of dungeons marked 0x8104: short codes for the twenty commonest byte values.
//!
//! ```
//! use torchlit_formats::codec::common_bytes::{pack, unpack};
//!
//! assert_eq!(unpack(&pack(b"hall of champions"), 17)?, b"hall of champions");
//! # Ok::<(), torchlit_formats::Error>(())
//! ```

use std::cmp::Reverse;

use super::bits::{BitReader, BitWriter};
use crate::{Error, Result};

const COMMONEST: usize = 4;
const TABLE: usize = COMMONEST + 16;

/// Unpacks `length` bytes from a table of byte values and the bit stream after it.
pub fn unpack(packed: &[u8], length: usize) -> Result<Vec<u8>> {
    let cut_short = |done: usize| {
        let problem = format!("cut short after {done} of {length} bytes");
        Error::damaged("bit stream", packed.len(), problem)
    };
    let (table, stream) = packed.split_at_checked(TABLE).ok_or_else(|| cut_short(0))?;
    let mut bits = BitReader::new(stream);
    let mut next = || {
        Some(if bits.read(1)? == 0 {
            table[usize::from(bits.read(2)?)]
        } else if bits.read(1)? == 0 {
            table[COMMONEST + usize::from(bits.read(4)?)]
        } else {
            bits.read(8)? as u8
        })
    };
    (0..length)
        .map(|done| next().ok_or_else(|| cut_short(done)))
        .collect()
}

/// Packs bytes with the same choice of table as FTL's own packer.
pub fn pack(plain: &[u8]) -> Vec<u8> {
    let mut counts = [0_usize; 256];
    for &byte in plain {
        counts[usize::from(byte)] += 1;
    }
    let mut table: Vec<u8> = (0..=u8::MAX).collect();
    table.sort_by_key(|&byte| Reverse(counts[usize::from(byte)]));
    table.truncate(TABLE);
    table[..COMMONEST].sort_unstable();
    table[COMMONEST..].sort_unstable();

    let mut bits = BitWriter::default();
    for &byte in plain {
        match table.iter().position(|&common| common == byte) {
            Some(place) if place < COMMONEST => bits.write(place as u16, 3),
            Some(place) => bits.write(0b10 << 4 | (place - COMMONEST) as u16, 6),
            None => bits.write(0b11 << 8 | u16::from(byte), 10),
        }
    }
    table.extend(bits.bytes);
    table
}
