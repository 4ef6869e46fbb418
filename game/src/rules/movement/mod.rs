//! Moving the party, creatures and loose things, with all that teleporters, pits, stairs and
//! sensors then do.

pub(crate) mod groups;
mod loose;
pub(crate) mod party;
mod route;

use crate::state::game::Game;
use crate::state::geometry::Place;
use crate::state::timeline::EventKind;
use crate::state::world::{Placed, Thing};

pub(crate) use self::loose::{carry_missile, land, lift, put_down};

/// Lets a pit or teleporter that has just opened take whatever is on it.
pub(crate) fn settle(game: &mut Game, place: Place) {
    if game.party.place == place {
        party::settle(game);
    }
    if let Some(group) = game.world.group_at(place) {
        groups::move_group(game, group, Some(place), place);
    }

    let loose = || {
        game.world
            .list(place)
            .iter()
            .filter(|placed| !placed.thing.is_fixture())
    };
    // ORIGINAL BUG: a group that stays uses up a turn, which leaves the last thing behind.
    let turns = loose()
        .filter(|placed| !matches!(placed.thing, Thing::Group(_)))
        .count();
    let mut next = loose().next().copied();
    for _ in 0..turns {
        let Some(placed) = next else { break };
        let mut rest = game
            .world
            .list(place)
            .iter()
            .skip_while(|other| other.thing != placed.thing);
        if rest.next().is_none() {
            break;
        }
        next = rest.next().copied();
        settle_loose(game, placed, place);
    }
}

/// A missile or an explosion takes its event along.
fn settle_loose(game: &mut Game, placed: Placed, place: Place) {
    let arrival = match placed.thing {
        Thing::Missile(id) => carry_missile(game, id, place, place, placed.cell),
        Thing::Object(_) | Thing::Explosion(_) => loose::settle(game, placed, place),
        _ => return,
    };
    let own_event = game.timeline.find(|event| match event.kind {
        EventKind::Missile { missile, .. } => placed.thing == Thing::Missile(missile),
        EventKind::Explosion(id) | EventKind::FluxcageExpires(id) => {
            placed.thing == Thing::Explosion(id)
        }
        _ => false,
    });
    if let Some((slot, _)) = own_event {
        game.timeline.alter(slot, |event| event.at = arrival);
    }
}
