//! The surfaces of the dungeon in full light, in each style of building.
//!
//! Behind an inscription the engine copies the strip of wall from 90 to 94 across, and from 28 to 54
//! down, over the one from 78 to 82. So no style has an upright joint in either.

mod cellar;
mod crypt;
mod deep;
mod sea_stone;

use super::perspective::{HALF_SIDE, SIDE, WALL_HEIGHT};
use crate::palette::{BLACK, BROWN, CHARCOAL, GREY, MOSS, SILVER, SLATE, UMBER};
use crate::raster::Shade;
use crate::vector::{Vector, progress, vector};

pub const STONE: &[u8] = &[BLACK, CHARCOAL, SLATE, GREY, SILVER];
const WEED: &[u8] = &[BLACK, BLACK, MOSS];
const TIMBER: &[u8] = &[BLACK, UMBER, BROWN];

/// Walls that run away from the viewer catch less light, which is what shows a corner.
const GLANCING_LIGHT: f64 = 0.88;

/// In the order of the wall sets and floor sets.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Style {
    #[default]
    SeaStone,
    Cellar,
    Crypt,
    Deep,
}

/// A point of a wall.
#[derive(Clone, Copy)]
struct Face {
    /// Along the wall, and down from its top.
    u: f64,
    v: f64,
    /// Another seed weathers the same stones otherwise.
    seed: i32,
    /// How much wider upright joints must be laid to look the same.
    foreshortening: f64,
    /// The distance to where this square's wall meets the next one's.
    from_corner: f64,
}

impl Style {
    /// What the names of its files begin with.
    pub fn name(self) -> &'static str {
        ["", "cellar", "crypt", "deep"][self as usize]
    }

    /// `u` runs along the wall and `v` down from its top.
    pub fn wall(self, u: f64, v: f64, seed: i32) -> Shade<'static> {
        self.face(Face {
            u,
            v,
            seed,
            foreshortening: 1.0,
            from_corner: u.min(SIDE - u),
        })
    }

    /// A wall that runs away from the viewer, at `share` of the way along a square. It has longer
    /// stones and wider joints, or the view would squeeze them into noise, so its pattern takes two
    /// squares to repeat.
    pub fn receding_wall(self, u: f64, v: f64, seed: i32, share: f64) -> Shade<'static> {
        let face = Face {
            u: u / 2.0,
            v,
            seed,
            foreshortening: 1.7,
            from_corner: share.min(1.0 - share) * HALF_SIDE,
        };
        self.face(face).dimmed(GLANCING_LIGHT)
    }

    fn face(self, face: Face) -> Shade<'static> {
        match self {
            Self::SeaStone => sea_stone::wall(face),
            Self::Cellar => cellar::wall(face),
            Self::Crypt => crypt::wall(face),
            Self::Deep => deep::wall(face),
        }
    }

    /// `u` runs across a square's floor and `v` toward the viewer.
    pub fn floor(self, u: f64, v: f64, seed: i32) -> Shade<'static> {
        match self {
            Self::SeaStone => sea_stone::floor(u, v, seed),
            Self::Cellar => cellar::floor(u, v, seed),
            Self::Crypt => crypt::floor(u, v, seed),
            Self::Deep => deep::floor(u, v, seed),
        }
    }

    /// `u` runs across a square's ceiling and `v` away from the viewer.
    pub fn ceiling(self, u: f64, v: f64) -> Shade<'static> {
        match self {
            Self::SeaStone | Self::Cellar => sea_stone::ceiling(u, v),
            Self::Crypt => crypt::ceiling(u, v),
            Self::Deep => deep::ceiling(u, v),
        }
    }

    /// The wall or floor that a surface of a model would be, given the way that it faces.
    pub fn facing(self, p: Vector, normal: Vector) -> Shade<'static> {
        let down = (WALL_HEIGHT - p.y).rem_euclid(WALL_HEIGHT);
        if normal.y.abs() > 0.7 {
            self.floor(p.x, p.z.rem_euclid(SIDE), 0)
        } else if normal.x.abs() > 0.7 {
            self.receding_wall(p.z, down, 1, 0.5)
        } else {
            self.wall(p.x + HALF_SIDE, down, 0)
        }
    }
}

/// A point's place in a bond of equal blocks, each course of which is shifted by half a block.
fn in_bond(u: f64, v: f64, (width, height): (f64, f64), foreshortening: f64) -> OnStone {
    let course = (v / height).floor();
    let along = u / width + course / 2.0;
    let (across, down) = (along - along.floor(), v / height - course);
    OnStone {
        number: along.floor() as i32 + course as i32 * 64,
        margin: (across.min(1.0 - across) * width / foreshortening)
            .min(down.min(1.0 - down) * height),
        down: down * 2.0 - 1.0,
    }
}

/// A point's place on its stone.
struct OnStone {
    number: i32,
    /// The distance to the nearest joint.
    margin: f64,
    /// From -1 at the stone's top to 1 at its bottom.
    down: f64,
}

/// `row` holds the stone's top and bottom, and `joints` the sides of the stones in that row.
fn on_stone(
    u: f64,
    v: f64,
    row: (f64, f64),
    joints: &[f64],
    rounding: f64,
    foreshortening: f64,
) -> OnStone {
    let u = (u - joints[0]).rem_euclid(SIDE) + joints[0];
    let index = joints.iter().rposition(|&joint| joint <= u).unwrap_or(0);
    let right = joints.get(index + 1).copied().unwrap_or(joints[0] + SIDE);
    let (across, up) = (
        (u - joints[index]).min(right - u) / foreshortening,
        (v - row.0).min(row.1 - v),
    );
    let corner = vector((rounding - across).max(0.0), (rounding - up).max(0.0), 0.0).length();
    let margin = if corner > 0.0 {
        rounding - corner
    } else {
        across.min(up)
    };
    OnStone {
        number: index as i32 + row.0 as i32 * 8,
        margin,
        down: progress(row.0, row.1, v) * 2.0 - 1.0,
    }
}

fn row_of(edges: &[f64], v: f64) -> (usize, (f64, f64)) {
    let row = edges[1..edges.len() - 1]
        .iter()
        .filter(|&&edge| edge <= v)
        .count();
    (row, (edges[row], edges[row + 1]))
}
