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

/// Prints to standard error, if anyone is still there to read it.
pub fn print_error(text: &str) {
    let _ = io::stderr().write_all(printable_lines(text).as_bytes());
}

/// Tells the user on standard error.
pub fn warn(message: impl std::fmt::Display) {
    print_error(&format!("torchlit: {message}\n"));
}

/// Logs what `RUST_LOG` asks for, unless a program that embeds Torchlit has a logger already.
pub fn start_logging() {
    let wanted = env_logger::Env::new().default_filter_or("off");
    let mut logger = env_logger::Builder::from_env(wanted);
    logger.format(|out, record| {
        let message = printable_lines(&record.args().to_string());
        writeln!(out, "[{:5} {}] {message}", record.level(), record.target())
    });
    let _ = logger.try_init();
}
