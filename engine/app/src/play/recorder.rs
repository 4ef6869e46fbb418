//! Keeping a script of the game in progress up to date, so that it is whole whenever play stops.

use torchlit_assets::failure::Failure;
use torchlit_game::Game;
use torchlit_game::recording::{Input, Line};

use super::history::History;

/// A text file that is written as play goes on.
pub trait RecordingSink {
    /// Keeps the first `kept` bytes, and puts `text` in the place of the rest.
    fn splice(&mut self, kept: usize, text: &str) -> Result<(), Failure>;
}

pub struct Recorder {
    sink: Box<dyn RecordingSink>,
    /// How much is on the sink before its closing line, which is replaced each time.
    lines: usize,
    bytes: usize,
    closing: Option<Line>,
}

impl Recorder {
    pub fn new(sink: Box<dyn RecordingSink>) -> Self {
        Self {
            sink,
            lines: 0,
            bytes: 0,
            closing: None,
        }
    }

    pub fn update(&mut self, history: &mut History, game: &Game) -> Result<(), Failure> {
        let is_rewritten = std::mem::take(&mut history.is_rewritten);
        let script = history.script();
        // The clock does not move in the tick that ends a game, so that one must be left to run.
        let input = if game.fate().is_over() {
            Input::Nothing
        } else {
            Input::Stop
        };
        let closing = Line {
            tick: game.now(),
            input,
        };
        let (kept, text) = if is_rewritten {
            (0, script.to_string())
        } else if script.lines.len() > self.lines || self.closing != Some(closing) {
            (
                self.bytes,
                script.lines[self.lines..]
                    .iter()
                    .map(|line| format!("{line}\n"))
                    .collect(),
            )
        } else {
            return Ok(());
        };
        (self.lines, self.bytes, self.closing) =
            (script.lines.len(), kept + text.len(), Some(closing));
        self.sink.splice(kept, &format!("{text}{closing}\n"))
    }
}
