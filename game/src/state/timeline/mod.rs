//! The events that are waiting to happen, in the order in which they will.

mod event;
mod merging;
mod queue;

pub(crate) use self::event::{Event, EventKind, Receiver, Stage};
use self::queue::{Queue, Turn};
use crate::state::switches::Rules;

/// The original stops with an error at about 500. Only a runaway dungeon gets here, and then
/// further events are dropped.
pub(crate) const MOST_EVENTS: usize = 8192;

/// An event's place in the table. It breaks ties, so it is handed out as the original does.
pub(crate) type EventSlot = u16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Timeline {
    slots: Vec<Option<Event>>,
    /// The free slots of `slots`; the last is used next.
    free: Vec<EventSlot>,
    queue: Queue,
    /// The slots of the few events that a new one could merge with, in order.
    mergeable: Vec<EventSlot>,
    /// Only where events have serials.
    next_serial: Option<u16>,
    reuses_lowest_slot: bool,
}

impl Timeline {
    pub fn new(rules: &Rules) -> Self {
        Self {
            next_serial: rules.events_have_serials.then_some(1),
            ..Self::resumed(Vec::new(), &[], rules)
        }
    }

    /// A timeline that holds these events in these slots, and queues them as in `heap`. A save has
    /// no serials, so the events and the counter get 0.
    pub fn resumed(mut slots: Vec<Option<Event>>, heap: &[EventSlot], rules: &Rules) -> Self {
        while slots.pop_if(|slot| slot.is_none()).is_some() {}
        let free = (0..slots.len() as EventSlot)
            .rev()
            .filter(|&slot| slots[usize::from(slot)].is_none());
        let turn =
            |&slot: &EventSlot| Some(Turn::new(slots.get(usize::from(slot))?.as_ref()?, 0, slot));
        let mut queue = Queue {
            turns: heap.iter().filter_map(turn).collect(),
            is_consistent: rules.events_have_serials,
        };
        // The original trusts the heap. One that is out of order in time would stall events, and
        // where the order is consistent the heap's layout means nothing.
        let turns = &mut queue.turns;
        if queue.is_consistent
            || (1..turns.len()).any(|child| turns[child].due() < turns[(child - 1) / 2].due())
        {
            std::mem::take(turns)
                .into_iter()
                .for_each(|turn| queue.push(turn));
        }
        let is_mergeable = |&slot: &EventSlot| {
            slots[usize::from(slot)].is_some_and(|event| merging::can_merge(event.kind))
        };
        Self {
            free: free.collect(),
            mergeable: (0..slots.len() as EventSlot).filter(is_mergeable).collect(),
            slots,
            queue,
            next_serial: rules.events_have_serials.then_some(0),
            reuses_lowest_slot: rules.events_take_lowest_slot,
        }
    }

    pub fn len(&self) -> usize {
        self.queue.turns.len()
    }

    pub fn has_room(&self) -> bool {
        self.len() < MOST_EVENTS
    }

    /// The waiting events, by slot.
    pub fn events(&self) -> impl Iterator<Item = (EventSlot, &Event)> {
        self.slots
            .iter()
            .zip(0..)
            .filter_map(|(event, slot)| Some((slot, event.as_ref()?)))
    }

    /// The slots in use, as they lie in the queue.
    pub fn heap(&self) -> impl Iterator<Item = EventSlot> {
        self.queue.turns.iter().map(|turn| turn.slot)
    }

    pub fn find(&self, wanted: impl Fn(&Event) -> bool) -> Option<(EventSlot, Event)> {
        self.events()
            .find(|(_, event)| wanted(event))
            .map(|(slot, event)| (slot, *event))
    }

    /// Adds an event, unless a waiting one absorbs it.
    #[inline]
    pub fn schedule(&mut self, mut event: Event) -> Option<EventSlot> {
        log::trace!(target: "events", "schedule {event:?}");
        if (!event.kind.is_for_creatures() && merging::absorb(self, &mut event)) || !self.has_room()
        {
            return None;
        }
        let serial = self.take_serial();
        let slot = self.free.pop().unwrap_or_else(|| {
            self.slots.push(None);
            (self.slots.len() - 1) as EventSlot
        });
        self.slots[usize::from(slot)] = Some(event);
        self.queue.push(Turn::new(&event, serial, slot));
        if merging::can_merge(event.kind) {
            let place = self.mergeable.partition_point(|&other| other < slot);
            self.mergeable.insert(place, slot);
        }
        Some(slot)
    }

    /// The next event, if it is due by `now`.
    pub fn first_due(&self, now: u32) -> Option<&Event> {
        let turn = self.queue.turns.first().filter(|turn| turn.due() <= now)?;
        self.slots[usize::from(turn.slot)].as_ref()
    }

    pub fn remove_first(&mut self) {
        self.remove(0);
    }

    pub fn cancel(&mut self, slot: EventSlot) {
        if let Some(position) = self.queue.position(slot) {
            self.remove(position);
        }
    }

    /// Goes upward through the slots, which decides the order in which they are used again.
    pub fn cancel_all(&mut self, unwanted: impl Fn(&Event) -> bool) {
        for slot in 0..self.slots.len() {
            if self.slots[slot].as_ref().is_some_and(&unwanted) {
                self.cancel(slot as EventSlot);
            }
        }
    }

    /// Changes a waiting event, which keeps its slot and serial, and whether it can merge.
    pub fn alter(&mut self, slot: EventSlot, change: impl FnOnce(&mut Event)) {
        let (Some(event), Some(position)) = (
            &mut self.slots[usize::from(slot)],
            self.queue.position(slot),
        ) else {
            return;
        };
        change(event);
        let old = self.queue.turns[position];
        self.queue.turns[position] = Turn::new(event, old.serial(), slot);
        if self.queue.turns[position] != old {
            self.queue.sift(position);
        }
    }

    fn find_mergeable(&self, wanted: impl Fn(&Event) -> bool) -> Option<(EventSlot, Event)> {
        let found =
            |&slot: &EventSlot| Some((slot, self.slots[usize::from(slot)].filter(&wanted)?));
        self.mergeable.iter().find_map(found)
    }

    fn remove(&mut self, position: usize) {
        let slot = self.queue.turns[position].slot;
        self.queue.remove(position);
        if self.reuses_lowest_slot && self.free.last().is_some_and(|&lowest| lowest < slot) {
            self.free
                .insert(self.free.partition_point(|&other| other > slot), slot);
        } else {
            self.free.push(slot);
        }
        let event = self.slots[usize::from(slot)].take();
        if event.is_some_and(|event| merging::can_merge(event.kind)) {
            self.mergeable.retain(|&other| other != slot);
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

    /// Closes the gaps between the blocks of 32 serials that are in use, which keeps their order.
    fn renumber(&mut self) {
        let mut blocks: Vec<u16> = self
            .queue
            .turns
            .iter()
            .map(|turn| turn.serial() / 32)
            .collect();
        blocks.sort_unstable();
        blocks.dedup();
        for turn in &mut self.queue.turns {
            let rank = blocks.partition_point(|&block| block < turn.serial() / 32) as u16;
            turn.set_serial(32 * rank + turn.serial() % 32);
        }
    }
}
