//! The whole program but for its devices: the title, the entrance, play, the menus and the end.
//!
//! It is given events and the time, and gives back a frame and a few [`Output`]s. Files are
//! reached through [`Shelf`] and [`Tape`].

mod comforts;
mod drawing;
mod intents;
mod interlude;
mod pages;
mod play;
mod saves;
mod steps;
#[cfg(test)]
mod tests;

use std::path::PathBuf;
use std::time::Duration;

use torchlit_formats::animation::Animation;
use torchlit_formats::dungeon::Dungeon;
use torchlit_game::Rules;

pub use comforts::{Desk, Listed, Opened};
pub use play::{PlayScreen, Start, TICK, Tape};
pub use saves::{Companion, Kind, Shelf, Slot, Stored, encode};

use crate::input::{Event, Input, MouseButton, PadId, Request};
use crate::screen::art::Art;
use crate::screen::frame::{Frame, Point};
use crate::screen::sequences::Sequence;
use crate::settings::Picture;
use crate::sound::{Clip, Sounds};
use comforts::{Comforts, toolbar};
use intents::Intent;
use interlude::Interlude;
use pages::Page;
use play::{Recorder, Rewinding, Session};

const BANNER_TIME: Duration = Duration::from_millis(2500);

/// What is being played.
pub struct Setup {
    pub art: Art,
    pub sounds: Sounds,
    pub dungeon: Dungeon,
    pub rules: Rules,
    pub ending: Option<Animation>,
    pub shelf: Box<dyn Shelf>,
    /// New games are seeded from this and the time at which they start.
    pub seed: u32,
    /// Where its files are. The built-in adventure has none.
    pub source: Option<PathBuf>,
    /// The dungeon was named apart from those files.
    pub has_other_dungeon: bool,
}

impl Setup {
    /// Whether opening `game` would give what is being played already.
    pub fn is_of(&self, game: &Option<PathBuf>) -> bool {
        self.source == *game && !self.has_other_dungeon
    }
}

/// Something for the platform to do.
#[derive(Debug)]
pub enum Output {
    Play(Clip),
    Rumble(PadId, f32),
    Silence,
    Volume(f32),
    Picture(Picture),
    Quit,
}

pub struct App {
    setup: Setup,
    pub input: Input,
    comforts: Comforts,
    /// The game in progress. It outlives the party's death, which can be rewound.
    session: Option<Session>,
    /// Shown instead of the session.
    interlude: Option<Interlude>,
    /// Menus and dialogs, of which the last is shown. Time stands still under them.
    pages: Vec<Box<dyn Page>>,
    rewinding: Option<Rewinding>,
    /// The controllers are shown in place of everything else, and this follows.
    after_pad_test: Option<Intent>,
    recorder: Option<Recorder>,
    autosave_has_failed: bool,
    /// A few words over the view, and when they go.
    banner: Option<(String, Duration)>,
    hovered: Point,
    now: Duration,
    outputs: Vec<Output>,
    frame: Frame,
    previous_frame: Frame,
    /// Nothing has happened since the frame was drawn, and nothing will before this.
    idle_until: Option<Duration>,
}

impl App {
    /// Starts with `opening`, which leads to the entrance.
    pub fn new(setup: Setup, opening: Sequence, desk: Box<dyn Desk>) -> Self {
        let mut app = Self {
            setup,
            input: Input::default(),
            comforts: Comforts::new(desk),
            session: None,
            interlude: None,
            pages: Vec::new(),
            rewinding: None,
            after_pad_test: None,
            recorder: None,
            autosave_has_failed: false,
            banner: None,
            hovered: Point::ORIGIN,
            now: Duration::ZERO,
            outputs: Vec::new(),
            frame: Frame::new(),
            previous_frame: Frame::new(),
            idle_until: None,
        };
        app.input.layout = app.comforts.desk.layout();
        app.show_entrance(opening);

        app
    }

    /// Goes straight into play.
    pub fn begin(&mut self, start: Start) {
        self.session = Some(Session::new(start, &self.setup.art, self.now));
        (self.interlude, self.rewinding, self.idle_until) = (None, None, None);
        self.pages.clear();
        self.input.clear();
        log::debug!("playing");
    }

