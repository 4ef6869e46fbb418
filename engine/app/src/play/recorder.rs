//! Keeping a script of all that is played up to date, so that it is whole whenever play stops.

use torchlit_assets::failure::Failure;
use torchlit_game::Game;
use torchlit_game::recording::{Line, Script};

use super::history::{History, closing_line};

/// A text file that is written as play goes on.
pub trait RecordingSink {
    /// Keeps the first `kept` bytes, and puts `text` in the place of the rest.
    fn splice(&mut self, kept: usize, text: &str) -> Result<(), Failure>;
}

pub struct Recorder {
    sink: Box<dyn RecordingSink>,
    /// How much is on the sink before its closing line, which is replaced each time.
    bytes: usize,
    closing: Option<Line>,
}

impl Recorder {
    pub fn new(sink: Box<dyn RecordingSink>) -> Self {
        Self {
            sink,
            bytes: 0,
            closing: None,
        }
    }

    pub fn update(&mut self, history: &History, game: &Game) -> Result<(), Failure> {
        let closing = closing_line(game);
        let text = match self.closing.replace(closing) {
            None => Script::default().to_string(),
            Some(last) if history.is_new => format!("{last}\n"),
            Some(last) if last == closing && history.news.is_empty() => return Ok(()),
            Some(_) => String::new(),
        } + &history.news;
        let kept = self.bytes;
        self.bytes += text.len();
        self.sink.splice(kept, &format!("{text}{closing}\n"))
    }
}
