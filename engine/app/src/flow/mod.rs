//! What is in front at each moment, and what leads to what.

mod backing_up;
mod chaos;
mod drawing;
mod intents;
mod interlude;
mod making;
mod options;
mod saving;
mod screenshots;
mod showing;
mod smoothing;
mod sounding;
mod steps;
mod switching;
#[cfg(test)]
mod tests;
mod toolbar;
mod touching;

use std::rc::Rc;
use std::time::Duration;

use torchlit_assets::sound::Clip;
use torchlit_formats::save::Roster;
use torchlit_screen::frame::{Frame, Point};
use torchlit_screen::sequences::Sequence;

use crate::host::Host;
use crate::input::{Event, InputState, MouseButton, PadId, Request};
use crate::lessons::Lessons;
use crate::library::{Pick, Setup};
use crate::pages::{Intent, Page};
use crate::play::{Recorder, RecordingSink, Session, Start};
use crate::preferences::{Preferences, keyboard_file};
use crate::saves::{SaveFile, SaveSlot};
use crate::settings::PictureSettings;
use crate::touch::TouchScreen;
use interlude::Interlude;
use showing::Showing;

const BANNER_TIME: Duration = Duration::from_millis(2500);
/// A click that comes this soon after the focus is the one that gave it.
const REFOCUS: Duration = Duration::from_millis(250);

/// Something for the platform to do.
#[derive(Debug)]
pub enum Output {
    Play(Clip),
    Rumble(PadId, f32),
    Silence,
    /// What is to repeat under all other sounds from now on, as loud as its own amplitude says.
    Background(Option<Clip>),
    Volume(f32),
    Picture(PictureSettings),
    Quit,
}

pub struct App {
    host: Rc<dyn Host>,
    setup: Setup,
    pub input: InputState,
    preferences: Preferences,
    /// The game in progress. It outlives the party's death, which can be rewound.
    session: Option<Session>,
    /// Shown instead of the session.
    interlude: Option<Interlude>,
    /// Menus and dialogs, of which the last is shown. Time stands still under them.
    pages: Vec<Box<dyn Page>>,
    /// The controllers are shown in place of everything else, and this follows.
    after_pad_test: Option<Intent>,
    recorder: Option<Recorder>,
    /// The party that has just won Dungeon Master, until Chaos Strikes Back is opened.
    victors: Option<Roster>,
    /// The save of the game that was left for the present one.
    left: Option<SaveSlot>,
    /// A save that is to be loaded once the files of its game have been found.
    awaited_save: Option<(Pick, SaveSlot, SaveFile)>,
    /// The player has chosen to leave a game that cannot be saved.
    insists: bool,
    autosave_has_failed: bool,
    /// There is one voice, and its volume is that of what it plays.
    music_is_playing: bool,
    /// The wall set whose background is heard, and how loudly.
    background: Option<(u8, f32)>,
    /// A few words over the view, and when they go.
    banner: Option<(String, Duration)>,
    hovered: Point,
    /// The next click before this only brings the window back.
    refocusing_until: Duration,
    now: Duration,
    outputs: Vec<Output>,
    frame: Frame,
    previous_frame: Frame,
    showing: Showing,
    touch_screen: TouchScreen,
    /// Nothing has happened since the frame was drawn, and nothing will before this.
    idle_until: Option<Duration>,
}

impl App {
    /// Starts with `opening`, which leads to the entrance.
    pub fn new(setup: Setup, opening: Sequence, host: Rc<dyn Host>) -> Self {
        let mut app = Self {
            setup,
            input: InputState::default(),
            preferences: Preferences::new(&*host),
            host,
            session: None,
            interlude: None,
            pages: Vec::new(),
            after_pad_test: None,
            recorder: None,
            victors: None,
            left: None,
            awaited_save: None,
            insists: false,
            autosave_has_failed: false,
            music_is_playing: false,
            background: None,
            banner: None,
            hovered: Point::ORIGIN,
            refocusing_until: Duration::ZERO,
            now: Duration::ZERO,
            outputs: Vec::new(),
            frame: Frame::new(),
            previous_frame: Frame::new(),
            showing: Showing::default(),
            touch_screen: TouchScreen::default(),
            idle_until: None,
        };
        app.input.layout = keyboard_file::read(&*app.host);
        app.read_corrections();
        app.show_entrance(opening);

        app
    }

