//! A panel as it lies in the picture.
//!
//! Three things change evenly from pixel to pixel: how near the panel is, and how far across and
//! down it a pixel is, each times that nearness. Its edges are where they meet their limits.

use std::ops::Range;

use crate::frame::Rect;
use crate::smooth::camera::{Camera, Lens, NEAREST};
use crate::smooth::model::Panel;
use crate::smooth::space::Vector;

/// Something that changes evenly over the picture.
#[derive(Clone, Copy, Debug, Default)]
pub struct Slope {
    pub per_column: f32,
    pub per_row: f32,
    /// In the middle of the first pixel.
    pub start: f32,
}

impl Slope {
    /// That of the dot product of `vector` with each pixel's ray.
    fn of(vector: Vector, lens: &Lens) -> Self {
        let (per_column, per_row) = (vector.x / lens.focus.0, vector.y / lens.focus.1);
        Self {
            per_column,
            per_row,
            start: vector.z + per_column * (0.5 - lens.centre.0) + per_row * (0.5 - lens.centre.1),
        }
    }

    #[inline]
    pub fn along(&self, y: f32) -> Line {
        Line {
            start: self.start + self.per_row * y,
            per_column: self.per_column,
        }
    }
}

/// Something that changes evenly along one row.
#[derive(Clone, Copy, Debug, Default)]
pub struct Line {
    pub start: f32,
    pub per_column: f32,
}

impl Line {
    #[inline]
    pub fn at(self, x: f32) -> f32 {
        self.start + self.per_column * x
    }
}

/// The column at which an edge crosses each row.
#[derive(Clone, Copy, Debug)]
struct Edge {
    start: f32,
    per_row: f32,
    is_left: bool,
}

#[derive(Clone, Debug)]
pub struct Facet {
    pub panel: Panel,
    pub nearness: Slope,
    pub across: Slope,
    pub down: Slope,
    /// What its nearness is multiplied by when it is asked what hides it.
    pub bias: f32,
    /// Of its middle from the eye.
    pub distance: f32,
    pub rows: Range<usize>,
    columns: (f32, f32),
    edges: [Edge; 5],
    /// How many cells its grid of light has across and down, and where that begins.
    pub cells: (usize, usize),
    pub first_light: usize,
}

impl Facet {
    /// None if no part of the panel is in `field`.
    pub fn new(panel: &Panel, camera: &Camera, lens: &Lens, field: Rect) -> Option<Self> {
        let (corner, across, down) = (
            camera.see(panel.corner),
            camera.turn(panel.across),
            camera.turn(panel.down),
        );
        let (left, top, right, bottom) = bounds(
            [
                corner,
                corner + across,
                corner + across + down,
                corner + down,
            ],
            lens,
        );
        let rows = (top - 0.75).max(field.y as f32) as usize
            ..(bottom + 0.75).min(field.bottom() as f32) as usize;
        let columns = (
            (left - 1.0).max(field.x as f32),
            (right + 1.0).min(field.right() as f32),
        );
        if rows.is_empty() || columns.0 >= columns.1 {
            return None;
        }

        let normal = across.cross(down);
        let scale = corner.dot(normal).recip();
        let [nearness, share_across, share_down] =
            [normal, down.cross(corner), corner.cross(across)].map(|it| it * scale);
        let limits = [
            share_across,
            nearness - share_across,
            share_down,
            nearness - share_down,
            Vector::new(0.0, 0.0, NEAREST.recip()) - nearness,
        ];
        let distance = (corner + (across + down) * 0.5).z.max(NEAREST);
        Some(Self {
            panel: *panel,
            nearness: Slope::of(nearness, lens),
            across: Slope::of(share_across, lens),
            down: Slope::of(share_down, lens),
            bias: distance / (distance - panel.bulk).max(0.05),
            distance,
            rows,
            columns,
            edges: limits.map(|limit| Edge::new(Slope::of(limit, lens))),
            cells: (1, 1),
            first_light: 0,
        })
    }

    /// The pixels that it covers in a row.
    #[inline]
    pub fn run(&self, y: f32) -> Range<usize> {
        let (mut left, mut right) = self.columns;
        for edge in &self.edges {
            let x = edge.start + edge.per_row * y;
            if edge.is_left {
                left = if x > left { x } else { left };
            } else {
                right = if x < right { x } else { right };
            }
        }
        left as i32 as usize..(right as i32).max(0) as usize
    }
}

impl Edge {
    /// The edge of where `limit` is positive. It is a little generous, so that rounding opens no
    /// crack between neighbours.
    fn new(limit: Slope) -> Self {
        let steepest = limit.per_column.abs().max(limit.per_row.abs());
        // An edge that runs along a row is taken to cross it very far away.
        let per_column = match limit.per_column.abs() < 1e-6 * steepest || steepest == 0.0 {
            true => 1e-6 * steepest.max(1e-9),
            false => limit.per_column,
        };
        Self {
            start: 1.0 - (limit.start + 0.1 * steepest) / per_column,
            per_row: -limit.per_row / per_column,
            is_left: per_column > 0.0,
        }
    }
}

/// The left, top, right and bottom of as much of an outline as is far enough from the eye.
fn bounds(outline: [Vector; 4], lens: &Lens) -> (f32, f32, f32, f32) {
    let mut bounds = (f32::MAX, f32::MAX, f32::MIN, f32::MIN);
    for (index, &from) in outline.iter().enumerate() {
        let to = outline[(index + 1) % outline.len()];
        let crosses = (from.z < NEAREST) != (to.z < NEAREST);
        let crossing = crosses.then(|| from + (to - from) * ((NEAREST - from.z) / (to.z - from.z)));
        for point in (from.z >= NEAREST)
            .then_some(from)
            .into_iter()
            .chain(crossing)
        {
            let (x, y) = lens.project(point);
            bounds = (
                bounds.0.min(x),
                bounds.1.min(y),
                bounds.2.max(x),
                bounds.3.max(y),
            );
        }
    }
    bounds
}
