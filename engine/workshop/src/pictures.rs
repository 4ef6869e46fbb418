//! Indexed pictures as PNG files, and a canvas for the charts that `extract` draws.

use std::io::Cursor;

use png::{BitDepth, ColorType, Transformations};
use torchlit_assets::colour::{CREDITS, ENTRANCE, INTERFACE};
use torchlit_assets::failure::Failure;
use torchlit_formats::graphics::Font;
use torchlit_formats::{Image, Palette};

use crate::folder::Member;

/// A PNG with one byte a pixel, whose indices are the picture's own.
pub fn to_png(image: &Image, colours: &[[u8; 3]]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, image.width.into(), image.height.into());
    encoder.set_color(ColorType::Indexed);
    encoder.set_palette(colours.as_flattened());
    (encoder
        .write_header()
        .and_then(|mut writer| writer.write_image_data(&image.pixels)))
    .expect("a picture that is not empty can be written to memory");
    file
}

/// How far an editor may have moved red, green or blue: less than half of the game's smallest step.
const TOLERANCE: u8 = 17;

/// Reads a picture by its colours, which are meant to be those of `palette`, since editors reorder
/// palettes and drop them. What is transparent becomes `key`, the colour that is left undrawn.
pub fn from_png(file: Member, palette: &Palette, key: Option<u8>) -> Result<Image, Failure> {
    let png = Decoded::new(file)?;
    let width = usize::from(png.width);
    // Which of the game's palettes shows a picture can depend on the edition.
    let palette = [&INTERFACE, &ENTRANCE, &CREDITS]
        .into_iter()
        .find(|it| png.has_palette(it))
        .unwrap_or(palette);
    let index_of = |at: usize, own: Option<u8>, [red, green, blue, alpha]: [u8; 4]| {
        let blame = |cause: String| {
            file.blame(format!(
                "the pixel at ({}, {}) {cause}",
                at % width,
                at / width
            ))
        };
        let distance = |index: &u8| {
            let [r, g, b] = palette[usize::from(*index)];
            (r.abs_diff(red).max(g.abs_diff(green))).max(b.abs_diff(blue))
        };
        // Its own index comes first, for a palette may have one colour several times.
        let nearest = match own.filter(|own| *own < 16 && distance(own) <= TOLERANCE) {
            Some(own) => own,
            None => (0..16).min_by_key(distance).unwrap_or(0),
        };
        let is_near = distance(&nearest) <= TOLERANCE;
        match (alpha, key) {
            (..=TOLERANCE, Some(key)) => Ok(key),
            (..=TOLERANCE, None) if own.is_some() && is_near => Ok(nearest),
            (..=TOLERANCE, None) => Err(blame(
                "is transparent, but the game draws all of this picture".into(),
            )
            .advise("Fill it with a colour.")),
            _ if alpha < u8::MAX - TOLERANCE => Err(blame("is partly transparent".into())
                .advise("Make it solid or clear: turn off smoothing at the edges.")),
            _ if is_near => Ok(nearest),
            _ => {
                let [r, g, b] = palette[usize::from(nearest)];
                Err(blame(format!("is #{red:02X}{green:02X}{blue:02X}, far from each of this picture's colours"))
                    .advise(format!("The nearest is #{r:02X}{g:02X}{b:02X}. Keep to the palette that `torchlit extract` gives it.")))
            }
        }
    };
    let pixels = match png.pixels {
        Pixels::Coloured(colours) => (colours.into_iter().enumerate())
            .map(|(at, colour)| index_of(at, None, colour))
            .collect::<Result<_, _>>()?,
        // The adventure is packed at every start, so each index is judged only once.
        Pixels::Indexed(mut indices, colours) => {
            let mut known = [None; 256];
            for (at, pixel) in indices.iter_mut().enumerate() {
                let own = usize::from(*pixel);
                *pixel = match known[own] {
                    Some(index) => index,
                    None => {
                        let colour = colours.get(own).copied().unwrap_or([0, 0, 0, u8::MAX]);
                        *known[own].insert(index_of(at, Some(*pixel), colour)?)
                    }
                };
            }
            indices
        }
    };
    Ok(Image {
        width: png.width,
        height: png.height,
        pixels,
    })
}

/// Any PNG. Its colours have their opacity as a fourth part.
struct Decoded {
    width: u16,
    height: u16,
    pixels: Pixels,
}

enum Pixels {
    Indexed(Vec<u8>, Vec<[u8; 4]>),
    Coloured(Vec<[u8; 4]>),
}

