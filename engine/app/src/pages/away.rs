//! A pause that hides nothing, for a maker who watches the window from their editor.

use torchlit_screen::frame::Frame;

use super::{Context, Intent, Page};
use crate::input::MenuInput;

pub const AWAY: &str = "AWAY";

struct Away;

pub fn open(_: &Context) -> Box<dyn Page> {
    Box::new(Away)
}

impl Page for Away {
    fn take(&mut self, _: &MenuInput, _: &Context) -> Option<Intent> {
        Some(Intent::Back)
    }

    fn draw(&self, _: &Context, _: &mut Frame) {}

    fn title(&self) -> Option<&str> {
        Some(AWAY)
    }
}
