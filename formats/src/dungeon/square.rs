//! The kinds of square and their flags.

/// How far a door is closed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum DoorState {
    /// Fully open.
    #[default]
    Open,
    /// A quarter closed.
    Quarter,
    /// Half closed.
    Half,
    /// Three quarters closed.
    ThreeQuarters,
    /// Fully closed.
    Closed,
    /// Broken through for good.
    Destroyed,
}

impl DoorState {
    /// Every state, indexed by its number in the file.
    pub const ALL: [Self; 6] = [
        Self::Open,
        Self::Quarter,
        Self::Half,
        Self::ThreeQuarters,
        Self::Closed,
        Self::Destroyed,
    ];
}

/// What a square is, apart from the things on it. The default is a bare wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Square {
    /// Solid rock.
    Wall {
        /// Whether each face, from north clockwise, may get a random ornament.
        ornaments: [bool; 4],
    },
    /// Open floor.
    Corridor {
        /// It may get a random floor ornament.
        ornament: bool,
    },
    /// A pit or trapdoor.
    Pit {
        /// It only looks open: nothing falls.
        imaginary: bool,
        /// It is hard to see.
        invisible: bool,
        /// It is open.
        open: bool,
    },
    /// Stairs to the next level.
    Stairs {
        /// They lead up rather than down.
        up: bool,
        /// They are walked north to south rather than east to west.
        north_south: bool,
    },
    /// A doorway. Its first thing is the [`Door`](super::Door).
    Door {
        /// How far it is closed.
        state: DoorState,
        /// It is walked north to south rather than east to west.
        north_south: bool,
    },
    /// A teleporter field. Its first thing is the [`Teleporter`](super::Teleporter).
    Teleporter {
        /// It shows as a blue haze.
        visible: bool,
        /// It is switched on.
        active: bool,
    },
    /// A wall that can open, or that is not really there.
    FalseWall {
        /// It can be walked through while it looks closed.
        imaginary: bool,
        /// It has opened.
        open: bool,
        /// It may get a random ornament.
        ornament: bool,
    },
}

impl Default for Square {
    fn default() -> Self {
        Self::Wall {
            ornaments: [false; 4],
        }
    }
}

impl Square {
    /// Reads a square byte, ignoring the bit that says it has things.
    pub fn from_byte(byte: u8) -> Option<Self> {
        let bit = |n: u8| byte >> n & 1 == 1;
        Some(match byte >> 5 {
            0 => Self::Wall {
                ornaments: [3, 2, 1, 0].map(bit),
            },
            1 => Self::Corridor { ornament: bit(3) },
            2 => Self::Pit {
                imaginary: bit(0),
                invisible: bit(2),
                open: bit(3),
            },
            3 => Self::Stairs {
                up: bit(2),
                north_south: bit(3),
            },
            4 => Self::Door {
                state: *DoorState::ALL.get(usize::from(byte & 7))?,
                north_south: bit(3),
            },
            5 => Self::Teleporter {
                visible: bit(2),
                active: bit(3),
            },
            6 => Self::FalseWall {
                imaginary: bit(0),
                open: bit(2),
                ornament: bit(3),
            },
            _ => return None,
        })
    }

    /// The square byte, without the bit that says it has things.
    #[inline]
    pub fn to_byte(self) -> u8 {
        let bit = |n: u8, set: bool| u8::from(set) << n;
        match self {
            Self::Wall {
                ornaments: [north, east, south, west],
            } => bit(3, north) | bit(2, east) | bit(1, south) | bit(0, west),
            Self::Corridor { ornament } => 1 << 5 | bit(3, ornament),
            Self::Pit {
                imaginary,
                invisible,
                open,
            } => 2 << 5 | bit(0, imaginary) | bit(2, invisible) | bit(3, open),
            Self::Stairs { up, north_south } => 3 << 5 | bit(2, up) | bit(3, north_south),
            Self::Door { state, north_south } => 4 << 5 | state as u8 | bit(3, north_south),
            Self::Teleporter { visible, active } => 5 << 5 | bit(2, visible) | bit(3, active),
            Self::FalseWall {
                imaginary,
                open,
                ornament,
            } => 6 << 5 | bit(0, imaginary) | bit(2, open) | bit(3, ornament),
        }
    }
}
