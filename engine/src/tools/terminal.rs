//! Printing, with nothing in the text that could command the terminal.

use std::io::{self, Write};

use torchlit_assets::failure::Failure;
use torchlit_workshop::printable::printable_lines;

/// Prints to standard output. A reader that has seen enough, such as `head`, is no failure.
pub fn print(text: &str) -> Result<(), Failure> {
    match io::stdout().write_all(printable_lines(text).as_bytes()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Failure::new(format!("cannot print: {error}")))
        }
        _ => Ok(()),
    }
}

/// Tells the user on standard error, unless the terminal has gone.
pub fn warn(message: impl std::fmt::Display) {
    let _ = writeln!(
        io::stderr(),
        "torchlit: {}",
        printable_lines(&message.to_string())
    );
}
