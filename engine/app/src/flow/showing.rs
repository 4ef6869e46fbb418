//! The picture in the window, and the way back from a place in the window to one in the frame.

use std::time::Duration;

use torchlit_assets::colour::{BLACK, INTERFACE};
use torchlit_screen::frame::{Frame, Image, Picture, Point, SCREEN};
use torchlit_screen::smooth::window::Front;
use torchlit_screen::smooth::{Alone, Crew, Style};

use super::App;
use super::smoothing::{Sheet, Smoothing};
use crate::input::Event;
use crate::placement::Placement;
use crate::play::TICK;
use crate::settings::{Scaling, View, WalkingMap};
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
    /// While the smooth view is shown.
    smoothing: Option<Box<Smoothing>>,
    crew: Option<Box<dyn Crew>>,
    /// Where the mouse is in the window, and the frame's pixel that was there when it last moved.
    mouse: Option<((f64, f64), Point)>,
}

impl Showing {
    fn arrange(&mut self, scaling: Scaling, wants_aside: bool) {
        let before = self.placement();
        std::mem::swap(&mut self.aside, &mut self.previous_aside);
        self.scaling = scaling;
        let (width, height) = match &self.smoothing {
            _ if !wants_aside => (0, 0),
            Some(smoothing) => smoothing.room_aside(),
            None => (
                Placement::room_aside(self.window, scaling) as i32,
                SCREEN.height,
            ),
        };
        if (self.aside.width(), self.aside.height()) != (width, height) {
            self.aside = Picture::filled(width, height, BLACK);
        }
        self.aside.fill(self.aside.bounds(), BLACK);
        self.has_moved |= self.placement() != before;
    }

    pub fn is_smooth(&self) -> bool {
        self.smoothing.is_some()
    }

    /// In the smooth view, what to draw a menu on, and what to draw the pointer on.
    pub fn sheets(&mut self) -> Option<(&mut Sheet, &mut Sheet)> {
        (self.smoothing.as_deref_mut()).map(|it| (&mut it.menu, &mut it.pointer))
    }

    pub fn next_change(&self) -> Option<Duration> {
        self.smoothing.as_ref()?.next_change()
    }

    /// The margin to draw in, in the interface's colours, if one is wanted and there is room.
    pub fn aside(&mut self) -> Option<&mut Picture> {
        (self.aside.width() > 0).then_some(&mut self.aside)
    }

    /// Whether anything but the frame has changed since this was last asked.
    pub fn take_change(&mut self) -> bool {
        let smooth = self.smoothing.as_mut().is_some_and(|it| it.take_change());
        std::mem::take(&mut self.has_moved)
            || smooth
            || self.aside.pixels() != self.previous_aside.pixels()
    }

    fn placement(&self) -> Placement {
        match self.smoothing {
            Some(_) => Placement::filling(self.window),
            None => Placement::with_aside(self.window, self.scaling, self.aside.width() as u32),
        }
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
    /// Makes ready for a new frame, in the view that the player has chosen.
    pub(super) fn arrange_picture(&mut self) {
        let (picture, wants_aside) = (self.settings().picture, self.wants_aside());
        let (was_smooth, showing) = (self.showing.is_smooth(), &mut self.showing);
        let mut smoothing = showing.smoothing.take();
        if let Some(session) = &mut self.session {
            let style = (picture.view == View::Smooth).then(|| Style {
                glides: picture.motion,
                flickers: picture.flicker,
                tick: TICK.div_f32(session.speed),
            });
            if session.screen.smooth().is_none() {
                smoothing.iter_mut().for_each(|it| it.forget());
            }
            (session.screen).set_smooth(style, &session.game, &self.setup.art);
            let is_in_front = self.interlude.is_none()
                && self.after_pad_test.is_none()
                && !self.pages.last().is_some_and(|page| page.shows_dungeon());
            if let Some(view) = session.screen.smooth().filter(|_| is_in_front) {
                let front = (Front::of(&session.game), !self.pages.is_empty());
                let smoothing = showing.smoothing.insert(smoothing.unwrap_or_default());
                smoothing.arrange(showing.window, front, view, self.now);
            }
        }
        showing.has_moved |= showing.is_smooth() != was_smooth;
        showing.arrange(picture.scaling, wants_aside);
        self.keep_pointer_under_mouse();
    }

    /// When an inventory or a menu opens, another part of the frame comes to be under the mouse.
    fn keep_pointer_under_mouse(&mut self) {
        if let Some(((x, y), before)) = self.showing.mouse.filter(|it| it.1 == self.input.mouse()) {
            let at = self.frame_point(x, y);
            if at != before {
                self.input.place_mouse(at);
                (self.showing.mouse, self.hovered) = (Some(((x, y), at)), at);
            }
        }
    }

    /// Lends threads to paint the smooth view with.
    pub fn lend(&mut self, crew: impl Crew + 'static) {
        self.showing.crew = Some(Box::new(crew));
    }

    /// Tells how long the last [`picture`](Self::picture) took, so that a slow machine gets smaller ones.
    pub fn picture_took(&mut self, took: Duration) {
        if let Some(smoothing) = &mut self.showing.smoothing {
            smoothing.note_time_taken(took);
        }
    }

    /// Tells the size of the window, in its own pixels.
    pub fn resize(&mut self, width: u32, height: u32) {
        self.touch_screen.resize(width, height);
        self.share_window();
    }

    /// The buttons of a touch screen leave it only a part of the window.
    pub(super) fn resize_picture(&mut self, width: u32, height: u32) {
        if self.showing.window != (width, height) {
            self.showing.window = (width, height);
            self.showing.has_moved = true;
            self.idle_until = None;
        }
    }

    /// What to show since the last [`advance`](Self::advance). Its size may change at any time.
    pub fn picture(&mut self) -> Shown<'_> {
        let showing = &mut self.showing;
        let view = self.session.as_mut().and_then(|it| it.screen.smooth_mut());
        let Some(view) = view.filter(|_| showing.is_smooth()) else {
            let shown = showing.show(&self.frame);
            return (self.touch_screen).surround(shown, &self.frame, &self.setup.art);
        };
        let (placement, mouse) = (showing.placement(), showing.mouse.map(|(place, _)| place));
        let aside = (showing.aside.width() > 0).then_some(&showing.aside);
        let image = showing.smoothing.get_or_insert_default().compose(
            (view, &self.setup.art),
            (&self.frame, aside),
            (self.input.mouse(), mouse),
            showing.crew.as_deref().unwrap_or(&Alone),
        );
        (self.touch_screen).surround(Shown { image, placement }, &self.frame, &self.setup.art)
    }

    /// The mouse has moved to this place in the window. Tells whether the game draws its pointer
    /// there: it stops at the edge of the frame.
    pub fn point_at(&mut self, x: f64, y: f64, now: Duration) -> bool {
        let at = self.frame_point(x, y);
        self.feed(Event::MouseMoved { x: at.x, y: at.y }, now);
        self.showing.mouse = Some(((x, y), at));
        self.showing.has_moved |= self.showing.is_smooth();
        self.is_on_frame(x, y)
    }

    pub(super) fn is_on_frame(&self, x: f64, y: f64) -> bool {
        self.showing.is_smooth() || self.showing.frame_placement().contains(x, y)
    }

    /// The frame's pixel that shows at a place in the window, or the nearest to it.
    pub fn frame_point(&self, x: f64, y: f64) -> Point {
        if let Some(smoothing) = &self.showing.smoothing {
            return smoothing.to_frame(x, y);
        }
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
