//! A picture of colour indices, and plain drawing on it.

use crate::palette::CLEAR;

#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub width: i32,
    pub height: i32,
    pub pixels: Vec<u8>,
}

/// Left, top, width and height.
pub type Area = [i32; 4];

/// The area with `margin` more on every side.
pub fn grown([x, y, width, height]: Area, margin: i32) -> Area {
    [
        x - margin,
        y - margin,
        width + 2 * margin,
        height + 2 * margin,
    ]
}

impl Picture {
    pub fn filled(width: i32, height: i32, colour: u8) -> Self {
        Self::from_fn(width, height, |_, _| colour)
    }

    pub fn from_fn(width: i32, height: i32, colour: impl Fn(i32, i32) -> u8) -> Self {
        let pixels = (0..width * height)
            .map(|i| colour(i % width, i / width))
            .collect();
        Self {
            width,
            height,
            pixels,
        }
    }

    pub fn area(&self) -> Area {
        [0, 0, self.width, self.height]
    }

    fn index(&self, x: i32, y: i32) -> Option<usize> {
        ((0..self.width).contains(&x) && (0..self.height).contains(&y))
            .then(|| (y * self.width + x) as usize)
    }

    /// Beyond the edges all is clear.
    pub fn get(&self, x: i32, y: i32) -> u8 {
        self.index(x, y).map_or(CLEAR, |index| self.pixels[index])
    }

    pub fn set(&mut self, x: i32, y: i32, colour: u8) {
        if let Some(index) = self.index(x, y) {
            self.pixels[index] = colour;
        }
    }

    pub fn fill(&mut self, [x, y, width, height]: Area, colour: u8) {
        for i in 0..width * height {
            self.set(x + i % width, y + i / width, colour);
        }
    }

    /// Draws the edge of an area: top and left in one colour, bottom and right in another.
    pub fn bevel(&mut self, [x, y, width, height]: Area, upper: u8, lower: u8) {
        self.fill([x, y, width, 1], upper);
        self.fill([x, y, 1, height], upper);
        self.fill([x, y + height - 1, width, 1], lower);
        self.fill([x + width - 1, y, 1, height], lower);
    }

    /// Lays another picture on top, leaving out what is clear in it.
    pub fn draw(&mut self, other: &Self, x: i32, y: i32) {
        for (i, &colour) in (0..).zip(&other.pixels) {
            if colour != CLEAR {
                self.set(x + i % other.width, y + i / other.width, colour);
            }
        }
    }

    pub fn draw_centred(&mut self, other: &Self, [x, y, width, height]: Area) {
        self.draw(
            other,
            x + (width - other.width) / 2,
            y + (height - other.height) / 2,
        );
    }

    /// The picture in the middle of a field of one colour.
    pub fn mounted(&self, width: i32, height: i32, ground: u8) -> Self {
        let mut mount = Self::filled(width, height, ground);
        mount.draw_centred(self, mount.area());
        mount
    }

    pub fn part(&self, [left, top, width, height]: Area) -> Self {
        Self::from_fn(width, height, |x, y| self.get(left + x, top + y))
    }

    pub fn mirrored(&self) -> Self {
        Self::from_fn(self.width, self.height, |x, y| {
            self.get(self.width - 1 - x, y)
        })
    }

    /// A quarter turn clockwise.
    pub fn turned(&self) -> Self {
        Self::from_fn(self.height, self.width, |x, y| {
            self.get(y, self.height - 1 - x)
        })
    }

    /// Changes every pixel that is not clear, given its row and colour.
    pub fn recoloured(&self, change: impl Fn(i32, u8) -> u8) -> Self {
        Self::from_fn(self.width, self.height, |x, y| match self.get(x, y) {
            CLEAR => CLEAR,
            colour => change(y, colour),
        })
    }

    /// With a shadow below and to the right, which adds a row and a column.
    pub fn shadowed(&self, shadow: u8) -> Self {
        let mut result = Self::filled(self.width + 1, self.height + 1, CLEAR);
        let silhouette = self.recoloured(|_, _| shadow);
        result.draw(&silhouette, 1, 0);
        result.draw(&silhouette, 0, 1);
        result.draw(self, 0, 0);
        result
    }

    /// With a line all round, which adds a pixel on every side.
    pub fn outlined(&self, line: u8) -> Self {
        let mut result = Self::filled(self.width + 2, self.height + 2, CLEAR);
        let silhouette = self.recoloured(|_, _| line);
        for (x, y) in [(1, 0), (0, 1), (2, 1), (1, 2), (2, 2)] {
            result.draw(&silhouette, x, y);
        }
        result.draw(self, 1, 1);
        result
    }
}
