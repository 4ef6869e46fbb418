//! How fast the game runs backward while the key is held.

use std::time::Duration;

const STEP: Duration = Duration::from_millis(60);
/// A tap goes back by about a second, and gives time to let go.
const FIRST_TICKS: u32 = 4;
const FIRST_STEP: Duration = Duration::from_millis(250);
/// The ticks in a step double this often, up to a limit at which ten minutes pass in ten seconds.
const STEPS_TO_DOUBLE: u32 = 16;
const MOST_DOUBLINGS: u32 = 4;

pub struct Rewinding {
    due: Duration,
    steps: u32,
}

impl Rewinding {
    pub fn new(now: Duration) -> Self {
        Self { due: now, steps: 0 }
    }

    pub fn next_change(&self) -> Duration {
        self.due
    }

    /// How many ticks to go back by, if it is time.
    pub fn step(&mut self, now: Duration) -> Option<u32> {
        if now < self.due {
            return None;
        }
        let (ticks, wait) = match self.steps {
            0 => (FIRST_TICKS, FIRST_STEP),
            steps => (1 << (steps / STEPS_TO_DOUBLE).min(MOST_DOUBLINGS), STEP),
        };
        (self.due, self.steps) = (now + wait, self.steps + 1);
        Some(ticks)
    }
}
