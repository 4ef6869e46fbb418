//! What doors are made of, and what breaks them.

use super::World;
use super::square::{DoorState, Square};
use crate::state::geometry::Place;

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
