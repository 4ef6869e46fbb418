//! The menus and dialogs that stop the clock.

mod away;
mod backup;
mod casting;
mod controls;
mod games;
mod help;
mod intent;
mod journal;
mod language;
mod makers_map;
mod map;
mod menus;
mod muster;
mod note;
mod oracle;
mod pad_help;
mod parties;
mod question;
mod rewind;
mod saves;
mod searching;
mod settings;
mod summary;

use std::time::Duration;

use torchlit_screen::frame::{Frame, Point};
use torchlit_screen::interface::Guide;

pub use away::{AWAY, open as away};
pub use backup::importing;
pub use games::open as games;
pub use help::open as help;
pub use intent::Intent;
pub use journal::open as journal;
pub use language::open as language;
pub use makers_map::open as makers_map;
pub use map::open as map;
pub use menus::{long_notice, notice, pad_lost, pause, start};
pub use muster::open as muster;
pub use parties::{TITLE as PARTIES, open as parties};
pub use question::Question;
pub use rewind::open_winding as rewind;
pub use searching::{TITLE as SEARCHING, open as searching};

use crate::host::Host;
use crate::input::{Control, InputState, MenuInput};
use crate::library::Setup;
use crate::play::Session;
use crate::preferences::Preferences;
use crate::saves::SaveSlot;
use crate::settings::Settings;

/// What a page may look at.
pub struct Context<'a> {
    pub host: &'a dyn Host,
    pub setup: &'a Setup,
    pub session: Option<&'a Session>,
    /// The save of the game that was left for the present one.
    pub left: Option<&'a SaveSlot>,
    pub preferences: &'a Preferences,
    pub input: &'a InputState,
    pub now: Duration,
}

impl Context<'_> {
    fn settings(&self) -> &Settings {
        &self.preferences.settings
    }
}

pub trait Page {
    fn take(&mut self, press: &MenuInput, context: &Context) -> Option<Intent>;

    /// Draws over the play screen or the entrance.
    fn draw(&self, context: &Context, frame: &mut Frame);

    /// For a notice, by which a second of its kind can take its place.
    fn title(&self) -> Option<&str> {
        None
    }

    /// Whether it draws a picture of the dungeon itself, which is always the classic one.
    fn shows_dungeon(&self) -> bool {
        false
    }

    fn hover(&mut self, _at: Point, _context: &Context) {}

    fn scroll(&mut self, _lines_down: i32, _context: &Context) {}

    /// Called when there is no press to take.
    fn pass_time(&mut self, _context: &Context) {}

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

    /// Whether the game goes on under it.
    fn lets_time_run(&self) -> bool {
        false
    }

    /// Whether it is waiting for any key at all, so that none means what it usually does.
    fn takes_every_press(&self) -> bool {
        false
    }

    /// The focus mark and the hints for a controller.
    fn guide(&self, input: &InputState) -> Guide {
        usual_guide(input)
    }
}

fn usual_guide(input: &InputState) -> Guide {
    input.menu_guide_with(
        None,
        &[(Control::Accept, "CHOOSE"), (Control::Back, "BACK")],
    )
}
