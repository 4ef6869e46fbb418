//! The ways in which a picture is changed before it is drawn.

use torchlit_assets::catalogue::Sampling;
use torchlit_assets::catalogue::light::Remap;

use crate::frame::Picture;

/// A change of size, colours and orientation, made in that order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Treatment {
    /// Of the width and of the height, in 32nds.
    pub scale: (u8, u8),
    /// A width and a height that take the place of the scale.
    pub size: Option<[u8; 2]>,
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
            size: None,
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

    pub fn apply(self, picture: &Picture, sampling: Sampling) -> Picture {
        let scaled = sampling.scaled([picture.width(), picture.height()], self.scale);
        let [width, height] = self.size.map_or(scaled, |size| size.map(i32::from));
        let mut treated = picture.sampled(width, height, sampling);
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
