//! The order in which a save lists its pending events.

use std::cmp::Reverse;

use torchlit_formats::save::{Event, EventKind};

/// The used slots, soonest first. In that order they are also a heap, as the game needs.
pub fn running_order(events: &[Event]) -> Vec<u16> {
    let mut used: Vec<(u16, &Event)> = (0..=u16::MAX)
        .zip(events)
        .filter(|(_, event)| event.kind != EventKind::Free)
        .collect();
    used.sort_by_key(|&(slot, event)| {
        (
            event.due,
            Reverse((event.kind.number(), event.priority)),
            slot,
        )
    });
    used.into_iter().map(|(slot, _)| slot).collect()
}

/// The heap as it was `written`, unless the events have been changed so that it is no longer one.
///
/// Which of two events of one tick runs first can depend on their places in it.
pub fn restored(written: Vec<u16>, events: &[Event]) -> Vec<u16> {
    let fresh = running_order(events);
    let [mut written_slots, mut used_slots] = [written.clone(), fresh.clone()];
    written_slots.sort_unstable();
    used_slots.sort_unstable();
    let due = |position: usize| events[usize::from(written[position])].due;
    let is_heap = || (1..written.len()).all(|child| due((child - 1) / 2) <= due(child));
    if written_slots == used_slots && is_heap() {
        written
    } else {
        fresh
    }
}
