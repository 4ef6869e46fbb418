//! Walls that shoot.

use crate::rules::dungeon::supply;
use crate::rules::projectiles::flight;
use crate::state::game::Game;
use crate::state::geometry::{Direction, Place};
use crate::state::objects::{Object, ObjectId, ObjectKind};
use crate::state::projectiles::{ExplosionKind, Missile, Payload};
use crate::state::sensor::{Ammunition, SensorId};
use crate::state::world::Thing;

const ACCURACY: i32 = 100;

pub(super) fn fire(
    game: &mut Game,
    id: SensorId,
    wall: Place,
    direction: Direction,
    ammunition: Ammunition,
    double: bool,
) {
    let sensor = game.world.sensors[id];
    let load = |game: &mut Game| match ammunition {
        Ammunition::Spell => Some(Payload::Spell(ExplosionKind::from_number(
            sensor.data as u8,
        ))),
        Ammunition::NewObject => make_object(game, sensor.data).map(Payload::Object),
        Ammunition::Stored => take_stored(game, wall, direction).map(Payload::Object),
    };
    let payloads: Vec<Payload> = (0..=u8::from(double)).map_while(|_| load(game)).collect();

    let (energy, decay) = sensor.launch;
    let decay = if game.rules.launched_missiles_never_tire {
        0
    } else {
        decay
    };
    let mut cell = direction.opposite().front_left();
    if payloads.len() == 1 {
        cell = cell + game.random.below(2);
    }
    for payload in payloads {
        let missile = Missile::new(payload, direction, energy.into(), ACCURACY, decay.into());
        flight::launch(
            game,
            Missile {
                armed: true,
                ..missile
            },
            wall.step(direction),
            cell,
        );
        cell = cell + 1;
    }
    if sensor.once {
        game.world.sensors[id].disable();
    }
}

fn take_stored(game: &mut Game, wall: Place, direction: Direction) -> Option<ObjectId> {
    let (object, _) = game
        .world
        .objects_at(wall)
        .find(|(_, cell)| cell.is_in_front(direction))?;
    game.world.unlink(Thing::Object(object), wall);
    Some(object)
}

/// Launchers and dispensers can make only a few kinds, which they name by icon.
pub(super) fn make_object(game: &mut Game, icon: u16) -> Option<ObjectId> {
    use ObjectKind::*;
    let kind = if (4..=7).contains(&icon) {
        Torch
    } else {
        ObjectKind::from_icon(icon)?
    };
    let can_be_made = [
        Torch,
        Dagger,
        Arrow,
        Slayer,
        Rock,
        PoisonDart,
        ThrowingStar,
        Boulder,
    ];
    supply::new_object(
        game,
        can_be_made.contains(&kind).then(|| Object::new(kind))?,
    )
}
