//! Doors: opening, closing on whoever is in the way, and breaking.

use crate::rules::creatures::death::Deaths;
use crate::rules::party::harm;
use crate::rules::{creatures, sensors, sound};
use crate::state::creatures::{Reaction, Traits};
use crate::state::damage::DamageKind;
use crate::state::game::Game;
use crate::state::geometry::Place;
use crate::state::party::Wounds;
use crate::state::sensor::Signal;
use crate::state::sound::Sound;
use crate::state::timeline::{Event, EventKind};
use crate::state::world::DoorState;

/// What a closing door does to whoever it meets.
const CRUSH: i32 = 5;

pub(crate) fn press_button(game: &mut Game, place: Place) {
    sensors::send(game, Signal::Toggle, place, Default::default(), 1);
}

/// A signal sets a door opening and clears it shut.
pub(crate) fn receive(game: &mut Game, event: Event, signal: Signal) {
    let state = match game.world.square(event.at).door_state() {
        None | Some(DoorState::Destroyed) => return,
        Some(state) => state,
    };
    let opening = signal.apply(state == DoorState::Open);
    if state != resting_state(opening) {
        game.timeline.schedule(Event {
            kind: EventKind::DoorMoves { opening },
            ..event
        });
    }
}

fn resting_state(opening: bool) -> DoorState {
    if opening {
        DoorState::Open
    } else {
        DoorState::Shut
    }
}

/// Moves a door by a quarter.
pub(crate) fn slide(game: &mut Game, event: Event, opening: bool) {
    let place = event.at;
    let state = match game.world.square(place).door_state() {
        None | Some(DoorState::Destroyed) => return,
        Some(state) => state,
    };
    if !opening && (meets_party(game, place, state) || meets_creatures(game, place, state)) {
        game.timeline.schedule(event.later(2));
    } else if state != resting_state(opening) {
        let state = state.moved(if opening { -1 } else { 1 });
        game.world.set_door(place, state);
        sound::play(game, Sound::DoorRattle, place);
        if state != resting_state(opening) {
            game.timeline.schedule(event.later(1));
        }
    }
}

fn meets_party(game: &mut Game, place: Place, state: DoorState) -> bool {
    if game.party.place != place || state == DoorState::Open {
        return false;
    }
    if !game.party.champions.is_empty() {
        game.world.set_door(place, DoorState::Open);
        if harm::hurt_party(game, CRUSH, Wounds::HEAD, DamageKind::Impact) {
            sound::play_here(game, Sound::Bump);
        }
    }
    true
}

fn meets_creatures(game: &mut Game, place: Place, state: DoorState) -> bool {
    let Some(group) = game.world.group_at(place) else {
        return false;
    };
    let info = game.info(group);
    let headroom = game.world.headroom(place, info.height);
    if info.is(Traits::NON_MATERIAL) || state.quarters_shut() < headroom {
        return false;
    }
    if creatures::death::damage_group(game, group, place, CRUSH) != Deaths::All {
        creatures::provoke(game, place, Reaction::Danger);
    }
    game.world.set_door(place, state.moved(-1));
    sound::play(game, Sound::WoodenThud, place);
    true
}