    /// Shows the controllers, and quits when the player has seen enough.
    pub fn only_test_pads(&mut self) {
        self.after_pad_test = Some(Intent::Quit);
    }

    pub fn record_on(&mut self, tape: Box<dyn Tape>) {
        self.recorder = Some(Recorder::new(tape));
    }

    /// Shows a few words for a moment.
    pub fn announce(&mut self, text: impl Into<String>) {
        let text = text.into();
        log::debug!("{text}");
        self.banner = Some((text, self.now + BANNER_TIME));
    }

    pub fn feed(&mut self, event: Event, now: Duration) {
        let is_players = self.session.as_ref().is_some_and(Session::is_players);
        let request = match event {
            _ if !is_players || !self.is_in_play() => None,
            Event::FocusLost => Some(Request::Menu),
            Event::MouseDown(MouseButton::Left) => {
                toolbar::request_at(self.input.mouse(), self.settings().aids())
            }
            _ => None,
        };
        request.into_iter().for_each(|it| self.request(it));
        // A click on the toolbar is not one on the page that it opens.
        if request.is_none() || event == Event::FocusLost {
            self.input.feed(event, now);
        }
        self.idle_until = None;
    }

    /// The mouse wheel turned by this many lines, downward.
    pub fn scroll(&mut self, lines: i32) {
        let (context, page) = self.top_page();
        if let Some(page) = page {
            page.scroll(lines, &context);
        }
        self.idle_until = None;
    }

    /// The window is closing.
    pub fn close(&mut self) {
        self.idle_until = None;
        self.carry_out(Intent::Quit);
    }

    /// Plays on until `now`, and tells whether the frame has changed.
    pub fn advance(&mut self, now: Duration) -> bool {
        if self.idle_until.is_some_and(|until| now < until) {
            return false;
        }
        self.now = now;
        self.banner.take_if(|(_, until)| *until <= now);
        if let Some(session) = &mut self.session {
            session.captions.expire(now);
        }
        self.follow_mouse();
        // Each step deals with one thing, since that may change who gets the next.
        while !self.is_quitting() && self.step() {}
        self.record();
        self.draw();
        self.idle_until = Some(self.next_deadline().unwrap_or(Duration::MAX));
        self.frame != self.previous_frame
    }

    /// When to call [`advance`](Self::advance) again, unless an event comes first.
    pub fn next_change(&self) -> Duration {
        self.idle_until.unwrap_or(self.now)
    }

    pub fn frame(&self) -> &Frame {
        &self.frame
    }

    pub fn outputs(&mut self) -> impl Iterator<Item = Output> {
        self.outputs.drain(..)
    }

    fn is_in_play(&self) -> bool {
        self.pages.is_empty() && self.interlude.is_none()
    }

    fn is_quitting(&self) -> bool {
        matches!(self.outputs.last(), Some(Output::Quit))
    }

    fn step(&mut self) -> bool {
        if self.after_pad_test.is_some() {
            self.step_pad_test()
        } else if !self.pages.is_empty() {
            self.step_page()
        } else if self.interlude.is_some() {
            self.step_interlude()
        } else if self.rewinding.is_some() {
            self.step_rewind()
        } else {
            self.step_play()
        }
    }

    fn next_deadline(&self) -> Option<Duration> {
        if self.after_pad_test.is_some() {
            return self.input.next_change();
        }
        let scene = match (self.pages.last(), &self.interlude, &self.rewinding) {
            (Some(page), ..) => page.next_change(),
            (_, Some(interlude), _) => interlude.next_change(),
            (.., Some(rewinding)) => Some(rewinding.next_change()),
            _ => self
                .session
                .as_ref()
                .and_then(|it| it.next_change(self.now)),
        };
        let banner = self.banner.as_ref().map(|&(_, until)| until);
        [scene, banner, self.input.next_change()]
            .into_iter()
            .flatten()
            .min()
    }
}
