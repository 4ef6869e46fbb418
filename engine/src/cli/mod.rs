//! The command line.

mod arguments;
mod film;
#[cfg(feature = "manuals")]
mod manuals;
mod pad;
mod picking;
mod play;
mod run;
mod start;

use std::process::ExitCode;

use clap::Parser;
use torchlit_assets::failure::Failure;

use crate::tools;
use arguments::{Arguments, Tool};

pub fn main() -> ExitCode {
    // On wrong usage, clap prints the cause and exits with status 2.
    match dispatch(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            tools::terminal::warn(failure);
            ExitCode::FAILURE
        }
    }
}

fn dispatch(arguments: Arguments) -> Result<(), Failure> {
    #[cfg(feature = "manuals")]
    if let Some(written) = manuals::write_if_asked() {
        return written;
    }
    match arguments.tool {
        None => play::play(&arguments.play),
        Some(Tool::Inspect(options)) => tools::inspect(options),
        Some(Tool::Extract(options)) => tools::extract(options),
        Some(Tool::Pack(options)) => tools::pack(options),
        Some(Tool::Pad { print }) => pad::pad(print),
        Some(Tool::Run(options)) => run::run(&options),
    }
}
