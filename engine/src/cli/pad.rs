//! `torchlit pad`: showing what the controllers are doing.

use std::io::Write;
use std::time::{Duration, Instant};

use torchlit_app::input::{Event, InputState};
use torchlit_app::preferences::settings_file;
use torchlit_assets::failure::Failure;
use torchlit_workshop::printable::printable_lines;

use super::arguments::Play;
use crate::platform::pads::Pads;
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
    let mut pads = Pads::open();
    if !pads.are_readable() {
        return Err(Failure::new("controllers cannot be read on this system"));
    }
    eprintln!("Printing what the controllers do. Plug one in at any time; Ctrl+C stops.");
    let (mut input, started) = (InputState::default(), Instant::now());
    match settings_file::read(&Desktop::find()?) {
        Ok(settings) => input.bindings = settings.unwrap_or_default().bindings(),
        Err(failure) => warn(failure),
    }
    loop {
        let Some(Event::Pad(id, event)) = pads.wait(Some(Duration::from_secs(1))) else {
            continue;
        };
        for line in input.describe(id, event, started.elapsed()) {
            if writeln!(
                std::io::stdout(),
                "controller {}: {}",
                id.0 + 1,
                printable_lines(&line)
            )
            .is_err()
            {
                // Whatever was reading has seen enough.
                return Ok(());
            }
        }
    }
}
