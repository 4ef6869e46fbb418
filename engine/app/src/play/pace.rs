//! When the next tick is due.

use std::time::Duration;

/// One period of the PC's timer, which runs at 1,193,182 / 65,536 Hz.
const PERIOD: Duration = Duration::from_nanos(54_925_401);
pub const AWAKE: Duration = PERIOD.saturating_mul(4);
pub const ASLEEP: Duration = PERIOD;
/// Ticks that a slow display has held up are made good. After a longer gap, such as a menu or a
/// suspended machine, the game just carries on.
const CATCH_UP: Duration = Duration::from_millis(300);

#[derive(Clone, Copy, Debug)]
pub struct Metronome {
    due: Duration,
}

pub fn ticks_in(seconds: u64) -> u32 {
    Duration::from_secs(seconds).div_duration_f64(AWAKE).ceil() as u32
}

impl Metronome {
    pub fn starting(due: Duration) -> Self {
        Self { due }
    }

    pub fn due(self) -> Duration {
        self.due
    }

    /// Notes that a tick of this length began. It may be early, if a command cut the last short.
    pub fn begin_tick(&mut self, now: Duration, length: Duration) {
        self.due = match now.checked_sub(self.due) {
            Some(late) if late <= CATCH_UP => self.due + length,
            Some(_) => now + length,
            // The original's timer runs freely, so part of the first period is already gone.
            None => {
                let periods_early = (self.due - now).div_duration_f64(PERIOD).ceil() as u32;
                (self.due + length).saturating_sub(PERIOD * periods_early)
            }
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Counts the ticks when the loop only comes round at these times.
    fn ticks(times: impl Iterator<Item = Duration>) -> usize {
        let (mut pace, mut count) = (Metronome::starting(Duration::ZERO), 0);
        for now in times {
            while pace.due() <= now {
                pace.begin_tick(now, AWAKE);
                count += 1;
            }
        }
        count
    }

    #[test]
    fn a_minute_has_the_same_ticks_on_any_display() {
        for frame in [1, 16, 75, 250] {
            let times = (0..=60_000).step_by(frame).map(Duration::from_millis);
            assert_eq!(ticks(times), 274, "{frame} ms a frame");
        }
    }

    #[test]
    fn no_burst_follows_a_suspend() {
        assert_eq!(ticks([0, 3600].map(Duration::from_secs).into_iter()), 2);
    }

    #[test]
    fn the_tick_after_a_shortened_one_ends_on_the_timer() {
        let mut pace = Metronome::starting(Duration::ZERO);
        pace.begin_tick(Duration::ZERO, AWAKE);
        pace.begin_tick(PERIOD * 3 / 2, AWAKE);
        assert_eq!(pace.due(), PERIOD * 5);
    }
}
