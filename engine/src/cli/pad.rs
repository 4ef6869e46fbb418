//! `torchlit pad`: showing what the controllers are doing.

use std::io::Write;
use std::time::{Duration, Instant};

use torchlit_game::Rules;

use super::arguments::Play;
use crate::app::Desk;
use crate::failure::Failure;
use crate::input::{Event, Input};
use crate::platform::pads::Pads;
use crate::storage::{Home, HomeDesk};
use crate::tools::terminal::printable_lines;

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
        let cause = printable_lines(&failure.to_string());
        eprintln!("torchlit: {}", cause.lines().next().unwrap_or_default());
    }
    print_events()
}

fn print_events() -> Result<(), Failure> {
    let mut pads = Pads::open();
    if !pads.are_readable() {
        return Err(Failure::new("controllers cannot be read on this system"));
    }
    eprintln!("Printing what the controllers do. Plug one in at any time; Ctrl+C stops.");
    let (mut input, started) = (Input::default(), Instant::now());
    let desk = HomeDesk {
        home: Home::find()?,
        rules: Rules::DOS,
    };
    match desk.read_settings() {
        Ok(settings) => input.bindings = settings.unwrap_or_default().bindings(),
        Err(failure) => eprintln!("torchlit: {}", printable_lines(&failure.to_string())),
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
