//! Torchlit's picture, input, sound, window and command line.

use std::process::ExitCode;

/// Runs the `torchlit` program with the arguments of this process.
pub fn main() -> ExitCode {
    ExitCode::SUCCESS
}
