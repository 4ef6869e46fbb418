//! Passing on what the fingers do.

use std::time::Duration;

use torchlit_screen::frame::{Point, Rect};

use super::App;
use crate::input::{Event, PadEvent};
use crate::play::Session;
use crate::touch::{Front, Gesture, Phase, Touch};

impl App {
    /// Tells how many of the window's pixels make a point, of which a finger covers 44.
    pub fn set_scale(&mut self, scale: f32) {
        self.touch_screen.set_scale(scale);
        self.share_window();
    }

    /// Shows the buttons before anything has been touched, on a device that has nothing else.
    pub fn expect_touch(&mut self) {
        self.use_touch(true);
    }

    pub fn touch(&mut self, touch: Touch, now: Duration) {
        // The first touch only brings the buttons, as the picture moves from under it.
        if touch.phase == Phase::Down && self.use_touch(true) {
            return;
        }
        let in_frame = self.touched_in_frame(touch.at);
        let front = front(self.session.as_ref().filter(|_| self.is_in_play()));
        for gesture in self.touch_screen.feel(touch, in_frame, front) {
            match gesture {
                Gesture::Event(event) => self.input.feed(event, now),
                Gesture::Scroll(lines) => self.scroll(lines),
            }
        }
        self.idle_until = None;
    }

    /// Whether a name or a note is being written, for which a phone needs to show its keyboard.
    pub fn takes_text(&self) -> bool {
        match (self.pages.last(), &self.session) {
            (Some(page), _) => page.takes_every_press(),
            (None, session) => (session.iter()).any(|it| it.game.panels().renaming.is_some()),
        }
    }

    /// Puts the buttons away when the player turns to another device.
    pub(super) fn notice_device(&mut self, event: &Event, now: Duration) {
        let is_other = match event {
            Event::KeyDown { .. } => !self.takes_text(),
            Event::MouseDown(_) | Event::MouseMoved { .. } => true,
            Event::Pad(_, PadEvent::Down(_)) => true,
            Event::Pad(_, PadEvent::Changed(reading)) => reading.value > 0.5,
            _ => false,
        };
        if is_other || *event == Event::FocusLost {
            let releases = self.touch_screen.lift_all();
            releases.into_iter().for_each(|it| self.input.feed(it, now));
        }
        if is_other {
            self.use_touch(false);
        }
    }

    /// Tells whether the buttons need to be shown anew.
    pub(super) fn offer_buttons(&mut self) -> bool {
        let front = front(self.session.as_ref().filter(|_| self.is_in_play()));
        self.touch_screen.follow(front)
    }

    /// Tells whether that is a change.
    fn use_touch(&mut self, is_in_use: bool) -> bool {
        let is_change = self.touch_screen.set_in_use(is_in_use);
        self.input.is_by_touch = is_in_use;
        if is_change {
            self.share_window();
        }
        is_change
    }

    pub(super) fn share_window(&mut self) {
        let Rect { width, height, .. } = self.touch_screen.room();
        self.resize_picture(width as u32, height as u32);
        self.idle_until = None;
    }

    fn touched_in_frame(&self, at: Point) -> Option<Point> {
        let room = self.touch_screen.room();
        let (x, y) = (f64::from(at.x - room.x), f64::from(at.y - room.y));
        (room.contains(at) && self.is_on_frame(x, y)).then(|| self.frame_point(x, y))
    }
}

/// A recording that plays is worked like a menu.
fn front(session: Option<&Session>) -> Front<'_> {
    match session.filter(|it| it.is_players()) {
        Some(session) => Front::Play(&session.game, session.screen.targets()),
        None => Front::Menu,
    }
}
