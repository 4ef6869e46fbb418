//! Playing a script back.

use super::{Input, Line, Script};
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
}

impl Replay {
    /// A game has no input phase at the tick at which it starts, so lines up to there are left out.
    pub fn new(script: Script, game: &Game) -> Self {
        let next = script.lines.partition_point(|line| line.tick <= game.now());
        Self {
            lines: script.lines,
            next,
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
        Some(line.input)
    }

    /// Runs a tick with nothing drawn, and obeys the lines of the input phase that follows.
    pub fn tick(&mut self, game: &mut Game) {
        game.tick();
        while let Some(input) = self.next_due(game) {
            input.apply(game);
        }
    }

    /// Whether every line has been handed out.
    pub fn is_finished(&self) -> bool {
        self.next == self.lines.len()
    }

    /// The tick of the last line.
    pub fn last_tick(&self) -> Option<u32> {
        self.lines.last().map(|line| line.tick)
    }
}
