//! IMG1, the picture coding of the Atari ST game and of the DOS animations: runs, copies from the
//! row above and literal pixels, in whole bytes.
//!
//! ```
//! use torchlit_formats::codec::img1;
//!
//! let image = img1::decode(&[0, 4, 0, 3, 0x27, 0x09, 0xB3, 0x03, 0x95, 0x02, 0x12])?;
//! assert_eq!(image.pixels, [7, 7, 7, 9, 7, 7, 7, 9, 3, 5, 1, 2]);
//! assert_eq!(img1::decode(&img1::encode(&image)?)?, image);
//! # Ok::<(), torchlit_formats::Error>(())
//! ```

use super::nibbles;
use super::runs::{same_as_above, same_colour};
use crate::bytes::{Reader, Writer};
use crate::{ByteOrder, Image, Result};

const RUN: u8 = 0x80;
const LITERAL: u8 = 0x90;
const SKIP: u8 = 0xA0;
const COPY: u8 = 0xB0;
/// Added to a command, it makes the count a word.
const LONG: u8 = 0x40;
const LONGEST: usize = 1 << 16;

/// How much of a picture its commands gave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fit {
    /// Pixels at the end that no command reached. They are colour 0.
    pub missing_pixels: usize,
    /// Bytes left over once the picture was full.
    pub unused_bytes: usize,
}

/// Decodes a picture. Real files have one that ends a few pixels early and one with bytes to
/// spare, so part of the last row may be missing, and spare bytes are ignored.
pub fn decode(bytes: &[u8]) -> Result<Image> {
    decode_with_fit(bytes).map(|(image, _)| image)
}

/// The same, also saying how well the data fitted.
pub fn decode_with_fit(bytes: &[u8]) -> Result<(Image, Fit)> {
    let mut reader = Reader::new(bytes, ByteOrder::Big, "picture size");
    let [width, height] = reader.get()?;
    Image::area(width, height)?;
    let mut image = Image::new(width, height);
    let missing_pixels = paint(reader.enter("pixels"), &mut image, false)?;
    if missing_pixels >= usize::from(width).max(1) {
        return Err(reader.error(format!("cut short by {missing_pixels} pixels")));
    }
    Ok((
        image,
        Fit {
            missing_pixels,
            unused_bytes: reader.remaining(),
        },
    ))
}

/// Obeys commands until the canvas is full or they run out, and returns the pixels not reached.
/// Only animations have `skips`; the Atari game reads those commands as runs.
pub(crate) fn paint(reader: &mut Reader, canvas: &mut Image, skips: bool) -> Result<usize> {
    let (width, pixels) = (usize::from(canvas.width), &mut canvas.pixels);
    let mut at = 0;
    while at < pixels.len() && reader.remaining() > 0 {
        let byte = reader.u8()?;
        let (command, colour) = (if byte < RUN { RUN } else { byte & 0xB0 }, byte & 15);
        let count = match byte {
            ..RUN => usize::from(byte >> 4) + 1,
            _ if command == SKIP && skips => skip_count(byte, reader)?,
            _ if byte & LONG == 0 => usize::from(reader.u8()?) + 1,
            _ => usize::from(reader.u16()?) + 1,
        };
        let (end, left) = (at + count + usize::from(command == COPY), pixels.len() - at);
        if end > pixels.len() {
            return Err(reader.error(format!(
                "a run of {} where {left} pixels are left",
                end - at
            )));
        }
        match command {
            SKIP if skips => {}
            COPY if at < width => return Err(reader.error("a copy from above the first row")),
            COPY => {
                (at..end - 1).for_each(|at| pixels[at] = pixels[at - width]);
                pixels[end - 1] = colour;
            }
            LITERAL => {
                let first = (count % 2 == 1).then_some(colour);
                let colours = first
                    .into_iter()
                    .chain(nibbles::split(reader.take(count / 2)?));
                pixels[at..end]
                    .iter_mut()
                    .zip(colours)
                    .for_each(|(pixel, colour)| *pixel = colour);
            }
            _ => pixels[at..end].fill(colour),
        }
        at = end;
    }
    Ok(pixels.len() - at)
}

fn skip_count(byte: u8, reader: &mut Reader) -> Result<usize> {
    Ok(match byte {
        0xED => usize::from(reader.u8()?) + 1,
        0xEE => usize::from(reader.u8()?) + 257,
        0xEF => usize::from(reader.u16()?) + 1,
        0xE0.. => usize::from(byte & 15) + 17,
        _ => usize::from(byte & 15) + 1,
    })
}

/// Encodes a picture. The Atari game itself shows only widths that are a multiple of 16.
pub fn encode(image: &Image) -> Result<Vec<u8>> {
    image.check()?;
    let pixels = &image.pixels;
    // A copy always ends with one pixel of its own, so it must stop short of the end.
    let copy_at = |at: usize| {
        same_as_above(pixels, at, image.width.into())
            .min(pixels.len() - at - 1)
            .min(LONGEST)
    };
    let mut writer = Writer::new(ByteOrder::Big);
    writer.put(&[image.width, image.height]);
    let mut at = 0;
    while at < pixels.len() {
        let (run, copy) = (same_colour(pixels, at).min(LONGEST), copy_at(at));
        let busy = |&at: &usize| same_colour(pixels, at) < 3 && copy_at(at) < 5;
        let literals = (at..pixels.len()).take(256).take_while(busy).count();
        at += if literals > 5 {
            let (first, rest) = pixels[at..at + literals].split_at(literals % 2);
            counted(&mut writer, LITERAL | first.first().unwrap_or(&0), literals);
            writer.bytes.extend(nibbles::join(rest));
            literals
        } else if copy > run {
            counted(&mut writer, COPY | pixels[at + copy], copy);
            copy + 1
        } else if run > 8 {
            counted(&mut writer, RUN | pixels[at], run);
            run
        } else {
            writer.u8((run as u8 - 1) << 4 | pixels[at]);
            run
        };
    }
    Ok(writer.bytes)
}

fn counted(writer: &mut Writer, command: u8, count: usize) {
    match u8::try_from(count - 1) {
        Ok(short) => writer.raw(&[command, short]),
        Err(_) => {
            writer.u8(command | LONG);
            writer.u16((count - 1) as u16);
        }
    }
}
