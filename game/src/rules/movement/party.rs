//! The party turns, walks, bumps, falls and takes stairs.

use super::route::{Leg, Route, Traveller};
use crate::rules::bearing::exposed_cells;
use crate::rules::creatures;
use crate::rules::magic::light;
use crate::rules::party::harm;
use crate::rules::projectiles::collisions;
use crate::rules::sensors::plates;
use crate::rules::sound::{self, Timing};
use crate::state::creatures::Reaction;
use crate::state::damage::DamageKind;
use crate::state::effect::Effect;
use crate::state::game::Game;
use crate::state::geometry::{Direction, Place, Side, Step};
use crate::state::party::Wounds;
use crate::state::sound::Sound;
use crate::state::world::{Scope, Square};

const FALL: i32 = 20;

/// Turning on stairs takes them.
pub(crate) fn turn(game: &mut Game, side: Side) {
    let place = game.party.place;
    if game.world.square(place).is_stairs() {
        return take_stairs(game);
    }
    plates::party_leaves(game, place, true);
    game.party
        .face(game.party.facing + if side == Side::Right { 1 } else { -1 });
    plates::party_arrives(game, place, true);
}

/// True if the party moved.
pub(crate) fn step(game: &mut Game, step: Step) -> bool {
    for who in game.party.members() {
        if game.party.is_alive(who) || game.rules.the_dead_pay_for_steps {
            let effort = game.abilities(who).by_load(3) + 1;
            game.party[who].spend_stamina(effort);
        }
    }
    let (from, direction) = (game.party.place, step.direction(game.party.facing));
    let to = from.step(direction);
    let on_stairs = game.world.square(from).is_stairs();
    if on_stairs && step == Step::Back {
        take_stairs(game);
    } else if game.world.square(to).is_stairs() {
        vanish(game);
        game.party.place = to;
        take_stairs(game);
    } else if is_blocked(game, to, direction) {
        game.effects.push(Effect::InputDiscarded);
        return false;
    } else {
        travel(game, Some(from).filter(|_| !on_stairs), to, false);
        let slowest = game
            .party
            .living()
            .map(|who| game.abilities(who).step_time())
            .max();
        game.party.step_wait = slowest.unwrap_or(1).max(1);
        game.party.missile_wait = 0;
    }
    true
}

/// An empty party is a ghost: it feels no wall, and crushes the creatures that it walks into.
fn is_blocked(game: &mut Game, to: Place, direction: Direction) -> bool {
    let has_members = !game.party.champions.is_empty();
    let passes = game.licence.walks_through_walls && game.world.contains(to);
    if game.world.square(to).blocks_party() && !passes {
        if has_members {
            bump(game, to, direction);
        }
        return true;
    }
    let meets_group = has_members && game.world.group_at(to).is_some();
    if meets_group {
        creatures::provoke(game, to, Reaction::Contact);
    }
    meets_group
}

/// The foremost champion of each lane takes the knock.
fn bump(game: &mut Game, obstacle: Place, direction: Direction) {
    let (mut previous, mut hurt) = (None, false);
    for lane in [Side::Right, Side::Left] {
        let cells = exposed_cells(
            game.party.place,
            obstacle,
            lane.front_cell(direction),
            &mut game.random,
        );
        let victim = game.party.first_in(cells);
        if let Some(who) = victim.filter(|_| victim != previous) {
            hurt |= harm::hurt(
                game,
                who,
                1,
                Wounds::TORSO | Wounds::LEGS,
                DamageKind::Impact,
            ) != 0;
        }
        previous = victim;
    }
    if hurt {
        sound::play_now(game, Sound::Bump);
    }
}

/// The party comes out on the matching stairs of the other level, facing away from them.
fn take_stairs(game: &mut Game) {
    vanish(game);
    let up = matches!(
        game.world.square(game.party.place),
        Square::Stairs { up: true, .. }
    );
    if let Some(landing) = game
        .world
        .beneath(game.party.place, if up { -1 } else { 1 })
    {
        game.party.place = landing.on_map(game.party.place.map);
        game.party.next_map = Some(landing.map);
        game.party.face(
            game.world
                .stairs_exit(landing, game.party.facing, &game.rules),
        );
    }
}

pub(crate) fn vanish(game: &mut Game) {
    collisions::party_moves(game, None);
    plates::party_leaves(game, game.party.place, false);
}

pub(crate) fn descend_by_rope(game: &mut Game, pit: Place) {
    travel(game, Some(game.party.place), pit, true);
}

pub(super) fn settle(game: &mut Game) {
    travel(game, Some(game.party.place), game.party.place, false);
}

/// Completes a change of map, or starts a new game.
pub(crate) fn enter_map(game: &mut Game, map: u8) {
    game.party.place.map = map;
    creatures::active::enter_map(game);
    light::recompute(game);
    travel(game, None, game.party.place, false);
    game.party.next_map = None;
    // A teleporter that acts even now may have left coordinates that are meant for another map.
    let plan = game.world.plan(map);
    let place = &mut game.party.place;
    *place = Place::new(
        map,
        place.x.min(plan.width - 1),
        place.y.min(plan.height - 1),
    );
    game.effects.push(Effect::InputDiscarded);
}

fn travel(game: &mut Game, from: Option<Place>, to: Place, on_rope: bool) {
    if from.is_some() {
        collisions::party_moves(game, Some(to));
    }
    let facing = game.party.facing;
    let spot = follow(game, to, on_rope);
    let stays = from == Some(spot);
    if stays && game.party.facing == facing {
        return;
    }
    if !stays && !game.party.champions.is_empty() {
        let printing = game.party.charms.footprints > 0;
        game.party
            .trail
            .lay(from, spot, game.now as i32, printing, &game.rules);
    }
    if let Some(from) = from {
        plates::party_leaves(game, from, stays);
    }
    if let Some(group) = game.world.group_at(spot) {
        creatures::drops::drop_everything(game, group, spot, Timing::Ranked);
        creatures::death::remove(game, group, spot);
    }
    if spot.map == to.map {
        plates::party_arrives(game, spot, stays);
    } else {
        game.party.next_map = Some(spot.map);
    }
}

fn follow(game: &mut Game, start: Place, mut on_rope: bool) -> Place {
    let traveller = Traveller {
        is_taken_by: Scope::takes_party,
        falls: true,
        tumbles: false,
    };
    let mut route = Route::new(start, traveller, &game.rules);
    game.party.place = start;
    while let Some(leg) = route.advance(game) {
        game.party.place = route.spot.on_map(start.map);
        if let Leg::Teleport(teleporter) = leg {
            if teleporter.audible {
                sound::play_now(game, Sound::Buzz);
            }
            game.party.face(teleporter.turn(game.party.facing));
        } else {
            // The rope is only long enough for one level.
            fall(game, std::mem::take(&mut on_rope));
        }
    }
    route.spot
}

fn fall(game: &mut Game, on_rope: bool) {
    if on_rope {
        for who in game.party.living().collect::<Vec<_>>() {
            let effort = game.abilities(who).by_load(25) + 1;
            game.party[who].spend_stamina(effort);
        }
    } else if harm::hurt_party(game, FALL, Wounds::LEGS | Wounds::FEET, DamageKind::Impact) {
        sound::play_now(game, Sound::Scream);
    }
}
