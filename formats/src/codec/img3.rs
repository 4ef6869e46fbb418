//! IMG3, the picture coding of the DOS game: runs and copies from the row above, in nibbles.
//!
//! ```
//! use torchlit_formats::{Image, codec::img3};
//!
//! let image = Image { width: 3, height: 2, pixels: vec![1, 1, 9, 1, 1, 9] };
//! assert_eq!(img3::decode(&img3::encode(&image)?)?, image);
//! # Ok::<(), torchlit_formats::Error>(())
//! ```

use std::cmp::Reverse;

use super::nibbles::{self, NibbleReader};
use super::runs::{same_as_above, same_colour};
use crate::bytes::{Reader, Writer};
use crate::{ByteOrder, Image, Result};

const TABLE: usize = 6;
const FROM_ABOVE: u8 = 6;
const OTHER_COLOUR: u8 = 7;
const COUNTED: u8 = 8;
const LONGEST: usize = u16::MAX as usize;

/// Decodes a picture.
pub fn decode(bytes: &[u8]) -> Result<Image> {
    let [width, height] = Reader::new(bytes, ByteOrder::Little, "picture size").get()?;
    let area = Image::area(width, height)?;
    let mut stream = NibbleReader::new(bytes, 4, "pixels");
    let table = (0..TABLE)
        .map(|_| stream.nibble())
        .collect::<Result<Vec<u8>>>()?;
    let mut pixels = Vec::with_capacity(area);
    while pixels.len() < area {
        let command = stream.nibble()?;
        let colour = match command & !COUNTED {
            FROM_ABOVE => None,
            OTHER_COLOUR => Some(stream.nibble()?),
            entry => Some(table[usize::from(entry)]),
        };
        let count = if command & COUNTED == 0 {
            1
        } else {
            read_count(&mut stream)?
        };
        let (start, left) = (pixels.len(), area - pixels.len());
        if count == 0 || count > left {
            return Err(stream.error(format!("a run of {count} where {left} pixels are left")));
        }
        match (colour, start.checked_sub(width.into())) {
            (Some(colour), _) => pixels.resize(start + count, colour),
            (None, Some(above)) => (above..above + count).for_each(|at| pixels.push(pixels[at])),
            (None, None) => return Err(stream.error("a copy from above the first row")),
        }
    }
    Ok(Image {
        width,
        height,
        pixels,
    })
}

fn read_count(stream: &mut NibbleReader) -> Result<usize> {
    match stream.number(1)? {
        0xF => match stream.number(2)? {
            0xFF => stream.number(4),
            count => Ok(count + 17),
        },
        count => Ok(count + 2),
    }
}

/// Encodes a picture. The bytes differ from those of FTL's encoder, but the size is about the same.
pub fn encode(image: &Image) -> Result<Vec<u8>> {
    image.check()?;
    let pixels = &image.pixels;
    let table = commonest_colours(pixels);
    let mut stream = table.clone();
    let mut at = 0;
    while at < pixels.len() {
        let (run, copy) = (
            same_colour(pixels, at),
            same_as_above(pixels, at, image.width.into()),
        );
        let entry = table.iter().position(|&colour| colour == pixels[at]);
        let source = match entry {
            Some(entry) if run >= copy => entry as u8,
            _ if copy >= run => FROM_ABOVE,
            _ => OTHER_COLOUR,
        };
        let count = run.max(copy).min(LONGEST);
        stream.push(if count == 1 { source } else { source | COUNTED });
        if source == OTHER_COLOUR {
            stream.push(pixels[at]);
        }
        match count {
            1 => {}
            2..=16 => stream.push(count as u8 - 2),
            17..=271 => stream.extend(nibbles::of_number(0xF00 | (count - 17), 3)),
            _ => stream.extend(nibbles::of_number(0xFFF_0000 | count, 7)),
        }
        at += count;
    }
    let mut writer = Writer::new(ByteOrder::Little);
    writer.put(&[image.width, image.height]);
    writer.bytes.extend(nibbles::join(&stream));
    Ok(writer.bytes)
}

/// The colours that begin the most runs.
fn commonest_colours(pixels: &[u8]) -> Vec<u8> {
    let mut runs = [0_usize; 16];
    for run in pixels.chunk_by(PartialEq::eq) {
        runs[usize::from(run[0])] += 1;
    }
    let mut colours: Vec<u8> = (0..16).collect();
    colours.sort_by_key(|&colour| Reverse(runs[usize::from(colour)]));
    colours.truncate(TABLE);
    colours
}
