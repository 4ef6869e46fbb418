//! The packing of Atari ST graphics items: repeats marked by 0x90, inside LZW of 9 to 12 bits.
//!
//! This LZW has no end code, and pads to a group of eight codes after a clear code, so the crates
//! that read GIF and TIFF do not fit it.
//!
//! ```
//! use torchlit_formats::codec::lzw::{WhenFull, pack, unpack};
//!
//! let plain = b"torch torch torch torch";
//! assert_eq!(unpack(&pack(plain, WhenFull::Keep), plain.len())?, plain);
//! # Ok::<(), torchlit_formats::Error>(())
//! ```

use std::collections::HashMap;
use std::ops::Range;

use crate::{Error, Result};

const CLEAR: usize = 256;
const FIRST_ENTRY: usize = 257;
const ENTRIES: usize = 4096 - FIRST_ENTRY;
const GROUP: usize = 8;
const REPEAT: u8 = 0x90;

/// What the packer does once the dictionary has 4,096 entries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WhenFull {
    /// Goes on with it as it is, as the real files do.
    Keep,
    /// Writes a clear code and starts another.
    Clear,
}

/// The width of the code that follows this many since the start or a clear code.
fn code_width(codes: usize) -> usize {
    (CLEAR + codes).ilog2().min(11) as usize + 1
}

/// Unpacks exactly `length` bytes.
pub fn unpack(packed: &[u8], length: usize) -> Result<Vec<u8>> {
    let plain = unpack_about(packed, length)?;
    if plain.len() != length {
        let problem = format!("it does not unpack to the {length} bytes declared");
        return Err(Error::damaged("LZW data", packed.len(), problem));
    }
    Ok(plain)
}

/// Unpacks all that there is, but stops soon after `length` bytes.
pub(crate) fn unpack_about(packed: &[u8], length: usize) -> Result<Vec<u8>> {
    // At worst every byte is an escaped 0x90.
    let marked = expand_codes(packed, length.saturating_mul(2))?;
    let wrong = |problem: String| Error::damaged("LZW data", packed.len(), problem);
    let mut plain = Vec::new();
    let (mut bytes, mut last) = (marked.into_iter(), 0);
    while plain.len() <= length
        && let Some(byte) = bytes.next()
    {
        if byte != REPEAT {
            last = byte;
            plain.push(byte);
            continue;
        }
        match bytes
            .next()
            .ok_or_else(|| wrong("it ends in the middle of a repeat".into()))?
        {
            0 => plain.push(REPEAT),
            count => plain.resize(plain.len() + usize::from(count) - 1, last),
        }
    }
    Ok(plain)
}

fn expand_codes(packed: &[u8], limit: usize) -> Result<Vec<u8>> {
    let mut output = Vec::new();
    // Every entry is a stretch of the output: one code's string and the byte after it.
    let mut entries: Vec<Range<usize>> = Vec::new();
    let (mut position, mut codes) = (0, 0);
    while position + code_width(codes) <= 8 * packed.len() {
        let (width, offset) = (code_width(codes), position / 8);
        let code = (0..width)
            .map(|bit| position + bit)
            .rev()
            .fold(0, |code, bit| {
                code << 1 | usize::from(packed[bit / 8] >> (bit % 8) & 1)
            });
        position += width;
        codes += 1;
        let start = output.len();
        match code {
            ..CLEAR => output.push(code as u8),
            CLEAR => {
                position += width * (codes.next_multiple_of(GROUP) - codes);
                codes = 0;
                entries.clear();
                continue;
            }
            _ => {
                let entry = entries.get(code - FIRST_ENTRY).ok_or_else(|| {
                    Error::damaged(
                        "LZW data",
                        offset,
                        format!("code {code} is not in the dictionary yet"),
                    )
                })?;
                entry.clone().for_each(|at| output.push(output[at]));
            }
        }
        if entries.len() < ENTRIES {
            entries.push(start..output.len() + 1);
        }
        if output.len() > limit {
            return Err(Error::damaged(
                "LZW data",
                offset,
                "it unpacks to more than is declared",
            ));
        }
    }
    Ok(output)
}

/// Packs bytes.
pub fn pack(plain: &[u8], when_full: WhenFull) -> Vec<u8> {
    let mut output = CodeWriter::default();
    let mut entries: HashMap<(usize, u8), usize> = HashMap::new();
    let mut bytes = mark_repeats(plain).into_iter();
    let Some(mut code) = bytes.next().map(usize::from) else {
        return Vec::new();
    };
    for byte in bytes {
        if let Some(&longer) = entries.get(&(code, byte)) {
            code = longer;
            continue;
        }
        output.write(code);
        if entries.len() < ENTRIES {
            entries.insert((code, byte), FIRST_ENTRY + entries.len());
        } else if when_full == WhenFull::Clear {
            output.clear();
            entries.clear();
        }
        code = byte.into();
    }
    output.write(code);
    output.bytes
}

fn mark_repeats(plain: &[u8]) -> Vec<u8> {
    let mut marked = Vec::new();
    for run in plain
        .chunk_by(PartialEq::eq)
        .flat_map(|run| run.chunks(255))
    {
        match (run[0], run.len()) {
            (REPEAT, count) => marked.extend([REPEAT, 0].repeat(count)),
            (byte, count @ 4..) => marked.extend([byte, REPEAT, count as u8]),
            _ => marked.extend(run),
        }
    }
    marked
}

#[derive(Default)]
struct CodeWriter {
    bytes: Vec<u8>,
    position: usize,
    codes: usize,
}

impl CodeWriter {
    fn write(&mut self, code: usize) {
        for bit in 0..code_width(self.codes) {
            self.bytes.resize(self.position / 8 + 1, 0);
            self.bytes[self.position / 8] |= ((code >> bit & 1) as u8) << (self.position % 8);
            self.position += 1;
        }
        self.codes += 1;
    }

    fn clear(&mut self) {
        self.write(CLEAR);
        while !self.codes.is_multiple_of(GROUP) {
            self.write(0);
        }
        self.codes = 0;
    }
}
