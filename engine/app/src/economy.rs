//! On a slow machine, the smooth view gives up pixels to keep its frames.

use std::time::Duration;

/// What drawing may take of the 16.7 ms of a frame. The rest is for showing it.
const BUDGET: Duration = Duration::from_millis(12);
/// So many frames in a row must agree, since any one may have been held up by something else.
const SLOW_FRAMES: u32 = 6;
const QUICK_FRAMES: u32 = 180;
/// Drawing flames takes at most this share of a core, since showing them may take as much again.
const FLICKER_SHARE: u32 = 20;
const QUICKEST_FLICKER: Duration = Duration::from_millis(110);
const SLOWEST_FLICKER: Duration = Duration::from_millis(250);

#[derive(Clone, Copy, Debug, Default)]
pub struct Economy {
    /// By how much the interface's pixels are smaller in the picture than in the window. The whole
    /// picture shrinks with them, so they stay sharp and in their places.
    saved: i32,
    slow: u32,
    quick: u32,
    /// What a frame has lately taken.
    usual: Duration,
}

impl Economy {
    /// The size of the interface's pixels in the picture, when in the window it is `full`.
    pub fn scale(&self, full: i32) -> i32 {
        (full - self.saved).max(1)
    }

    /// Takes note of how long a new picture of the dungeon took.
    pub fn note(&mut self, took: Duration, full: i32) {
        let scale = self.scale(full);
        let if_larger = took * ((scale + 1).pow(2) as u32) / (scale.pow(2) as u32);
        self.usual = (self.usual * 7 + took.min(SLOWEST_FLICKER)) / 8;
        self.slow = if took > BUDGET { self.slow + 1 } else { 0 };
        self.quick = if if_larger < BUDGET * 3 / 4 {
            self.quick + 1
        } else {
            0
        };
        let wanted = match (self.slow, self.quick) {
            (SLOW_FRAMES.., _) => scale - 1,
            (_, QUICK_FRAMES..) => scale + 1,
            _ => return,
        };
        (self.saved, self.slow, self.quick) = (full - wanted.clamp(1, full), 0, 0);
    }

    /// From one picture to the next while only flames move.
    pub fn flicker_interval(&self) -> Duration {
        (self.usual * FLICKER_SHARE).clamp(QUICKEST_FLICKER, SLOWEST_FLICKER)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The scale after many frames on a machine that takes so long at the full scale of 4.
    fn settled(economy: &mut Economy, milliseconds: u64) -> i32 {
        for _ in 0..1000 {
            let share = economy.scale(4).pow(2) as u32;
            economy.note(Duration::from_millis(milliseconds) * share / 16, 4);
        }
        economy.scale(4)
    }

    #[test]
    fn the_picture_shrinks_until_it_is_quick_enough_and_grows_again_when_it_can() {
        let mut economy = Economy::default();
        let scales = [8, 20, 40, 900, 5].map(|took| settled(&mut economy, took));
        assert_eq!(scales, [4, 3, 2, 1, 4]);
    }

    #[test]
    fn one_slow_frame_changes_nothing() {
        let mut economy = Economy::default();
        economy.note(Duration::from_secs(1), 4);
        assert_eq!(economy.scale(4), 4);
    }
}
