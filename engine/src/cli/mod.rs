//! The command line.

mod arguments;
mod camera;
mod film;
#[cfg(feature = "manuals")]
mod manuals;
mod pad;
mod party;
mod picking;
mod play;
mod run;
mod start;
mod trial;
mod unheard;

use std::process::ExitCode;

use clap::Parser;
use torchlit_assets::failure::Failure;

use crate::tools;
use arguments::{Arguments, Tool, ViewName};

const WRONG_USAGE: u8 = 2;

pub fn main() -> ExitCode {
    let arguments = match Arguments::try_parse() {
        Ok(arguments) => arguments,
        Err(help) if !help.use_stderr() => help.exit(),
        // Left to itself, clap would hand the terminal what was typed, escapes and all.
        Err(usage) => {
            tools::terminal::print_error(&usage.render().to_string());
            return ExitCode::from(WRONG_USAGE);
        }
    };
    match dispatch(arguments) {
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
        None => play::play(&arguments.play).inspect_err(|it| unheard::show(it, &arguments.play)),
        Some(Tool::Inspect(options)) => tools::inspect(options),
        Some(Tool::Extract(options)) => tools::extract(options),
        Some(Tool::Pack(options)) => tools::pack(options),
        Some(Tool::Check(options)) => tools::check(options),
        Some(Tool::Pad { print }) => pad::pad(print),
        Some(Tool::Run(options))
            if options.size.is_some() && options.start.view != Some(ViewName::Smooth) =>
        {
            let cause = "--size is for --view smooth: the classic view has only one size\n";
            clap::Error::raw(clap::error::ErrorKind::ArgumentConflict, cause).exit()
        }
        Some(Tool::Run(options)) => run::run(&options),
    }
}
