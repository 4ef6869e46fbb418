//! Work on the player's files that may take longer than a frame.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};

use torchlit_assets::containers::{Progress, Tree};
use torchlit_assets::failure::Failure;

use crate::host::Host;

/// Dropping it stops the work.
pub struct Pending<T> {
    /// The work holds the only other reference, for as long as it goes on.
    progress: Arc<Progress>,
    outcome: Receiver<T>,
}

impl<T: Send + 'static> Pending<T> {
    pub fn start(
        host: &dyn Host,
        work: impl FnOnce(&dyn Tree, &Progress) -> T + Send + 'static,
    ) -> Self {
        let (progress, (sender, outcome)) = (Arc::new(Progress::default()), channel());
        let shared = Arc::clone(&progress);
        host.with_files(Box::new(move |tree| drop(sender.send(work(tree, &shared)))));
        Self { progress, outcome }
    }

    pub fn is_over(&self) -> bool {
        Arc::strong_count(&self.progress) == 1
    }

    /// Waits for the outcome, if the work is not over. There is only one to take.
    pub fn take(&self) -> Result<T, Failure> {
        let crashed = |_| Failure::new("the search has crashed, which is a fault in Torchlit");
        self.outcome.recv().map_err(crashed)
    }

    /// How many files have been looked at, and how many are known of so far.
    pub fn files(&self) -> (usize, usize) {
        self.progress.files()
    }
}

impl<T> Drop for Pending<T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}
