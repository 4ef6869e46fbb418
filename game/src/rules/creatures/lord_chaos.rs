//! Trapping Lord Chaos with fluxcages, and his escape from FUSE.

use super::{provoke, start_wandering};
use crate::rules::dungeon::supply;
use crate::rules::ending;
use crate::rules::movement::groups::move_group;
use crate::rules::projectiles::explosions;
use crate::state::creatures::{GroupId, Reaction, Species};
use crate::state::game::Game;
use crate::state::geometry::Direction::{self, East, North, South, West};
use crate::state::geometry::{Cell, Place};
use crate::state::projectiles::{Explosion, ExplosionId, ExplosionKind};
use crate::state::timeline::{Event, EventKind};
use crate::state::world::{Square, Thing, World};

const CAGE_TICKS: u32 = 100;

/// The order in which he numbers the squares round him.
pub(super) const NEIGHBOURS: [Direction; 4] = [West, East, North, South];

fn lord_chaos_at(world: &World, place: Place) -> Option<GroupId> {
    world
        .group_at(place)
        .filter(|&group| world.groups[group].species == Species::LordChaos)
}

fn takes_cage(world: &World, place: Place) -> bool {
    !world.square(place).is_wall() && !world.square(place).is_stairs()
}

fn is_caged(world: &World, place: Place) -> bool {
    takes_cage(world, place) && world.has_fluxcage(place)
}

/// Sets a fluxcage. A third one round Lord Chaos alarms him; where that must wait for the end of
/// the action, this gives his square.
pub(crate) fn cage(game: &mut Game, place: Place) -> Option<Place> {
    let cage = Explosion {
        kind: ExplosionKind::Fluxcage,
        strength: 0,
        centred: false,
    };
    let id = takes_cage(&game.world, place).then(|| supply::new_explosion(game, cage))??;
    game.world
        .link(Thing::Explosion(id).in_cell(Cell::default()), place);
    game.timeline.schedule(Event::new(
        game.now + CAGE_TICKS,
        place,
        EventKind::FluxcageExpires(id),
    ));

    let is_nimble = game.rules.nimbler_lord_chaos;
    let (search, sides) = if is_nimble {
        (Direction::ALL, [North, North, East, West])
    } else {
        ([North, West, East, South], Direction::ALL)
    };
    let mut beside = search.into_iter().map(|direction| place.step(direction));
    let lair = beside.find(|&square| lord_chaos_at(&game.world, square).is_some())?;
    let is_alarmed = sides
        .into_iter()
        .filter(|&side| is_caged(&game.world, lair.step(side)))
        .count()
        == 3;
    if is_alarmed && !is_nimble {
        provoke(game, lair, Reaction::Danger);
    }
    (is_alarmed && is_nimble).then_some(lair)
}

pub(crate) fn expire(game: &mut Game, cage: ExplosionId, place: Place) {
    if !game.fate.is_won() {
        explosions::clear(game, cage, place);
    }
}

/// The game is won if Lord Chaos is on `place` and has nowhere to go.
pub(crate) fn fuse(game: &mut Game, place: Place) {
    if !game.world.contains(place) {
        return;
    }
    explosions::explode(game, ExplosionKind::HarmNonMaterial, 255, place, None);
    let Some(group) = lord_chaos_at(&game.world, place) else {
        return;
    };
    let escape = if game.rules.nimbler_lord_chaos {
        hop_away
    } else {
        step_aside
    };
    if !escape(game, group, place) {
        ending::begin(game, group, place);
    }
}

/// True if the move was an ordinary one.
fn flit(game: &mut Game, group: GroupId, from: Place, to: Place) -> bool {
    let arrived = move_group(game, group, Some(from), to).is_some();
    if arrived {
        start_wandering(game, group, to);
    }
    arrived
}

/// Any floor without a cage will do, even the party's own.
fn step_aside(game: &mut Game, group: GroupId, place: Place) -> bool {
    let mut untried =
        NEIGHBOURS.map(|side| Some(place.step(side)).filter(|&it| !is_caged(&game.world, it)));
    while untried.iter().any(Option::is_some) {
        let first = game.random.below(4) as usize;
        let refuge = (first..first + 4).find_map(|side| untried[side % 4].take());
        if let Some(refuge) = refuge.filter(|&it| game.world.square(it).is_floor()) {
            flit(game, group, place, refuge);
            return true;
        }
    }
    false
}

/// He needs a vacant square, one or two away in a direction that is not barred.
fn hop_away(game: &mut Game, group: GroupId, place: Place) -> bool {
    let mut directions = Direction::ALL;
    for last in (1..4).rev() {
        directions.swap(last, game.random.below(last as i32 + 1) as usize);
    }
    let world = &game.world;
    let is_open = |&direction: &Direction| {
        let next = place.step(direction);
        !is_caged(world, next)
            && !matches!(
                world.square(next),
                Square::Wall { .. } | Square::FalseWall { .. }
            )
    };
    let is_vacant = |&square: &Place| {
        matches!(
            world.square(square),
            Square::Corridor { .. } | Square::Pit { .. }
        ) && world.group_at(square).is_none()
            && game.party.place != square
            && !world.has_fluxcage(square)
    };
    let at = |distance| {
        directions
            .into_iter()
            .filter(is_open)
            .map(move |way| place.ahead(way, distance))
    };
    let refuges: Vec<Place> = at(1).chain(at(2)).filter(is_vacant).collect();
    // A move that is cut short has taken him off his square all the same.
    refuges
        .into_iter()
        .any(|refuge| flit(game, group, place, refuge) || game.world.group_at(place) != Some(group))
}
