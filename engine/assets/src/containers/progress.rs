//! How far a search has got, for whoever waits for it.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};

/// It counts the files of the folders and of the outermost containers, whose number is soon known.
#[derive(Debug, Default)]
pub struct Progress {
    done: AtomicUsize,
    known: AtomicUsize,
    is_cancelled: AtomicBool,
}

impl Progress {
    /// How many files have been looked at, and how many are known of so far.
    pub fn files(&self) -> (usize, usize) {
        let done = self.done.load(Relaxed);
        (done, self.known.load(Relaxed).max(done))
    }

    /// Makes the search fail at its next file.
    pub fn cancel(&self) {
        self.is_cancelled.store(true, Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.is_cancelled.load(Relaxed)
    }

    pub(super) fn restart(&self) {
        self.done.store(0, Relaxed);
        self.known.store(0, Relaxed);
    }

    pub(super) fn expect(&self, files: usize) {
        self.known.fetch_add(files, Relaxed);
    }

    pub(super) fn step(&self) {
        self.done.fetch_add(1, Relaxed);
    }
}
