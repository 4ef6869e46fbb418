//! The ways in which a picture is changed before it is drawn.

use crate::frame::Picture;

/// The colour that each of the sixteen turns into.
pub type Remap = [u8; 16];

/// A change of size, colours and orientation, made in that order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Treatment {
    /// Of the width and of the height, in 32nds.
    pub scale: (u8, u8),
    pub remap: Option<Remap>,
    /// Exchanges left and right.
    pub mirror: bool,
    /// Exchanges top and bottom.
    pub flip: bool,
}

impl Treatment {
    pub const NONE: Self = Self::shrunk(32, None);

    pub const fn shrunk(scale: u8, remap: Option<Remap>) -> Self {
        Self {
            scale: (scale, scale),
            remap,
            mirror: false,
            flip: false,
        }
    }

    pub const fn scaled(self, scale: u8) -> Self {
        Self {
            scale: (scale, scale),
            ..self
        }
    }

    pub const fn mirrored(self, mirror: bool) -> Self {
        Self { mirror, ..self }
    }

    pub fn apply(self, picture: &Picture) -> Picture {
        let scaled =
            |length: i32, scale: u8| (length * i32::from(scale) + i32::from(scale / 2)) / 32;
        let mut treated = picture.resized(
            scaled(picture.width(), self.scale.0),
            scaled(picture.height(), self.scale.1),
        );
        if let Some(remap) = self.remap {
            treated.recolour(treated.bounds(), |_, pixel| remap[usize::from(pixel % 16)]);
        }
        self.turn(&mut treated);
        treated
    }

    /// Mirrors and flips only.
    pub fn turn(self, picture: &mut Picture) {
        if self.mirror {
            picture.mirror();
        }
        if self.flip {
            picture.flip();
        }
    }
}