    /// Goes straight into play.
    pub fn begin(&mut self, mut start: Start) {
        if let Some(bench) = &self.setup.workbench {
            start.game.set_licence(bench.licence);
        }
        self.record();
        let mut session = Session::new(start, &self.setup.art, self.now);
        session.lessons = self.setup.is_adventure.then(Lessons::default);
        self.session = Some(session);
        (self.interlude, self.idle_until) = (None, None);
        self.pages.clear();
        self.input.clear();
        log::debug!("playing");
    }

    /// Shows the controllers, and quits when the player has seen enough.
    pub fn only_test_pads(&mut self) {
        self.after_pad_test = Some(Intent::Quit);
    }

    pub fn record_on(&mut self, sink: Box<dyn RecordingSink>) {
        self.recorder = Some(Recorder::new(sink));
    }

    /// Shows a few words for a moment.
    pub fn announce(&mut self, text: impl Into<String>) {
        let text = text.into();
        log::debug!("{text}");
        self.banner = Some((text, self.now + BANNER_TIME));
    }

    pub fn feed(&mut self, event: Event, now: Duration) {
        match event {
            Event::FocusLost => self.refocusing_until = Duration::MAX,
            Event::FocusGained => self.refocusing_until = self.refocusing_until.min(now + REFOCUS),
            Event::MouseDown(_) if now < std::mem::take(&mut self.refocusing_until) => return,
            _ => {}
        }
        self.notice_device(&event, now);
        let is_players = self.session.as_ref().is_some_and(Session::is_players);
        match event {
            Event::FocusLost if is_players => self.step_away(),
            Event::FocusGained => self.come_back(),
            _ => {}
        }
        let request = match event {
            _ if !is_players || !self.is_in_play() => None,
            Event::FocusLost => Some(Request::Menu),
            Event::MouseDown(MouseButton::Left) => {
                toolbar::request_at(self.input.mouse(), self.settings().aids())
            }
            _ => None,
        };
        request.into_iter().for_each(|it| self.request(it));
        if event == Event::FocusLost {
            self.keep_game();
        }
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

    /// Plays on until `now`, and tells whether the picture has changed.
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
        self.follow_text();
        // Each step deals with one thing, since that may change who gets the next.
        while !self.is_quitting() && self.step() {}
        self.record();
        self.follow_with_sound();
        self.draw();
        self.idle_until = Some(self.next_deadline().unwrap_or(Duration::MAX));
        self.offer_buttons() | self.showing.take_change() || self.frame != self.previous_frame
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

    /// Whether a game is on, even if a menu lies over it.
    pub fn has_party_inside(&self) -> bool {
        self.session.is_some()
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
            self.step_page() || self.run_under_page()
        } else if self.interlude.is_some() {
            self.step_interlude()
        } else {
            self.step_play()
        }
    }

    fn next_deadline(&self) -> Option<Duration> {
        if self.after_pad_test.is_some() {
            return self.input.next_change();
        }
        let scene = match (self.pages.last(), &self.interlude) {
            (Some(page), _) if page.lets_time_run() => self
                .session
                .as_ref()
                .and_then(Session::next_unattended_tick),
            (Some(page), _) => page.next_change(),
            (_, Some(interlude)) => interlude.next_change(),
            _ => self
                .session
                .as_ref()
                .and_then(|it| it.next_change(self.now)),
        };
        let banner = self.banner.as_ref().map(|&(_, until)| until);
        [
            scene,
            banner,
            self.setup.workbench.as_ref().map(|it| it.next_look()),
            self.showing.next_change(),
            self.input.next_change(),
        ]
        .into_iter()
        .flatten()
        .min()
    }
}
