//! The order in which events run.
//!
//! It is a binary heap with exactly the original's sifting, because the original's order is not a
//! consistent one: which of two events runs first can depend on where they lie in the heap.

use super::EventSlot;
use super::event::Event;

/// An event's claim to run next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Turn {
    /// The lower runs first. From the top it holds the due time, the rank and the priority (both
    /// reversed), and the serial, so that most of the game's work is one comparison.
    key: u64,
    pub slot: EventSlot,
}

impl Turn {
    #[inline]
    pub fn new(event: &Event, serial: u16, slot: EventSlot) -> Self {
        let standing = u16::from_be_bytes([!event.kind.rank(), !event.priority]);
        let key = u64::from(event.due) << 32 | u64::from(standing) << 16 | u64::from(serial);
        Self { key, slot }
    }

    pub fn due(self) -> u32 {
        (self.key >> 32) as u32
    }

    pub fn serial(self) -> u16 {
        self.key as u16
    }

    pub fn set_serial(&mut self, serial: u16) {
        self.key = self.key & !0xFFFF | u64::from(serial);
    }

    fn with_slot(self) -> u128 {
        u128::from(self.key) << 64 | u128::from(self.slot)
    }

    fn shares_time_and_rank(self, other: Self) -> bool {
        (self.key ^ other.key) >> 24 == 0
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Queue {
    pub turns: Vec<Turn>,
    /// Priority always outranks the serial and the slot.
    pub is_consistent: bool,
}

impl Queue {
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

    /// Moves a turn to its place.
    #[inline(always)]
    pub fn sift(&mut self, start: usize) {
        if self.is_consistent {
            sift(&mut self.turns, start, |a, b| a.with_slot() < b.with_slot());
        } else {
            // ORIGINAL BUG: a lower slot wins even against a higher priority, so each of two
            // events can count as the earlier. Quick creatures do not always act first.
            sift(&mut self.turns, start, |a, b| {
                a.key < b.key || (a.shares_time_and_rank(b) && a.slot <= b.slot)
            });
        }
    }
}

/// Up as far as it goes, or failing that down.
#[inline(always)]
fn sift(turns: &mut [Turn], start: usize, precedes: impl Fn(Turn, Turn) -> bool) {
    let (turn, mut position) = (turns[start], start);
    while position > 0 && precedes(turn, turns[(position - 1) / 2]) {
        turns[position] = turns[(position - 1) / 2];
        position = (position - 1) / 2;
    }
    if position == start {
        let mut child = 2 * position + 1;
        while child < turns.len() {
            if child + 1 < turns.len() {
                child += usize::from(precedes(turns[child + 1], turns[child]));
            }
            if !precedes(turns[child], turn) {
                break;
            }
            turns[position] = turns[child];
            (position, child) = (child, 2 * child + 1);
        }
    }
    turns[position] = turn;
}
