//! Creatures turn a quarter at a time, and not all at once.

use super::Mind;
use crate::state::creatures::Size;
use crate::state::geometry::Direction;

impl Mind<'_> {
    /// Two half-size creatures fill the square, and can only turn together.
    fn is_pair(&self) -> bool {
        self.info.size == Size::Half && self.count > 1
    }

    pub(super) fn turn_creature(&mut self, creature: usize, mut direction: Direction) {
        let this_turn = Some((self.game.now, self.slot));
        if self.is_pair() && self.game.creatures.pair_turned == this_turn {
            return;
        }
        if self.active().facings[creature] == direction.opposite() {
            direction = direction + self.game.random.quarter_turn();
        }
        self.active().facings[creature] = direction;
        if self.is_pair() {
            self.active().facings[creature ^ 1] = direction;
            self.game.creatures.pair_turned = this_turn;
        }
    }

    /// The first creature always turns, and each of the others half the time.
    pub(super) fn turn_group(&mut self, direction: Direction) {
        for creature in (0..self.count - usize::from(self.is_pair())).rev() {
            if creature == 0 || self.game.random.heads() {
                self.turn_creature(creature, direction);
            }
        }
    }

    pub(super) fn look_round(&mut self) {
        let direction = self.any_direction();
        self.turn_group(direction);
    }
}
