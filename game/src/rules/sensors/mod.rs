//! The dungeon's mechanisms: plates, buttons, locks, gates, launchers and generators.
//!
//! A sensor notices something and sends a [`Signal`] to a square, where a door, a pit or another
//! sensor acts on it.

pub(crate) mod generators;
mod launchers;
pub(crate) mod plates;
pub(crate) mod touch;
pub(crate) mod wiring;

use crate::rules::party::experience;
use crate::state::effect::Effect;
use crate::state::game::Game;
use crate::state::geometry::{Cell, Place};
use crate::state::sensor::{Aim, Sensor, SensorId, Signal};
use crate::state::skills::Skill;
use crate::state::timeline::{Event, EventKind, Receiver};
use crate::state::world::{Placed, Square, Thing};

/// The experience that a rewarding sensor gives.
const REWARD: i32 = 300;

/// Sends a signal to whatever kind of square `target` is.
pub(crate) fn send(game: &mut Game, signal: Signal, target: Place, side: Cell, delay: u8) {
    let (receiver, side) = match game.world.square(target) {
        Square::Wall { .. } => (Receiver::Wall, side),
        Square::Corridor { .. } => (Receiver::Corridor, Cell::default()),
        Square::Pit { .. } => (Receiver::Pit, Cell::default()),
        Square::Door { .. } => (Receiver::Door, Cell::default()),
        Square::Teleporter { .. } => (Receiver::Teleporter, Cell::default()),
        Square::FalseWall { .. } => (Receiver::FalseWall, Cell::default()),
        Square::Stairs { .. } => return,
    };
    let priority = match signal {
        _ if game.rules.signals_rank_alike => 0,
        Signal::Set => 1,
        Signal::Toggle => 2,
        Signal::Clear => 3,
    };
    let kind = EventKind::Signal {
        receiver,
        side,
        signal,
    };
    game.timeline
        .schedule(Event::new(game.now + u32::from(delay), target, kind).with_priority(priority));
}

/// One round of the sensors on a square. A rotation that they ask for waits until its end.
struct Round {
    place: Place,
    /// The side of a wall that is concerned, or all of the square for a coming or going.
    side: Option<Cell>,
    rotates: bool,
}

impl Round {
    fn new(place: Place, side: Option<Cell>) -> Self {
        Self {
            place,
            side,
            rotates: false,
        }
    }

    fn fire(&mut self, game: &mut Game, id: SensorId, signal: Signal) {
        let sensor = &mut game.world.sensors[id];
        if sensor.once {
            sensor.disable();
        }
        let Sensor { aim, delay, .. } = *sensor;
        if game.licence.watches_sensors {
            game.effects.push(Effect::Fired(self.place));
        }
        match aim {
            Aim::Square { x, y, side } => {
                send(game, signal, Place::new(self.place.map, x, y), side, delay)
            }
            Aim::Reward => self.reward(game),
            Aim::Rotate => self.rotates = true,
            Aim::Nothing => self.rotates = false,
        }
    }

    /// Working a wall rewards the leader. Treading on a plate rewards everyone.
    fn reward(&self, game: &mut Game) {
        let (earners, share): (Vec<_>, _) = match self.side {
            Some(_) => (game.party.leader.into_iter().collect(), 1),
            None => (
                game.party.living().collect(),
                game.party.champions.len() as i32,
            ),
        };
        for who in earners {
            experience::award_on_map(game, who, Skill::Steal, REWARD / share, self.place.map);
        }
    }

    fn finish(self, game: &mut Game) {
        if self.rotates {
            game.world.edit_list(self.place, |list| self.rotate(list));
        }
    }

    /// Moves the first sensor behind the last. The last one supplies a side's ornament, so this
    /// is how levers flip and torch holders empty.
    fn rotate(&self, list: &mut [Placed]) {
        let is_sensor = |placed: &Placed| matches!(placed.thing, Thing::Sensor(_));
        let counts =
            |placed: &Placed| is_sensor(placed) && self.side.is_none_or(|side| placed.cell == side);
        let mut positions = (0..list.len()).filter(|&position| counts(&list[position]));
        let (Some(first), Some(second)) = (positions.next(), positions.next()) else {
            return;
        };
        // The search for the last one stops at anything that is not a sensor.
        let run = (second..list.len()).take_while(|&position| is_sensor(&list[position]));
        let last = run
            .filter(|&position| counts(&list[position]))
            .last()
            .unwrap_or(second);
        list[first..=last].rotate_left(1);
    }
}
