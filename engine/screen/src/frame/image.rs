//! Pictures in true colour, which is what a window shows.

use torchlit_assets::colour::{Palette, Rgb};

use super::{Frame, Point, Rect, SCREEN, Sprite, encode_png};

/// Red, green, blue and 255.
pub type Rgba = [u8; 4];

pub const fn opaque([red, green, blue]: Rgb) -> Rgba {
    [red, green, blue, u8::MAX]
}

/// A picture in true colour.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Image {
    width: usize,
    height: usize,
    pixels: Vec<Rgba>,
}

impl Image {
    /// Takes another size, in the memory that it already has. What it shows is then undefined.
    pub fn resize(&mut self, width: usize, height: usize) {
        (self.width, self.height) = (width, height);
        self.pixels.resize(width * height, opaque([0; 3]));
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.height
    }

    pub fn bounds(&self) -> Rect {
        Rect::new(0, 0, self.width as i32, self.height as i32)
    }

    /// Every pixel, row by row.
    pub fn pixels(&self) -> &[Rgba] {
        &self.pixels
    }

    pub fn pixels_mut(&mut self) -> &mut [Rgba] {
        &mut self.pixels
    }

    /// Four bytes for each pixel, as a texture or a canvas takes them.
    pub fn rgba(&self) -> &[u8] {
        self.pixels.as_flattened()
    }

    /// The rows of as much of `area` as lies inside the image.
    pub fn rows_mut(&mut self, area: Rect) -> impl Iterator<Item = &mut [Rgba]> {
        let area = area.intersection(self.bounds()).unwrap_or_default();
        let rows = area.y as usize * self.width..area.bottom() as usize * self.width;
        (self.pixels[rows].chunks_mut(self.width.max(1)))
            .map(move |row| &mut row[area.x as usize..area.right() as usize])
    }

    /// Puts a frame in the top left corner, pixel for pixel.
    pub fn put_frame(&mut self, frame: &Frame) {
        let mut colours = frame.colours();
        for pixel in self.rows_mut(SCREEN).flatten() {
            *pixel = opaque(colours.next().unwrap_or_default());
        }
    }

    pub fn put(&mut self, sprite: Sprite, palette: &Palette, at: Point) {
        let area = Rect::at(at, sprite.width(), sprite.height());
        for (row, indices) in self.rows_mut(area).zip(sprite.rows()) {
            for (pixel, &index) in row.iter_mut().zip(indices) {
                *pixel = opaque(palette[usize::from(index) % palette.len()]);
            }
        }
    }

    /// The colour of every pixel, row by row.
    pub fn colours(&self) -> impl Iterator<Item = Rgb> {
        (self.pixels.iter()).map(|&[red, green, blue, _]| [red, green, blue])
    }

    /// An RGB PNG file. The image must not be empty.
    pub fn to_png(&self) -> Vec<u8> {
        encode_png(self.width as u32, &Vec::from_iter(self.colours()))
    }
}
