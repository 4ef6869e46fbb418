//! Groups become active when the party comes to their map, and rest when it goes.

use super::{cancel_events, poses, start_wandering};
use crate::state::creatures::{ActiveGroup, GroupId, Mode, Pose, Who};
use crate::state::game::Game;
use crate::state::geometry::Place;

pub(crate) fn activate(game: &mut Game, id: GroupId, place: Place) {
    let slots = &mut game.creatures.slots;
    let slot = slots
        .iter()
        .position(|slot| slot.group.is_none())
        .unwrap_or_else(|| {
            slots.push(ActiveGroup::default());
            slots.len() - 1
        });
    let group = &mut game.world.groups[id];
    group.slot = Some(slot);
    let active = &mut slots[slot];
    active.group = Some(id);
    active.home = place;
    active.previous = place;
    active.target.map = place.map;
    active.last_move = (game.now as u8).wrapping_sub(127);
    active.facings[..group.count].fill(group.facing);
    active.poses[..group.count].fill(Pose::default());
    poses::refresh(game, id, slot, Who::All, false, place);
}

/// Does nothing to a group that is not active.
pub(crate) fn deactivate(game: &mut Game, id: GroupId) {
    let group = &mut game.world.groups[id];
    if let Some(slot) = group.slot.take() {
        let active = &mut game.creatures.slots[slot];
        active.group = None;
        group.facing = active.facings[0];
        group.mode = Mode::Wander;
    }
}

/// Every group on the party's map starts afresh. Loading a game does this too, so creatures
/// forget a fight.
pub(crate) fn enter_map(game: &mut Game) {
    for slot in 0..game.creatures.slots.len() {
        if let Some(group) = game.creatures.slots[slot].group {
            deactivate(game, group);
        }
    }
    for (place, group) in game.world.groups_on(game.party.place.map) {
        cancel_events(game, place);
        activate(game, group, place);
        start_wandering(game, group, place);
    }
}
