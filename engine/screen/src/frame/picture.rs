//! Pictures of colour indices, and drawing on them. Whatever falls outside a picture is cut off.

use torchlit_assets::catalogue::Sampling;

use super::runs::{self, choose};
use super::{Point, Rect, SCREEN, Sprite};

/// Keeps every second pixel of a row of the screen, and makes the others colour 0: black.
const HATCHING: [u8; SCREEN.width as usize + 1] = {
    let (mut masks, mut x) = ([0; _], 1);
    while x < masks.len() {
        masks[x] = u8::MAX;
        x += 2;
    }
    masks
};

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
        match area.intersection(self.bounds()) {
            Some(area) if area == self.bounds() => self.pixels.fill(colour),
            Some(area) => runs::fill(self.rows_mut(area), area.width, colour),
            None => {}
        }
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
        let masks = (area.x + area.y..).map(|first| &HATCHING[first as usize % 2..]);
        let rows = self.rows_mut(area).zip(masks);
        runs::mix(rows, area.width, |pixel, mask| pixel & mask);
    }

    /// Draws every pixel of `sprite`, with its top left corner `at`.
    pub fn blit<'a>(&mut self, sprite: impl Into<Sprite<'a>>, at: Point) {
        match self.overlap(sprite.into(), at) {
            (rows, width @ ..=runs::SHORT) => runs::mix(rows, width, |_, over| over),
            (rows, _) => rows.for_each(|(under, over)| under.copy_from_slice(over)),
        }
    }

    /// Draws `sprite` but for its pixels of the colour `key`.
    pub fn blit_keyed<'a>(&mut self, sprite: impl Into<Sprite<'a>>, at: Point, key: u8) {
        self.combine(sprite, at, |under, over| choose(over == key, under, over));
    }

    /// Draws what `mix` makes of the pixel that is there and the pixel of `sprite`.
    pub fn combine<'a>(
        &mut self,
        sprite: impl Into<Sprite<'a>>,
        at: Point,
        mix: impl Fn(u8, u8) -> u8,
    ) {
        let (rows, width) = self.overlap(sprite.into(), at);
        runs::mix(rows, width, mix);
    }

    /// Draws a small square, such as a letter, from what `row` gives for each of its rows.
    #[inline(always)]
    pub fn stamp<const SIDE: usize>(&mut self, at: Point, row: impl Fn(usize) -> [u8; SIDE]) {
        let area = Rect::at(at, SIDE as i32, SIDE as i32);
        if area.intersection(self.bounds()) != Some(area) {
            let rows: [_; SIDE] = std::array::from_fn(row);
            return self.blit(Sprite::of_rows(rows.as_flattened(), area.width), at);
        }
        for y in 0..SIDE {
            let start = (at.y as usize + y) * self.width as usize + at.x as usize;
            self.pixels[start..][..SIDE].copy_from_slice(&row(y));
        }
    }

    /// Draws `picture` at the size of `area`.
    pub fn blit_resized(&mut self, picture: &Self, area: Rect) {
        self.blit_sampled(picture, area, Sampling::Dos);
    }

    /// The same, by one machine's choice of which pixels to keep.
    pub fn blit_sampled(&mut self, picture: &Self, area: Rect, sampling: Sampling) {
        if picture.pixels.is_empty() || area.width <= 0 || area.height <= 0 {
            return;
        }
        let across = sampling.sources(picture.width, area.width);
        let down = sampling.sources(picture.height, area.height);
        self.recolour(area, |at, _| {
            let Point { x, y } = at - area.corner();
            picture.row(down(y))[across(x) as usize]
        });
    }

    /// The picture at another size.
    pub fn resized(&self, width: i32, height: i32) -> Self {
        self.sampled(width, height, Sampling::Dos)
    }

    /// The same, by one machine's choice of which pixels to keep.
    pub fn sampled(&self, width: i32, height: i32, sampling: Sampling) -> Self {
        if self.pixels.is_empty() || width <= 0 || height <= 0 {
            return Self::default();
        }
        let mut resized = Self::filled(width, height, 0);
        resized.blit_sampled(self, resized.bounds(), sampling);
        resized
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

    /// The rows that `sprite` would cover, each with the row that covers it, and their width.
    #[inline(always)]
    fn overlap<'a>(
        &mut self,
        sprite: Sprite<'a>,
        at: Point,
    ) -> (impl Iterator<Item = (&mut [u8], &'a [u8])>, i32) {
        let covered = Rect::at(at, sprite.width(), sprite.height());
        let area = covered.intersection(self.bounds()).unwrap_or_default();
        let source = sprite.part(area.moved(-at.x, -at.y));
        (self.rows_mut(area).zip(source.rows()), area.width)
    }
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
