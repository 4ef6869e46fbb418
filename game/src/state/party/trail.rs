//! The party's scent, which creatures follow and magic footprints show.

use std::ops::Range;

use crate::state::geometry::Place;
use crate::state::switches::Rules;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Scent {
    pub place: Place,
    pub strength: u8,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Trail {
    /// Oldest first.
    pub scents: Vec<Scent>,
    /// The scents that show as footprints.
    pub footprints: Range<usize>,
    pub last_move: i32,
}

impl Trail {
    pub const LENGTH: usize = 24;

    fn newest_on(&self, place: Place) -> Option<usize> {
        self.scents.iter().rposition(|scent| scent.place == place)
    }

    pub fn has_footprints(&self, place: Place) -> bool {
        let is_print = |position| self.footprints.contains(&position);
        !self.footprints.is_empty() && self.newest_on(place).is_some_and(is_print)
    }

    /// The strength of the scent on `place`, and where the party went from there.
    pub fn lead_from(&self, place: Place) -> Option<(i32, Place)> {
        let position = self.newest_on(place)?;
        let next = self
            .scents
            .get(position + 1)
            .map_or(Place::default(), |scent| scent.place);
        Some((self.scents[position].strength.into(), next))
    }

    /// Marks a move. The square that was left smells the stronger, the longer the party stayed.
    pub fn lay(&mut self, from: Option<Place>, to: Place, now: i32, printing: bool, rules: &Rules) {
        if self.scents.len() >= Self::LENGTH {
            self.forget_oldest();
        }
        let stay = now.wrapping_sub(self.last_move) as u16;
        let left = from.unwrap_or(Place::new(0, 31, 0)).on_map(to.map);
        self.refresh(left, rules, |strength| {
            u16::from(strength).wrapping_add(stay).min(80) as u8
        });
        self.last_move = now;
        self.scents.push(Scent {
            place: to,
            strength: 0,
        });
        if printing {
            self.footprints.end = self.scents.len();
        }
        self.refresh(to, rules, |strength| strength.max(24));
    }

    fn refresh(&mut self, place: Place, rules: &Rules, change: impl Fn(u8) -> u8) {
        let length = self.scents.len();
        let mut new = None;
        for position in 0..length {
            // ORIGINAL BUG: it searches from one end of the trail and writes from the other, so
            // the wrong squares are refreshed.
            let mirrored = length - 1 - position;
            let refreshed = if rules.whole_trail_refreshes {
                mirrored > 0
            } else {
                self.scents[position].place == place
            };
            if refreshed {
                let strength = &mut self.scents[mirrored].strength;
                *strength = *new.get_or_insert(change(*strength));
            }
        }
    }

    /// Weakens all but the newest scent.
    pub fn fade(&mut self, party: Place, rules: &Rules) {
        let mut position = 0;
        while position + 1 < self.scents.len() {
            let scent = &mut self.scents[position];
            if scent.place != party || rules.whole_trail_refreshes {
                scent.strength = scent.strength.saturating_sub(1);
                if scent.strength == 0 && position == 0 {
                    self.forget_oldest();
                    if rules.whole_trail_refreshes {
                        return;
                    }
                    continue;
                }
            }
            position += 1;
        }
    }

    fn forget_oldest(&mut self) {
        self.scents.remove(0);
        let Range { start, end } = self.footprints;
        self.footprints = start.saturating_sub(1)..end.saturating_sub(1);
    }
}
