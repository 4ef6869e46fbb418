//! A texture with its smaller copies, which keep it from shimmering in the distance.
//!
//! A wall that runs away from the eye is squeezed across and not down, and a floor the other way.
//! So there is a copy for each degree of squeezing across with each degree of squeezing down, and
//! a surface stays sharp along the axis on which it has room.

use super::bitmap::{Bitmap, blend};
use crate::frame::Rgba;

/// Along one axis: as it is, softened, and then halved again and again.
const DEGREES: usize = 6;
/// What a picture has beyond this is cut off. None of the game's is half as large.
const LARGEST: i32 = 512;

#[derive(Debug, Default)]
pub struct Texture {
    pub width: f32,
    pub height: f32,
    /// Whether it has no holes, and so hides all that is behind it.
    pub is_solid: bool,
    copies: Vec<Copy>,
}

#[derive(Debug)]
pub struct Copy {
    pub width: usize,
    pub height: usize,
    pub texels: Vec<Rgba>,
}

impl Texture {
    pub fn new(bitmap: &Bitmap) -> Self {
        if bitmap.pixels.is_empty() {
            return Self::default();
        }
        if bitmap.width.max(bitmap.height) > LARGEST {
            let (width, height) = (bitmap.width.min(LARGEST), bitmap.height.min(LARGEST));
            return Self::new(&Bitmap::from_fn(width, height, |x, y| bitmap.get(x, y)));
        }
        let mut copies = Vec::with_capacity(DEGREES * DEGREES);
        for_each_degree(bitmap, (1, 0), |narrowed| {
            for_each_degree(narrowed, (0, 1), |copy| copies.push(Copy::of(copy)));
        });
        Self {
            width: bitmap.width as f32,
            height: bitmap.height as f32,
            is_solid: copies[0].texels.iter().all(|texel| texel[3] == u8::MAX),
            copies,
        }
    }

    /// Whether there is nothing to draw, as when the set lacks the picture.
    pub fn is_empty(&self) -> bool {
        self.copies.is_empty()
    }

    /// The copy to use where one pixel covers these shares of the whole, across and down.
    #[inline]
    pub fn copy(&self, across: f32, down: f32) -> &Copy {
        &self.copies[degree(across * self.width) * DEGREES + degree(down * self.height)]
    }
}

impl Copy {
    fn of(bitmap: &Bitmap) -> Self {
        let texels = bitmap.pixels.iter();
        Self {
            width: bitmap.width as usize,
            height: bitmap.height as usize,
            texels: texels.map(|it| it.map(|part| (part + 0.5) as u8)).collect(),
        }
    }
}

/// 0 while a texel is well over a pixel wide, and 1 more each time that it halves.
#[inline]
fn degree(texels_in_pixel: f32) -> usize {
    const FIRST_SOFTENED: f32 = 0.7;
    let doublings = (texels_in_pixel * (2.0 / FIRST_SOFTENED)).to_bits() >> 23 & 0xFF;
    (doublings.saturating_sub(127) as usize).min(DEGREES - 1)
}

/// Each softened copy has twice the texels that its detail needs, so that taking the nearest texel
/// is as steady as blending two would be.
fn for_each_degree(bitmap: &Bitmap, (dx, dy): (i32, i32), mut take: impl FnMut(&Bitmap)) {
    take(bitmap);
    let mut halved = None;
    for _ in 1..DEGREES {
        let sharp: &Bitmap = halved.as_ref().unwrap_or(bitmap);
        take(&Bitmap::from_fn(sharp.width, sharp.height, |x, y| {
            let sides = blend(
                sharp.clamped(x - dx, y - dy),
                sharp.clamped(x + dx, y + dy),
                0.5,
            );
            blend(sharp.get(x, y), sides, 0.36)
        }));
        let (width, height) = ((sharp.width + dx) >> dx, (sharp.height + dy) >> dy);
        halved = Some(Bitmap::from_fn(width, height, |x, y| {
            let (x, y) = (x << dx, y << dy);
            blend(sharp.get(x, y), sharp.clamped(x + dx, y + dy), 0.5)
        }));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stripes_stay_crisp_along_the_axis_that_has_room_and_melt_along_the_other() {
        let stripes = Bitmap::from_fn(32, 32, |x, _| [(x % 2 * 200) as f32, 0.0, 0.0, 255.0]);
        let texture = Texture::new(&stripes);
        let reds = |across: f32, down: f32| {
            let copy = texture.copy(across / 32.0, down / 32.0);
            [4, 5].map(|x| copy.texels[x][0])
        };
        assert_eq!(reds(0.25, 0.25), [0, 200]);
        assert_eq!(reds(0.25, 9.0), [0, 200]);
        assert_eq!(reds(2.0, 0.25), [100, 100]);
        assert!(texture.is_solid);
    }
}
