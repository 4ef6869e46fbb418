//! Everything that flies, and everything that bursts or lingers.

use crate::state::geometry::Direction;
use crate::state::objects::ObjectId;
use crate::state::pool::Id;

pub(crate) type MissileId = Id<Missile>;
pub(crate) type ExplosionId = Id<Explosion>;

/// An object or a spell in flight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Missile {
    /// What it is.
    pub payload: Payload,
    /// Where it is going.
    pub direction: Direction,
    /// The range that it has left, and the strength of a spell.
    pub energy: u8,
    /// A low accuracy can halve its damage.
    pub(crate) accuracy: u8,
    /// What each step takes off its energy and accuracy.
    pub(crate) decay: u8,
    /// Its first step hits nothing, so that it gets clear of whoever launched it.
    pub(crate) armed: bool,
}

impl Missile {
    /// The figures wrap as the original's do.
    pub(crate) fn new(
        payload: Payload,
        direction: Direction,
        energy: i32,
        accuracy: i32,
        decay: i32,
    ) -> Self {
        let (energy, accuracy, decay) = (energy as u8, accuracy as u8, decay as u8 % 16);
        Self {
            payload,
            direction,
            energy,
            accuracy,
            decay,
            armed: false,
        }
    }
}

/// What a missile consists of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Payload {
    /// Something thrown or shot.
    Object(ObjectId),
    /// A spell, named by how it bursts.
    Spell(ExplosionKind),
}

/// A burst or a cloud.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explosion {
    /// What it is.
    pub kind: ExplosionKind,
    /// Its force, and its size on the screen.
    pub strength: u8,
    /// It is in the middle of the square, not in a cell.
    pub centred: bool,
}

/// What a spell is in flight, and on bursting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExplosionKind {
    /// Burns everyone on the square, and some doors.
    Fireball,
    /// Spat by a Swamp Slime. It never bursts.
    Slime,
    /// Hits harder than a fireball, with half the blast.
    Lightning,
    /// The only spell that hurts ghosts.
    HarmNonMaterial,
    /// Presses a door's button.
    OpenDoor,
    /// Poisons whoever it hits.
    PoisonBolt,
    /// Lingers, and hurts whoever stands in it.
    PoisonCloud,
    /// What a dead creature leaves.
    Smoke,
    /// A field that Lord Chaos cannot cross.
    Fluxcage,
    /// The start of a rebirth at an altar.
    RebirthSpark,
    /// Its end.
    RebirthFlash,
    /// A number that only a custom dungeon's launcher uses. It is harmless.
    Other(u8),
}

impl ExplosionKind {
    const NUMBERS: [(Self, u8); 11] = [
        (Self::Fireball, 0),
        (Self::Slime, 1),
        (Self::Lightning, 2),
        (Self::HarmNonMaterial, 3),
        (Self::OpenDoor, 4),
        (Self::PoisonBolt, 6),
        (Self::PoisonCloud, 7),
        (Self::Smoke, 40),
        (Self::Fluxcage, 50),
        (Self::RebirthSpark, 100),
        (Self::RebirthFlash, 101),
    ];

    /// The kind that a launcher or a saved game means by this number.
    pub fn from_number(number: u8) -> Self {
        let known = Self::NUMBERS
            .into_iter()
            .find(|&(_, known)| known == number);
        // A saved game has no room for higher numbers.
        known.map_or(Self::Other(number.min(125)), |(kind, _)| kind)
    }

    /// Its number in a launcher or a saved game.
    pub fn number(self) -> u8 {
        let known = Self::NUMBERS.into_iter().find(|&(kind, _)| kind == self);
        match self {
            Self::Other(number) => number,
            _ => known.map_or(0, |(_, number)| number),
        }
    }

    /// Whether it strikes with force, and cannot slip through a portcullis.
    pub(crate) fn is_solid(self) -> bool {
        matches!(self, Self::Fireball | Self::Slime | Self::Lightning)
    }
}
