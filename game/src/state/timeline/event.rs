//! Everything that can be waiting to happen.

use crate::state::champion_index::ChampionIndex;
use crate::state::creatures::{GroupId, Reaction, Who};
use crate::state::geometry::{Cell, Place};
use crate::state::magic::Lasting;
use crate::state::party::Slot;
use crate::state::projectiles::{ExplosionId, MissileId};
use crate::state::sensor::{SensorId, Signal};
use crate::state::sound::Sound;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Event {
    pub due: u32,
    /// Events that have no square use only its map.
    pub at: Place,
    /// Of two events of one kind, the higher runs first.
    pub priority: u8,
    pub kind: EventKind,
}

impl Event {
    pub fn new(due: u32, at: Place, kind: EventKind) -> Self {
        let priority = match kind {
            EventKind::Recover { champion, .. }
            | EventKind::HideDamage(champion)
            | EventKind::Poison { champion, .. }
            | EventKind::WearsOff(Lasting::PersonalShield(champion, _)) => champion.index() as u8,
            _ => 0,
        };
        Self {
            due,
            at,
            priority,
            kind,
        }
    }

    pub fn with_priority(self, priority: u8) -> Self {
        Self { priority, ..self }
    }

    /// The same again, counted from when it was due and not from now.
    pub fn later(self, ticks: u32) -> Self {
        Self {
            due: self.due + ticks,
            ..self
        }
    }
}

/// The kind of square that a signal was sent to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Receiver {
    Corridor,
    Wall,
    FalseWall,
    Teleporter,
    Pit,
    Door,
}

impl Receiver {
    pub const ALL: [Self; 6] = [
        Self::Corridor,
        Self::Wall,
        Self::FalseWall,
        Self::Teleporter,
        Self::Pit,
        Self::Door,
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EventKind {
    DoorMoves {
        opening: bool,
    },
    DoorBreaks,
    Signal {
        receiver: Receiver,
        side: Cell,
        signal: Signal,
    },
    /// A champion can act again, and may take a new weapon from the quiver into `refill`.
    Recover {
        champion: ChampionIndex,
        refill: Option<Slot>,
    },
    HideDamage(ChampionIndex),
    Rebirth {
        champion: ChampionIndex,
        cell: Cell,
        stage: Stage,
    },
    Sound(Sound),
    FluxcageExpires(ExplosionId),
    Explosion(ExplosionId),
    /// Creature events are for whichever group is on their square when they fire.
    Reaction {
        reaction: Reaction,
        gap: u8,
    },
    /// A change of pose. The next decision follows `gap` ticks later.
    Look {
        who: Who,
        gap: u8,
    },
    /// A decision. The next change of pose follows `gap` ticks later.
    Think {
        who: Who,
        gap: u8,
    },
    Missile {
        missile: MissileId,
        armed: bool,
    },
    Watchdog,
    GroupArrives {
        group: GroupId,
        audible: bool,
    },
    /// A saved game does not record which generator it was.
    GeneratorReady(Option<SensorId>),
    /// A light fades by a step if `power` is negative, and a darkness if it is positive.
    Light {
        power: i32,
    },
    WearsOff(Lasting),
    Poison {
        champion: ChampionIndex,
        dose: u16,
    },
}

impl EventKind {
    /// Within a tick the higher runs first: spells wear off, missiles fly, creatures act,
    /// explosions burn, squares change, and doors move last.
    pub fn rank(self) -> u8 {
        match self {
            Self::DoorMoves { .. } => 1,
            Self::DoorBreaks => 2,
            Self::Signal { receiver, .. } => 5 + receiver as u8,
            Self::Recover { .. } => 11,
            Self::HideDamage(_) => 12,
            Self::Rebirth { .. } => 13,
            Self::Sound(_) => 20,
            Self::FluxcageExpires(_) => 24,
            Self::Explosion(_) => 25,
            Self::Reaction { reaction, .. } => 29 + reaction as u8,
            Self::Look { who, .. } => 32 + who.ordinal(),
            Self::Think { who, .. } => 37 + who.ordinal(),
            Self::Missile { armed, .. } => 48 + u8::from(armed),
            Self::Watchdog => 53,
            Self::GroupArrives { audible, .. } => 60 + u8::from(audible),
            Self::GeneratorReady(_) => 65,
            Self::Light { .. } => 70,
            Self::WearsOff(Lasting::Invisibility) => 71,
            Self::WearsOff(Lasting::PersonalShield(..)) => 72,
            Self::WearsOff(Lasting::SeeThroughWalls) => 73,
            Self::WearsOff(Lasting::PartyShield(_)) => 74,
            Self::Poison { .. } => 75,
            Self::WearsOff(Lasting::SpellShield(_)) => 77,
            Self::WearsOff(Lasting::FireShield(_)) => 78,
            Self::WearsOff(Lasting::Footprints) => 79,
        }
    }

    pub fn is_for_creatures(self) -> bool {
        matches!(
            self,
            Self::Reaction { .. } | Self::Look { .. } | Self::Think { .. }
        )
    }
}

/// How far a rebirth at an altar has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    Rise,
    BonesVanish,
    Sparks,
}