impl Decoded {
    fn new(file: Member) -> Result<Self, Failure> {
        let unreadable = |error| file.blame(format!("it is not a sound PNG ({error})"));
        let mut decoder = png::Decoder::new(Cursor::new(file.bytes));
        let header = decoder.read_header_info().map_err(unreadable)?;
        let (width, height, limit) = (header.width, header.height, Image::MAX_SIDE);
        if width.max(height) > limit.into() {
            return Err(file.blame(format!(
                "{width} by {height} is larger than {limit} by {limit}"
            )));
        }
        if header.color_type != ColorType::Indexed {
            decoder.set_transformations(Transformations::normalize_to_color8());
        }
        let mut reader = decoder.read_info().map_err(unreadable)?;
        let mut bytes = vec![0; reader.output_buffer_size().unwrap_or_default()];
        let frame = reader.next_frame(&mut bytes).map_err(unreadable)?;
        bytes.truncate(frame.buffer_size());

        let pixels = if frame.color_type == ColorType::Indexed {
            let (colours, _) = (reader.info().palette.as_deref().unwrap_or_default()).as_chunks();
            let opacities = reader.info().trns.as_deref().unwrap_or_default();
            let opacities = opacities.iter().copied().chain(std::iter::repeat(u8::MAX));
            let colours =
                (colours.iter().zip(opacities)).map(|(&[r, g, b], alpha)| [r, g, b, alpha]);
            if frame.bit_depth != BitDepth::Eight {
                let unpack = |row| {
                    (0..frame.width as usize).map(move |x| unpack_index(row, x, frame.bit_depth))
                };
                bytes = bytes.chunks(frame.line_size).flat_map(unpack).collect();
            }
            Pixels::Indexed(bytes, colours.collect())
        } else {
            let colour = |parts: &[u8]| match *parts {
                [red, green, blue, alpha] => [red, green, blue, alpha],
                [red, green, blue] => [red, green, blue, u8::MAX],
                [grey, alpha] => [grey, grey, grey, alpha],
                _ => [parts[0], parts[0], parts[0], u8::MAX],
            };
            Pixels::Coloured(
                bytes
                    .chunks(frame.color_type.samples())
                    .map(colour)
                    .collect(),
            )
        };
        Ok(Self {
            width: frame.width as u16,
            height: frame.height as u16,
            pixels,
        })
    }

    /// Whether its own palette begins with this one.
    fn has_palette(&self, palette: &Palette) -> bool {
        let Pixels::Indexed(_, colours) = &self.pixels else {
            return false;
        };
        let own = colours.iter().map(|colour| &colour[..3]);
        own.take(palette.len()).eq(palette)
    }
}

fn unpack_index(row: &[u8], x: usize, depth: BitDepth) -> u8 {
    let bits = depth as usize;
    row[x * bits / 8] << (x * bits % 8) >> (8 - bits)
}

/// A picture that is drawn on. Whatever falls outside it is left out.
pub struct Drawing(Image);

impl Drawing {
    /// The distance from one letter to the next.
    pub const LETTER: usize = Font::WIDTH + 1;

    pub fn new(width: usize, height: usize, colour: u8) -> Self {
        let [width, height] = [width, height].map(|side| side.clamp(1, u16::MAX.into()) as u16);
        let mut image = Image::new(width, height);
        image.pixels.fill(colour);
        Self(image)
    }

    pub fn set(&mut self, x: usize, y: usize, colour: u8) {
        let width = usize::from(self.0.width);
        if let Some(pixel) = self.0.pixels.get_mut(y * width + x).filter(|_| x < width) {
            *pixel = colour;
        }
    }

    pub fn fill(&mut self, x: usize, y: usize, width: usize, height: usize, colour: u8) {
        for y in y..y + height {
            (x..x + width).for_each(|x| self.set(x, y, colour));
        }
    }

    pub fn line(&mut self, from: [usize; 2], to: [usize; 2], colour: u8) {
        let steps = from[0].abs_diff(to[0]).max(from[1].abs_diff(to[1])).max(1);
        for step in 0..=steps {
            let [x, y] = [0, 1]
                .map(|axis| (from[axis] * (steps - step) + to[axis] * step + steps / 2) / steps);
            self.set(x, y, colour);
        }
    }

    /// Copies a picture, with each of its colours as `indices` has it.
    pub fn paste(&mut self, x: usize, y: usize, image: &Image, indices: &[u8; 16]) {
        let width = usize::from(image.width);
        for (at, colour) in image.pixels.iter().enumerate() {
            self.set(
                x + at % width,
                y + at / width,
                indices[usize::from(colour % 16)],
            );
        }
    }

    /// Writes one line, in capitals.
    pub fn label(&mut self, font: &Font, x: usize, y: usize, text: &str, colour: u8) {
        for (place, code) in text.to_ascii_uppercase().bytes().enumerate() {
            let cell =
                (0..Font::HEIGHT).flat_map(|row| (0..Font::WIDTH).map(move |column| (column, row)));
            for (column, row) in cell.filter(|&(column, row)| font.is_ink(code, column, row)) {
                self.set(x + place * Self::LETTER + column, y + row, colour);
            }
        }
    }

    pub fn to_png(&self, colours: &[[u8; 3]]) -> Vec<u8> {
        to_png(&self.0, colours)
    }
}
