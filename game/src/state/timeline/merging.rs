//! Two events for one square in one tick become one. This is how a second press of a button
//! reverses a moving door.

use super::Timeline;
use super::event::{Event, EventKind, Receiver};
use crate::state::sensor::Signal;

pub(super) fn can_merge(kind: EventKind) -> bool {
    matches!(kind, EventKind::Signal { .. } | EventKind::DoorMoves { .. })
}

/// Reconciles `new` with the waiting events. True if one of them now stands for it.
pub(super) fn absorb(timeline: &mut Timeline, new: &mut Event) -> bool {
    let works_door = |kind: EventKind| {
        matches!(
            kind,
            EventKind::DoorMoves { .. }
                | EventKind::Signal {
                    receiver: Receiver::Door,
                    ..
                }
        )
    };
    let rival = |waiting: &Event| match (new.kind, waiting.kind) {
        (
            EventKind::Signal { side, .. },
            EventKind::Signal {
                receiver,
                side: other,
                ..
            },
        ) => receiver != Receiver::Wall || side == other,
        (_, kind) => works_door(kind),
    };
    let found = match new.kind {
        EventKind::DoorBreaks => {
            timeline.cancel_all(|waiting| waiting.at == new.at && works_door(waiting.kind));
            None
        }
        kind if can_merge(kind) => timeline.find_mergeable(|waiting| {
            (waiting.due, waiting.at) == (new.due, new.at) && rival(waiting)
        }),
        _ => None,
    };
    let Some((slot, mut waiting)) = found else {
        return false;
    };
    match (&mut new.kind, &mut waiting.kind) {
        (EventKind::Signal { signal, .. }, EventKind::DoorMoves { opening }) => {
            reverse_if_toggle(signal, *opening);
            timeline.cancel(slot);
            return false;
        }
        (EventKind::Signal { signal: latest, .. }, EventKind::Signal { signal, .. }) => {
            *signal = *latest;
        }
        (EventKind::DoorMoves { opening }, EventKind::Signal { signal, .. }) => {
            reverse_if_toggle(signal, *opening);
        }
        (latest, kind) => *kind = *latest,
    }
    timeline.alter(slot, |event| *event = waiting);
    true
}

fn reverse_if_toggle(signal: &mut Signal, opening: bool) {
    if *signal == Signal::Toggle {
        *signal = Signal::from_level(!opening);
    }
}
