//! What one creature does in a fight: recover, turn, close up or strike.

use super::Mind;
use crate::rules::creatures::death::Deaths;
use crate::rules::creatures::stop_attacking;
use crate::rules::projectiles::collisions;
use crate::state::creatures::{Cells, Mode, Size, Traits, Who};
use crate::state::geometry::Cell;

impl Mind<'_> {
    pub(super) fn fight(&mut self, creature: usize) {
        if self.mode == Mode::Flee {
            self.rejoin_group();
            return self.flee();
        }
        if self.active().poses[creature].attacking {
            return self.recover(creature);
        }
        if creature >= self.count {
            return;
        }
        self.seen = self.sight(Who::one(creature));
        if self.seen > 0 {
            self.note_party();
        }
        if self.count == 1 && self.info.size != Size::Full && self.fidget() == Deaths::All {
            return;
        }

        let facing = self.active().facings[creature];
        let faces_party = self.info.is(Traits::ALL_ROUND) || facing == self.toward.main;
        if self.seen == 0 || !faces_party {
            self.line_up(creature);
        } else if !self.commits() {
            self.break_off();
            self.chase();
        } else if let Some(cell) = self.hanging_back(creature) {
            self.close_up(creature, cell);
        } else {
            let attacked = self.attack(creature);
            let look = self.new_pose(Who::one(creature), attacked);
            let ticks = self.info.strike_ticks + self.roll(2);
            self.finish(Who::one(creature), self.after(ticks), Some(look));
        }
    }

    /// The others' events go, and this one becomes the group's.
    fn rejoin_group(&mut self) {
        if self.count > 1 {
            stop_attacking(self.game, self.id, self.origin);
        }
    }

    fn break_off(&mut self) {
        self.group().mode = Mode::Approach;
        self.rejoin_group();
    }

    fn recover(&mut self, creature: usize) {
        let look = self.new_pose(Who::one(creature), false);
        let mut ticks = self.info.attack_ticks + self.roll(4) - 1;
        if self.info.attack_ticks > 15 {
            ticks += self.roll(8) - 2;
        }
        self.finish(Who::one(creature), self.after(ticks), Some(look));
    }

    /// It turns to the party if any of the group can see it.
    fn line_up(&mut self, creature: usize) {
        if self.sight(Who::All) == 0 {
            self.break_off();
            return self.search();
        }
        self.note_party();
        self.turn_creature(creature, self.toward.main);
        self.finish(Who::one(creature), self.after(2), Some(self.after(2)));
    }

    /// The longer its range, the more often it would rather come closer.
    fn commits(&mut self) -> bool {
        let range = self.info.attack_range;
        let may_fire_wide = range > 1 && !self.game.rules.casters_need_a_straight_line;
        self.seen <= range
            && (self.party_is_in_line() || (may_fire_wide && self.roll(8) == 0))
            && self.roll(16) + 1 >= range
    }

    /// Its cell, if it is in the back row and cannot strike from there.
    fn hanging_back(&mut self, creature: usize) -> Option<Cell> {
        if self.info.attack_range != 1 {
            return None;
        }
        let is_content = self.info.is(Traits::PREFERS_BACK_ROW)
            && self.roll(4) != 0
            && self.info.is(Traits::HITS_ANY_CHAMPION);
        let cell = self.group().cells.of(creature)?;
        (!is_content && self.info.size == Size::Quarter && !cell.is_in_front(self.toward.main))
            .then_some(cell)
    }

    fn close_up(&mut self, creature: usize, cell: Cell) {
        if self.count == 1 && self.game.random.heads() {
            if !self.game.rules.lone_creatures_hang_back {
                self.group().cells = Cells::CENTRED;
            }
        } else if let Some(next) = self.gap_ahead_of(cell) {
            match self.brush_missiles() {
                Deaths::All => return,
                Deaths::Some => {}
                Deaths::None => self.group().cells.set(creature, next),
            }
        }
        let ticks = (i32::from(self.info.move_ticks) / 2 + self.roll(2)).max(1);
        self.finish(Who::one(creature), self.after(ticks), None);
    }

    /// The cell in front, or half the time the one beside if that is taken.
    fn gap_ahead_of(&mut self, cell: Cell) -> Option<Cell> {
        let is_free = |mind: &Self, cell| mind.game.creature_in(mind.id, cell).is_none();
        let ahead = cell.next_in_lane(self.toward.main);
        if is_free(self, ahead) {
            return Some(ahead);
        }
        (self.game.random.heads() && is_free(self, ahead.opposite())).then_some(ahead.opposite())
    }

    /// A creature on its own drifts about its square.
    fn fidget(&mut self) -> Deaths {
        let roll = self.roll(256);
        let next = match (self.group().cells.of(0), roll) {
            (Some(cell), 0..8) => cell + if roll % 2 == 1 { 1 } else { -1 },
            (None, 0..8) => Cell::from_number(roll),
            (_, 8..64) => {
                self.group().cells = Cells::CENTRED;
                return Deaths::None;
            }
            _ => return Deaths::None,
        };
        if self.info.size != Size::Quarter || self.seen == 1 {
            return Deaths::None;
        }
        let deaths = self.brush_missiles();
        self.group().cells = Cells::alone_in(next);
        deaths
    }

    /// ORIGINAL BUG: it looks for missiles in the cell that is numbered like the whole group's
    /// byte of cells, so a creature with company seldom walks into one.
    fn brush_missiles(&mut self) -> Deaths {
        let cell = self.group().cells.as_single_cell();
        cell.map_or(Deaths::None, |cell| {
            collisions::creature_shifts(self.game, self.origin, cell)
        })
    }
}
