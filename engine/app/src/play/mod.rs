//! A game in progress: its ticks by the clock, its picture, and its past.

mod history;
mod pace;
mod playback;
mod recorder;
mod rerun;
mod start;
mod trial;

use std::time::Duration;

use torchlit_assets::failure::Failure;
use torchlit_game::recording::{Input, Line, Onward, Script};
use torchlit_game::{Command, Effect, Fate, Game, Pace};
use torchlit_screen::art::Art;
use torchlit_screen::captions::Captions;
use torchlit_screen::play::{PlayScreen, Witness};

pub use pace::{AWAKE as TICK, ticks_in};
pub use recorder::{Recorder, RecordingSink};
pub use rerun::Rerun;
pub use start::Start;

use crate::explored::Explored;
use crate::input::{InputState, Order, Request};
use crate::lessons::Lessons;
use crate::saves::{Companion, News, SaveMarks};
use history::History;
use pace::Metronome;
use playback::{Playback, Prompt};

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
    /// The script goes on with another game.
    Begins(Script),
    /// The script cannot go on, and the player has the controls.
    Lost(Failure),
    Over,
}

/// Between calls, the game is always in the input phase of a tick.
pub struct Session {
    pub game: Game,
    pub screen: PlayScreen,
    pub history: History,
    pub marks: SaveMarks,
    /// For the application to take: the sounds and the like since it last did.
    pub effects: Vec<Effect>,
    pub explored: Explored,
    pub captions: Captions,
    pub lessons: Option<Lessons>,
    /// How much faster than the original the ticks come.
    pub speed: f32,
    news: News,
    played: Duration,
    ticked_at: Duration,
    metronome: Metronome,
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
            marks: SaveMarks::new(&game, slot, companion.standing.as_ref()),
            news: News::new(&game, companion.news),
            effects: Vec::new(),
            played: Duration::from_secs(companion.played_seconds.min(u32::MAX.into())),
            explored: companion.explored,
            captions: Captions::default(),
            lessons: None,
            speed: 1.0,
            ticked_at: now,
            metronome: Metronome::starting(now),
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
            news: self.news.words.clone(),
            rules: self.game.rules().name().to_owned(),
            explored: self.explored.to_keep(),
            ..Companion::default()
        }
    }

    /// Obeys one command or runs one tick, if either is due.
    pub fn step(&mut self, input: &mut InputState, art: &Art, now: Duration) -> Progress {
        if self.game.fate().is_over() && !self.playback.as_ref().is_some_and(Playback::has_sequel) {
            let is_due = self.end_time() <= now;
            return if is_due {
                Progress::Over
            } else {
                Progress::Waiting
            };
        }
        if let Some(playback) = &mut self.playback {
            match playback.listen(input, &self.game, now) {
                Prompt::Input(line) => {
                    self.perform(line, now);
                    return Progress::Obeyed;
                }
                Prompt::Request(request) => return Progress::Asked(request),
                Prompt::Onward(onward) => return self.go_on(onward, art, now),
                Prompt::TakeOver => {
                    self.playback = None;
                    return Progress::TakenOver;
                }
                Prompt::Nothing => {}
            }
        } else if let Some(order) = input.poll_play(now, &self.game, self.screen.targets()) {
            let command = match order {
                Order::Command(command) => command,
                Order::Request(request) => return Progress::Asked(request),
            };
            if self.perform(Input::Command(command), now) == Pace::TickGoesOn {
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

    /// Runs a tick if one is due, with nobody at the controls.
    pub fn pass_time(&mut self, art: &Art, now: Duration) -> bool {
        let is_due = self.next_unattended_tick().is_some_and(|due| due <= now);
        if is_due {
            self.tick(art, now);
        }
        is_due
    }

    pub fn next_unattended_tick(&self) -> Option<Duration> {
        self.next_tick().filter(|_| self.is_players())
    }

    /// Goes back by up to `ticks`.
    pub fn rewind(&mut self, ticks: u32, art: &Art, now: Duration) {
        let tick = self.game.now().saturating_sub(ticks);
        let Some(game) = self.history.rewind(&self.game, tick) else {
            return;
        };
        self.playback = None;
        self.go_back_to(game, art, now);
    }

    fn go_on(&mut self, onward: Onward, art: &Art, now: Duration) -> Progress {
        let progress = match onward {
            Onward::Game(script) => Progress::Begins(script),
            Onward::Rewind(tick) => match self.history.rewind_exactly(&self.game, tick) {
                Ok(game) => {
                    self.go_back_to(game, art, now);
                    return Progress::Obeyed;
                }
                Err(failure) => Progress::Lost(failure),
            },
        };
        self.playback = None;
        progress
    }

    fn go_back_to(&mut self, game: Game, art: &Art, now: Duration) {
        self.game = game;
        self.screen.start_afresh(&self.game, art);
        self.explored.rewind(self.game.now());
        self.captions = Captions::default();
        self.marks.note_rewind(&self.game);
        self.news.rewind(&self.game);
        self.metronome = Metronome::starting(now + pace::AWAKE);
    }

    fn next_tick(&self) -> Option<Duration> {
        let paused = self.playback.as_ref().is_some_and(Playback::is_paused);
        (!paused && !self.game.clock_is_stopped()).then(|| self.metronome.due())
    }

    /// When what follows a finished game begins.
    fn end_time(&self) -> Duration {
        match self.game.fate() {
            Fate::Won { pause_seconds } => {
                self.ticked_at + Duration::from_secs(pause_seconds.into())
            }
            Fate::Fused => self.metronome.due(),
            _ => self.ticked_at,
        }
    }

    fn perform(&mut self, input: Input, now: Duration) -> Pace {
        log::debug!("tick {}: {input}", self.game.now());
        // It is noted first, so that the history holds it even if it leads to a crash.
        self.history.note(Line {
            tick: self.game.now(),
            input,
        });
        self.marks.note_change();
        let (screen, game, mut onlookers) = self.parts(now);
        screen.obey(game, input, now, &mut onlookers)
    }

    fn parts(&mut self, now: Duration) -> (&mut PlayScreen, &mut Game, Onlookers<'_>) {
        let onlookers = Onlookers {
            explored: &mut self.explored,
            captions: &mut self.captions,
            lessons: self.lessons.as_mut(),
            news: &mut self.news,
            effects: &mut self.effects,
            now,
        };
        (&mut self.screen, &mut self.game, onlookers)
    }

    fn tick(&mut self, art: &Art, now: Duration) {
        let (screen, game, mut onlookers) = self.parts(now);
        screen.tick(game, Some(art), now, &mut onlookers);
        self.history.keep(&self.game);

        let length = if self.game.party().asleep {
            pace::ASLEEP
        } else {
            pace::AWAKE
        };
        let speed = self.playback.as_ref().map_or(self.speed, Playback::speed);
        let length = length.div_f64(speed.into());
        self.metronome.begin_tick(now, length);
        self.played += now.saturating_sub(self.ticked_at).min(LONGEST_TICK);
        self.ticked_at = now;
    }
}

/// All that follows the game besides its picture.
struct Onlookers<'a> {
    explored: &'a mut Explored,
    captions: &'a mut Captions,
    lessons: Option<&'a mut Lessons>,
    news: &'a mut News,
    effects: &'a mut Vec<Effect>,
    now: Duration,
}

impl Witness for Onlookers<'_> {
    fn notice(&mut self, game: &Game, command: Option<Command>, effects: &[Effect]) {
        self.explored.watch(game, command, effects);
        self.news.watch(game, effects);
        if let (Some(lessons), Some(command)) = (&mut self.lessons, command) {
            lessons.notice(game, command);
        }
        for effect in effects {
            if let &Effect::Sound(heard) = effect {
                self.captions.hear(heard, self.now);
            }
        }
        self.effects.extend(effects);
    }

    fn look(&mut self, game: &Game) {
        if let Some(lessons) = &mut self.lessons {
            lessons.look(game);
        }
        self.explored.look(game);
    }
}
