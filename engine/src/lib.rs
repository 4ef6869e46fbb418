//! Torchlit's picture, input, sound, window and command line.
//!
//! The crate is a program, and [`main`] is all that it offers:
//!
//! ```no_run
//! let status: std::process::ExitCode = torchlit::main();
//! ```

mod adventure;
mod app;
mod cli;
mod explored;
mod failure;
#[cfg(test)]
mod fuzz;
mod input;
mod platform;
mod screen;
mod settings;
mod sound;
mod storage;
mod tools;

use std::process::ExitCode;

/// Runs the `torchlit` program with the arguments of this process.
///
/// The status is 0 when done, 1 for bad data or a failure, and 2 for wrong usage.
pub fn main() -> ExitCode {
    // A program that embeds Torchlit may have a logger already.
    let _ = env_logger::try_init_from_env(env_logger::Env::new().default_filter_or("off"));
    cli::main()
}
