//! Playing a script back.

use std::collections::VecDeque;

use super::{Input, Line, Script, Sequel};
use crate::state::fate::Fate;
use crate::state::game::Game;

/// Hands out a script's lines as their ticks come.
///
/// ```no_run
/// # fn play(mut game: torchlit_game::Game, script: torchlit_game::recording::Script) {
/// let mut replay = torchlit_game::recording::Replay::new(script, &game);
/// while !replay.is_finished() && !game.clock_is_stopped() {
///     replay.tick(&mut game);
/// }
/// # }
/// ```
#[derive(Clone, Debug)]
pub struct Replay {
    lines: Vec<Line>,
    next: usize,
    start: u32,
    stopped: bool,
    sequels: VecDeque<Sequel>,
}

/// How a script goes on when the lines of one stretch of play are done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Onward {
    /// Put the game back to where the input phase of this tick began. The replay goes on from there.
    Rewind(u32),
    /// Start the game that this script names, and replay that. It holds all that is left.
    Game(Script),
}

impl Replay {
    /// A game has no input phase at the tick at which it starts, so lines up to there are left out.
    pub fn new(script: Script, game: &Game) -> Self {
        let next = script.lines.partition_point(|line| line.tick <= game.now());
        Self {
            lines: script.lines,
            next,
            start: game.now(),
            stopped: false,
            sequels: script.sequels,
        }
    }

    /// The next line of the present input phase. All of them run, even after one that would end
    /// the tick, and no step is held back.
    pub fn next_due(&mut self, game: &Game) -> Option<Input> {
        let line = self
            .lines
            .get(self.next)
            .filter(|line| line.tick <= game.now())?;
        self.next += 1;
        self.stopped |= line.input == Input::Stop;
        Some(line.input)
    }

    /// Runs a tick with nothing drawn, and obeys the lines of the input phase that follows.
    pub fn tick(&mut self, game: &mut Game) {
        game.tick();
        while let Some(input) = self.next_due(game) {
            input.apply(game);
        }
    }

    /// Whether every line has been handed out, up to the next sequel.
    pub fn is_finished(&self) -> bool {
        self.next == self.lines.len()
    }

    /// Whether no more ticks belong to these lines: a `stop` has come, or the last line's tick has
    /// run, and any fusing that it began.
    pub fn is_played_out(&self, game: &Game) -> bool {
        let is_past = game.now() > self.last_tick().unwrap_or(0).max(self.start);
        self.stopped || game.clock_is_stopped() || (is_past && game.fate() != Fate::Fusing)
    }

    /// The tick of the last line.
    pub fn last_tick(&self) -> Option<u32> {
        self.lines.last().map(|line| line.tick)
    }

    /// Whether there is a load, a new game or a rewind still to come.
    pub fn has_sequel(&self) -> bool {
        !self.sequels.is_empty()
    }

    /// Turns to the next sequel, once the lines before it are played out.
    pub fn go_on(&mut self, game: &Game) -> Option<Onward> {
        if !self.is_played_out(game) {
            return None;
        }
        Some(match self.sequels.pop_front()? {
            Sequel::Game(script) => Onward::Game(Script {
                sequels: std::mem::take(&mut self.sequels),
                ..script
            }),
            Sequel::Rewind { tick, lines } => {
                (self.lines, self.next) = (lines, 0);
                (self.start, self.stopped) = (tick, false);
                Onward::Rewind(tick)
            }
        })
    }
}
