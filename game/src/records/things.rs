//! Single squares and things, to and from their records.

use torchlit_formats::dungeon::{
    self as stored, Link, SensorEffect, TeleporterScope, ThingKind, ThingRef,
};

use crate::creatures::{Cells, Group, Mode, Species};
use crate::geometry::{Cell, Direction, Place};
use crate::objects::{Category, Object, ObjectId, ObjectKind};
use crate::party::ChampionIndex;
use crate::pool::Id;
use crate::projectiles::{Explosion, ExplosionKind};
use crate::sensors::{Aim, Sensor, Signal};
use crate::world::{Door, DoorState, Placed, Scope, Square, Teleporter, Thing};

const MODES: [(Mode, u8); 4] = [
    (Mode::Wander, 0),
    (Mode::Flee, 5),
    (Mode::Attack, 6),
    (Mode::Approach, 7),
];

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

pub(super) fn table_of(category: Category) -> ThingKind {
    match category {
        Category::Scroll => ThingKind::Scroll,
        Category::Container => ThingKind::Container,
        Category::Potion => ThingKind::Potion,
        Category::Weapon => ThingKind::Weapon,
        Category::Armour => ThingKind::Armour,
        Category::Junk => ThingKind::Junk,
    }
}

pub(super) fn read_reference(ThingRef { kind, index, cell }: ThingRef) -> Placed {
    let index = usize::from(index);
    let object = |category| {
        Thing::Object(ObjectId {
            category,
            record: Id::new(index),
        })
    };
    let thing = match kind {
        ThingKind::Door => Thing::Door(Id::new(index)),
        ThingKind::Teleporter => Thing::Teleporter(Id::new(index)),
        ThingKind::Text => Thing::Text(Id::new(index)),
        ThingKind::Sensor => Thing::Sensor(Id::new(index)),
        ThingKind::Group => Thing::Group(Id::new(index)),
        ThingKind::Weapon => object(Category::Weapon),
        ThingKind::Armour => object(Category::Armour),
        ThingKind::Scroll => object(Category::Scroll),
        ThingKind::Potion => object(Category::Potion),
        ThingKind::Container => object(Category::Container),
        ThingKind::Junk => object(Category::Junk),
        ThingKind::Projectile => Thing::Missile(Id::new(index)),
        ThingKind::Explosion => Thing::Explosion(Id::new(index)),
    };
    thing.in_cell(Cell::from_number(cell.into()))
}

pub(super) fn reference(Placed { thing, cell }: Placed) -> ThingRef {
    let (kind, index) = match thing {
        Thing::Door(id) => (ThingKind::Door, id.index()),
        Thing::Teleporter(id) => (ThingKind::Teleporter, id.index()),
        Thing::Text(id) => (ThingKind::Text, id.index()),
        Thing::Sensor(id) => (ThingKind::Sensor, id.index()),
        Thing::Group(id) => (ThingKind::Group, id.index()),
        Thing::Object(id) => (table_of(id.category), id.record.index()),
        Thing::Missile(id) => (ThingKind::Projectile, id.index()),
        Thing::Explosion(id) => (ThingKind::Explosion, id.index()),
    };
    ThingRef {
        kind,
        index: index as u16,
        cell: cell as u8,
    }
}

/// A reference to something that is in no cell.
pub(super) fn plain_reference(thing: Thing) -> ThingRef {
    reference(thing.in_cell(Cell::default()))
}

