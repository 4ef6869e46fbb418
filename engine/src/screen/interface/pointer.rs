//! The mouse pointer.

use super::layout::ICON_BACKGROUND;
use crate::screen::art::Art;
use crate::screen::frame::colour::{BLACK, WHITE};
use crate::screen::frame::{Picture, Point};

type Shape = [&'static str; 16];

const ARROW: Shape = [
    "##..............",
    "#o#.............",
    "#oo#............",
    "#ooo#...........",
    "#oooo#..........",
    "#ooooo#.........",
    "#oooooo#........",
    "#ooooooo#.......",
    "#oooooooo#......",
    "#ooooo#####.....",
    "#oo#oo#.........",
    "#o#.#oo#........",
    "##..#oo#........",
    "#....#oo#.......",
    ".....#oo#.......",
    "......###.......",
];

const HAND: Shape = [
    "oo#.............",
    "#oo#o#o#........",
    ".#oo#o#o#o#.....",
    "..#oo#o#o#o#....",
    "...#oo#o#o#o#...",
    "...#ooo#o#o#o#..",
    "##..#oooooooo#..",
    "oo#.#ooooooooo#.",
    "#oo##ooooooooo#.",
    "#ooo#ooooooooo#.",
    ".#oooooooooooo#.",
    ".#oooooooooooo#.",
    "..#oooooooooooo#",
    "...##ooooooooooo",
    ".....#oooooooooo",
    ".......#oooooooo",
];

fn draw_shape(shape: &Shape, at: Point, canvas: &mut Picture) {
    for (row, y) in shape.iter().zip(0..) {
        for (pixel, x) in row.chars().zip(0..) {
            match pixel {
                '#' => canvas.set(at.moved(x, y), BLACK),
                'o' => canvas.set(at.moved(x, y), WHITE),
                _ => {}
            }
        }
    }
}

/// Draws an icon with its shadow, centred on `at`.
pub(super) fn draw_object(art: &Art, icon: u8, at: Point, canvas: &mut Picture) {
    let corner = at.moved(-8, -8);
    canvas.combine(art.icon(icon), corner.moved(2, 2), |under, over| {
        if over == ICON_BACKGROUND {
            under
        } else {
            BLACK
        }
    });
    canvas.blit_keyed(art.icon(icon), corner, ICON_BACKGROUND);
}
