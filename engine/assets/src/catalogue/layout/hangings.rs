//! The kinds of position that ornaments and objects have, in the order of the DOS layout.

use crate::roles::Role;

/// Where on its wall an ornament hangs.
#[derive(Clone, Copy)]
pub enum Hanging {
    EyeLevel = 0,
    Alcove = 1,
    AtTheFoot = 2,
    High = 4,
    Mirror = 5,
    WholeWall = 6,
    Inscription = 7,
    Low = 8,
}

impl Hanging {
    pub fn of(ornament: u8) -> Self {
        match ornament {
            0 => Self::Inscription,
            1..=3 | 35..=39 | 46 => Self::Alcove,
            11 | 12 | 33 | 34 | 50 | 55 => Self::AtTheFoot,
            40..=42 => Self::High,
            43 => Self::Mirror,
            56..=59 => Self::WholeWall,
            7 | 9 => Self::Low,
            _ => Self::EyeLevel,
        }
    }
}

/// Where on a door something goes.
#[derive(Clone, Copy)]
pub enum Fitting {
    Window,
    Middle,
    Lock,
}

impl Fitting {
    pub fn of(overlay: Role) -> Self {
        match overlay {
            Role::DoorOrnament(0 | 4) => Self::Window,
            Role::DoorOrnament(6) => Self::Lock,
            _ => Self::Middle,
        }
    }
}

/// How an object lies in an alcove.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lie {
    AtTheEdge,
    FurtherIn,
    /// On the Atari's floor too, these lie a little lower.
    Overhanging,
}

impl Lie {
    pub fn of(look: u8) -> Self {
        match look {
            14 | 19 | 20 | 22 | 45 => Self::Overhanging,
            0 | 6..=8 | 10 | 13 | 17 | 23 | 24 | 29 | 33 | 36 | 37 | 40 | 41 | 44 | 51 | 52 => {
                Self::AtTheEdge
            }
            54..=57 | 65 | 69..=72 | 76 | 81 | 84 => Self::AtTheEdge,
            _ => Self::FurtherIn,
        }
    }
}
