//! The events that are waiting to happen, in the order in which they will.

pub(crate) mod dispatch;
mod event;
mod merging;

pub(crate) use self::event::{Event, EventKind, Receiver};
use crate::rules::Rules;

/// The original stops with an error at about 500. Only a runaway dungeon gets here, and then
/// further events are dropped.
pub(crate) const MOST_EVENTS: usize = 8192;

/// An event's place in the table. It breaks ties, so it is handed out as the original does.
pub(crate) type EventSlot = u16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Entry {
    event: Event,
    serial: u16,
}

/// Sorts in running order: by time, rank, priority, serial and slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Turn(u128);

impl Turn {
    fn of(entry: &Entry, slot: EventSlot) -> Self {
        let Event {
            due,
            priority,
            kind,
            ..
        } = entry.event;
        let within_tick = u64::from(!kind.rank()) << 40
            | u64::from(!priority) << 32
            | u64::from(entry.serial) << 16
            | u64::from(slot);
        Self(u128::from(due) << 64 | u128::from(within_tick))
    }

    fn due(self) -> u32 {
        (self.0 >> 64) as u32
    }

    fn slot(self) -> EventSlot {
        self.0 as EventSlot
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Timeline {
    slots: Vec<Option<Entry>>,
    /// The free slots of `slots`; the last is used next.
    free: Vec<EventSlot>,
    /// The next to run is last.
    order: Vec<Turn>,
    /// Only where events have serials.
    next_serial: Option<u16>,
    reuses_lowest_slot: bool,
}

impl Timeline {
    /// A timeline that holds these events in these slots.
    pub fn with_slots(mut events: Vec<Option<Event>>, rules: &Rules) -> Self {
        events.truncate(
            events
                .iter()
                .rposition(Option::is_some)
                .map_or(0, |last| last + 1),
        );
        let mut timeline = Self {
            slots: vec![None; events.len()],
            free: Vec::new(),
            order: Vec::new(),
            next_serial: rules.events_have_serials.then_some(1),
            reuses_lowest_slot: rules.events_take_lowest_slot,
        };
        for (slot, event) in events.into_iter().enumerate().rev() {
            match event {
                Some(event) => timeline.insert(slot as EventSlot, Entry { event, serial: 0 }),
                None => timeline.free.push(slot as EventSlot),
            }
        }
        timeline
    }

    pub fn len(&self) -> usize {
        self.order.len()
    }

    pub fn has_room(&self) -> bool {
        self.len() < MOST_EVENTS
    }

    /// The waiting events, by slot.
    pub fn events(&self) -> impl Iterator<Item = (EventSlot, &Event)> {
        let slots = self.slots.iter().zip(0..);
        slots.filter_map(|(entry, slot)| Some((slot, &entry.as_ref()?.event)))
    }

    pub fn running_order(&self) -> impl Iterator<Item = EventSlot> {
        self.order.iter().rev().map(|turn| turn.slot())
    }

    pub fn find(&self, wanted: impl Fn(&Event) -> bool) -> Option<(EventSlot, Event)> {
        self.events()
            .find(|(_, event)| wanted(event))
            .map(|(slot, event)| (slot, *event))
    }

    /// Adds an event, unless a waiting one absorbs it.
    pub fn schedule(&mut self, mut event: Event) -> Option<EventSlot> {
        log::trace!(target: "events", "schedule {event:?}");
        if merging::absorb(self, &mut event) || !self.has_room() {
            return None;
        }
        let serial = self.take_serial();
        let slot = self.free.pop().unwrap_or_else(|| {
            self.slots.push(None);
            (self.slots.len() - 1) as EventSlot
        });
        self.insert(slot, Entry { event, serial });
        Some(slot)
    }

    /// Takes out the next event if it is due by `now`.
    pub fn pop_due(&mut self, now: u32) -> Option<Event> {
        let slot = self.order.pop_if(|turn| turn.due() <= now)?.slot();
        self.release(slot);
        self.slots[usize::from(slot)]
            .take()
            .map(|entry| entry.event)
    }

    pub fn cancel(&mut self, slot: EventSlot) {
        if self.extract(slot).is_some() {
            self.release(slot);
        }
    }

    /// Goes upward through the slots, which decides the order in which they are used again.
    pub fn cancel_all(&mut self, unwanted: impl Fn(&Event) -> bool) {
        for slot in 0..self.slots.len() {
            if self.slots[slot]
                .as_ref()
                .is_some_and(|entry| unwanted(&entry.event))
            {
                self.cancel(slot as EventSlot);
            }
        }
    }

    /// Changes a waiting event, which keeps its slot and serial.
    pub fn alter(&mut self, slot: EventSlot, change: impl FnOnce(&mut Event)) {
        if let Some(mut entry) = self.extract(slot) {
            change(&mut entry.event);
            self.insert(slot, entry);
        }
    }

    fn due_at(&self, due: u32) -> impl Iterator<Item = (EventSlot, Event)> {
        let first = self.order.partition_point(|turn| turn.due() > due);
        let turns = self.order[first..]
            .iter()
            .take_while(move |turn| turn.due() == due);
        turns.filter_map(|turn| Some((turn.slot(), self.slots[usize::from(turn.slot())]?.event)))
    }

    fn insert(&mut self, slot: EventSlot, entry: Entry) {
        let turn = Turn::of(&entry, slot);
        self.order
            .insert(self.order.partition_point(|&other| other > turn), turn);
        self.slots[usize::from(slot)] = Some(entry);
    }

    fn extract(&mut self, slot: EventSlot) -> Option<Entry> {
        let entry = self.slots[usize::from(slot)].take()?;
        let turn = Turn::of(&entry, slot);
        self.order
            .remove(self.order.partition_point(|&other| other > turn));
        Some(entry)
    }

    fn release(&mut self, slot: EventSlot) {
        if self.reuses_lowest_slot {
            self.free
                .insert(self.free.partition_point(|&other| other > slot), slot);
        } else {
            self.free.push(slot);
        }
    }

    fn take_serial(&mut self) -> u16 {
        let Some(serial) = self.next_serial else {
            return 0;
        };
        if serial == u16::MAX {
            self.renumber();
        }
        // CSBWin's flaw: it wraps to 0 all the same, so new events overtake old ones for a while.
        self.next_serial = Some(serial.wrapping_add(1));
        serial
    }

    /// Closes the gaps between the blocks of 32 serials that are in use.
    fn renumber(&mut self) {
        let mut blocks: Vec<u16> = self.slots.iter().flatten().map(|e| e.serial / 32).collect();
        blocks.sort_unstable();
        blocks.dedup();
        for turn in &mut self.order {
            if let Some(entry) = &mut self.slots[usize::from(turn.slot())] {
                let rank = blocks.partition_point(|&block| block < entry.serial / 32) as u16;
                entry.serial = 32 * rank + entry.serial % 32;
                *turn = Turn::of(entry, turn.slot());
            }
        }
    }
}
