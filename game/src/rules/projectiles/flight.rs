//! A missile from launch to landing.

use super::impact::{self, Obstacle};
use crate::rules::dungeon::supply;
use crate::rules::movement;
use crate::state::creatures::GroupId;
use crate::state::game::Game;
use crate::state::geometry::{Cell, Place};
use crate::state::projectiles::{Missile, MissileId, Payload};
use crate::state::timeline::{Event, EventKind, EventSlot};
use crate::state::world::Thing;

/// Gives the slot of the missile's event. With no room for it, an object just drops.
pub(crate) fn launch(
    game: &mut Game,
    missile: Missile,
    place: Place,
    cell: Cell,
) -> Option<EventSlot> {
    let has_room = game.world.contains(place) && game.timeline.has_room();
    let Some(id) = has_room
        .then(|| supply::new_missile(game, missile))
        .flatten()
    else {
        match missile.payload {
            Payload::Object(object) if game.world.contains(place) => {
                movement::put_down(game, object, place, cell)
            }
            Payload::Object(object) => game.world.objects.free(object),
            Payload::Spell(_) => {}
        }
        return None;
    };
    game.world.link(Thing::Missile(id).in_cell(cell), place);
    let kind = EventKind::Missile {
        missile: id,
        armed: missile.armed,
    };
    game.timeline
        .schedule(Event::new(game.now + 1, place, kind))
}

/// Moves a missile on by one cell.
pub(crate) fn fly(game: &mut Game, event: Event, id: MissileId) {
    let place = event.at;
    let Some(cell) = game.world.cell_of(Thing::Missile(id), place) else {
        return;
    };
    let was_armed = std::mem::replace(&mut game.world.missiles[id].armed, true);
    if was_armed && (hits_someone(game, id, place, cell) || !keeps_going(game, id, place)) {
        return;
    }
    if let Some(at) = advance(game, id, place, cell) {
        let is_slow = place.map != game.party.place.map && !game.rules.distant_missiles_keep_pace;
        let kind = EventKind::Missile {
            missile: id,
            armed: true,
        };
        game.timeline.schedule(Event {
            at,
            kind,
            ..event.later(if is_slow { 3 } else { 1 })
        });
    }
}

fn hits_someone(game: &mut Game, id: MissileId, place: Place, cell: Cell) -> bool {
    (game.party.place == place && impact::strike(game, id, place, Obstacle::Party(cell)).is_some())
        || impact::strike(game, id, place, Obstacle::Group(place, cell)).is_some()
}

/// A spent spell vanishes without bursting, and a spent bomb lands whole.
fn keeps_going(game: &mut Game, id: MissileId, place: Place) -> bool {
    let missile = &mut game.world.missiles[id];
    if missile.energy <= missile.decay {
        retire(game, id, place, None);
        return false;
    }
    missile.energy -= missile.decay;
    missile.accuracy = missile.accuracy.saturating_sub(missile.decay);
    true
}

/// Gives the missile's new square, unless a wall or a door stopped it.
fn advance(game: &mut Game, id: MissileId, place: Place, cell: Cell) -> Option<Place> {
    let direction = game.world.missiles[id].direction;
    let next_cell = cell.next_in_lane(direction);
    let here = game.world.square(place);
    if cell.is_in_front(direction) {
        let ahead = game.world.square(place.step(direction));
        if ahead.is_solid() || (ahead.is_stairs() && here.is_stairs()) {
            impact::strike(game, id, place, Obstacle::Wall(cell));
            return None;
        }
        return Some(movement::carry_missile(
            game,
            id,
            place,
            place.step(direction),
            next_cell,
        ));
    }
    if here.door_state().is_some()
        && impact::strike(game, id, place, Obstacle::Door(next_cell)).is_some()
    {
        return None;
    }
    game.world.unlink(Thing::Missile(id), place);
    game.world
        .link(Thing::Missile(id).in_cell(next_cell), place);
    Some(place)
}

/// Ends a flight. An object drops, or sticks in the group that is its `keeper`.
pub(crate) fn retire(game: &mut Game, id: MissileId, place: Place, keeper: Option<GroupId>) {
    let Some(placed) = game.world.unlink(Thing::Missile(id), place) else {
        return;
    };
    if let Payload::Object(object) = game.world.missiles[id].payload {
        match keeper {
            Some(group) => game.world.groups[group].carried.push(object),
            None => movement::land(game, object, place, placed.cell),
        }
    }
    game.world.missiles.free(id);
}

/// Deletes a missile's event.
pub(crate) fn cancel(game: &mut Game, id: MissileId) {
    game.timeline.cancel_all(
        |event| matches!(event.kind, EventKind::Missile { missile, .. } if missile == id),
    );
}
