//! The menus and dialogs that stop the clock.

mod menus;
mod question;
mod saves;
mod summary;

use std::time::Duration;

pub use menus::{notice, pause, start};
pub use question::Question;

use super::Setup;
use super::intents::Intent;
use super::play::Session;
use crate::input::{Control, Input, MenuInput};
use crate::screen::frame::{Frame, Point};
use crate::screen::interface::Guide;

/// What a page may look at.
pub struct Context<'a> {
    pub setup: &'a Setup,
    pub session: Option<&'a Session>,
    pub may_rewind: bool,
    pub now: Duration,
}

pub trait Page {
    fn take(&mut self, press: &MenuInput, context: &Context) -> Option<Intent>;

    /// Draws over the play screen or the entrance.
    fn draw(&self, context: &Context, frame: &mut Frame);

    fn hover(&mut self, _at: Point, _context: &Context) {}

    fn scroll(&mut self, _lines_down: i32, _context: &Context) {}

    /// What follows, once the page has closed by itself.
    fn finished(&mut self, _now: Duration) -> Option<Intent> {
        None
    }

    fn next_change(&self) -> Option<Duration> {
        None
    }

    /// Whether the button that opens the menu closes this, and all under it.
    fn is_menu(&self) -> bool {
        true
    }

    /// The focus mark and the hints for a controller.
    fn guide(&self, input: &Input) -> Guide {
        input.menu_guide_with(
            None,
            &[(Control::Accept, "CHOOSE"), (Control::Back, "BACK")],
        )
    }
}
