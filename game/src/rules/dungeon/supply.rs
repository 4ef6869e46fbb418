//! New things come from tables of a fixed size. When one is full, something of the same sort
//! is destroyed far from the party to make room.

use crate::rules::projectiles::flight;
use crate::rules::{creatures, movement};
use crate::state::creatures::{Group, GroupId};
use crate::state::game::Game;
use crate::state::geometry::Place;
use crate::state::objects::{Category, Object, ObjectId, ObjectKind};
use crate::state::pool::{Id, MOST_RECORDS, Pool};
use crate::state::projectiles::{Explosion, ExplosionId, Missile, MissileId};
use crate::state::world::{Placed, Table, Thing, World};

/// The last junk records are kept so that a dying champion always leaves bones.
const RESERVED_FOR_BONES: usize = 3;

/// Higher numbers would read as spells in a saved game.
pub(crate) const MOST_EXPLOSIONS: usize = 768;

/// Nothing this near to the party is discarded.
const SAFE_RANGE: i32 = 5;

pub(crate) fn new_object(game: &mut Game, object: Object) -> Option<ObjectId> {
    let category = object.kind.category();
    let keeps_reserve = category == Category::Junk
        && object.kind != ObjectKind::ChampionBones
        && !game.rules.tables_grow;
    let reserved = if keeps_reserve { RESERVED_FOR_BONES } else { 0 };
    let table = Table::Objects(category);
    let record = claim(game, table, reserved, object, |world| {
        world.objects.table_mut(category)
    })?;
    Some(ObjectId { category, record })
}

pub(crate) fn new_group(game: &mut Game, group: Group) -> Option<GroupId> {
    claim(game, Table::Groups, 0, group, |world| &mut world.groups)
}

pub(crate) fn new_missile(game: &mut Game, missile: Missile) -> Option<MissileId> {
    claim(game, Table::Missiles, 0, missile, |world| {
        &mut world.missiles
    })
}

/// Explosions are never discarded.
pub(crate) fn new_explosion(game: &mut Game, explosion: Explosion) -> Option<ExplosionId> {
    let pool = &mut game.world.explosions;
    if let Some(id) = pool.vacancy(0) {
        pool.fill(id, explosion);
        return Some(id);
    }
    (game.rules.tables_grow && pool.capacity() < MOST_EXPLOSIONS)
        .then(|| pool.push(explosion, true))
}

fn claim<T>(
    game: &mut Game,
    table: Table,
    reserved: usize,
    record: T,
    pool: impl Fn(&mut World) -> &mut Pool<T>,
) -> Option<Id<T>> {
    let mut id = pool(&mut game.world).vacancy(reserved);
    if id.is_none() {
        if game.rules.tables_grow && pool(&mut game.world).capacity() < MOST_RECORDS {
            return Some(pool(&mut game.world).push(record, true));
        }
        id = discard(game, table).map(Id::new);
    }
    // What a discarded thing set off on its way out may have taken its record again.
    let id = id.filter(|&id| !pool(&mut game.world).holds(id))?;
    pool(&mut game.world).fill(id, record);
    Some(id)
}

/// Destroys one thing of `table`, and gives the index of its record.
fn discard(game: &mut Game, table: Table) -> Option<usize> {
    let home = game.party.place.map;
    let count = game.world.maps.len();
    let first = usize::from(*game.world.discarding.of(table));
    let others = (0..count)
        .map(|turn| ((first + turn) % count) as u8)
        .filter(|&map| map != home);
    let found = others
        .chain([home])
        .find_map(|map| find_victim(game, table, map));
    *game.world.discarding.of(table) = found.map_or(home, |(_, place)| place.map);
    let (placed, place) = found?;
    match placed.thing {
        Thing::Object(id) => {
            movement::lift(game, id, place);
            game.world.objects.free(id);
            Some(id.record.index())
        }
        Thing::Group(id) => {
            creatures::death::remove(game, id, place);
            Some(id.index())
        }
        Thing::Missile(id) => {
            flight::cancel(game, id);
            flight::retire(game, id, place, None);
            Some(id.index())
        }
        _ => None,
    }
}

fn find_victim(game: &Game, table: Table, map: u8) -> Option<(Placed, Place)> {
    let (world, party) = (&game.world, game.party.place);
    let is_far = |place: Place| {
        let (dx, dy) = party.to(place);
        map != party.map || dx.abs() > SAFE_RANGE || dy.abs() > SAFE_RANGE
    };
    let is_working_sensor =
        |thing: Thing| matches!(thing, Thing::Sensor(id) if world.sensors[id].is_enabled());
    let is_expendable = |thing: Thing| match thing {
        Thing::Object(id) => table == Table::Objects(id.category) && !world.objects[id].precious,
        Thing::Group(id) => {
            let group = &world.groups[id];
            table == Table::Groups && !group.precious && group.carried.is_empty()
        }
        Thing::Missile(_) => table == Table::Missiles,
        _ => false,
    };
    let mut lists = world.maps[usize::from(map)]
        .lists()
        .filter(|&(place, _)| is_far(place));
    lists.find_map(|(place, list)| {
        let mut unwatched = list
            .iter()
            .take_while(|placed| !is_working_sensor(placed.thing));
        Some((
            *unwatched.find(|placed| is_expendable(placed.thing))?,
            place,
        ))
    })
}
