//! Moving a group of creatures.

use super::route::{Leg, Route, Traveller};
use crate::rules::creatures::death::{self, Deaths};
use crate::rules::creatures::{self, active, arrivals, drops};
use crate::rules::projectiles::collisions;
use crate::rules::sensors::plates;
use crate::rules::sound::{self, Timing};
use crate::state::creatures::{GroupId, Mode, Size, Traits};
use crate::state::game::Game;
use crate::state::geometry::{Direction, Place};
use crate::state::sound::Sound;
use crate::state::world::{Scope, Teleporter, Thing};

const FALL: i32 = 20;

/// What became of a group on its way.
struct Journey {
    spot: Place,
    /// The last teleporter that it took.
    teleporter: Option<Teleporter>,
    survived: bool,
}

/// Moves a group from a square, or from nowhere, and gives the square on which it goes on as
/// before. There is none if it died, has to wait, or starts afresh somewhere else: then its
/// events have been seen to.
pub(crate) fn move_group(
    game: &mut Game,
    group: GroupId,
    from: Option<Place>,
    to: Place,
) -> Option<Place> {
    let was_active = game.world.groups[group].slot.is_some();
    if let Some(from) = from.filter(|_| was_active)
        && collisions::group_moves(game, group, from, to) == Deaths::All
    {
        return None;
    }
    let Journey {
        spot,
        teleporter,
        survived,
    } = follow(game, group, from, to);
    let species = game.world.groups[group].species;
    if !survived || !game.world.plan(spot.map).species.contains(&species) {
        drops::drop_everything(game, group, spot, Timing::Delayed);
        match from {
            Some(from) => death::remove(game, group, from),
            None => game.world.groups.free(group),
        }
        return None;
    }
    if from == Some(spot) {
        return from;
    }

    if let Some(from) = from {
        take_off(game, group, from);
    }
    if game.party.place == spot || game.world.group_at(spot).is_some() {
        if let Some(from) = from {
            creatures::cancel_events(game, from);
        }
        active::deactivate(game, group);
        arrivals::wait(
            game,
            group,
            spot,
            teleporter.is_some_and(|teleporter| teleporter.audible),
        );
        return None;
    }
    arrive(game, group, from, spot, teleporter.is_some())
}

/// Creatures that fly never press a plate.
pub(crate) fn take_off(game: &mut Game, group: GroupId, place: Place) {
    if game.info(group).is(Traits::LEVITATES) {
        game.world.unlink(Thing::Group(group), place);
    } else {
        plates::leave(game, Thing::Group(group), place);
    }
}

fn arrive(
    game: &mut Game,
    group: GroupId,
    from: Option<Place>,
    spot: Place,
    teleported: bool,
) -> Option<Place> {
    let info = game.info(group);
    if let Some(steps) = info.move_sound.filter(|_| !game.party.asleep) {
        sound::play(game, steps, spot);
    }
    let was_active = game.world.groups[group].slot.is_some();
    let is_active = spot.map == game.party.place.map;
    let breaks_off =
        teleported && was_active && is_active && game.world.groups[group].mode == Mode::Attack;
    if is_active && !was_active {
        active::activate(game, group, spot);
    } else if !is_active {
        active::deactivate(game, group);
    }

    let placed = Thing::Group(group).in_cell(Default::default());
    if info.is(Traits::LEVITATES) {
        game.world.link(placed, spot);
    } else {
        plates::arrive(game, placed, spot);
    }

    let is_redirected = teleported || was_active != is_active;
    if is_redirected || from.is_none() {
        creatures::start_wandering(game, group, spot);
    }
    match from {
        Some(from) if breaks_off => creatures::stop_attacking(game, group, from),
        Some(from) if is_redirected => creatures::cancel_events(game, from),
        _ => {}
    }
    (!is_redirected).then_some(spot)
}

fn follow(game: &mut Game, group: GroupId, from: Option<Place>, start: Place) -> Journey {
    let falls = !game.info(group).is(Traits::LEVITATES);
    let traveller = Traveller {
        is_taken_by: Scope::takes_creatures,
        falls,
        tumbles: true,
    };
    let mut route = Route::new(start, traveller, &game.rules);
    let (mut teleporter, mut survived) = (None, true);
    while survived && let Some(leg) = route.advance(game) {
        match leg {
            Leg::Teleport(taken) => {
                if taken.audible {
                    sound::play(game, Sound::Buzz, route.spot);
                }
                turn(game, group, taken);
                teleporter = Some(taken);
            }
            Leg::Fall => {
                let origin = from.unwrap_or(Place::new(start.map, -1, 0));
                survived = death::fall(game, group, origin, route.spot, FALL) != Deaths::All;
            }
            Leg::Tumble(_) => {}
        }
    }
    Journey {
        spot: route.spot,
        teleporter,
        survived,
    }
}

/// Small creatures keep their cells when a teleporter sets their direction. Large ones turn
/// their whole formation.
fn turn(game: &mut Game, id: GroupId, teleporter: Teleporter) {
    let before = game.facings(id);
    let is_small = game.info(id).size == Size::Quarter;
    let group = &mut game.world.groups[id];
    let mut facings = [Direction::North; 4];
    facings[0] = teleporter.turn(before[0]);
    for creature in 0..group.count {
        let Some(cell) = group.cells.of(creature) else {
            break;
        };
        facings[creature] = teleporter.turn(before[creature]);
        let turned = cell + facings[0].turns_from(before[0]);
        group.cells.set(
            creature,
            if is_small {
                teleporter.turn_cell(cell)
            } else {
                turned
            },
        );
    }
    match group.slot {
        Some(slot) => game.creatures.slots[slot].facings = facings,
        None => group.facing = facings[0],
    }
}
