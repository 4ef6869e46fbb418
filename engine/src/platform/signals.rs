//! Ctrl+C in the terminal, and the system shutting down.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use signal_hook::consts::TERM_SIGNALS;
use signal_hook::flag;

/// The first signal asks for the game to be saved and closed. A second ends the program at once.
pub struct Signals {
    pending: Arc<AtomicBool>,
}

impl Signals {
    pub fn catch() -> Self {
        let [pending, caught] = [Arc::default(), Arc::default()];
        for &signal in TERM_SIGNALS {
            let registered = flag::register_conditional_default(signal, Arc::clone(&caught))
                .and_then(|_| flag::register(signal, Arc::clone(&caught)))
                .and_then(|_| flag::register(signal, Arc::clone(&pending)));
            if let Err(cause) = registered {
                log::warn!("signal {signal}: {cause}");
            }
        }
        Self { pending }
    }

    pub fn take(&self) -> bool {
        self.pending.swap(false, Ordering::Relaxed)
    }
}
