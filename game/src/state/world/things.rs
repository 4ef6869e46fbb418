//! What a square's list can hold.

use crate::state::creatures::GroupId;
use crate::state::geometry::{Cell, Direction, Place};
use crate::state::objects::ObjectId;
use crate::state::pool::Id;
use crate::state::projectiles::{ExplosionId, MissileId};
use crate::state::sensor::SensorId;
use crate::state::text::TextId;

/// Anything that can be on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Thing {
    Door(Id<Door>),
    Teleporter(Id<Teleporter>),
    Text(TextId),
    Sensor(SensorId),
    Group(GroupId),
    Object(ObjectId),
    Missile(MissileId),
    Explosion(ExplosionId),
}

impl Thing {
    /// Whether it is built into the square.
    pub fn is_fixture(self) -> bool {
        matches!(
            self,
            Self::Door(_) | Self::Teleporter(_) | Self::Text(_) | Self::Sensor(_)
        )
    }

    pub fn in_cell(self, cell: Cell) -> Placed {
        Placed { thing: self, cell }
    }
}

/// An entry of a square's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Placed {
    pub thing: Thing,
    pub cell: Cell,
}

/// What hangs in a doorway.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Door {
    /// It is of the map's second material, not the first.
    pub second_material: bool,
    /// Counts from 1 into the map's list of door ornaments.
    pub ornament: u8,
    pub opens_upward: bool,
    pub has_button: bool,
    pub magic_breaks: bool,
    pub blows_break: bool,
}

/// Where a teleporter sends what.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Teleporter {
    pub target: Place,
    pub rotation: Direction,
    /// `rotation` is the new direction, not a number of quarter turns.
    pub absolute: bool,
    pub scope: Scope,
    pub audible: bool,
}

impl Teleporter {
    pub fn turn(self, direction: Direction) -> Direction {
        if self.absolute {
            self.rotation
        } else {
            direction + self.rotation as i32
        }
    }

    pub fn turn_cell(self, cell: Cell) -> Cell {
        if self.absolute {
            cell
        } else {
            cell + self.rotation as i32
        }
    }
}

/// What a teleporter takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Scope {
    #[default]
    Objects,
    Creatures,
    ObjectsAndParty,
    Everything,
}

impl Scope {
    pub fn takes_party(self) -> bool {
        matches!(self, Self::ObjectsAndParty | Self::Everything)
    }

    pub fn takes_creatures(self) -> bool {
        matches!(self, Self::Creatures | Self::Everything)
    }

    pub fn takes_objects(self) -> bool {
        self != Self::Creatures
    }
}
