//! Watching a script being played, with keys to pause, change speed and take over.

use std::time::Duration;

use torchlit_game::Game;
use torchlit_game::recording::{Input, Onward, Replay, Script};

use crate::input::{InputState, Key, Nav, Request};

/// As powers of two.
const SPEEDS: (i32, i32) = (-2, 6);
/// The keys are shown for this many ticks at the start, and whenever it is paused.
const HELP_TICKS: u32 = 25;
const HELP: &str = "SPACE PAUSES, ARROWS SET THE SPEED\nENTER TAKES OVER";

pub enum Prompt {
    Input(Input),
    Request(Request),
    Onward(Onward),
    TakeOver,
    Nothing,
}

pub struct Playback {
    replay: Replay,
    first_tick: u32,
    paused: bool,
    speed: i32,
}

impl Playback {
    pub fn new(script: Script, game: &Game) -> Self {
        Self {
            replay: Replay::new(script, game),
            first_tick: game.now(),
            paused: false,
            speed: 0,
        }
    }

    pub fn has_sequel(&self) -> bool {
        self.replay.has_sequel()
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    pub fn speed(&self) -> f32 {
        2_f32.powi(self.speed)
    }

    /// The script's lines for this tick come first, so that the player takes over between ticks.
    pub fn listen(&mut self, input: &mut InputState, game: &Game, now: Duration) -> Prompt {
        while let Some(line) = self.replay.next_due(game) {
            if line != Input::Stop {
                return Prompt::Input(line);
            }
        }
        if let Some(onward) = self.replay.go_on(game) {
            return Prompt::Onward(onward);
        }
        if (self.replay.is_finished() && !self.has_sequel()) || game.clock_is_stopped() {
            return Prompt::TakeOver;
        }
        while let Some(press) = input.poll_menu(now) {
            match (press.request, press.key, press.nav) {
                (Some(request), ..) => return Prompt::Request(request),
                (_, Some(Key::Space | Key::Pause), _) | (_, None, Some(Nav::Back)) => {
                    self.paused ^= true
                }
                (_, Some(Key::Equal | Key::NumpadAdd), _) | (.., Some(Nav::Right | Nav::Up)) => {
                    self.speed += 1
                }
                (_, Some(Key::Minus | Key::NumpadSubtract), _)
                | (.., Some(Nav::Left | Nav::Down)) => self.speed -= 1,
                (.., Some(Nav::Accept)) => return Prompt::TakeOver,
                _ => {}
            }
            self.speed = self.speed.clamp(SPEEDS.0, SPEEDS.1);
        }
        Prompt::Nothing
    }

    pub fn status(&self, game: &Game) -> Option<String> {
        let (tick, last) = (game.now(), self.replay.last_tick().unwrap_or(0));
        if self.paused {
            Some(format!("PAUSED AT TICK {tick} OF {last}\n{HELP}"))
        } else if self.speed != 0 {
            Some(format!("SPEED {}, TICK {tick} OF {last}", self.speed()))
        } else {
            (tick.abs_diff(self.first_tick) < HELP_TICKS).then(|| HELP.to_owned())
        }
    }
}
