//! A game in progress: its ticks by the clock, its picture, and its past.

mod history;
mod pace;
mod playback;
mod recorder;
mod rewinding;
mod screen;
mod start;

use std::time::Duration;

use torchlit_game::recording::{Input as Deed, Line};
use torchlit_game::{Effect, Fate, Game};

pub use pace::{AWAKE as TICK, ticks_in};
pub use recorder::{Recorder, Tape};
pub use rewinding::Rewinding;
pub use screen::PlayScreen;
pub use start::Start;

use super::saves::{Companion, Marks};
use crate::explored::Explored;
use crate::input::{Input, Order, Request};
use crate::screen::art::Art;
use crate::screen::captions::Captions;
use history::History;
use pace::Pace;
use playback::{Heard, Playback};

/// A longer gap between two ticks was a pause, and does not count as time played.
const LONGEST_TICK: Duration = Duration::from_millis(500);

/// What came of one step.
pub enum Progress {
    Waiting,
    Obeyed,
    Ticked,
    Asked(Request),
    /// The player has the controls, after watching a script.
    TakenOver,
    Over,
}

/// Between calls, the game is always in the input phase of a tick.
pub struct Session {
    pub game: Game,
    pub screen: PlayScreen,
    pub history: History,
    pub marks: Marks,
    /// For the application to take: the sounds and the like since it last did.
    pub effects: Vec<Effect>,
    pub explored: Explored,
    pub captions: Captions,
    /// How much faster than the original the ticks come.
    pub speed: f32,
    played: Duration,
    ticked_at: Duration,
    pace: Pace,
    playback: Option<Playback>,
}

impl Session {
    pub fn new(start: Start, art: &Art, now: Duration) -> Self {
        let Start {
            game,
            opening,
            script,
            companion,
            slot,
        } = start;
        let mut session = Self {
            screen: PlayScreen::new(),
            history: History::new(opening),
            marks: Marks::new(&game, slot),
            effects: Vec::new(),
            played: Duration::from_secs(companion.played_seconds.min(u32::MAX.into())),
            explored: companion.explored,
            captions: Captions::default(),
            speed: 1.0,
            ticked_at: now,
            pace: Pace::starting(now),
            playback: script.map(|script| Playback::new(script, &game)),
            game,
        };
        session.tick(art, now);
        session
    }

    /// Whether the player has the controls, and not a script.
    pub fn is_players(&self) -> bool {
        self.playback.is_none()
    }

    /// What to show over the view while a script plays.
    pub fn status(&self) -> Option<String> {
        self.playback
            .as_ref()
            .and_then(|playback| playback.status(&self.game))
    }

    pub fn played(&self) -> Duration {
        self.played
    }

    pub fn companion(&self) -> Companion {
        Companion {
            played_seconds: self.played.as_secs(),
            explored: self.explored.to_keep(),
        }
    }

    /// Obeys one command or runs one tick, if either is due.
    pub fn step(&mut self, input: &mut Input, art: &Art, now: Duration) -> Progress {
        if self.game.fate().is_over() {
            let is_due = self.end_time() <= now;
            return if is_due {
                Progress::Over
            } else {
                Progress::Waiting
            };
        }
        if let Some(playback) = &mut self.playback {
            match playback.listen(input, &self.game, now) {
                Heard::Deed(deed) => {
                    self.perform(deed, now);
                    return Progress::Obeyed;
                }
                Heard::Request(request) => return Progress::Asked(request),
                Heard::TakeOver => {
                    self.playback = None;
                    return Progress::TakenOver;
                }
                Heard::Nothing => {}
            }
        } else if let Some(order) = input.poll_play(now, &self.game, self.screen.targets()) {
            let command = match order {
                Order::Command(command) => command,
                Order::Request(request) => return Progress::Asked(request),
            };
            if self.perform(Deed::Command(command), now) == torchlit_game::Pace::TickGoesOn {
                return Progress::Obeyed;
            }
            self.tick(art, now);
            return Progress::Ticked;
        }
        if self.next_tick().is_none_or(|due| now < due) {
            return Progress::Waiting;
        }
        self.tick(art, now);
        Progress::Ticked
    }

    pub fn next_change(&self, now: Duration) -> Option<Duration> {
        if self.game.fate().is_over() {
            return Some(self.end_time());
        }
        self.next_tick()
            .into_iter()
            .chain(self.screen.next_change(now))
            .chain(self.captions.next_change())
            .min()
    }

    /// Goes back by up to `ticks`, and tells whether there was anywhere to go.
    pub fn rewind(&mut self, ticks: u32, art: &Art, now: Duration) -> bool {
        let Some(game) = self.history.rewind(self.game.now().saturating_sub(ticks)) else {
            return false;
        };
        let moved = game.now() < self.game.now();
        (self.game, self.screen, self.playback) = (game, PlayScreen::new(), None);
        self.screen.paint(&self.game, art);
        self.explored.rewind(self.game.now());
        self.captions = Captions::default();
        self.marks.note_change();
        self.pace = Pace::starting(now + pace::AWAKE);
        moved
    }

    fn next_tick(&self) -> Option<Duration> {
        let paused = self.playback.as_ref().is_some_and(Playback::is_paused);
        (!paused && !self.game.clock_is_stopped()).then(|| self.pace.due())
    }

    /// When what follows a finished game begins.
    fn end_time(&self) -> Duration {
        match self.game.fate() {
            Fate::Won { pause_seconds } => {
                self.ticked_at + Duration::from_secs(pause_seconds.into())
            }
            Fate::Fused => self.pace.due(),
            _ => self.ticked_at,
        }
    }

    fn perform(&mut self, deed: Deed, now: Duration) -> torchlit_game::Pace {
        log::debug!("tick {}: {deed}", self.game.now());
        // It is noted first, so that the history holds it even if it leads to a crash.
        self.history.note(Line {
            tick: self.game.now(),
            input: deed,
        });
        self.marks.note_change();
        let pace = deed.apply(&mut self.game);
        self.observe(Some(deed), now);
        pace
    }

    fn observe(&mut self, deed: Option<Deed>, now: Duration) {
        let effects = self.screen.observe(&mut self.game, deed, now);
        let command = match deed {
            Some(Deed::Command(command)) => Some(command),
            _ => None,
        };
        self.explored.watch(&self.game, command, effects);
        for effect in effects {
            if let &Effect::Sound(heard) = effect {
                self.captions.hear(heard, now);
            }
        }
        self.effects.extend(effects);
    }

    fn tick(&mut self, art: &Art, now: Duration) {
        self.game.run_events();
        self.observe(None, now);
        self.screen.paint_if_visible(&self.game, art);
        self.explored.look(&self.game);
        self.game.finish_tick();
        self.observe(None, now);
        self.history.keep(&self.game);

        let length = if self.game.party().asleep {
            pace::ASLEEP
        } else {
            pace::AWAKE
        };
        let speed = self.playback.as_ref().map_or(self.speed, Playback::speed);
        let length = length.div_f64(speed.into());
        self.pace.begin_tick(now, length);
        self.played += now.saturating_sub(self.ticked_at).min(LONGEST_TICK);
        self.ticked_at = now;
    }
}
