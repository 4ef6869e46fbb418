//! Parts of pictures, borrowed to draw from.

use super::{Picture, Rect};

/// A picture, or a part of one, to draw from.
#[derive(Clone, Copy, Debug)]
pub struct Sprite<'a> {
    /// The whole picture, in rows of `stride`.
    pixels: &'a [u8],
    stride: usize,
    /// Always inside the picture.
    area: Rect,
}

impl<'a> From<&'a Picture> for Sprite<'a> {
    fn from(picture: &'a Picture) -> Self {
        Self::of_rows(picture.pixels(), picture.width())
    }
}

impl<'a> Sprite<'a> {
    /// As many whole rows of `width` as `pixels` holds.
    pub fn of_rows(pixels: &'a [u8], width: i32) -> Self {
        let stride = width.max(1) as usize;
        Self {
            pixels,
            stride,
            area: Rect::new(0, 0, width, (pixels.len() / stride) as i32),
        }
    }

    pub fn width(self) -> i32 {
        self.area.width
    }

    pub fn height(self) -> i32 {
        self.area.height
    }

    /// As much of `area` as lies inside the sprite.
    pub fn part(self, area: Rect) -> Self {
        let area = area.moved(self.area.x, self.area.y).intersection(self.area);
        Self {
            area: area.unwrap_or_default(),
            ..self
        }
    }

    /// The rows, from the top.
    pub fn rows(self) -> impl DoubleEndedIterator<Item = &'a [u8]> {
        let area = self.area;
        let rows = area.y as usize * self.stride..area.bottom() as usize * self.stride;
        let columns = area.x as usize..area.right() as usize;
        self.pixels[rows]
            .chunks_exact(self.stride)
            .map(move |row| &row[columns.clone()])
    }

    /// A copy that can be drawn on.
    pub fn to_picture(self) -> Picture {
        Picture::new(
            self.width(),
            self.height(),
            self.rows().flatten().copied().collect(),
        )
    }
}
