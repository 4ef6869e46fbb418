//! Where the picture goes in the window.

use crate::settings::Scaling;

const WIDTH: u32 = 320;
const HEIGHT: u32 = 200;
/// The widths of a margin that are worth drawing in, in the frame's pixels.
const NARROWEST_ASIDE: u32 = 48;
const WIDEST_ASIDE: u32 = 112;

impl Scaling {
    /// The picture at its smallest.
    pub fn unit(self) -> (u32, u32) {
        match self {
            Self::FourByThree => (WIDTH, WIDTH * 3 / 4),
            Self::Square => (WIDTH, HEIGHT),
        }
    }

    /// A size for a new window that leaves room for the desktop's bars.
    pub fn window_for(self, monitor: (u32, u32)) -> (u32, u32) {
        let (width, height) = self.unit();
        let times = (monitor.0 / width).min(monitor.1 * 9 / 10 / height).max(1);
        (width * times, height * times)
    }
}

/// The picture's box, in the window's physical pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    pub left: u32,
    pub top: u32,
    pub width: u32,
    pub height: u32,
}

impl Placement {
    pub fn new(window: (u32, u32), scaling: Scaling) -> Self {
        let (across, down) = (window.0.max(1), window.1.max(1));
        let unit = scaling.unit();
        let times = (across / unit.0).min(down / unit.1);
        let (width, height) = if scaling == Scaling::Square && times > 0 {
            (unit.0 * times, unit.1 * times)
        } else {
            (
                across.min((down * unit.0).div_ceil(unit.1)),
                down.min((across * unit.1).div_ceil(unit.0)),
            )
        };
        Self {
            left: (across - width) / 2,
            top: (down - height) / 2,
            width,
            height,
        }
    }

    pub fn filling(window: (u32, u32)) -> Self {
        Self {
            left: 0,
            top: 0,
            width: window.0.max(1),
            height: window.1.max(1),
        }
    }

    /// How many of the frame's pixels would fit beside it, or 0 if too few to be of use.
    pub fn room_aside(window: (u32, u32), scaling: Scaling) -> u32 {
        let width = Self::new(window, scaling).width;
        match window.0.saturating_sub(width) * WIDTH / width {
            ..NARROWEST_ASIDE => 0,
            room => room.min(WIDEST_ASIDE),
        }
    }

    /// The box of the frame and of `aside` more columns to its right.
    pub fn with_aside(window: (u32, u32), scaling: Scaling, aside: u32) -> Self {
        let frame = Self::new(window, scaling);
        let width = (frame.width * (WIDTH + aside) / WIDTH).min(window.0.max(1));
        Self {
            left: (window.0.max(1) - width) / 2,
            width,
            ..frame
        }
    }

    /// The frame's share of such a box.
    pub fn without_aside(self, aside: u32) -> Self {
        Self {
            width: (self.width * WIDTH).div_ceil(WIDTH + aside),
            ..self
        }
    }

    pub fn contains(self, x: f64, y: f64) -> bool {
        let within =
            |at, start, length| (f64::from(start)..f64::from(start + length)).contains(&at);
        within(x, self.left, self.width) && within(y, self.top, self.height)
    }

    /// The frame's pixel that shows at a place in the window, or the nearest to it.
    pub fn to_frame(self, x: f64, y: f64) -> (u32, u32) {
        let along = |at: f64, start: u32, length: u32, pixels: u32| {
            let centre = at.floor() + 0.5 - f64::from(start);
            ((centre * f64::from(pixels) / f64::from(length)) as u32).min(pixels - 1)
        };
        (
            along(x, self.left, self.width, WIDTH),
            along(y, self.top, self.height, HEIGHT),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn placed(window: (u32, u32), scaling: Scaling) -> [u32; 4] {
        let place = Placement::new(window, scaling);
        [place.left, place.top, place.width, place.height]
    }

    #[test]
    fn the_picture_is_centred_and_as_large_as_its_shape_allows() {
        use Scaling::{FourByThree, Square};
        assert_eq!(placed((1280, 800), FourByThree), [106, 0, 1067, 800]);
        assert_eq!(placed((1920, 1080), FourByThree), [240, 0, 1440, 1080]);
        assert_eq!(placed((600, 900), FourByThree), [0, 225, 600, 450]);
        assert_eq!(placed((1280, 800), Square), [0, 0, 1280, 800]);
        assert_eq!(placed((1920, 1080), Square), [160, 40, 1600, 1000]);
        assert_eq!(placed((3840, 2160), Square), [320, 80, 3200, 2000]);
        assert_eq!(placed((160, 160), Square), [0, 30, 160, 100]);
        assert_eq!(placed((0, 0), FourByThree), [0, 0, 1, 1]);
    }

    #[test]
    fn a_wide_window_has_room_beside_the_frame_which_keeps_its_size() {
        let room = |window| Placement::room_aside(window, Scaling::FourByThree);
        assert_eq!(
            [(1024, 768), (1280, 800), (1920, 1080)].map(room),
            [0, 63, 106]
        );
        let both = Placement::with_aside((1920, 1080), Scaling::FourByThree, 106);
        assert_eq!((both.left, both.width), (1, 1917));
        assert_eq!(both.without_aside(106).width, 1440);
    }

    #[test]
    fn every_pixel_can_be_pointed_at() {
        for window in [(320, 240), (1280, 800), (1920, 1080), (3840, 2160)] {
            for scaling in [Scaling::FourByThree, Scaling::Square] {
                let place = Placement::new(window, scaling);
                for (x, y) in (0..WIDTH).map(|x| (x, x % HEIGHT)) {
                    let across = place.left + (2 * x + 1) * place.width / (2 * WIDTH);
                    let down = place.top + (2 * y + 1) * place.height / (2 * HEIGHT);
                    assert_eq!(place.to_frame(across.into(), down.into()), (x, y));
                }
                assert_eq!(place.to_frame(-5.0, -5.0), (0, 0));
                assert_eq!(place.to_frame(9999.0, 9999.0), (319, 199));
            }
        }
    }
}
