//! Torchlit on a desktop: the command line, the window and its devices, and the disk.
//!
//! The crate is a program, and [`main`] is all that it offers:
//!
//! ```no_run
//! let status: std::process::ExitCode = torchlit::main();
//! ```

mod cli;
mod platform;
mod storage;
mod tools;

use std::process::ExitCode;

/// Runs the `torchlit` program with the arguments of this process.
///
/// The status is 0 when done, 1 for bad data or a failure, and 2 for wrong usage.
pub fn main() -> ExitCode {
    tools::terminal::start_logging();
    cli::main()
}
