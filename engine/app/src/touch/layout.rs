//! Sharing the window between the picture and the two panes of buttons.

use torchlit_screen::frame::Rect;

/// The least that a finger can be sure to hit, in points.
const FINGER: f32 = 44.0;
/// A thumb does not reach across a wider pane, in points.
const WIDEST_PANE: f32 = 250.0;
/// Between a pane and the picture beside it, in points.
const GAP: f32 = 4.0;
/// A pane is measured in so many units each way. The smallest button is `CELL`.
const UNITS: (i32, i32) = (12, 14);
pub const CELL: (i32, i32) = (3, 2);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thumb {
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    pub window: Rect,
    /// Pixels to a point, which is a browser's CSS pixel.
    pub scale: f32,
    pub room: Rect,
    panes: [Rect; 2],
}

impl Default for Layout {
    fn default() -> Self {
        Self::new(0, 0, 1.0)
    }
}

impl Layout {
    /// The panes lie under the picture in an upright window, and either side of it otherwise.
    pub fn new(width: i32, height: i32, scale: f32) -> Self {
        let pixels = |points: f32| (points * scale).ceil() as i32;
        let (columns, rows) = (UNITS.0 / CELL.0, UNITS.1 / CELL.1);
        let is_upright = height > width;
        let across = match is_upright {
            true => width / 2,
            false => ((width - height * 4 / 3) / 2)
                .max(columns * pixels(FINGER))
                .min(width / 3),
        }
        .min(pixels(WIDEST_PANE));
        let spare = match is_upright {
            true => (height - width * 3 / 4).max(rows * pixels(FINGER)),
            false => height,
        };
        let down = spare.min(rows * across / columns * 5 / 4).min(height);
        let beside = (across + pixels(GAP)).min(width / 2);
        Self {
            window: Rect::new(0, 0, width, height),
            scale,
            room: match is_upright {
                true => Rect::new(0, 0, width, height - down),
                false => Rect::new(beside, 0, width - 2 * beside, height),
            },
            panes: [0, width - across].map(|x| Rect::new(x, height - down, across, down)),
        }
    }

    pub fn pixels(&self, points: i32) -> i32 {
        (points as f32 * self.scale) as i32
    }

    /// Where a box of a pane's units is in the window. Neighbours leave no gap to fall into.
    pub fn place(&self, thumb: Thumb, units: Rect) -> Rect {
        let pane = self.panes[thumb as usize];
        let x = |unit| pane.x + unit * pane.width / UNITS.0;
        let y = |unit| pane.y + unit * pane.height / UNITS.1;
        let (left, top) = (x(units.x), y(units.y));
        Rect::new(left, top, x(units.right()) - left, y(units.bottom()) - top)
    }
}

/// The smallest button, by column and row.
pub const fn cell(column: i32, row: i32) -> Rect {
    cells(column, row, 1, 1)
}

pub const fn cells(column: i32, row: i32, across: i32, down: i32) -> Rect {
    let (width, height) = CELL;
    Rect::new(column * width, row * height, across * width, down * height)
}
