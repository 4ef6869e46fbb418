//! Where the dungeon is seen from, and where in a picture each point of it lands.
//!
//! The wall ahead lands exactly where the classic view has it, so that all on it can be clicked in
//! the same place. The eye is well behind the party: that gives the original's long lens, in which
//! three squares away is not yet small. Nothing behind the party's own square is ever drawn.

use torchlit_game::Direction;

use super::space::{PIXEL, Site, UP, Vector};
use crate::frame::{Rect, VIEW_BOX};

/// The row of the classic view that the eye is level with, and that of the foot of the wall ahead.
const HORIZON: f32 = 44.0;
const WALL_FOOT: f32 = 120.0;
pub const EYE_HEIGHT: f32 = (WALL_FOOT - HORIZON) * PIXEL;
pub const EYE_BEHIND: f32 = 0.9;
/// How far the eye comes forward halfway through a turn, so that it never looks through a corner.
const LEAN: f32 = 0.22;
/// Nothing nearer to the eye is drawn.
pub const NEAREST: f32 = 0.42;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Camera {
    /// Where the party seems to be, which may be between squares and between directions.
    pub party: Site,
    /// The nearest direction to the one that it seems to face.
    pub facing: Direction,
    pub eye: Vector,
}

impl Camera {
    /// `turn` is in quarters, clockwise from `facing`. The height of `at` lifts the eye.
    pub fn new(at: Vector, facing: Direction, turn: f32) -> Self {
        let (sine, cosine) = (turn * std::f32::consts::FRAC_PI_2).sin_cos();
        let ahead = Vector::from(facing);
        let forward = ahead * cosine + ahead.turned_right() * sine;
        let askew = (2.0 * sine * cosine).abs();
        Self {
            party: Site::new(Vector { z: 0.0, ..at }, forward),
            facing: facing + turn.round() as i32,
            eye: at + UP * EYE_HEIGHT - forward * (EYE_BEHIND - LEAN * askew),
        }
    }

    /// A direction as the eye has it: `x` to the right, `y` downward and `z` away.
    pub fn turn(&self, vector: Vector) -> Vector {
        let Self { party, .. } = self;
        Vector::new(
            vector.dot(party.right()),
            -vector.z,
            vector.dot(party.forward),
        )
    }

    /// The same for a point.
    pub fn see(&self, point: Vector) -> Vector {
        self.turn(point - self.eye)
    }
}

/// From what the eye sees to the pixels of a picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lens {
    /// Where that which is straight ahead lands.
    pub centre: (f32, f32),
    /// How many pixels wide and high a length of 1 is, at a distance of 1.
    pub focus: (f32, f32),
}

impl Lens {
    /// The one that puts all of the classic view's field into `stage`.
    pub fn filling(stage: Rect) -> Self {
        let across = stage.width as f32 / VIEW_BOX.width as f32;
        let down = stage.height as f32 / VIEW_BOX.height as f32;
        let focus = (EYE_BEHIND + 0.5) / PIXEL;
        Self {
            centre: (
                stage.x as f32 + stage.width as f32 / 2.0,
                stage.y as f32 + HORIZON * down,
            ),
            focus: (focus * across, focus * down),
        }
    }

    pub fn project(&self, seen: Vector) -> (f32, f32) {
        (
            self.centre.0 + self.focus.0 * seen.x / seen.z,
            self.centre.1 + self.focus.1 * seen.y / seen.z,
        )
    }
}

/// Where on a wall a pixel of the classic picture of the wall ahead is: how far right of its
/// middle, and how far above the floor.
pub fn on_wall(x: i32, y: i32) -> (f32, f32) {
    (
        (x - VIEW_BOX.width / 2) as f32 * PIXEL,
        (WALL_FOOT - y as f32) * PIXEL,
    )
}
