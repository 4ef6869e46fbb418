//! The seven kinds of square.

use crate::state::geometry::Direction;

/// What a square is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Square {
    /// Solid rock.
    Wall {
        /// Whether a random ornament may appear on the north, east, south and west sides.
        random_ornaments: [bool; 4],
    },
    /// Plain floor.
    Corridor {
        /// Whether a random floor ornament may appear.
        random_ornament: bool,
    },
    /// A hole to the level below.
    Pit {
        /// A closed pit is plain floor.
        open: bool,
        /// It is drawn only faintly.
        invisible: bool,
        /// It looks open, but nothing falls.
        imaginary: bool,
    },
    /// A flight to the next level.
    Stairs {
        /// Otherwise down.
        up: bool,
        /// The way that they are walked.
        north_south: bool,
    },
    /// A doorway.
    Door {
        /// How far it is shut.
        state: DoorState,
        /// The way that it is walked through.
        north_south: bool,
    },
    /// A field that sends things elsewhere.
    Teleporter {
        /// A closed one is plain floor.
        open: bool,
        /// It shimmers while open.
        visible: bool,
    },
    /// A wall that can open, or be walked through.
    FalseWall {
        /// An open one is plain floor.
        open: bool,
        /// It can be walked through even while closed.
        imaginary: bool,
        /// Whether a random ornament may appear.
        random_ornament: bool,
    },
}

impl Square {
    pub(crate) const ROCK: Self = Self::Wall {
        random_ornaments: [false; 4],
    };

    pub(crate) fn is_wall(self) -> bool {
        matches!(self, Self::Wall { .. })
    }

    pub(crate) fn is_stairs(self) -> bool {
        matches!(self, Self::Stairs { .. })
    }

    /// A wall, or a false wall that is closed and real.
    pub(crate) fn is_solid(self) -> bool {
        matches!(
            self,
            Self::Wall { .. }
                | Self::FalseWall {
                    open: false,
                    imaginary: false,
                    ..
                }
        )
    }

    /// A wall, or a false wall that is closed.
    pub(crate) fn looks_solid(self) -> bool {
        matches!(
            self,
            Self::Wall { .. } | Self::FalseWall { open: false, .. }
        )
    }

    /// Somewhere that Lord Chaos may appear.
    pub(crate) fn is_floor(self) -> bool {
        !matches!(
            self,
            Self::Wall { .. } | Self::FalseWall { .. } | Self::Stairs { .. }
        )
    }

    pub(crate) fn door_state(self) -> Option<DoorState> {
        match self {
            Self::Door { state, .. } => Some(state),
            _ => None,
        }
    }

    /// Whether the party cannot step onto it.
    pub fn blocks_party(self) -> bool {
        self.is_solid()
            || self
                .door_state()
                .is_some_and(|state| state.quarters_shut() > 1)
    }

    /// Whether a door or stairs is seen along the way that it is walked.
    pub(crate) fn is_face_on(north_south: bool, facing: Direction) -> bool {
        north_south == facing.is_north_south()
    }
}

/// How far a door is shut.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DoorState {
    /// Fully open.
    Open,
    /// The party can still pass.
    QuarterShut,
    /// The party can no longer pass.
    HalfShut,
    /// Creatures can no longer see past.
    ThreeQuartersShut,
    /// Fully shut. Only now can it be broken.
    Shut,
    /// Broken for good.
    Destroyed,
}

impl DoorState {
    pub(crate) const ALL: [Self; 6] = [
        Self::Open,
        Self::QuarterShut,
        Self::HalfShut,
        Self::ThreeQuartersShut,
        Self::Shut,
        Self::Destroyed,
    ];

    /// From 0 to 4. A destroyed door bars nothing, so it counts as 0.
    pub fn quarters_shut(self) -> i32 {
        if self == Self::Destroyed {
            0
        } else {
            self as i32
        }
    }

    pub(crate) fn moved(self, quarters: i32) -> Self {
        Self::ALL[(self.quarters_shut() + quarters).clamp(0, 4) as usize]
    }
}
