//! Parts of pictures, borrowed to draw from.

use super::{Picture, Rect};

/// A picture, or a part of one, to draw from.
#[derive(Clone, Copy, Debug)]
pub struct Sprite<'a> {
    picture: &'a Picture,
    /// Always inside `picture`.
    area: Rect,
}

impl<'a> From<&'a Picture> for Sprite<'a> {
    fn from(picture: &'a Picture) -> Self {
        Self {
            picture,
            area: picture.bounds(),
        }
    }
}

impl<'a> Sprite<'a> {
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
        let Rect {
            x,
            y,
            width,
            height,
        } = self.area;
        (y..y + height).map(move |y| &self.picture.row(y)[x as usize..(x + width) as usize])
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
