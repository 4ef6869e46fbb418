//! Points and directions in the dungeon. A square is 1 wide, and its middle has whole coordinates.

use std::ops::{Add, Mul, Sub};

use torchlit_game::{Cell, Direction, Place};

/// The length of one pixel of the wall ahead, which is 160 by 111.
pub const PIXEL: f32 = 1.0 / 160.0;
/// From the floor to the ceiling.
pub const HEIGHT: f32 = 111.0 * PIXEL;
pub const UP: Vector = Vector::new(0.0, 0.0, 1.0);

/// `x` grows eastward, `y` southward and `z` upward from the floor.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vector {
    pub x: f32,
    pub y: f32,
    pub z: f32,
}

impl Vector {
    pub const fn new(x: f32, y: f32, z: f32) -> Self {
        Self { x, y, z }
    }

    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y + self.z * other.z
    }

    pub fn cross(self, other: Self) -> Self {
        Self::new(
            self.y * other.z - self.z * other.y,
            self.z * other.x - self.x * other.z,
            self.x * other.y - self.y * other.x,
        )
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub fn unit(self) -> Self {
        self * self.length().max(f32::MIN_POSITIVE).recip()
    }

    /// A quarter turn clockwise, as seen from above.
    pub fn turned_right(self) -> Self {
        Self::new(-self.y, self.x, self.z)
    }
}

impl Add for Vector {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y, self.z + other.z)
    }
}

impl Sub for Vector {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

impl Mul<f32> for Vector {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor, self.z * factor)
    }
}

/// The middle of a square's floor.
impl From<Place> for Vector {
    fn from(place: Place) -> Self {
        Self::new(place.x.into(), place.y.into(), 0.0)
    }
}

impl From<Direction> for Vector {
    fn from(direction: Direction) -> Self {
        let (x, y) = [(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)][direction as usize];
        Self::new(x, y, 0.0)
    }
}

/// From the middle of a square toward a cell's corner, by 1 along each axis.
impl From<Cell> for Vector {
    fn from(cell: Cell) -> Self {
        Self::from(cell.wall_side()) + Self::from(cell.wall_side() - 1)
    }
}

/// A point on the floor and a way to look from it, to measure from.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Site {
    pub origin: Vector,
    pub forward: Vector,
}

impl Site {
    pub fn new(origin: impl Into<Vector>, forward: impl Into<Vector>) -> Self {
        Self {
            origin: origin.into(),
            forward: forward.into(),
        }
    }

    pub fn right(self) -> Vector {
        self.forward.turned_right()
    }

    pub fn at(self, right: f32, ahead: f32, up: f32) -> Vector {
        self.origin + self.right() * right + self.forward * ahead + UP * up
    }

    /// How far a point is to the right, and how far ahead.
    pub fn locate(self, point: Vector) -> (f32, f32) {
        let offset = point - self.origin;
        (offset.dot(self.right()), offset.dot(self.forward))
    }

    pub fn moved(self, right: f32, ahead: f32) -> Self {
        Self::new(self.at(right, ahead, 0.0), self.forward)
    }

    pub fn turned_right(self) -> Self {
        Self::new(self.origin, self.right())
    }

    pub fn turned_round(self) -> Self {
        Self::new(self.origin, self.forward * -1.0)
    }

    pub fn turned_left(self) -> Self {
        self.turned_right().turned_round()
    }
}

pub fn mix(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// From 0 where `value` is `from` to 1 where it is `to`, and no further.
pub fn ramp(from: f32, to: f32, value: f32) -> f32 {
    ((value - from) / (to - from)).clamp(0.0, 1.0)
}

/// The same, but starting and ending gently.
pub fn ease(from: f32, to: f32, value: f32) -> f32 {
    let share = ramp(from, to, value);
    share * share * (3.0 - 2.0 * share)
}

/// The whole number nearest to a coordinate. Unlike `round`, it calls no library.
pub fn nearest(value: f32) -> i32 {
    (value + 256.5) as i32 - 256
}
