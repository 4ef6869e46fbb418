//! The picture in the window, and the way back from a place in the window to one in the frame.

use std::time::Duration;

use torchlit_assets::colour::{BLACK, INTERFACE};
use torchlit_screen::frame::{Frame, Image, Picture, Point, SCREEN};

use super::App;
use crate::input::Event;
use crate::placement::Placement;
use crate::settings::{Scaling, WalkingMap};
use crate::shown::Shown;

#[derive(Default)]
pub(super) struct Showing {
    window: (u32, u32),
    scaling: Scaling,
    /// What is shown beside the frame, in the margin of a wide window. It may be empty.
    aside: Picture,
    previous_aside: Picture,
    has_moved: bool,
    image: Image,
}

impl Showing {
    /// Makes ready for a new frame.
    pub fn arrange(&mut self, scaling: Scaling, wants_aside: bool) {
        let before = self.placement();
        std::mem::swap(&mut self.aside, &mut self.previous_aside);
        self.scaling = scaling;
        let room = Placement::room_aside(self.window, scaling);
        let width = if wants_aside { room as i32 } else { 0 };
        if self.aside.width() != width {
            self.aside = Picture::filled(width, SCREEN.height, BLACK);
        }
        self.aside.fill(self.aside.bounds(), BLACK);
        self.has_moved |= self.placement() != before;
    }

    /// The margin to draw in, in the interface's colours, if one is wanted and there is room.
    pub fn aside(&mut self) -> Option<&mut Picture> {
        (self.aside.width() > 0).then_some(&mut self.aside)
    }

    /// Whether anything but the frame has changed since this was last asked.
    pub fn take_change(&mut self) -> bool {
        std::mem::take(&mut self.has_moved) || self.aside.pixels() != self.previous_aside.pixels()
    }

    fn placement(&self) -> Placement {
        Placement::with_aside(self.window, self.scaling, self.aside.width() as u32)
    }

    fn frame_placement(&self) -> Placement {
        self.placement().without_aside(self.aside.width() as u32)
    }

    fn show(&mut self, frame: &Frame) -> Shown<'_> {
        let width = SCREEN.width + self.aside().map_or(0, |aside| aside.width());
        self.image.resize(width as usize, SCREEN.height as usize);
        self.image.put_frame(frame);
        (self.image).put(
            (&self.aside).into(),
            &INTERFACE,
            Point::new(SCREEN.width, 0),
        );
        Shown {
            placement: self.placement(),
            image: &self.image,
        }
    }
}

impl App {
    /// Tells the size of the window, in its own pixels.
    pub fn resize(&mut self, width: u32, height: u32) {
        if self.showing.window != (width, height) {
            self.showing.window = (width, height);
            self.showing.has_moved = true;
            self.idle_until = None;
        }
    }

    /// What to show since the last [`advance`](Self::advance). Its size may change at any time.
    pub fn picture(&mut self) -> Shown<'_> {
        self.showing.show(&self.frame)
    }

    /// The mouse has moved to this place in the window. Tells whether the game draws its pointer
    /// there: it stops at the edge of the frame.
    pub fn point_at(&mut self, x: f64, y: f64, now: Duration) -> bool {
        let at = self.frame_point(x, y);
        self.feed(Event::MouseMoved { x: at.x, y: at.y }, now);
        self.showing.frame_placement().contains(x, y)
    }

    /// The frame's pixel that shows at a place in the window, or the nearest to it.
    pub fn frame_point(&self, x: f64, y: f64) -> Point {
        let (x, y) = self.showing.frame_placement().to_frame(x, y);
        Point::new(x as i32, y as i32)
    }

    /// Whether there is something to show in the margin of a wide window.
    pub(super) fn wants_aside(&self) -> bool {
        let aids = self.settings().aids();
        let is_in_dungeon = self.session.is_some() && self.interlude.is_none();
        aids.map && aids.walking_map != WalkingMap::Off && is_in_dungeon
    }
}
