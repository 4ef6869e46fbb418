//! Sensors that the party works by hand: buttons, levers, locks, holders and mirrors.

use super::{Round, launchers};
use crate::rules::party::mirror;
use crate::rules::{inventory, sound};
use crate::state::game::Game;
use crate::state::geometry::{Cell, Place};
use crate::state::sensor::{SensorId, WallSensor};
use crate::state::sound::Sound;
use crate::state::world::Thing;

/// Touches the wall ahead. True if any sensor fired.
pub(crate) fn touch_wall(game: &mut Game) -> bool {
    let (wall, side) = (game.party.ahead(), game.party.facing.opposite().wall_cell());
    let on_side = game
        .world
        .sensors_at(wall)
        .filter(|&(_, cell)| cell == side);
    let sensors: Vec<SensorId> = on_side.map(|(id, _)| id).collect();
    let mut round = Round::new(wall, Some(side));
    let mut fired = false;
    for &id in &sensors {
        let sensor = game.world.sensors[id];
        let Some(kind) = sensor.on_wall() else {
            continue;
        };
        if kind == WallSensor::Mirror {
            mirror::offer(game, wall, side, sensor.data);
        }
        if game.party.leader.is_none() {
            continue;
        }
        let is_last = sensors.last() == Some(&id);
        let state = work(game, &mut round, id, kind, side, is_last);
        let Some(signal) = state.and_then(|on| sensor.response(on)) else {
            continue;
        };
        if sensor.audible {
            sound::play_here(game, Sound::Switch);
        }
        swallow_or_dispense(game, kind, sensor.data);
        round.fire(game, id, signal);
        fired = true;
    }
    round.finish(game);
    fired
}

/// Does what is special to the sensor, and says whether it is on, if it takes any notice.
fn work(
    game: &mut Game,
    round: &mut Round,
    id: SensorId,
    kind: WallSensor,
    side: Cell,
    is_last: bool,
) -> Option<bool> {
    let sensor = game.world.sensors[id];
    let held = game.world.objects.kind(game.party.hand);
    let is_shown = sensor.wants(held) != sensor.inverted;
    match kind {
        WallSensor::Button if sensor.signal.is_some() => Some(true),
        WallSensor::AnyObject => Some(held.is_some() != sensor.inverted),
        WallSensor::Show | WallSensor::Lock => Some(is_shown),
        WallSensor::RotatingLock if is_last => {
            round.rotates |= is_shown;
            Some(is_shown)
        }
        WallSensor::VanishingLock if is_last => {
            let thing = Thing::Sensor(id);
            if is_shown
                && game
                    .world
                    .list(round.place)
                    .first()
                    .is_some_and(|first| first.thing != thing)
            {
                game.world.unlink(thing, round.place);
                game.world.sensors.free(id);
            }
            Some(is_shown)
        }
        WallSensor::Dispenser if is_last => {
            round.rotates |= held.is_none();
            Some(held.is_none())
        }
        WallSensor::Holder => {
            let was_put_in = use_holder(game, id, round.place, side)?;
            round.rotates = true;
            Some(was_put_in || sensor.signal.is_some())
        }
        WallSensor::Exchanger if is_last && sensor.wants(held) => {
            let (stored, _) = game.world.objects_at(round.place).next()?;
            game.world.unlink(Thing::Object(stored), round.place);
            stow_held(game, round.place, side);
            inventory::hold(game, stored);
            Some(true)
        }
        _ => None,
    }
}

/// True if an object went in, false if one came out.
fn use_holder(game: &mut Game, id: SensorId, wall: Place, side: Cell) -> Option<bool> {
    let world = &game.world;
    let fits = |object| world.sensors[id].wants(Some(world.objects[object].kind));
    let stored = world.objects_in(wall, side).find(|&object| fits(object));
    match (game.party.hand, stored) {
        (None, Some(stored)) => {
            game.world.unlink(Thing::Object(stored), wall);
            inventory::hold(game, stored);
            Some(false)
        }
        (Some(held), None) if fits(held) => {
            stow_held(game, wall, side);
            Some(true)
        }
        _ => None,
    }
}

fn stow_held(game: &mut Game, wall: Place, side: Cell) {
    if let Some(held) = inventory::let_go(game) {
        game.world.link(Thing::Object(held).in_cell(side), wall);
    }
}

fn swallow_or_dispense(game: &mut Game, kind: WallSensor, icon: u16) {
    match kind {
        WallSensor::Lock | WallSensor::RotatingLock | WallSensor::VanishingLock => {
            if let Some(key) = inventory::let_go(game) {
                game.world.objects.free(key);
            }
        }
        WallSensor::Dispenser if game.party.hand.is_none() => {
            if let Some(object) = launchers::make_object(game, icon) {
                inventory::hold(game, object);
            }
        }
        _ => {}
    }
}
