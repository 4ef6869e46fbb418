//! All that was done since a game was started or loaded.
//!
//! The rules are repeatable, so any recent moment is an earlier copy of the game plus the commands
//! since. That is all that rewinding, recording and rescuing need.

use std::collections::VecDeque;
use std::fmt::Write;

use torchlit_assets::failure::Failure;
use torchlit_game::Game;
use torchlit_game::recording::{Input, Line, Script, Sequel};

const TICKS_BETWEEN_COPIES: u32 = 512;
/// Enough for ten minutes of sleep, when the ticks are shortest. Awake it is forty.
const MOST_COPIES: usize = 23;

pub struct History {
    /// From the start, with the seed or the saved game that it began with.
    script: Script,
    /// Each was taken as an input phase began, before any of its commands.
    copies: VecDeque<Game>,
    /// The rows that a recording still lacks. Unlike `script`, they keep what a rewind takes back.
    pub news: String,
    /// The news open with the start of the game.
    pub is_new: bool,
}

impl History {
    pub fn new(opening: Script) -> Self {
        Self {
            news: Sequel::Game(opening.clone()).to_string(),
            script: opening,
            copies: VecDeque::new(),
            is_new: true,
        }
    }

    pub fn script(&self) -> &Script {
        &self.script
    }

    pub fn note(&mut self, line: Line) {
        _ = writeln!(self.news, "{line}");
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

    /// The first tick that can be gone back to.
    pub fn earliest(&self) -> Option<u32> {
        self.copies.front().map(Game::now)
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

    /// Like [`game_at`](Self::game_at), and forgets all that came after, up to the game as it
    /// is `left`.
    pub fn rewind(&mut self, left: &Game, tick: u32) -> Option<Game> {
        let game = self.game_at(tick)?;
        self.copies.retain(|copy| copy.now() <= game.now());
        self.script.lines.truncate(self.lines_before(game.now()));
        let rewind = Sequel::Rewind {
            tick: game.now(),
            lines: Vec::new(),
        };
        _ = write!(self.news, "{}\n{rewind}", closing_line(left));
        Some(game)
    }

    /// A rewind that a script asks for, which must arrive exactly.
    pub fn rewind_exactly(&mut self, left: &Game, tick: u32) -> Result<Game, Failure> {
        let earliest = self.copies.front().map_or(u32::MAX, Game::now);
        let game = (earliest..=left.now())
            .contains(&tick)
            .then(|| self.rewind(left, tick));
        game.flatten().ok_or_else(|| {
            Failure::new(format!(
                "the script cannot rewind from tick {} to tick {tick}",
                left.now()
            ))
        })
    }

    fn lines_before(&self, tick: u32) -> usize {
        self.script.lines.partition_point(|line| line.tick < tick)
    }
}

/// The line that ends a script where a game is now.
pub fn closing_line(game: &Game) -> Line {
    // The clock does not move in the tick that ends a game, so that one must be left to run.
    let input = if game.fate().is_over() {
        Input::Nothing
    } else {
        Input::Stop
    };
    Line {
        tick: game.now(),
        input,
    }
}
