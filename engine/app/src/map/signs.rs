//! The little pictures that stand for things on the map.

use torchlit_assets::colour::WHITE;
use torchlit_game::Direction;
use torchlit_screen::frame::{Picture, Point, Rect};

use crate::explored::{Fixture, Ground};

/// On a 4:3 screen this is a square.
pub const WIDTH: i32 = 6;
pub const HEIGHT: i32 = 5;

/// Rows of colour numbers in hexadecimal. A dot lets what is beneath show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sign(&'static str);

impl Sign {
    pub const NOTE: Self = Self("..bbb. ...bb. ....b. ...... ......");
    pub const LEFT: Self = Self("...... ...... .00... 0440.. 0440..");

    pub fn ground(ground: Ground) -> Self {
        Self(match ground {
            Ground::Floor => "cccccc cccccc cccccc cccccc ccccc1",
            Ground::Wall => "000000 000000 000000 000000 000000",
            Ground::FalseWall => "dcdcdc cdcdcd dcdcdc cdcdcd dcdcdc",
            Ground::Pit => "c8888c 800008 800008 800008 c8888c",
            Ground::FalsePit => "c8cc8c 8cccc8 cccccc 8cccc8 c8cc8c",
            Ground::Teleporter => "e4eee4 eee4ee 4eeeee eeee4e ee4eee",
            Ground::Stairs { up: true } => "cccc77 cccc77 cc7777 cc7777 777777",
            Ground::Stairs { up: false } => "99cccc 99cccc 9999cc 9999cc 999999",
            Ground::Door { north_south, open } => match (north_south, open) {
                (true, false) => "cccccc aaaaaa 555555 555555 cccccc",
                (true, true) => "cccccc acccca acccca 5cccc5 cccccc",
                (false, false) => "ca555c ca555c ca555c ca555c ca555c",
                (false, true) => "caaa5c cccccc cccccc cccccc caaa5c",
            },
        })
    }

    pub fn fixture(fixture: Fixture) -> Self {
        Self(match fixture {
            Fixture::Fountain => "..44.. .4444. .eeee. ..ee.. ......",
            Fixture::Altar => "..bb.. .bbbb. ..bb.. ..bb.. ......",
            Fixture::Alcove => "..aa.. .a00a. .a00a. .aaaa. ......",
            Fixture::Inscription => "...... .4444. ...... .444.. ......",
            Fixture::Mirror => ".9999. .9dd9. .9dd9. .9999. ......",
            Fixture::Lock => "..88.. .8..8. .8888. .8888. ......",
            Fixture::OpenedLock => "",
        })
    }

    pub fn draw(self, canvas: &mut Picture, at: Point, zoom: i32) {
        for (row, y) in self.0.split(' ').zip(0..) {
            for (digit, x) in row.chars().zip(0..) {
                if let Some(colour) = digit.to_digit(16) {
                    let dot = Rect::at(at.moved(x * zoom, y * zoom), zoom, zoom);
                    canvas.fill(dot, colour as u8);
                }
            }
        }
    }
}

/// A triangle that fills `area` and points the way that the party faces.
pub fn draw_party(canvas: &mut Picture, area: Rect, facing: Direction) {
    canvas.recolour(area, |at, under| {
        let Point { x, y } = at - area.corner();
        let (from_tip, length, across, breadth) = match facing {
            Direction::North => (y, area.height, x, area.width),
            Direction::East => (area.width - 1 - x, area.width, y, area.height),
            Direction::South => (area.height - 1 - y, area.height, x, area.width),
            Direction::West => (x, area.width, y, area.height),
        };
        let off_middle = (2 * across + 1 - breadth).abs();
        let is_inside = off_middle * length <= (from_tip + 1) * breadth;
        if is_inside { WHITE } else { under }
    });
}
