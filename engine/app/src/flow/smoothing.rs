//! The window while it shows the smooth view: its layout, and when it is drawn again.

use std::time::Duration;

use torchlit_screen::art::Art;
use torchlit_screen::frame::{Frame, Image, Picture, Point};
use torchlit_screen::smooth::window::{Front, Layers, Layout, WIDEST, Window};
use torchlit_screen::smooth::{AT_REST, Crew, SmoothView, Stamp, Stir};

use crate::economy::Economy;

/// From one picture to the next while anything glides. A display's own pace may make it longer.
const FRAME: Duration = Duration::from_millis(12);

/// Something that the classic view draws on the frame itself, and the smooth one places otherwise.
#[derive(Default)]
pub(super) struct Sheet {
    frame: Frame,
    is_used: bool,
    previous: Frame,
    was_used: bool,
}

impl Sheet {
    /// A clear frame to draw on.
    pub fn over(&mut self, under: &Frame) -> &mut Frame {
        self.is_used = true;
        self.frame.clear_over(under);
        &mut self.frame
    }

    fn turn(&mut self) {
        std::mem::swap(&mut self.frame, &mut self.previous);
        self.was_used = std::mem::take(&mut self.is_used);
    }

    fn get(&self) -> Option<&Frame> {
        self.is_used.then_some(&self.frame)
    }

    fn has_changed(&self) -> bool {
        self.get() != self.was_used.then_some(&self.previous)
    }
}

#[derive(Default)]
pub(super) struct Smoothing {
    pub menu: Sheet,
    pub pointer: Sheet,
    layout: Layout,
    window_size: (i32, i32),
    /// What the view box shows, and whether a menu is over that.
    front: (Front, bool),
    /// The time at which the dungeon is shown, and when that is to move on.
    time: Duration,
    next_time: Option<Duration>,
    stamp: Option<Stamp>,
    has_changed: bool,
    window: Window,
    economy: Economy,
}

impl Smoothing {
    /// Makes ready for a new frame.
    pub fn arrange(
        &mut self,
        window: (u32, u32),
        front: (Front, bool),
        view: &SmoothView,
        now: Duration,
    ) {
        self.window_size = (
            window.0.clamp(1, 1 << 15) as i32,
            window.1.clamp(1, 1 << 15) as i32,
        );
        let (layout, stir) = (self.affordable_layout(), view.stir(now));
        (self.time, self.next_time) = match stir {
            _ if front != (Front::Dungeon, false) => (AT_REST, None),
            Stir::Still => (now, None),
            Stir::Moving => (now, Some(now + FRAME)),
            // Till then the dungeon need not be drawn again, however often the pointer is.
            Stir::Flickering => match self.next_time {
                Some(next)
                    if now < next
                        && self.stamp == Some(view.stamp(self.time))
                        && view.stir(self.time) == stir =>
                {
                    (self.time, Some(next))
                }
                _ => (now, Some(now + self.economy.flicker_interval())),
            },
        };
        let stamp = Some(view.stamp(self.time));
        self.has_changed |= (stamp, &layout, front) != (self.stamp, &self.layout, self.front);
        (self.stamp, self.layout, self.front) = (stamp, layout, front);
        self.menu.turn();
        self.pointer.turn();
    }

    /// The next view will be of another game.
    pub fn forget(&mut self) {
        self.stamp = None;
        self.window.forget();
    }

    pub fn take_change(&mut self) -> bool {
        std::mem::take(&mut self.has_changed)
            || self.menu.has_changed()
            || self.pointer.has_changed()
    }

    pub fn next_change(&self) -> Option<Duration> {
        self.next_time
    }

    /// The room for a small map, in the interface's pixels.
    pub fn room_aside(&self) -> (i32, i32) {
        let (room, scale) = (self.layout.aside.unwrap_or_default(), self.layout.scale);
        (room.width / scale, room.height / scale)
    }

    pub fn note_time_taken(&mut self, took: Duration) {
        if self.window.was_dungeon_drawn() {
            self.economy.note(took, self.full_scale());
        }
    }

    /// The frame's pixel that shows at a place in the window, or the nearest to it.
    pub fn to_frame(&self, x: f64, y: f64) -> Point {
        self.layout.to_screen(self.in_picture(x, y), self.clicked())
    }

    /// `pointer` is where that is in the frame, and `mouse` where the mouse is in the window.
    pub fn compose(
        &mut self,
        (view, art): (&mut SmoothView, &Art),
        (play, aside): (&Frame, Option<&Picture>),
        (pointer, mouse): (Point, Option<(f64, f64)>),
        crew: &dyn Crew,
    ) -> &Image {
        // A stick moves the pointer by whole pixels of the frame, and the mouse by the window's.
        let in_picture = match mouse.filter(|&(x, y)| self.to_frame(x, y) == pointer) {
            Some((x, y)) => self.in_picture(x, y),
            None => self.layout.to_picture(pointer, self.clicked()),
        };
        let layers = Layers {
            play,
            front: self.front.0,
            aside,
            menu: self.menu.get(),
            pointer: self.pointer.get().map(|sheet| (sheet, pointer, in_picture)),
        };
        (self.window).compose((view, art, self.time), &self.layout, layers, crew)
    }

    fn clicked(&self) -> Front {
        if self.front.1 {
            Front::Menu
        } else {
            self.front.0
        }
    }

    fn in_picture(&self, x: f64, y: f64) -> Point {
        let along = |at: f64, window: i32, picture: i32| {
            ((at * f64::from(picture) / f64::from(window)) as i32).clamp(0, picture - 1)
        };
        let (bounds, (width, height)) = (self.layout.bounds, self.window_size);
        Point::new(
            along(x, width, bounds.width),
            along(y, height, bounds.height),
        )
    }

    fn full_scale(&self) -> i32 {
        Layout::scale_for(self.window_size.0, self.window_size.1)
    }

    fn affordable_layout(&self) -> Layout {
        let ((width, height), full) = (self.window_size, self.full_scale());
        let fitting = (WIDEST as i32 * full / width.max(height)).max(1);
        let scale = self.economy.scale(full).min(fitting);
        let length = |pixels: i32| (pixels * scale / full).clamp(1, WIDEST as i32);
        Layout::new(length(width), length(height), scale)
    }
}
