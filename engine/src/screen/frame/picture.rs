//! Pictures of colour indices, and drawing on them. Whatever falls outside a picture is cut off.

use super::{Point, Rect, Sprite, colour};

/// A picture that owns its pixels and can be drawn on.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Picture {
    width: i32,
    height: i32,
    pixels: Vec<u8>,
}

impl Picture {
    /// A picture of `pixels`, row by row. Any that are missing are colour 0.
    pub fn new(width: i32, height: i32, mut pixels: Vec<u8>) -> Self {
        let (width, height) = (width.max(0), height.max(0));
        pixels.resize(width as usize * height as usize, 0);
        Self {
            width,
            height,
            pixels,
        }
    }

    pub fn filled(width: i32, height: i32, colour: u8) -> Self {
        let mut picture = Self::new(width, height, Vec::new());
        picture.pixels.fill(colour);
        picture
    }

    pub fn width(&self) -> i32 {
        self.width
    }

    pub fn height(&self) -> i32 {
        self.height
    }

    pub fn bounds(&self) -> Rect {
        Rect::new(0, 0, self.width, self.height)
    }

    /// Every pixel, row by row.
    pub fn pixels(&self) -> &[u8] {
        &self.pixels
    }

    pub fn set(&mut self, at: Point, colour: u8) {
        if self.bounds().contains(at) {
            self.pixels[(at.y * self.width + at.x) as usize] = colour;
        }
    }

    /// As much of `area` as lies inside the picture.
    pub fn part(&self, area: Rect) -> Sprite<'_> {
        Sprite::from(self).part(area)
    }

    /// Becomes a copy of `sprite`, in the memory that it already has.
    pub fn copy_of<'a>(&mut self, sprite: impl Into<Sprite<'a>>) {
        let sprite = sprite.into();
        (self.width, self.height) = (sprite.width(), sprite.height());
        self.pixels.clear();
        sprite
            .rows()
            .for_each(|row| self.pixels.extend_from_slice(row));
    }

    pub fn fill(&mut self, area: Rect, colour: u8) {
        self.rows_mut(area).for_each(|row| row.fill(colour));
    }

    /// Replaces each pixel of `area` by what `change` makes of its position and its colour.
    pub fn recolour(&mut self, area: Rect, change: impl Fn(Point, u8) -> u8) {
        let area = area.intersection(self.bounds()).unwrap_or_default();
        for (row, y) in self.rows_mut(area).zip(area.y..) {
            for (pixel, x) in row.iter_mut().zip(area.x..) {
                *pixel = change(Point::new(x, y), *pixel);
            }
        }
    }

    /// Blackens every other pixel, which is how the game shows that something is disabled.
    pub fn hatch(&mut self, area: Rect) {
        let area = area.intersection(self.bounds()).unwrap_or_default();
        for (row, y) in self.rows_mut(area).zip(area.y..) {
            let first = ((area.x + y) % 2) as usize;
            row.iter_mut()
                .skip(first)
                .step_by(2)
                .for_each(|pixel| *pixel = colour::BLACK);
        }
    }

    /// Draws every pixel of `sprite`, with its top left corner `at`.
    pub fn blit<'a>(&mut self, sprite: impl Into<Sprite<'a>>, at: Point) {
        self.zip_rows(sprite.into(), at, <[u8]>::copy_from_slice);
    }

    /// Draws `sprite` but for its pixels of the colour `key`.
    pub fn blit_keyed<'a>(&mut self, sprite: impl Into<Sprite<'a>>, at: Point, key: u8) {
        self.zip_rows(sprite.into(), at, |under, over| match over.len() {
            16.. => copy_keyed::<16>(under, over, key),
            8.. => copy_keyed::<8>(under, over, key),
            _ => copy_keyed::<1>(under, over, key),
        });
    }

    /// Draws what `mix` makes of the pixel that is there and the pixel of `sprite`.
    pub fn combine<'a>(
        &mut self,
        sprite: impl Into<Sprite<'a>>,
        at: Point,
        mix: impl Fn(u8, u8) -> u8,
    ) {
        self.zip_rows(sprite.into(), at, |under, over| {
            for (under, &over) in under.iter_mut().zip(over) {
                *under = mix(*under, over);
            }
        });
    }

    /// The picture at another size, by the original's choice of which pixels to keep.
    pub fn resized(&self, width: i32, height: i32) -> Self {
        if self.pixels.is_empty() || width <= 0 || height <= 0 {
            return Self::default();
        }
        let samples = |from: i32, to: i32| {
            let step = from * 64 / to;
            (0..to).map(move |index| (step / 2 + index * step) / 64)
        };
        let pixels = samples(self.height, height)
            .flat_map(|y| samples(self.width, width).map(move |x| self.row(y)[x as usize]))
            .collect();
        Self::new(width, height, pixels)
    }

    /// Exchanges left and right.
    pub fn mirror(&mut self) {
        self.rows_mut(self.bounds()).for_each(<[u8]>::reverse);
    }

    /// Exchanges top and bottom.
    pub fn flip(&mut self) {
        self.pixels.reverse();
        self.mirror();
    }

    /// The rows of as much of `area` as lies inside the picture.
    pub fn rows_mut(&mut self, area: Rect) -> impl Iterator<Item = &mut [u8]> {
        let area = area.intersection(self.bounds()).unwrap_or_default();
        let rows = (area.y * self.width) as usize..(area.bottom() * self.width) as usize;
        self.pixels[rows]
            .chunks_exact_mut(self.width.max(1) as usize)
            .map(move |row| &mut row[area.x as usize..area.right() as usize])
    }

    fn row(&self, y: i32) -> &[u8] {
        &self.pixels[(y * self.width) as usize..][..self.width as usize]
    }

    fn zip_rows(&mut self, sprite: Sprite, at: Point, draw: impl Fn(&mut [u8], &[u8])) {
        let covered = Rect::at(at, sprite.width(), sprite.height());
        let Some(area) = covered.intersection(self.bounds()) else {
            return;
        };
        let source = sprite.part(area.moved(-at.x, -at.y));
        for (under, over) in self.rows_mut(area).zip(source.rows()) {
            draw(under, over);
        }
    }
}

