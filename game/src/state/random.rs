//! The original's random generator.

/// A linear congruential generator. The rules draw from one in exactly the original's order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Random {
    state: u32,
    draws: u32,
}

impl Random {
    /// A generator in the given state.
    pub fn new(state: u32) -> Self {
        Self { state, draws: 0 }
    }

    /// The state, from which all later draws follow.
    pub fn state(&self) -> u32 {
        self.state
    }

    pub(crate) fn set_state(&mut self, state: u32) {
        self.state = state;
    }

    /// How many draws were made so far, modulo 2³².
    pub(crate) fn draws(&self) -> u32 {
        self.draws
    }

    #[inline]
    #[track_caller]
    fn draw(&mut self, mask: u32, bound: u32) -> u32 {
        self.state = self.state.wrapping_mul(0xBB40_E62D).wrapping_add(11);
        self.draws = self.draws.wrapping_add(1);
        let output = (self.state >> 8) & mask;
        let result = if bound.is_power_of_two() {
            output & (bound - 1)
        } else {
            output % bound
        };
        if log::max_level() == log::Level::Trace {
            log_draw(bound, result);
        }
        result
    }

    /// All 16 bits of one draw.
    #[track_caller]
    pub fn word(&mut self) -> u16 {
        self.draw(0xFFFF, 0x1_0000) as u16
    }

    /// A number from 0 up to `bound`. An empty range gives 0 without a draw.
    #[track_caller]
    pub fn below(&mut self, bound: i32) -> i32 {
        if bound <= 0 {
            0
        } else {
            self.draw(0xFFFF, bound as u32) as i32
        }
    }

    /// As [`Self::below`], from 24 bits in place of 16.
    #[track_caller]
    pub(crate) fn wide_below(&mut self, bound: i32) -> i32 {
        self.draw(0xFF_FFFF, bound.max(1) as u32) as i32
    }

    /// True when the draw is odd.
    #[track_caller]
    pub(crate) fn heads(&mut self) -> bool {
        self.below(2) == 1
    }

    /// True when the draw is a multiple of `odds`.
    #[track_caller]
    pub(crate) fn one_in(&mut self, odds: i32) -> bool {
        self.below(odds) == 0
    }

    /// A quarter turn to the right (1) or to the left (3).
    #[track_caller]
    pub(crate) fn quarter_turn(&mut self) -> i32 {
        1 + (self.below(4) & 2)
    }
}

/// Kept apart, so that a draw is small enough to be compiled into the rule that makes it.
#[cold]
#[inline(never)]
#[track_caller]
fn log_draw(bound: u32, result: u32) {
    log::trace!(target: "draws", "rng {} {bound} {result}", std::panic::Location::caller());
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_gives_the_numbers_that_the_original_gives() {
        let mut random = Random::new(0x46BC);
        let words = [(); 5].map(|()| random.word());
        assert_eq!(words, [39255, 62201, 65420, 50459, 59327]);
        assert_eq!(random.state(), 0xDEE7_BF0B);
    }

    #[test]
    fn a_range_of_one_draws_and_an_empty_range_does_not() {
        let mut random = Random::new(1);
        assert_eq!((random.below(0), random.draws()), (0, 0));
        assert_eq!((random.below(1), random.draws()), (0, 1));
    }
}
