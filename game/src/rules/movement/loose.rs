//! Moving objects, missiles and explosions.

use super::route::{Leg, Route, Traveller, landing_cell};
use crate::rules::sensors::plates;
use crate::state::game::Game;
use crate::state::geometry::{Cell, Place};
use crate::state::objects::ObjectId;
use crate::state::projectiles::MissileId;
use crate::state::world::{Placed, Scope, Thing};

/// Takes an object out of the dungeon.
pub(crate) fn lift(game: &mut Game, object: ObjectId, place: Place) {
    plates::leave(game, Thing::Object(object), place);
}

/// Puts an object into the dungeon.
pub(crate) fn put_down(game: &mut Game, object: ObjectId, place: Place, cell: Cell) {
    let turns = !game.rules.teleporters_turn_landing_objects;
    let (placed, place) = follow(game, Thing::Object(object).in_cell(cell), place, turns);
    plates::arrive(game, placed, place);
}

/// An object drops out of the air.
pub(crate) fn land(game: &mut Game, object: ObjectId, place: Place, cell: Cell) {
    let turns = game.rules.teleporters_turn_landing_objects;
    let (placed, place) = follow(game, Thing::Object(object).in_cell(cell), place, turns);
    plates::arrive(game, placed, place);
}

/// Gives the square on which the object or explosion ends up.
pub(super) fn settle(game: &mut Game, placed: Placed, place: Place) -> Place {
    let (moved, arrival) = follow(game, placed, place, true);
    if (moved, arrival) != (placed, place) {
        if floats(game, placed.thing) {
            game.world.unlink(placed.thing, place);
        } else {
            plates::leave(game, placed.thing, place);
        }
        plates::arrive(game, moved, arrival);
    }
    arrival
}

fn floats(game: &Game, thing: Thing) -> bool {
    matches!(thing, Thing::Explosion(_)) && !game.rules.explosions_fall
}

fn follow(game: &Game, mut placed: Placed, start: Place, turns: bool) -> (Placed, Place) {
    let falls = !floats(game, placed.thing);
    let traveller = Traveller {
        is_taken_by: Scope::takes_objects,
        falls,
        tumbles: true,
    };
    let mut route = Route::new(start, traveller, &game.rules);
    while let Some(leg) = route.advance(game) {
        match leg {
            Leg::Teleport(teleporter) if turns => placed.cell = teleporter.turn_cell(placed.cell),
            Leg::Tumble(exit) => placed.cell = landing_cell(placed.cell, exit),
            _ => {}
        }
    }
    (placed, route.spot)
}

/// Only teleporters act on a missile. Gives the square on which it ends up.
pub(crate) fn carry_missile(
    game: &mut Game,
    id: MissileId,
    from: Place,
    to: Place,
    mut cell: Cell,
) -> Place {
    let traveller = Traveller {
        is_taken_by: Scope::takes_objects,
        falls: false,
        tumbles: false,
    };
    let mut route = Route::new(to, traveller, &game.rules);
    while let Some(Leg::Teleport(teleporter)) = route.advance(game) {
        let missile = &mut game.world.missiles[id];
        missile.direction = teleporter.turn(missile.direction);
        cell = teleporter.turn_cell(cell);
    }
    game.world.unlink(Thing::Missile(id), from);
    game.world
        .link(Thing::Missile(id).in_cell(cell), route.spot);
    route.spot
}
