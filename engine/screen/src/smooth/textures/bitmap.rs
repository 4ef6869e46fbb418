//! A picture in true colour and with transparency, while it is being made into a texture.

use torchlit_assets::colour::Palette;

use crate::frame::Sprite;

/// Red, green, blue and opacity, from 0 to 255. The colour is already multiplied by the opacity.
pub type Colour = [f32; 4];

pub const CLEAR: Colour = [0.0; 4];

#[derive(Clone, Debug, Default)]
pub struct Bitmap {
    pub width: i32,
    pub height: i32,
    pub pixels: Vec<Colour>,
}

impl Bitmap {
    pub fn from_fn(width: i32, height: i32, colour: impl Fn(i32, i32) -> Colour) -> Self {
        let (width, height) = (width.max(0), height.max(0));
        let mut pixels = Vec::with_capacity((width * height) as usize);
        for y in 0..height {
            pixels.extend((0..width).map(|x| colour(x, y)));
        }
        Self {
            width,
            height,
            pixels,
        }
    }

    /// The colour `key` is left out.
    pub fn of<'a>(sprite: impl Into<Sprite<'a>>, palette: &Palette, key: Option<u8>) -> Self {
        let sprite = sprite.into();
        let colour = |&index: &u8| match palette[usize::from(index) % palette.len()] {
            _ if Some(index) == key => CLEAR,
            [red, green, blue] => [red, green, blue, u8::MAX].map(f32::from),
        };
        Self {
            width: sprite.width(),
            height: sprite.height(),
            pixels: sprite.rows().flatten().map(colour).collect(),
        }
    }

    /// Outside it, all is clear.
    pub fn get(&self, x: i32, y: i32) -> Colour {
        match (0..self.width).contains(&x) && (0..self.height).contains(&y) {
            true => self.pixels[(y * self.width + x) as usize],
            false => CLEAR,
        }
    }

    /// As if it went on for ever in both directions.
    pub fn tiled(&self, x: i32, y: i32) -> Colour {
        self.get(
            x.rem_euclid(self.width.max(1)),
            y.rem_euclid(self.height.max(1)),
        )
    }

    /// As if its edges went on for ever.
    pub fn clamped(&self, x: i32, y: i32) -> Colour {
        self.get(x.min(self.width - 1).max(0), y.min(self.height - 1).max(0))
    }

    /// With rows for columns.
    pub fn transposed(&self) -> Self {
        Self::from_fn(self.height, self.width, |x, y| self.get(y, x))
    }
}

pub fn is_opaque(colour: Colour) -> bool {
    colour[3] >= 255.0
}

pub fn brightness([red, green, blue, _]: Colour) -> f32 {
    (red + green + blue) / 3.0
}

/// Brighter or darker, and as opaque as it was.
pub fn scaled([red, green, blue, opacity]: Colour, factor: f32) -> Colour {
    [red * factor, green * factor, blue * factor, opacity]
}

pub fn blend(from: Colour, to: Colour, share: f32) -> Colour {
    std::array::from_fn(|part| from[part] + (to[part] - from[part]) * share)
}
