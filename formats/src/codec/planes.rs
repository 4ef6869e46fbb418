//! Four-bit-plane pictures, as the Atari ST holds them in memory and in its saved games.
//!
//! A row is runs of sixteen pixels, the last one padded. A run is four big-endian words, one for
//! each bit of the colour from the lowest, with the leftmost pixel in bit 15. For their palettes
//! see [`ColourDepth`](crate::ColourDepth).
//!
//! ```
//! use torchlit_formats::{Image, codec::planes};
//!
//! let image = Image { width: 2, height: 1, pixels: vec![1, 8] };
//! assert_eq!(planes::encode(&image)?, [0x80, 0, 0, 0, 0, 0, 0x40, 0]);
//! # Ok::<(), torchlit_formats::Error>(())
//! ```

use crate::bytes::{Reader, Writer};
use crate::{ByteOrder, Image, Result};

const RUN: usize = 16;

/// Decodes a picture of this size from the start of `bytes`.
pub fn decode(bytes: &[u8], width: u16, height: u16) -> Result<Image> {
    let mut pixels = Vec::with_capacity(Image::area(width, height)?);
    let mut reader = Reader::new(bytes, ByteOrder::Big, "bit planes");
    for _ in 0..height {
        for left in (0..usize::from(width)).step_by(RUN) {
            let planes: [u16; 4] = reader.get()?;
            let colour = |x: usize| {
                (planes.iter().rev()).fold(0, |colour, plane| {
                    colour << 1 | (plane >> (15 - x) & 1) as u8
                })
            };
            pixels.extend((0..RUN.min(usize::from(width) - left)).map(colour));
        }
    }
    Ok(Image {
        width,
        height,
        pixels,
    })
}

/// Encodes a picture. Its size is not stored.
pub fn encode(image: &Image) -> Result<Vec<u8>> {
    image.check()?;
    let mut writer = Writer::new(ByteOrder::Big);
    let rows = image.pixels.chunks(usize::from(image.width).max(1));
    for run in rows.flat_map(|row| row.chunks(RUN)) {
        for plane in 0..4 {
            let bits = run
                .iter()
                .enumerate()
                .map(|(x, colour)| u16::from(colour >> plane & 1) << (15 - x));
            writer.u16(bits.sum());
        }
    }
    Ok(writer.bytes)
}
