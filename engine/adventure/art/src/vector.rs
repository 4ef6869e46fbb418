//! Points in space, and the moves, turns and stretches that place one shape within another.

use std::ops::{Add, Mul, Sub};

/// x points right, y up and z at the viewer.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vector {
    pub x: f64,
    pub y: f64,
    pub z: f64,
}

pub const fn vector(x: f64, y: f64, z: f64) -> Vector {
    Vector { x, y, z }
}

const AXES: [Vector; 3] = [
    vector(1.0, 0.0, 0.0),
    vector(0.0, 1.0, 0.0),
    vector(0.0, 0.0, 1.0),
];

impl Vector {
    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y + self.z * other.z
    }

    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    pub fn unit(self) -> Self {
        self * (1.0 / self.length().max(1e-9))
    }

    pub fn map(self, f: impl Fn(f64) -> f64) -> Self {
        vector(f(self.x), f(self.y), f(self.z))
    }

    /// Multiplies axis by axis.
    pub fn times(self, other: Self) -> Self {
        vector(self.x * other.x, self.y * other.y, self.z * other.z)
    }

    pub fn largest(self) -> f64 {
        self.x.max(self.y).max(self.z)
    }

    pub fn smallest(self) -> f64 {
        self.x.min(self.y).min(self.z)
    }
}

impl Add for Vector {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        vector(self.x + other.x, self.y + other.y, self.z + other.z)
    }
}

impl Sub for Vector {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        vector(self.x - other.x, self.y - other.y, self.z - other.z)
    }
}

impl Mul<f64> for Vector {
    type Output = Self;
    fn mul(self, factor: f64) -> Self {
        self.map(|value| value * factor)
    }
}

pub fn mix(from: f64, to: f64, share: f64) -> f64 {
    from + (to - from) * share
}

/// How far `value` has come from `from` to `to`, held between 0 and 1.
pub fn progress(from: f64, to: f64, value: f64) -> f64 {
    ((value - from) / (to - from)).clamp(0.0, 1.0)
}

#[derive(Clone, Copy)]
struct Affine {
    axes: [Vector; 3],
    origin: Vector,
}

impl Affine {
    fn linear(axes: [Vector; 3]) -> Self {
        Self {
            axes,
            origin: Vector::default(),
        }
    }

    fn direction(&self, v: Vector) -> Vector {
        self.axes[0] * v.x + self.axes[1] * v.y + self.axes[2] * v.z
    }

    fn point(&self, p: Vector) -> Vector {
        self.direction(p) + self.origin
    }

    fn after(&self, first: &Self) -> Self {
        Self {
            axes: first.axes.map(|axis| self.direction(axis)),
            origin: self.point(first.origin),
        }
    }
}

/// Where a shape stands in the world. Each method acts within the placement built so far.
#[derive(Clone, Copy)]
pub struct Placement {
    outward: Affine,
    inward: Affine,
    /// The least and the most that a length of 1 can become.
    pub least_scale: f64,
    pub most_scale: f64,
}

impl Default for Placement {
    fn default() -> Self {
        let same = Affine::linear(AXES);
        Self {
            outward: same,
            inward: same,
            least_scale: 1.0,
            most_scale: 1.0,
        }
    }
}

impl Placement {
    pub fn world(&self, local: Vector) -> Vector {
        self.outward.point(local)
    }

    pub fn local(&self, world: Vector) -> Vector {
        self.inward.point(world)
    }

    pub fn moved(self, by: Vector) -> Self {
        let shift = |origin| Affine { axes: AXES, origin };
        self.within(shift(by), shift(by * -1.0))
    }

    pub fn stretched(mut self, by: Vector) -> Self {
        self.least_scale *= by.map(f64::abs).smallest();
        self.most_scale *= by.map(f64::abs).largest();
        let stretch = |by| Affine::linear(AXES.map(|axis| axis.times(by)));
        self.within(stretch(by), stretch(by.map(f64::recip)))
    }

    /// Brings the top toward the viewer.
    pub fn tilted(self, degrees: f64) -> Self {
        self.rotated(1, 2, degrees)
    }

    /// Brings the front round to the right.
    pub fn turned(self, degrees: f64) -> Self {
        self.rotated(2, 0, degrees)
    }

    /// Turns anticlockwise in the plane of the picture.
    pub fn rolled(self, degrees: f64) -> Self {
        self.rotated(0, 1, degrees)
    }

    fn rotated(self, from: usize, toward: usize, degrees: f64) -> Self {
        let rotation = |degrees: f64| {
            let (sin, cos) = libm::sincos(degrees.to_radians());
            let mut axes = AXES;
            axes[from] = AXES[from] * cos + AXES[toward] * sin;
            axes[toward] = AXES[toward] * cos - AXES[from] * sin;
            Affine::linear(axes)
        };
        self.within(rotation(degrees), rotation(-degrees))
    }

    fn within(self, step: Affine, undo: Affine) -> Self {
        Self {
            outward: self.outward.after(&step),
            inward: undo.after(&self.inward),
            ..self
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_placement_acts_from_the_inside_out_and_can_be_undone() {
        let placement = Placement::default()
            .moved(vector(10.0, 0.0, 0.0))
            .turned(90.0)
            .stretched(vector(1.0, 1.0, 3.0));
        let nose = vector(0.0, 0.0, 1.0);
        assert!((placement.world(nose) - vector(13.0, 0.0, 0.0)).length() < 1e-9);
        assert!((placement.local(placement.world(nose)) - nose).length() < 1e-9);
    }
}
