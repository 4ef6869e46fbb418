//! The packing of an FTL container's code: short codes for the 1,920 commonest words.
//!
//! ```
//! use torchlit_formats::codec::common_words::{pack, unpack};
//!
//! let code = [0x4E, 0x71, 0x4E, 0x71, 0x4E, 0x75];
//! assert_eq!(unpack(&pack(&code)?)?, code);
//! # Ok::<(), torchlit_formats::Error>(())
//! ```

use std::cmp::Reverse;
use std::collections::HashMap;

use super::nibbles::{self, NibbleReader};
use crate::bytes::{Reader, Writer};
use crate::error::fit;
use crate::{ByteOrder, Error, Result};

const MAGIC: u16 = 0x5223;
const DICTIONARY: usize = 1920;
/// The entries with codes of two nibbles. The rest have three, counting on from 0x800.
const SHORT: usize = 128;
const LITERAL: usize = 0xF;

/// Unpacks a header, a dictionary and the stream after them.
pub fn unpack(packed: &[u8]) -> Result<Vec<u8>> {
    let mut reader = Reader::new(packed, ByteOrder::Big, "packed code");
    let [magic, _]: [u16; 2] = reader.get()?;
    if magic != MAGIC {
        return Err(reader.error_at(0, "it does not begin with 0x5223"));
    }
    let words = reader.u32()?;
    let dictionary = reader.words(DICTIONARY)?;
    let mut stream = NibbleReader::new(packed, reader.offset(), "packed code");
    let mut writer = Writer::new(ByteOrder::Big);
    for _ in 0..words {
        writer.u16(match stream.number(1)? {
            first @ ..8 => dictionary[first << 4 | stream.number(1)?],
            first @ ..LITERAL => dictionary[(first << 8 | stream.number(2)?) - DICTIONARY],
            _ => stream.number(4)? as u16,
        });
    }
    Ok(writer.bytes)
}

/// Packs an even number of bytes.
pub fn pack(plain: &[u8]) -> Result<Vec<u8>> {
    if !plain.len().is_multiple_of(2) {
        return Err(Error::invalid("code", "it has an odd number of bytes"));
    }
    let mut counts = vec![0_usize; 1 << 16];
    ByteOrder::Big
        .words(plain)
        .for_each(|word| counts[usize::from(word)] += 1);
    let mut dictionary: Vec<u16> = (0..=u16::MAX)
        .filter(|&word| counts[usize::from(word)] > 0)
        .collect();
    dictionary.sort_by_key(|&word| Reverse(counts[usize::from(word)]));
    dictionary.truncate(DICTIONARY);
    let entries: HashMap<u16, usize> = dictionary.iter().copied().zip(0..).collect();
    dictionary.resize(DICTIONARY, 0);

    let stream: Vec<u8> = (ByteOrder::Big.words(plain))
        .flat_map(|word| match entries.get(&word) {
            Some(&entry @ ..SHORT) => nibbles::of_number(entry, 2),
            Some(&entry) => nibbles::of_number(entry + DICTIONARY, 3),
            None => nibbles::of_number(LITERAL << 16 | usize::from(word), 5),
        })
        .collect();
    let mut writer = Writer::new(ByteOrder::Big);
    writer.put(&[MAGIC, 0]);
    writer.u32(fit(plain.len() / 2, u32::MAX as usize, "words of code")?);
    writer.list(&dictionary);
    writer.bytes.extend(nibbles::join(&stream));
    Ok(writer.bytes)
}
