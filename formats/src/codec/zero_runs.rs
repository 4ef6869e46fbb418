//! The packing of an FTL container's data: a zero word and a count stand for 2 + count zero bytes.
//!
//! ```
//! use torchlit_formats::codec::zero_runs::{pack, unpack};
//!
//! let plain = [0, 7, 0, 0, 0, 0, 0, 0, 0, 0];
//! assert_eq!(pack(&plain)?, [0, 7, 0, 0, 0, 6]);
//! assert_eq!(unpack(&pack(&plain)?, 100)?, plain);
//! # Ok::<(), torchlit_formats::Error>(())
//! ```

use crate::bytes::{Reader, Writer};
use crate::{ByteOrder, Error, Result};

const LONGEST: usize = 1 << 16;

/// Unpacks all of `packed`, to at most `limit` bytes.
pub fn unpack(packed: &[u8], limit: usize) -> Result<Vec<u8>> {
    let mut reader = Reader::new(packed, ByteOrder::Big, "packed data");
    let mut plain = Vec::new();
    while reader.remaining() > 0 {
        match reader.array()? {
            [0, 0] => plain.resize(plain.len() + 2 + usize::from(reader.u16()?), 0),
            word => plain.extend(word),
        }
        if plain.len() > limit {
            return Err(reader.error(format!("it unpacks to more than {limit} bytes")));
        }
    }
    Ok(plain)
}

/// Packs bytes. An odd number of them can be stored only with an odd run of zeros.
pub fn pack(plain: &[u8]) -> Result<Vec<u8>> {
    let mut writer = Writer::new(ByteOrder::Big);
    let mut rest = plain;
    while rest.len() >= 2 {
        let zeros = rest
            .iter()
            .take(LONGEST)
            .take_while(|&&byte| byte == 0)
            .count();
        // Leave an even number of bytes if the run allows it.
        let taken = zeros.saturating_sub((rest.len() - zeros) % 2).max(2);
        writer.raw(&rest[..2]);
        if zeros >= 2 {
            writer.u16((taken - 2) as u16);
        }
        rest = &rest[taken..];
    }
    match rest {
        [] => Ok(writer.bytes),
        _ => Err(Error::invalid("data", "it has an odd number of bytes")),
    }
}
