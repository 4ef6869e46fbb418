//! Indexed pictures as PNG files, and a canvas for the charts that `extract` draws.

use std::io::Cursor;

use png::{BitDepth, ColorType, Transformations};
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

/// Reads a picture whose colours are meant to be those of `palette`.
///
/// Editors reorder palettes and drop them, so the colours decide if they are all in `palette`.
/// Otherwise an indexed file is taken to have colours of its own, and its indices decide.
pub fn from_png(file: Member, palette: &Palette) -> Result<Image, Failure> {
    let png = Decoded::new(file)?;
    let index_of = |&(index, colour): &(Option<u8>, [u8; 3])| {
        let same = index.filter(|&index| palette.get(usize::from(index)) == Some(&colour));
        same.or_else(|| {
            palette
                .iter()
                .position(|&entry| entry == colour)
                .map(|index| index as u8)
        })
    };
    let own_index = |&(index, _): &(Option<u8>, [u8; 3])| index.filter(|&index| index < 16);
    let by_colour: Option<Vec<u8>> = png.pixels.iter().map(index_of).collect();
    let by_index: Option<Vec<u8>> = png.pixels.iter().map(own_index).collect();
    let pixels = if png.transparent {
        by_index.or(by_colour)
    } else {
        by_colour.or(by_index)
    };
    let pixels = pixels.ok_or_else(|| {
        let stray = png
            .pixels
            .iter()
            .position(|pixel| index_of(pixel).or(own_index(pixel)).is_none());
        let (y, x) = (
            stray.unwrap_or(0) / usize::from(png.width),
            stray.unwrap_or(0) % usize::from(png.width),
        );
        file.blame(format!(
            "the pixel at ({x}, {y}) is none of the game's 16 colours"
        ))
        .advise("Save it as an indexed PNG with the palette that `torchlit extract` gives.")
    })?;
    Ok(Image {
        width: png.width,
        height: png.height,
        pixels,
    })
}

/// The pixels of any PNG: each one's index, if the file has a palette, and its colour.
struct Decoded {
    width: u16,
    height: u16,
    pixels: Vec<(Option<u8>, [u8; 3])>,
    /// A transparent entry's colour says nothing about what it stands for.
    transparent: bool,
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
        let (colours, _) = reader
            .info()
            .palette
            .as_deref()
            .unwrap_or_default()
            .as_chunks::<3>();

        let channels = frame.color_type.samples();
        let has_alpha = matches!(
            frame.color_type,
            ColorType::Rgba | ColorType::GrayscaleAlpha
        );
        if has_alpha
            && bytes
                .chunks(channels)
                .any(|pixel| pixel.last() != Some(&u8::MAX))
        {
            return Err(file
                .blame("it has transparent pixels, whose colour is anyone's guess")
                .advise(
                    "Fill them with the colour that the game leaves undrawn in this picture.",
                ));
        }
        let pixel = |row: &[u8], x: usize| match frame.color_type {
            ColorType::Indexed => {
                let index = unpack_index(row, x, frame.bit_depth);
                (
                    Some(index),
                    colours.get(usize::from(index)).copied().unwrap_or_default(),
                )
            }
            ColorType::Grayscale | ColorType::GrayscaleAlpha => (None, [row[x * channels]; 3]),
            _ => (None, [0, 1, 2].map(|channel| row[x * channels + channel])),
        };
        let rows = bytes[..frame.buffer_size()].chunks(frame.line_size);
        Ok(Self {
            width: frame.width as u16,
            height: frame.height as u16,
            pixels: rows
                .flat_map(|row| (0..frame.width as usize).map(move |x| pixel(row, x)))
                .collect(),
            transparent: reader.info().trns.is_some(),
        })
    }
}

fn unpack_index(row: &[u8], x: usize, depth: BitDepth) -> u8 {
    let bits = depth as usize;
    row[x * bits / 8] << (x * bits % 8) >> (8 - bits)
}

/// A picture that is drawn on. Whatever falls outside it is left out.
pub struct Chart(Image);

impl Chart {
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

    /// Copies a picture, adding `first_colour` to each of its indices.
    pub fn paste(&mut self, x: usize, y: usize, image: &Image, first_colour: u8) {
        let width = usize::from(image.width);
        for (at, colour) in image.pixels.iter().enumerate() {
            self.set(x + at % width, y + at / width, first_colour + colour);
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
