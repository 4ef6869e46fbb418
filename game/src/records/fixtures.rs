//! Squares and what is built into them, to and from their records.

use torchlit_formats::dungeon::{self as stored, SensorEffect, TeleporterScope};

use crate::state::geometry::{Cell, Direction, Place};
use crate::state::sensor::{Aim, Sensor, Signal};
use crate::state::world::{Door, DoorState, Scope, Square, Teleporter};

pub(super) fn read_square(square: stored::Square) -> Square {
    use stored::Square as S;
    match square {
        S::Wall { ornaments } => Square::Wall {
            random_ornaments: ornaments,
        },
        S::Corridor { ornament } => Square::Corridor {
            random_ornament: ornament,
        },
        S::Pit {
            imaginary,
            invisible,
            open,
        } => Square::Pit {
            open,
            invisible,
            imaginary,
        },
        S::Stairs { up, north_south } => Square::Stairs { up, north_south },
        S::Door { state, north_south } => Square::Door {
            state: DoorState::ALL[state as usize],
            north_south,
        },
        S::Teleporter { visible, active } => Square::Teleporter {
            open: active,
            visible,
        },
        S::FalseWall {
            imaginary,
            open,
            ornament,
        } => Square::FalseWall {
            open,
            imaginary,
            random_ornament: ornament,
        },
    }
}

#[inline]
pub(super) fn square_record(square: Square) -> stored::Square {
    use stored::Square as S;
    match square {
        Square::Wall { random_ornaments } => S::Wall {
            ornaments: random_ornaments,
        },
        Square::Corridor { random_ornament } => S::Corridor {
            ornament: random_ornament,
        },
        Square::Pit {
            open,
            invisible,
            imaginary,
        } => S::Pit {
            imaginary,
            invisible,
            open,
        },
        Square::Stairs { up, north_south } => S::Stairs { up, north_south },
        Square::Door { state, north_south } => S::Door {
            state: stored::DoorState::ALL[state as usize],
            north_south,
        },
        Square::Teleporter { open, visible } => S::Teleporter {
            visible,
            active: open,
        },
        Square::FalseWall {
            open,
            imaginary,
            random_ornament,
        } => S::FalseWall {
            imaginary,
            open,
            ornament: random_ornament,
        },
    }
}

pub(super) fn read_door(door: stored::Door) -> Door {
    Door {
        second_material: door.set == 1,
        ornament: door.ornament,
        opens_upward: door.vertical,
        has_button: door.button,
        magic_breaks: door.magic_destroys,
        blows_break: door.blows_destroy,
    }
}

pub(super) fn read_teleporter(teleporter: stored::Teleporter) -> Teleporter {
    Teleporter {
        target: Place::new(teleporter.map, teleporter.x.into(), teleporter.y.into()),
        rotation: Direction::from_number(teleporter.rotation.into()),
        absolute: teleporter.absolute,
        scope: match teleporter.scope {
            TeleporterScope::Objects => Scope::Objects,
            TeleporterScope::Creatures => Scope::Creatures,
            TeleporterScope::ObjectsAndParty => Scope::ObjectsAndParty,
            TeleporterScope::Everything => Scope::Everything,
        },
        audible: teleporter.audible,
    }
}

pub(super) fn read_signal(effect: SensorEffect) -> Option<Signal> {
    match effect {
        SensorEffect::Set => Some(Signal::Set),
        SensorEffect::Clear => Some(Signal::Clear),
        SensorEffect::Toggle => Some(Signal::Toggle),
        SensorEffect::Hold => None,
    }
}

pub(super) fn signal_record(signal: Signal) -> SensorEffect {
    match signal {
        Signal::Set => SensorEffect::Set,
        Signal::Clear => SensorEffect::Clear,
        Signal::Toggle => SensorEffect::Toggle,
    }
}

pub(super) fn read_sensor(sensor: stored::Sensor) -> Sensor {
    let (target, launcher, generator) = (
        sensor.remote_target(),
        sensor.launcher(),
        sensor.generator(),
    );
    let side = Cell::from_number(target.cell.into());
    Sensor {
        kind: sensor.kind,
        data: sensor.data,
        once: sensor.once,
        signal: read_signal(sensor.effect),
        inverted: sensor.inverted,
        audible: sensor.audible,
        delay: sensor.delay,
        ornament: sensor.ornament,
        aim: match sensor.local_effect().action {
            _ if !sensor.local => Aim::Square {
                x: target.x.into(),
                y: target.y.into(),
                side,
            },
            1 | 2 => Aim::Rotate,
            10 => Aim::Reward,
            _ => Aim::Nothing,
        },
        launch: (launcher.energy, launcher.step_energy),
        breeding: (generator.health, generator.rest),
    }
}

/// Play changes only a sensor's kind and data.
pub(super) fn sensor_record(sensor: &Sensor, original: stored::Sensor) -> stored::Sensor {
    stored::Sensor {
        kind: sensor.kind,
        data: sensor.data,
        ..original
    }
}
