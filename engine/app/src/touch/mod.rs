//! A touch screen: a pane of large buttons under each thumb, and the picture, which can be tapped.
//!
//! Places here are in the window's own pixels, unless they are said to be the frame's.

mod aim;
mod buttons;
mod fingers;
mod layout;
mod painting;

use torchlit_screen::frame::{Image, Point, Rect};

pub use buttons::{Button, Does, Front};
pub use fingers::Gesture;

use fingers::Finger;
use layout::Layout;

/// One finger's news.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Touch {
    /// Tells this finger from the others that are down.
    pub finger: u64,
    pub phase: Phase,
    pub at: Point,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Down,
    Moved,
    Up,
    /// The system has taken the finger for a gesture of its own.
    Cancelled,
}

#[derive(Default)]
pub struct TouchScreen {
    /// The buttons are shown from a touch until another device is used.
    is_in_use: bool,
    layout: Layout,
    buttons: Vec<Button>,
    fingers: Vec<Finger>,
    /// The icon of what is in the hand.
    carried: Option<u8>,
    has_changed: bool,
    image: Image,
}

impl TouchScreen {
    pub fn is_in_use(&self) -> bool {
        self.is_in_use
    }

    /// Shows the buttons or puts them away, and tells whether that is a change.
    pub fn set_in_use(&mut self, is_in_use: bool) -> bool {
        let is_change = std::mem::replace(&mut self.is_in_use, is_in_use) != is_in_use;
        self.has_changed |= is_change;
        is_change
    }

    pub fn resize(&mut self, width: u32, height: u32) {
        self.rearrange(Layout::new(width as i32, height as i32, self.layout.scale));
    }

    pub fn set_scale(&mut self, scale: f32) {
        let Rect { width, height, .. } = self.layout.window;
        self.rearrange(Layout::new(width, height, scale));
    }

    fn rearrange(&mut self, layout: Layout) {
        self.has_changed |= std::mem::replace(&mut self.layout, layout) != layout && self.is_in_use;
    }

    /// The part of the window that is left for the picture.
    pub fn room(&self) -> Rect {
        match self.is_in_use {
            true => self.layout.room,
            false => self.layout.window,
        }
    }

    pub fn buttons(&self) -> &[Button] {
        &self.buttons
    }

    /// Offers the buttons that suit what is in front, and tells whether they need to be shown anew.
    pub fn follow(&mut self, front: Front) -> bool {
        let buttons = match self.is_in_use {
            true => buttons::offer(&self.layout, front),
            false => Vec::new(),
        };
        let game = front.game();
        self.carried = game.and_then(|game| Some(game.icon(game.party().hand?)));
        if buttons != self.buttons {
            log::debug!("touch: {}", buttons::listed(&buttons));
            (self.buttons, self.has_changed) = (buttons, true);
        }
        std::mem::take(&mut self.has_changed)
    }
}
