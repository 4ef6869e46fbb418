//! The order in which events run.
//!
//! It is a binary heap with exactly the original's sifting, because the original's order is not a
//! consistent one: which of two events runs first can depend on where they lie in the heap.

use super::{Event, EventSlot};

/// An event's claim to run next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Turn {
    /// The due time, and below it the kind's rank reversed.
    moment: u64,
    priority: u8,
    pub serial: u16,
    pub slot: EventSlot,
}

impl Turn {
    pub fn new(event: &Event, serial: u16, slot: EventSlot) -> Self {
        let moment = u64::from(event.due) << 8 | u64::from(!event.kind.rank());
        Self {
            moment,
            priority: event.priority,
            serial,
            slot,
        }
    }

    pub fn due(self) -> u32 {
        (self.moment >> 8) as u32
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Queue {
    pub turns: Vec<Turn>,
    /// Priority always outranks the serial and the slot.
    pub is_consistent: bool,
}

impl Queue {
    fn precedes(&self, a: Turn, b: Turn) -> bool {
        if a.moment != b.moment {
            a.moment < b.moment
        } else if self.is_consistent {
            (b.priority, a.serial, a.slot) < (a.priority, b.serial, b.slot)
        } else {
            // ORIGINAL BUG: a lower slot wins even against a higher priority, so each of two
            // events can count as the earlier. Quick creatures do not always act first.
            a.priority > b.priority || a.slot <= b.slot
        }
    }

    pub fn position(&self, slot: EventSlot) -> Option<usize> {
        self.turns.iter().position(|turn| turn.slot == slot)
    }

    pub fn push(&mut self, turn: Turn) {
        self.turns.push(turn);
        self.sift(self.turns.len() - 1);
    }

    pub fn remove(&mut self, position: usize) {
        self.turns.swap_remove(position);
        if position < self.turns.len() {
            self.sift(position);
        }
    }

    /// Moves a turn up as far as it goes, or failing that down.
    pub fn sift(&mut self, start: usize) {
        let (turn, mut position) = (self.turns[start], start);
        while position > 0 && self.precedes(turn, self.turns[(position - 1) / 2]) {
            self.turns[position] = self.turns[(position - 1) / 2];
            position = (position - 1) / 2;
        }
        if position == start {
            while let Some(child) = self.earlier_child(position)
                && self.precedes(self.turns[child], turn)
            {
                self.turns[position] = self.turns[child];
                position = child;
            }
        }
        self.turns[position] = turn;
    }

    fn earlier_child(&self, parent: usize) -> Option<usize> {
        let left = 2 * parent + 1;
        let first = *self.turns.get(left)?;
        let right_wins = self
            .turns
            .get(left + 1)
            .is_some_and(|&right| self.precedes(right, first));
        Some(left + usize::from(right_wins))
    }
}