/// Copies a row of at least `RUN` pixels in runs of that many, which become vector instructions.
#[inline(always)]
fn copy_keyed<const RUN: usize>(under: &mut [u8], over: &[u8], key: u8) {
    // The compiler vectorises this only with masks for a branch, and whole runs passed by value.
    let blend = |under: [u8; RUN], over: [u8; RUN]| {
        let mut run = [0; RUN];
        for x in 0..RUN {
            let shows_through = u8::from(over[x] == key).wrapping_neg();
            run[x] = (under[x] & shows_through) | (over[x] & !shows_through);
        }
        run
    };
    // The last run overlaps the one before. Reading it after that was written would stall.
    let (Some(&under_ending), Some(&over_ending)) = (under.last_chunk(), over.last_chunk()) else {
        return;
    };
    let ending = blend(under_ending, over_ending);
    for (under, &over) in under.as_chunks_mut().0.iter_mut().zip(over.as_chunks().0) {
        *under = blend(*under, over);
    }
    under[over.len() - RUN..].copy_from_slice(&ending);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sprite_is_cut_at_the_edges_and_leaves_out_its_key() {
        let sprite = Picture::new(2, 2, vec![1, 2, 3, 4]);
        let mut canvas = Picture::filled(3, 2, 9);
        canvas.blit(&sprite, Point::new(-1, -1));
        canvas.blit_keyed(&sprite, Point::new(1, 1), 1);
        canvas.blit(&sprite, Point::new(3, 0));
        assert_eq!(canvas.pixels(), [4, 9, 9, 9, 9, 2]);
    }

    #[test]
    fn shrinking_keeps_the_originals_columns() {
        let ruler = Picture::new(96, 1, (0..96).collect()).resized(63, 1);
        assert_eq!(ruler.pixels()[..6], [0, 2, 3, 5, 6, 8]);
        assert_eq!(ruler.pixels()[62], 94);
    }

    #[test]
    fn mirroring_and_flipping_turn_different_ways() {
        let mut picture = Picture::new(2, 2, vec![1, 2, 3, 4]);
        picture.mirror();
        assert_eq!(picture.pixels(), [2, 1, 4, 3]);
        picture.flip();
        assert_eq!(picture.pixels(), [4, 3, 2, 1]);
    }
}
