//! All that was done since a game was started or loaded.
//!
//! The rules are repeatable, so any recent moment is an earlier copy of the game plus the commands
//! since. That is all that rewinding, recording and rescuing need.

use std::collections::VecDeque;

use torchlit_game::Game;
use torchlit_game::recording::{Line, Script};

const TICKS_BETWEEN_COPIES: u32 = 512;
/// Enough for ten minutes of sleep, when the ticks are shortest. Awake it is forty.
const MOST_COPIES: usize = 23;

pub struct History {
    /// From the start, with the seed or the saved game that it began with.
    script: Script,
    /// Each was taken as an input phase began, before any of its commands.
    copies: VecDeque<Game>,
    /// Lines have been taken back since this was last cleared.
    pub is_rewritten: bool,
}

impl History {
    pub fn new(opening: Script) -> Self {
        Self {
            script: opening,
            copies: VecDeque::new(),
            is_rewritten: true,
        }
    }

    pub fn script(&self) -> &Script {
        &self.script
    }

    pub fn note(&mut self, line: Line) {
        self.script.lines.push(line);
    }

    /// Call at the end of each tick.
    pub fn keep(&mut self, game: &Game) {
        let is_due = |last: &Game| game.now().abs_diff(last.now()) >= TICKS_BETWEEN_COPIES;
        if self.copies.back().is_none_or(is_due) && !game.fate().is_over() {
            if self.copies.len() == MOST_COPIES {
                self.copies.pop_front();
            }
            self.copies.push_back(game.clone());
        }
    }

    /// The game as the input phase of `tick` began, or the earliest that is still known.
    pub fn game_at(&self, tick: u32) -> Option<Game> {
        let copy = self.copies.iter().rfind(|copy| copy.now() <= tick);
        let mut game = copy.or(self.copies.front())?.clone();
        let mut lines = self.script.lines[self.lines_before(game.now())..]
            .iter()
            .peekable();
        for _ in game.now()..tick {
            while let Some(line) = lines.next_if(|line| line.tick <= game.now()) {
                line.input.apply(&mut game);
            }
            game.tick();
            game.effects().for_each(drop);
        }
        Some(game)
    }

    /// Like [`game_at`](Self::game_at), and forgets all that came after.
    pub fn rewind(&mut self, tick: u32) -> Option<Game> {
        let game = self.game_at(tick)?;
        self.copies.retain(|copy| copy.now() <= game.now());
        self.script.lines.truncate(self.lines_before(game.now()));
        self.is_rewritten = true;
        Some(game)
    }

    fn lines_before(&self, tick: u32) -> usize {
        self.script.lines.partition_point(|line| line.tick < tick)
    }
}
