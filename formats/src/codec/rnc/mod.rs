//! Rob Northen's ProPack compression, method 1: LZ77 with Huffman codes.
//!
//! ```
//! use torchlit_formats::codec::rnc;
//!
//! let plain = b"imp imp imp imp imp imp";
//! assert_eq!(rnc::unpack(&rnc::pack(plain)?)?, plain);
//! # Ok::<(), torchlit_formats::Error>(())
//! ```

mod pack;
mod unpack;

pub use pack::pack;
pub use unpack::unpack;
pub(crate) use unpack::unpack_audited;

use crate::bytes::stored;

const MAGIC: &[u8; 3] = b"RNC";
const METHOD: u8 = 1;
const HEADER_SIZE: usize = 18;
/// The most that is packed or unpacked: several times the largest thing list.
pub const MAX_LENGTH: usize = 16 << 20;
/// The shortest match. Lengths are stored less this, and distances less one.
const SHORTEST: usize = 2;

const CRC: crc::Crc<u16> = crc::Crc::<u16>::new(&crc::CRC_16_ARC);

stored! {
    struct Header {
        magic: [u8; 3],
        method: u8,
        length: u32,
        packed_length: u32,
        crc: u16,
        packed_crc: u16,
        // How far the packed data must overhang the end of a buffer that it is unpacked within.
        margin: u8,
        chunks: u8,
    }
}

/// Whether the bytes begin with the mark of either of ProPack's methods.
pub fn is_packed(bytes: &[u8]) -> bool {
    matches!(bytes.strip_prefix(MAGIC), Some([1 | 2, ..]))
}

/// The canonical Huffman code of each used symbol, as `(symbol, length, code)`, shortest first.
fn codes(lengths: &[u8]) -> Vec<(usize, u8, u32)> {
    let (mut codes, mut next) = (Vec::new(), 0);
    for length in 1..16 {
        for symbol in (0..lengths.len()).filter(|&symbol| lengths[symbol] == length) {
            codes.push((symbol, length, next));
            next += 1;
        }
        next <<= 1;
    }
    codes
}
