//! Hands each due event to its rule.

use crate::rules::dungeon::{doors, openings};
use crate::rules::party::{poison, rebirth};
use crate::rules::projectiles::{explosions, flight};
use crate::rules::{actions, creatures, magic, sensors, sound};
use crate::state::effect::Effect;
use crate::state::game::Game;
use crate::state::geometry::Place;
use crate::state::timeline::{Event, EventKind, Receiver};
use crate::state::world::DoorState;

const WATCHDOG_PERIOD: u32 = 300;

/// Runs the due events in order, including those that they add for this tick, until `budget`
/// is spent.
pub(crate) fn run_due(game: &mut Game, budget: &mut u32) {
    while *budget > 0
        && let Some(&event) = game.timeline.first_due(game.now)
    {
        game.timeline.remove_first();
        log::trace!(target: "events", "{} run {event:?}", game.now);
        *budget -= 1;
        run(game, event);
    }
}

pub(crate) fn start_watchdog(game: &mut Game) {
    let due = game.now + WATCHDOG_PERIOD;
    game.timeline
        .schedule(Event::new(due, Place::default(), EventKind::Watchdog));
}

fn run(game: &mut Game, event: Event) {
    match event.kind {
        EventKind::DoorMoves { opening } => doors::slide(game, event, opening),
        EventKind::DoorBreaks => game.world.set_door(event.at, DoorState::Destroyed),
        EventKind::Signal {
            receiver,
            side,
            signal,
        } => match receiver {
            Receiver::Corridor => sensors::wiring::signal_corridor(game, event.at, signal),
            Receiver::Wall => sensors::wiring::signal_wall(game, event.at, side, signal),
            Receiver::FalseWall => openings::work_false_wall(game, event, signal),
            Receiver::Teleporter | Receiver::Pit => {
                openings::work_pit_or_teleporter(game, event, signal);
            }
            Receiver::Door => doors::receive(game, event, signal),
        },
        EventKind::Recover { champion, refill } => actions::recovery::end(game, champion, refill),
        EventKind::HideDamage(champion) => game.effects.push(Effect::DamageHidden(champion)),
        EventKind::Rebirth {
            champion,
            cell,
            stage,
        } => {
            rebirth::advance(game, event, champion, cell, stage);
        }
        EventKind::Sound(sound) => sound::play(game, sound, event.at),
        EventKind::FluxcageExpires(cage) => creatures::lord_chaos::expire(game, cage, event.at),
        EventKind::Explosion(explosion) => explosions::burn(game, event, explosion),
        EventKind::Reaction { .. } | EventKind::Look { .. } | EventKind::Think { .. } => {
            creatures::mind::wake(game, event);
        }
        EventKind::Missile { missile, .. } => flight::fly(game, event, missile),
        EventKind::Watchdog => start_watchdog(game),
        EventKind::GroupArrives { group, audible } => {
            creatures::arrivals::try_again(game, event, group, audible);
        }
        EventKind::GeneratorReady(sensor) => sensors::generators::rearm(game, event.at, sensor),
        EventKind::Light { power } => magic::light::fade(game, power),
        EventKind::WearsOff(lasting) => lasting.end(&mut game.party),
        EventKind::Poison { champion, dose } => poison::recur(game, champion, dose),
    }
}
