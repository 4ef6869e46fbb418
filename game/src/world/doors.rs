//! Doors: opening, closing on whoever is in the way, and breaking.

use super::{DoorState, Square, World};
use crate::creatures::{self, Deaths, Reaction, Traits};
use crate::game::Game;
use crate::geometry::Place;
use crate::party::{DamageKind, Wounds, harm};
use crate::sensors::{self, Signal};
use crate::sound::{self, Sound};
use crate::timeline::{Event, EventKind};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Material {
    /// The force that breaks it.
    pub strength: i32,
    pub see_through: bool,
    pub has_gaps: bool,
}

const PORTCULLIS: Material = Material {
    strength: 110,
    see_through: true,
    has_gaps: true,
};
const WOOD: Material = Material {
    strength: 42,
    see_through: false,
    has_gaps: false,
};
const IRON: Material = Material {
    strength: 230,
    see_through: false,
    has_gaps: false,
};
const RA: Material = Material {
    strength: 255,
    see_through: true,
    has_gaps: false,
};

/// What a closing door does to whoever it meets.
const CRUSH: i32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Force {
    Blow(i32),
    Magic(i32),
}

impl World {
    pub fn door_material(&self, place: Place) -> Material {
        let second = self.door_at(place).second_material;
        match self.plan(place.map).door_materials[usize::from(second)] {
            0 => PORTCULLIS,
            1 => WOOD,
            2 => IRON,
            _ => RA,
        }
    }

    pub fn set_door(&mut self, place: Place, new_state: DoorState) {
        if let Some(Square::Door { state, .. }) = self.square_mut(place) {
            *state = new_state;
        }
    }

    pub fn door_gives_way(&self, place: Place, force: Force) -> bool {
        if self.square(place).door_state() != Some(DoorState::Shut) {
            return false;
        }
        let door = self.door_at(place);
        let (breakable, strength) = match force {
            Force::Blow(strength) => (door.blows_break, strength),
            Force::Magic(strength) => (door.magic_breaks, strength),
        };
        breakable && strength >= self.door_material(place).strength
    }

    /// Breaks the door on `place` at once, if the force is enough.
    pub fn batter_door(&mut self, place: Place, force: Force) {
        if self.door_gives_way(place, force) {
            self.set_door(place, DoorState::Destroyed);
        }
    }

    /// How many quarters the door may be shut before it meets a creature of this height.
    pub fn headroom(&self, place: Place, height: i32) -> i32 {
        if self.door_at(place).opens_upward {
            height
        } else {
            1
        }
    }
}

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
