//! Pits, teleporters and false walls open and close on a signal.

use crate::rules::movement;
use crate::state::creatures::Traits;
use crate::state::game::Game;
use crate::state::sensor::Signal;
use crate::state::timeline::Event;
use crate::state::world::Square;

/// Opening either one sends whatever is on it on its way.
pub(crate) fn work_pit_or_teleporter(game: &mut Game, event: Event, signal: Signal) {
    let (open, only_on_change) = match game.world.square_mut(event.at) {
        Some(Square::Pit { open, .. }) => (open, game.rules.open_pits_ignore_opening),
        Some(Square::Teleporter { open, .. }) => (open, false),
        _ => return,
    };
    let was_open = *open;
    *open = signal.apply(was_open);
    if *open && !(was_open && only_on_change) {
        movement::settle(game, event.at);
    }
}

/// A false wall waits for its square to be clear before it closes.
pub(crate) fn work_false_wall(game: &mut Game, event: Event, signal: Signal) {
    let held_by_group = game.world.group_at(event.at).is_some_and(|group| {
        game.info(group).is(Traits::NON_MATERIAL) == game.rules.ghosts_hold_false_walls
    });
    let held = held_by_group || game.party.place == event.at;
    let Some(Square::FalseWall { open, .. }) = game.world.square_mut(event.at) else {
        return;
    };
    let opening = signal.apply(*open);
    if held && !opening {
        game.timeline.schedule(event.later(1));
    } else {
        *open = opening;
    }
}
