//! The one shape that everything in the smooth view is made of: a parallelogram with a texture.

use crate::smooth::space::{Site, UP, Vector};
use crate::smooth::textures::TextureId;

/// Red, green and blue, where 1 leaves a colour as it is.
pub type Tint = [f32; 3];
/// From one coordinate to another.
pub type Stretch = (f32, f32);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Panel {
    /// Its top left corner, as seen from the side that shows.
    pub corner: Vector,
    pub across: Vector,
    pub down: Vector,
    pub texture: TextureId,
    /// The part of the texture that it shows, from 0 to 1. Running backward mirrors it.
    pub columns: Stretch,
    pub rows: Stretch,
    pub shading: Shading,
    pub tint: Tint,
    pub opacity: f32,
    pub layer: Layer,
    /// It is hidden only by what is more than this much nearer, so that a wall does not cut off
    /// the arm of a creature that stands beside it.
    pub bulk: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shading {
    /// Lit point by point, and darker in the corners.
    Surface,
    /// The same, but it does not fade with the masonry at the edge of sight.
    Mark,
    /// Lit from all sides as a whole.
    Figure,
    /// It gives its own light.
    Shining,
    /// It adds its light to what is behind it.
    Glow,
}

/// Each is drawn over those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    /// It hides all that is behind it.
    Solid,
    /// It lies on something solid. These are drawn in the order in which they were made.
    Decal,
    /// It stands free. These are drawn from far to near.
    Free,
}

impl Panel {
    pub fn new(corner: Vector, across: Vector, down: Vector) -> Self {
        Self {
            corner,
            across,
            down,
            texture: TextureId::default(),
            columns: (0.0, 1.0),
            rows: (0.0, 1.0),
            shading: Shading::Surface,
            tint: [1.0; 3],
            opacity: 1.0,
            layer: Layer::Solid,
            bulk: 0.0,
        }
    }

    /// One that stands `ahead` of a site and faces it, from `bottom` to `top`.
    pub fn upright(site: Site, (left, right): Stretch, ahead: f32, (bottom, top): Stretch) -> Self {
        let corner = site.at(left, ahead, top);
        Self::new(corner, site.right() * (right - left), UP * (bottom - top))
    }

    pub fn facing_up(site: Site, (left, right): Stretch, (near, far): Stretch, up: f32) -> Self {
        let corner = site.at(left, far, up);
        Self::new(
            corner,
            site.right() * (right - left),
            site.forward * (near - far),
        )
    }

    pub fn facing_down(site: Site, (left, right): Stretch, (near, far): Stretch, up: f32) -> Self {
        let corner = site.at(left, near, up);
        Self::new(
            corner,
            site.right() * (right - left),
            site.forward * (far - near),
        )
    }

    pub fn at(&self, across: f32, down: f32) -> Vector {
        self.corner + self.across * across + self.down * down
    }

    /// Toward the side that shows.
    pub fn normal(&self) -> Vector {
        self.across.cross(self.down).unit()
    }

    pub fn showing(self, columns: Stretch, rows: Stretch) -> Self {
        Self {
            columns,
            rows,
            ..self
        }
    }

    pub fn mirrored(self, mirror: bool) -> Self {
        let (left, right) = self.columns;
        self.showing(
            if mirror { (right, left) } else { (left, right) },
            self.rows,
        )
    }

    pub fn flipped(self, flip: bool) -> Self {
        let (top, bottom) = self.rows;
        self.showing(
            self.columns,
            if flip { (bottom, top) } else { (top, bottom) },
        )
    }

    pub fn shaded(self, shading: Shading) -> Self {
        Self { shading, ..self }
    }

    pub fn tinted(self, tint: Tint) -> Self {
        Self { tint, ..self }
    }

    pub fn dimmed(self, factor: f32) -> Self {
        self.tinted(self.tint.map(|part| part * factor))
    }

    pub fn faded(self, factor: f32) -> Self {
        Self {
            opacity: self.opacity * factor,
            ..self
        }
    }

    pub fn decal(self) -> Self {
        Self {
            layer: Layer::Decal,
            bulk: 0.004,
            ..self
        }
    }

    pub fn free(self, bulk: f32) -> Self {
        Self {
            layer: Layer::Free,
            bulk,
            ..self
        }
    }
}
