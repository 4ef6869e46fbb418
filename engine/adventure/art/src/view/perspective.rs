//! The geometry of the dungeon view.
//!
//! Lengths are in the pixels of the wall one step ahead, which is 160 wide and 111 high. A distance is
//! given as a *span*: half the width, in pixels, that a square has there.

use crate::Result;
use crate::model::Ray;
use crate::vector::{Vector, mix, progress, vector};

pub const SIDE: f64 = 160.0;
pub const HALF_SIDE: f64 = SIDE / 2.0;
pub const WALL_HEIGHT: f64 = 111.0;
pub const CENTRE: f64 = 112.0;
pub const HORIZON: f64 = 40.0;
const EYE_HEIGHT: f64 = 80.0;

/// The span at the near edge of each depth. Each is two thirds of the last, which no single camera
/// gives, so perspective is true within each square and pieced together at their edges.
const SPANS: [f64; 5] = [120.0, 80.0, 53.0, 35.0, 22.0];

/// The light at each of those edges.
const LIGHT: [f64; 5] = [1.0, 1.0, 0.74, 0.47, 0.14];

#[derive(Clone, Copy)]
pub struct Square {
    pub depth: usize,
    /// Negative to the left.
    pub lane: f64,
}

impl Square {
    /// Reads a name such as `D2L`: two steps ahead and one to the left.
    pub fn named(name: &str) -> Result<Self> {
        let lanes = [
            ("LL", -2.0),
            ("L", -1.0),
            ("C", 0.0),
            ("R", 1.0),
            ("RR", 2.0),
        ];
        let squares = (0..4).flat_map(|depth| {
            lanes.map(|(letters, lane)| (format!("D{depth}{letters}"), Self { depth, lane }))
        });
        let mut matching = squares.filter(|(own, _)| own == name);
        Ok(matching
            .next()
            .ok_or_else(|| format!("{name} is not a square of the view"))?
            .1)
    }

    /// The square straight ahead that holds a span.
    pub fn at_span(span: f64) -> Self {
        Self {
            depth: SPANS[1..4].iter().filter(|&&edge| span < edge).count(),
            lane: 0.0,
        }
    }

    pub fn near_span(self) -> f64 {
        SPANS[self.depth]
    }

    pub fn far_span(self) -> f64 {
        SPANS[self.depth + 1]
    }

    /// How far into the square a span lies: 0 at its near edge and 1 at its far one.
    pub fn share(self, span: f64) -> f64 {
        (span.recip() - self.near_span().recip())
            / (self.far_span().recip() - self.near_span().recip())
    }

    pub fn light(self, share: f64) -> f64 {
        mix(LIGHT[self.depth], LIGHT[self.depth + 1], share).clamp(0.0, 1.0)
    }

    /// The light at a point, measured from the middle of the square's floor.
    pub fn light_at(self, p: Vector) -> f64 {
        self.light((HALF_SIDE - p.z) / SIDE)
    }

    /// What a point of the view shows at a share of the way through the square, measured from the
    /// middle of the square's floor.
    pub fn point(self, x: f64, y: f64, share: f64) -> Vector {
        let scale = HALF_SIDE * mix(self.near_span().recip(), self.far_span().recip(), share);
        vector(
            (x - CENTRE) * scale - self.lane * SIDE,
            EYE_HEIGHT - (y - HORIZON) * scale,
            HALF_SIDE - share * SIDE,
        )
    }

    pub fn ray(self, x: f64, y: f64) -> Ray {
        let origin = self.point(x, y, -0.5);
        Ray {
            origin,
            direction: (self.point(x, y, 1.0) - origin).unit(),
        }
    }
}

/// The rows of the view at which the ceiling and the floor lie at a span.
pub fn ceiling_and_floor(span: f64) -> (f64, f64) {
    (38.0 - span * 29.0 / 80.0, HORIZON + span)
}

/// The span at which the ceiling lies at a row.
pub fn ceiling_span(y: f64) -> f64 {
    (38.0 - y) * 80.0 / 29.0
}

/// The party's light is a pool: it fades toward the edges of the view.
pub fn torchlight(x: f64, y: f64) -> f64 {
    let away = vector((x - CENTRE) / 125.0, (y - 68.0) / 85.0, 0.0).length();
    mix(1.04, 0.8, progress(0.3, 1.15, away))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neighbouring_squares_agree_on_their_common_edge() {
        let (near, far) = (Square::named("D1C").unwrap(), Square::named("D2C").unwrap());
        let corner = vector(-HALF_SIDE, 0.0, 0.0);
        let half_depth = vector(0.0, 0.0, HALF_SIDE);
        assert!((near.point(59.0, 93.0, 1.0) - (corner - half_depth)).length() < 1e-9);
        assert!((far.point(59.0, 93.0, 0.0) - (corner + half_depth)).length() < 1e-9);
    }
}
