//! A drawing of a controller, for the help and for asking which button is which.

use torchlit_assets::colour::{BLACK, DARK_GREY, DARKEST_GREY, GREY};

use crate::frame::{Picture, Point, Rect};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadPart {
    LeftTrigger,
    LeftShoulder,
    Up,
    Left,
    Right,
    Down,
    LeftStick,
    Select,
    RightTrigger,
    RightShoulder,
    North,
    West,
    East,
    South,
    RightStick,
    Start,
}

/// The drawing, by its top left corner.
#[derive(Clone, Copy, Debug)]
pub struct PadPicture(pub Point);

impl PadPart {
    /// Those of the left hand from the top down, and then those of the right.
    #[rustfmt::skip]
    pub const ALL: [Self; 16] = [
        Self::LeftTrigger, Self::LeftShoulder, Self::Up, Self::Left,
        Self::Right, Self::Down, Self::LeftStick, Self::Select,
        Self::RightTrigger, Self::RightShoulder, Self::North, Self::West,
        Self::East, Self::South, Self::RightStick, Self::Start,
    ];

    /// Its box in the drawing, and the radius of its corners.
    fn shape(self) -> (Rect, i32) {
        let (x, y, width, height, radius) = match self {
            Self::LeftTrigger => (14, 0, 17, 7, 2),
            Self::RightTrigger => (73, 0, 17, 7, 2),
            Self::LeftShoulder => (10, 8, 25, 6, 2),
            Self::RightShoulder => (69, 8, 25, 6, 2),
            Self::Up => (17, 20, 9, 7, 0),
            Self::Left => (8, 27, 9, 7, 0),
            Self::Right => (26, 27, 9, 7, 0),
            Self::Down => (17, 34, 9, 7, 0),
            Self::North => (77, 18, 11, 9, 4),
            Self::West => (67, 26, 11, 9, 4),
            Self::East => (87, 26, 11, 9, 4),
            Self::South => (77, 34, 11, 9, 4),
            Self::Select => (40, 25, 10, 5, 2),
            Self::Start => (54, 25, 10, 5, 2),
            Self::LeftStick => (32, 39, 15, 13, 6),
            Self::RightStick => (57, 39, 15, 13, 6),
        };
        (Rect::new(x, y, width, height), radius)
    }
}

impl PadPicture {
    pub const WIDTH: i32 = 104;
    pub const HEIGHT: i32 = 68;

    pub fn area(self, part: PadPart) -> Rect {
        part.shape().0.moved(self.0.x, self.0.y)
    }

    /// Each part has the colour that it is given, and without one is left out.
    pub fn draw(self, canvas: &mut Picture, colour_of: impl Fn(PadPart) -> Option<u8>) {
        let body = [(0, 14, 104, 42), (0, 30, 28, 38), (76, 30, 28, 38)];
        for (inset, colour) in [(0, GREY), (1, DARKEST_GREY)] {
            for (x, y, width, height) in body {
                let area = Rect::at(self.0.moved(x, y), width, height);
                rounded(canvas, crate::look::inset(area, inset), 12 - inset, colour);
            }
        }
        canvas.fill(
            self.area(PadPart::Left).union(self.area(PadPart::Right)),
            DARK_GREY,
        );
        for part in PadPart::ALL {
            if let Some(colour) = colour_of(part) {
                let (area, radius) = (self.area(part), part.shape().1);
                if radius > 0 {
                    rounded(canvas, crate::look::inset(area, -1), radius + 1, BLACK);
                }
                rounded(canvas, area, radius, colour);
            }
        }
    }
}

fn rounded(canvas: &mut Picture, area: Rect, radius: i32, colour: u8) {
    let beyond =
        |at: i32, from: i32, to: i32| (from + radius - at).max(at - (to - 1 - radius)).max(0);
    canvas.recolour(area, |at, under| {
        let (x, y) = (
            beyond(at.x, area.x, area.right()),
            beyond(at.y, area.y, area.bottom()),
        );
        if x * x + y * y <= radius * (radius + 1) {
            colour
        } else {
            under
        }
    });
}
