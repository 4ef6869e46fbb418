//! `torchlit pad`: showing what the controllers are doing.

use std::io::Write;
use std::time::Instant;

use torchlit_app::input::InputState;
use torchlit_app::preferences::{pads_file, settings_file};
use torchlit_assets::failure::Failure;
use torchlit_workshop::printable::printable_lines;

use super::arguments::Play;
use crate::platform::pads::{self, PadNews};
use crate::storage::Desktop;
use crate::tools::terminal::warn;

pub fn pad(print: bool) -> Result<(), Failure> {
    if !print {
        let options = Play {
            adventure: true,
            test_pads: true,
            ..Play::default()
        };
        let Err(failure) = super::play::play(&options) else {
            return Ok(());
        };
        warn(failure.in_brief());
    }
    print_events()
}

fn print_events() -> Result<(), Failure> {
    eprintln!("Printing what the controllers do. Plug one in at any time; Ctrl+C stops.");
    let (mut input, started) = (InputState::default(), Instant::now());
    let host = Desktop::find()?;
    match settings_file::read(&host) {
        Ok(settings) => input.bindings = settings.unwrap_or_default().bindings(),
        Err(failure) => warn(failure),
    }
    match pads_file::read(&host) {
        Ok(corrections) => *input.corrections() = corrections,
        Err(failure) => warn(failure),
    }
    pads::watch(|news| {
        let PadNews::Event(id, event) = news else {
            return true;
        };
        // It ends when whatever is reading has seen enough.
        (input.describe(id, event, started.elapsed()).iter()).all(|line| {
            let (number, line) = (id.0 + 1, printable_lines(line));
            writeln!(std::io::stdout(), "controller {number}: {line}").is_ok()
        })
    })
}
