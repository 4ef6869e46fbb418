//! Choosing a square and stepping onto it. Each of these ends the event.

use super::Mind;
use crate::rules::bearing::Bearing;
use crate::rules::creatures::stop_attacking;
use crate::rules::movement::groups::move_group;
use crate::rules::sound;
use crate::state::creatures::{Mode, Reaction, Traits};
use crate::state::geometry::{Direction, Place};
use crate::state::sound::Sound;

impl Mind<'_> {
    /// Steps toward something, or round what is in the way.
    pub(super) fn head(&mut self, bearing: Bearing, bold: bool) {
        if let Some(direction) = self.find_way(bearing, bold) {
            self.step(direction, self.origin.step(direction));
        } else if self.info.is(Traits::ARCHENEMY) {
            self.hop(bearing);
        } else {
            self.turn_group(bearing.main);
            self.rest();
        }
    }

    fn find_way(&mut self, Bearing { main, second }: Bearing, bold: bool) -> Option<Direction> {
        if self.probe(main, bold) {
            return Some(main);
        }
        let still_bold = bold && self.game.random.heads();
        if self.probe(second, still_bold) {
            Some(second)
        } else if self.probe(second.opposite(), false) {
            Some(second.opposite())
        } else {
            (self.roll(4) == 0 && self.probe(main.opposite(), false)).then_some(main.opposite())
        }
    }

    /// Steps anywhere, though seldom straight back. Running into the party starts a fight.
    pub(super) fn roam(&mut self) {
        let first = self.any_direction();
        for direction in (0..4).map(|turns| first + turns) {
            let next = self.origin.step(direction);
            let is_considered = next != self.active().previous || self.roll(4) == 0;
            if is_considered && self.probe(direction, false) {
                return self.step(direction, next);
            }
            // ORIGINAL BUG: after a direction that was passed over, this is still the finding of
            // an earlier probe, perhaps another group's, so a group can attack thin air.
            if self.game.creatures.probe_met_party {
                if !self.reacts_to(Reaction::Danger) && self.info.can_attack() && !self.passes_by()
                {
                    return self.begin_attack();
                }
                self.note_party();
            }
        }
        self.stay();
    }

    fn passes_by(&mut self) -> bool {
        self.game.rules.roamers_may_pass_by
            && self.gap % 16 == 5
            && self.has_way_out()
            && self.roll(2) == 0
    }

    /// An archenemy jumps two squares, over anything but a fluxcage. The more cages he meets, the
    /// more ways he tries.
    fn hop(&mut self, Bearing { main, second }: Bearing) {
        self.has_way_out();
        for (direction, cages) in [
            (main, 0),
            (second, 0),
            (second.opposite(), 1),
            (main.opposite(), 2),
        ] {
            let over = self.origin.step(direction);
            if self.probes.cages_met >= cages
                && !self.probes.caged[direction as usize]
                && self.probe_from(over, direction, false)
            {
                sound::play(self.game, Sound::Buzz, over.step(direction));
                return self.step(direction, over.step(direction));
            }
        }
        self.turn_group(main);
        self.rest();
    }

    /// A group that has only just moved turns toward the square and waits.
    fn step(&mut self, direction: Direction, to: Place) {
        let now = self.game.now;
        let wait = self.pace / 2 - self.active().rested(now);
        if wait > 0 {
            self.pace = wait;
            return self.linger(Some(direction));
        }
        let Some(arrival) = move_group(self.game, self.id, Some(self.origin), to) else {
            return;
        };
        self.here = arrival;
        self.active().previous = self.origin;
        self.active().last_move = now as u8;
        self.turn_group(direction);
        if self.is_startled() {
            if self.mode == Mode::Attack {
                self.group().mode = Mode::Approach;
            }
            stop_attacking(self.game, self.id, self.origin);
        }
        self.rest();
    }

    pub(super) fn stay(&mut self) {
        if self.info.is(Traits::ARCHENEMY)
            && (self.reacts_to(Reaction::Danger) || self.roll(4) == 0)
        {
            let main = self.any_direction();
            self.hop(Bearing {
                main,
                second: main + 1,
            });
        } else {
            self.linger(None);
        }
    }

    fn linger(&mut self, intended: Option<Direction>) {
        let is_restless = self.roll(4) == 0 || self.seen <= self.info.smell;
        if is_restless && !self.reacts_to(Reaction::Danger) {
            let direction = intended.unwrap_or_else(|| self.any_direction());
            self.turn_group(direction);
        }
        if !self.is_startled() {
            self.rest();
        }
    }

    fn is_startled(&self) -> bool {
        self.reacts_to(Reaction::Missile) || self.reacts_to(Reaction::Danger)
    }
}
