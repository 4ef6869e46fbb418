//! What a sensor consists of.

use crate::state::geometry::Cell;
use crate::state::objects::ObjectKind;
use crate::state::pool::Id;

pub(crate) type SensorId = Id<Sensor>;

/// What a sensor sends. Setting opens a door, pit, teleporter or false wall, and shows a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Signal {
    Set,
    Clear,
    Toggle,
}

impl Signal {
    pub fn from_level(on: bool) -> Self {
        if on { Self::Set } else { Self::Clear }
    }

    pub fn apply(self, was_set: bool) -> bool {
        match self {
            Self::Set => true,
            Self::Clear => false,
            Self::Toggle => !was_set,
        }
    }
}

/// What firing does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    /// Signals a square of the same map.
    Square { x: i16, y: i16, side: Cell },
    /// Gives experience.
    Reward,
    /// Rotates the sensors where it is.
    Rotate,
    /// Calls off a rotation.
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sensor {
    /// Means one thing on a wall and another on a floor. 0 is disabled.
    pub kind: u8,
    /// Its kind's own parameter, such as the icon of the key that it wants.
    pub data: u16,
    /// It is disabled on firing.
    pub once: bool,
    /// What it sends when on. With none it *holds*: it sets when on and clears when off.
    pub signal: Option<Signal>,
    pub inverted: bool,
    pub audible: bool,
    /// Ticks until its signal arrives. A generator keeps its number of creatures here.
    pub delay: u8,
    /// Counts from 1 into the map's list. A disabled sensor still shows it.
    pub ornament: u8,
    pub aim: Aim,
    /// For a launcher, its missiles' energy and decay.
    pub launch: (u8, u8),
    /// For a generator, its multiple of health and its code for how long it rests.
    pub breeding: (u8, u8),
}

/// What a sensor on anything but a wall notices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FloorSensor {
    Anything,
    PartyOrCreature,
    Party,
    /// The party looking one way.
    PartyFacing,
    Object,
    PartyOnStairs,
    Generator,
    Creature,
    PartyCarrying,
    /// The party, if the program is recent enough.
    Version,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WallSensor {
    Button,
    /// Wants the hand to hold anything.
    AnyObject,
    /// Wants to be shown an object.
    Show,
    /// Swallows the object that it wants.
    Lock,
    /// A lock that then rotates its side.
    RotatingLock,
    /// A lock that then vanishes.
    VanishingLock,
    Dispenser,
    /// Takes one object and gives it back, as a torch holder does.
    Holder,
    Exchanger,
    Gate,
    Counter,
    Launcher {
        ammunition: Ammunition,
        double: bool,
    },
    EndOfGame,
    Mirror,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ammunition {
    NewObject,
    Spell,
    /// Objects that lie in the wall.
    Stored,
}

impl Sensor {
    const GENERATOR: u8 = 6;

    pub fn is_enabled(&self) -> bool {
        self.kind != 0
    }

    pub fn disable(&mut self) {
        self.kind = 0;
    }

    pub fn enable_as_generator(&mut self) {
        self.kind = Self::GENERATOR;
    }

    /// Whether `data` names this kind of object.
    pub fn wants(&self, kind: Option<ObjectKind>) -> bool {
        kind.is_some_and(|kind| u16::from(kind.icon()) == self.data)
    }

    /// What it sends on finding itself on or off.
    pub fn response(&self, on: bool) -> Option<Signal> {
        match self.signal {
            None => Some(Signal::from_level(on)),
            signal => signal.filter(|_| on),
        }
    }

    pub fn on_floor(&self) -> Option<FloorSensor> {
        Some(match self.kind {
            1 => FloorSensor::Anything,
            2 => FloorSensor::PartyOrCreature,
            3 if self.data == 0 => FloorSensor::Party,
            3 => FloorSensor::PartyFacing,
            4 => FloorSensor::Object,
            5 => FloorSensor::PartyOnStairs,
            Self::GENERATOR => FloorSensor::Generator,
            7 => FloorSensor::Creature,
            8 => FloorSensor::PartyCarrying,
            9 => FloorSensor::Version,
            _ => return None,
        })
    }

    pub fn on_wall(&self) -> Option<WallSensor> {
        let launcher = |ammunition, double| WallSensor::Launcher { ammunition, double };
        Some(match self.kind {
            1 => WallSensor::Button,
            2 => WallSensor::AnyObject,
            3 => WallSensor::Show,
            4 => WallSensor::Lock,
            5 => WallSensor::Gate,
            6 => WallSensor::Counter,
            7 | 9 => launcher(Ammunition::NewObject, self.kind == 9),
            8 | 10 => launcher(Ammunition::Spell, self.kind == 10),
            11 => WallSensor::RotatingLock,
            12 => WallSensor::Dispenser,
            13 => WallSensor::Holder,
            14 | 15 => launcher(Ammunition::Stored, self.kind == 15),
            16 => WallSensor::Exchanger,
            17 => WallSensor::VanishingLock,
            18 => WallSensor::EndOfGame,
            127 => WallSensor::Mirror,
            _ => return None,
        })
    }
}
