//! Creatures: how they sense, decide, move, attack and die.
//!
//! They live in groups of one to four on a square. A group has no clock of its own: it acts when
//! an event for its square fires, and each such event ends by scheduling the next.

pub(crate) mod active;
pub(crate) mod arrivals;
pub(crate) mod death;
pub(crate) mod drops;
pub(crate) mod lord_chaos;
pub(crate) mod mind;
mod poses;

use crate::state::creatures::{GroupId, Mode, Reaction, SpeciesInfo, Traits, Who};
use crate::state::game::Game;
use crate::state::geometry::Place;
use crate::state::timeline::{Event, EventKind};

/// The faster a creature is, the earlier in a tick it acts.
fn schedule(game: &mut Game, info: &SpeciesInfo, due: u32, place: Place, kind: EventKind) {
    game.timeline
        .schedule(Event::new(due, place, kind).with_priority(!info.move_ticks));
}

pub(crate) fn provoke(game: &mut Game, place: Place, reaction: Reaction) {
    let Some(group) = game.world.group_at(place) else {
        return;
    };
    let Some(slot) = game.world.groups[group].slot else {
        return;
    };
    let info = game.info(group);
    let is_still = if info.is(Traits::ARCHENEMY) {
        game.fate.is_won()
    } else {
        game.party.charms.frozen_life > 0
    };
    if is_still {
        return;
    }
    let delay = match reaction {
        Reaction::Contact => 1,
        _ => ((info.pace() + 2) / 4 - game.creatures.slots[slot].rested(game.now)).max(1),
    };
    schedule(
        game,
        info,
        game.now + delay as u32,
        place,
        EventKind::Reaction { reaction, gap: 0 },
    );
}

pub(crate) fn start_wandering(game: &mut Game, group: GroupId, place: Place) {
    game.world.groups[group].mode = Mode::Wander;
    schedule(
        game,
        game.info(group),
        game.now + 1,
        place,
        EventKind::Think {
            who: Who::All,
            gap: 0,
        },
    );
}

pub(crate) fn cancel_events(game: &mut Game, place: Place) {
    game.timeline
        .cancel_all(|event| event.at == place && event.kind.is_for_creatures());
}

pub(crate) fn stop_attacking(game: &mut Game, group: GroupId, place: Place) {
    if let Some(slot) = game.world.groups[group].slot {
        for pose in &mut game.creatures.slots[slot].poses {
            pose.attacking = false;
        }
    }
    cancel_events(game, place);
}

/// The timid and the quick run for longest.
pub(crate) fn take_fright(game: &mut Game, group: GroupId, place: Place) {
    if game.world.groups[group].mode == Mode::Attack {
        stop_attacking(game, group, place);
        start_wandering(game, group, place);
    }
    let info = game.info(group);
    // ORIGINAL BUG: for a slow creature this comes to 0, which lasts 256 decisions.
    flee(
        game,
        group,
        4 * (16 - info.fear_resistance) / i32::from(info.move_ticks),
    );
}

/// Has a group run until it has gone this many decisions without seeing the party.
fn flee(game: &mut Game, group: GroupId, decisions: i32) {
    let group = &mut game.world.groups[group];
    group.mode = Mode::Flee;
    if let Some(slot) = group.slot {
        game.creatures.slots[slot].flee_count = decisions as u8;
    }
}
