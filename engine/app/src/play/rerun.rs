//! Playing a script with no clock, through all its loads and rewinds.

use std::time::Duration;

use torchlit_assets::failure::Failure;
use torchlit_formats::dungeon::Dungeon;
use torchlit_game::Game;
use torchlit_game::recording::{Line, Onward, Replay, Script};
use torchlit_screen::art::Art;
use torchlit_screen::play::{PlayScreen, Witness};

use super::history::History;
use super::{Start, TICK};

pub struct Rerun {
    pub game: Game,
    pub screen: PlayScreen,
    pub replay: Replay,
    /// When the last tick would have begun, at the original's pace.
    pub now: Duration,
    /// Kept only for a script that rewinds.
    history: Option<History>,
}

impl Rerun {
    pub fn new(Start { game, script, .. }: Start) -> Self {
        let script = script.unwrap_or_default();
        Self {
            history: script.rewinds().then(|| History::new(Script::default())),
            replay: Replay::new(script, &game),
            screen: PlayScreen::new(),
            now: Duration::ZERO,
            game,
        }
    }

    /// Runs a tick, and obeys the lines that follow it. Without `art` nothing is painted.
    pub fn tick(&mut self, art: Option<&Art>, witness: &mut impl Witness) {
        self.now += TICK;
        (self.screen).tick(&mut self.game, art, self.now, witness);
        (self.history.iter_mut()).for_each(|history| history.keep(&self.game));
        self.obey();
    }

    /// Takes up the script's next game or rewind if one is due, and tells whether it did.
    pub fn go_on(&mut self, dungeon: &Dungeon, art: &Art) -> Result<bool, Failure> {
        match (self.replay.go_on(&self.game), &mut self.history) {
            (Some(Onward::Game(script)), _) => {
                *self = Self::new(Start::scripted(script, dungeon, self.game.rules(), art)?);
            }
            (Some(Onward::Rewind(tick)), Some(history)) => {
                self.game = history.rewind_exactly(&self.game, tick)?;
                self.screen.start_afresh(&self.game, art);
                self.obey();
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn obey(&mut self) {
        while let Some(input) = self.replay.next_due(&self.game) {
            let tick = self.game.now();
            (self.history.iter_mut()).for_each(|history| history.note(Line { tick, input }));
            (self.screen).obey(&mut self.game, input, self.now, &mut ());
        }
    }
}
