//! The log, and the cause of a crash, in the browser's console.

use log::{LevelFilter, Log, Metadata, Record};

use crate::page;

struct Console;

impl Log for Console {
    fn enabled(&self, _: &Metadata) -> bool {
        true
    }

    fn log(&self, record: &Record) {
        page::log(&record.args().to_string());
    }

    fn flush(&self) {}
}

pub fn open(is_verbose: bool) {
    std::panic::set_hook(Box::new(|panic| page::log(&panic.to_string())));
    if log::set_logger(&Console).is_ok() {
        log::set_max_level(match is_verbose {
            true => LevelFilter::Debug,
            false => LevelFilter::Warn,
        });
    }
}