pub(super) fn object_link(object: Option<ObjectId>) -> Link {
    object.map(|id| plain_reference(Thing::Object(id))).into()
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

/// What it carries is added once it is known to be in the dungeon.
pub(super) fn read_group(group: stored::Group) -> Option<Group> {
    let species = *Species::ALL.get(usize::from(group.kind))?;
    let mode = MODES
        .into_iter()
        .find(|&(_, number)| number == group.state.behaviour);
    Some(Group {
        health: group.health,
        cells: Cells(group.cells),
        mode: mode.map_or(Mode::Wander, |(mode, _)| mode),
        precious: group.state.never_discard,
        unused_bits: group.state.unused[0],
        ..Group::new(
            species,
            group.count(),
            Direction::from_number(group.state.direction.into()),
        )
    })
}

pub(super) fn group_record(group: &Group, possessions: Link) -> stored::Group {
    stored::Group {
        possessions,
        kind: group.species as u8,
        cells: group
            .slot
            .and_then(|slot| u8::try_from(slot).ok())
            .unwrap_or(group.cells.0),
        health: group.health,
        state: stored::GroupState {
            behaviour: MODES[group.mode as usize].1,
            last_creature: group.count as u8 - 1,
            direction: group.facing as u8,
            never_discard: group.precious,
            unused: [group.unused_bits],
        },
    }
}

/// `None` if it is no object, or of an unknown kind. A chest comes empty.
pub(super) fn read_object(record: stored::Thing) -> Option<Object> {
    let blank = |category: Category, number, precious, [unused_bits]: [u16; 1]| {
        Some(Object {
            precious,
            unused_bits,
            ..Object::new(category.kind(number)?)
        })
    };
    Some(match record {
        stored::Thing::Weapon(it) => Object {
            charges: it.charges,
            cursed: it.cursed,
            poisoned: it.poisoned,
            broken: it.broken,
            in_use: it.lit,
            ..blank(Category::Weapon, it.kind, it.never_discard, it.unused)?
        },
        stored::Thing::Armour(it) => Object {
            charges: it.charges,
            cursed: it.cursed,
            broken: it.broken,
            ..blank(Category::Armour, it.kind, it.never_discard, it.unused)?
        },
        stored::Thing::Junk(it) => {
            let junk = blank(Category::Junk, it.kind, it.never_discard, it.unused)?;
            let owner = ChampionIndex::new(it.charges.into())
                .filter(|_| junk.kind == ObjectKind::ChampionBones);
            Object {
                charges: it.charges,
                cursed: it.cursed,
                owner,
                ..junk
            }
        }
        stored::Thing::Potion(it) => Object {
            power: it.power,
            ..blank(Category::Potion, it.kind, it.never_discard, it.unused)?
        },
        stored::Thing::Scroll(it) => Object {
            text: Some(Id::new(it.text.into())),
            in_use: it.closed == 0,
            ..Object::new(ObjectKind::Scroll)
        },
        stored::Thing::Container(_) => Object::new(ObjectKind::Chest),
        _ => return None,
    })
}

/// A chest comes empty.
#[inline]
pub(super) fn object_record(object: &Object, category: Category) -> stored::Thing {
    let Object {
        charges,
        power,
        cursed,
        poisoned,
        broken,
        precious: never_discard,
        ..
    } = *object;
    let (kind, unused) = (object.kind.number_in(category), [object.unused_bits]);
    match category {
        Category::Weapon => {
            let lit = object.in_use;
            stored::Thing::Weapon(stored::Weapon {
                kind,
                never_discard,
                cursed,
                poisoned,
                charges,
                broken,
                lit,
                unused,
            })
        }
        Category::Armour => stored::Thing::Armour(stored::Armour {
            kind,
            never_discard,
            cursed,
            charges,
            broken,
            unused,
        }),
        Category::Junk => stored::Thing::Junk(stored::Junk {
            kind,
            never_discard,
            cursed,
            charges,
            unused,
        }),
        Category::Potion => stored::Thing::Potion(stored::Potion {
            power,
            kind,
            never_discard,
            unused,
        }),
        Category::Scroll => {
            let text = object.text.map_or(0, |id| id.index() as u16);
            stored::Thing::Scroll(stored::Scroll {
                text,
                closed: u8::from(!object.in_use),
                unused,
            })
        }
        Category::Container => stored::Thing::Container(stored::Container::default()),
    }
}

pub(super) fn read_explosion(explosion: stored::Explosion) -> Explosion {
    let kind = ExplosionKind::from_number(explosion.kind);
    Explosion {
        kind,
        strength: explosion.attack,
        centred: explosion.centred,
    }
}

pub(super) fn explosion_record(
    &Explosion {
        kind,
        strength,
        centred,
    }: &Explosion,
) -> stored::Explosion {
    stored::Explosion {
        kind: kind.number(),
        centred,
        attack: strength,
        ..Default::default()
    }
}
