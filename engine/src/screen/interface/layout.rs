//! Where the parts of the play screen are. Drawing and clicking share these.

use crate::screen::frame::{Point, Rect};

pub const ICON_SIZE: i32 = 16;
pub const ICON_BACKGROUND: u8 = crate::screen::frame::colour::DARKEST_GREY;

pub const ARROWS: Rect = Rect::new(233, 124, 87, 45);
pub const SPELL_AREA: Rect = Rect::new(233, 42, 87, 33);
pub const ACTION_AREA: Rect = Rect::new(233, 77, 87, 45);

pub const fn icon_box(at: Point) -> Rect {
    Rect::at(at, ICON_SIZE, ICON_SIZE)
}
