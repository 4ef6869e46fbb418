//! Which way one square lies from another, and who is hit first from that side.

use crate::state::geometry::{Cell, Direction, Place};
use crate::state::random::Random;

/// The best direction toward something, and the next best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bearing {
    pub main: Direction,
    pub second: Direction,
}

impl Bearing {
    /// Always draws exactly once, even where the caller wants only `main`.
    #[track_caller]
    pub fn take(from: Place, to: Place, random: &mut Random) -> Self {
        let (dx, dy) = from.to(to);
        let vertical = if dy < 0 {
            Direction::North
        } else {
            Direction::South
        };
        let horizontal = if dx < 0 {
            Direction::West
        } else {
            Direction::East
        };
        let (main, second) = if dx == 0 {
            (vertical, Direction::North + random.quarter_turn())
        } else if dy == 0 {
            (horizontal, Direction::West + random.quarter_turn())
        } else if (dx.abs() - dy.abs()).abs() <= 1 {
            let vertical_first = ((vertical as u8) < horizontal as u8) != random.heads();
            if vertical_first {
                (vertical, horizontal)
            } else {
                (horizontal, vertical)
            }
        } else {
            let main = if dy.abs() > dx.abs() {
                vertical
            } else {
                horizontal
            };
            (main, main + random.quarter_turn())
        };
        Self { main, second }
    }

    pub fn reversed(self) -> Self {
        Self {
            main: self.main.opposite(),
            second: self.second.opposite(),
        }
    }
}

/// The cells of the victim's square in the order that a blow tries them: the near row before the
/// far one, and in each the attacker's own lane first.
pub(crate) fn exposed_cells(
    victim: Place,
    attacker: Place,
    attacker_cell: Cell,
    random: &mut Random,
) -> [Cell; 4] {
    let toward = Bearing::take(victim, attacker, random).main;
    let own_lane = attacker_cell.side(toward).front_cell(toward);
    let other_lane = own_lane.next_in_lane(toward + 1);
    [
        own_lane,
        other_lane,
        own_lane.next_in_lane(toward),
        other_lane.next_in_lane(toward),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blows_try_the_near_row_and_their_own_lane_first() {
        let victim = Place::new(0, 5, 5);
        let order = |from, cell| {
            exposed_cells(victim, victim.step(from), cell, &mut Random::new(0)).map(|c| c as u8)
        };
        assert_eq!(order(Direction::North, Cell::SouthWest), [0, 1, 3, 2]);
        assert_eq!(order(Direction::East, Cell::SouthWest), [2, 1, 3, 0]);
        assert_eq!(order(Direction::South, Cell::NorthEast), [2, 3, 1, 0]);
        assert_eq!(order(Direction::West, Cell::NorthEast), [0, 3, 1, 2]);
    }
}
