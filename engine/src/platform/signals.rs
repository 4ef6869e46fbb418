//! Ctrl+C, the terminal closing, and the system logging off or shutting down.

use std::ffi::c_int;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use signal_hook::{consts, flag};

/// It comes with others, and sometimes twice, so it is never taken for impatience.
#[cfg(unix)]
const HANG_UP: c_int = consts::SIGHUP;
#[cfg(windows)]
const HANG_UP: c_int = consts::SIGBREAK;

/// A signal asks for the game to be saved and closed. A second Ctrl+C ends the program at once.
pub struct Signals {
    pending: Arc<AtomicBool>,
}

impl Signals {
    pub fn catch() -> Self {
        let [pending, interrupted] = [Arc::default(), Arc::default()];
        let impatience =
            flag::register_conditional_default(consts::SIGINT, Arc::clone(&interrupted))
                .and_then(|_| flag::register(consts::SIGINT, interrupted));
        let closing = consts::TERM_SIGNALS.iter().chain(&[HANG_UP]);
        let closing = closing.map(|&signal| flag::register(signal, Arc::clone(&pending)));
        for cause in closing.chain([impatience]).filter_map(Result::err) {
            log::warn!("a signal cannot be caught: {cause}");
        }
        Self { pending }
    }

    pub fn take(&self) -> bool {
        self.pending.swap(false, Ordering::Relaxed)
    }
}
