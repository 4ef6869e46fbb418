//! Keeping the screen on during play by controller, which no desktop counts as activity.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

/// A player who has pressed nothing for this long has left, and the screen may do as it likes.
const PATIENCE: Duration = Duration::from_secs(60);

/// The desktop may be slow to answer, so a thread does the asking, from the first press on.
#[derive(Default)]
pub struct Awake(Option<Sender<()>>);

impl Awake {
    pub fn note_press(&mut self) {
        let sender = self.0.get_or_insert_with(|| {
            let (sender, presses) = mpsc::channel();
            thread::spawn(move || keep_awake(&presses));
            sender
        });
        // It fails only if the thread has gone, and then there is nobody to tell.
        let _ = sender.send(());
    }
}

fn keep_awake(presses: &Receiver<()>) {
    while presses.recv().is_ok() {
        let _until_dropped = keepawake::Builder::default()
            .display(true)
            .app_name("Torchlit")
            .app_reverse_domain("torchlit")
            .reason("A game is being played with a controller")
            .create()
            .inspect_err(|cause| log::debug!("the screen saver was not held off: {cause}"));
        while presses.recv_timeout(PATIENCE).is_ok() {}
    }
}
