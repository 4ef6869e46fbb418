//! What walls and corridors do with the signals that reach them.

use super::{Round, generators, launchers};
use crate::state::effect::Message;
use crate::state::fate::Fate;
use crate::state::game::Game;
use crate::state::geometry::{Cell, Place};
use crate::state::sensor::{FloorSensor, Sensor, SensorId, Signal, WallSensor};
use crate::state::world::{Placed, Thing};

const HIGHEST_COUNT: u16 = 511;

/// Fixtures come first in a list and stay in place while a signal works them.
fn fixture(game: &Game, place: Place, position: usize) -> Option<Placed> {
    game.world
        .list(place)
        .get(position)
        .copied()
        .filter(|placed| placed.thing.is_fixture())
}

pub(crate) fn signal_wall(game: &mut Game, wall: Place, side: Cell, signal: Signal) {
    let mut round = Round::new(wall, Some(side));
    for position in 0..game.world.list(wall).len() {
        let Some(Placed { thing, cell }) = fixture(game, wall, position) else {
            continue;
        };
        match thing {
            Thing::Text(id) if cell == side => {
                let text = &mut game.world.texts[id];
                text.visible = signal.apply(text.visible);
            }
            Thing::Sensor(id) => signal_sensor(game, &mut round, id, cell, side, signal),
            _ => {}
        }
    }
    round.finish(game);
}

fn signal_sensor(
    game: &mut Game,
    round: &mut Round,
    id: SensorId,
    cell: Cell,
    side: Cell,
    signal: Signal,
) {
    let sensor = &mut game.world.sensors[id];
    let kind = sensor.on_wall();
    let response = match kind {
        Some(WallSensor::Gate) => gate(sensor, side, signal),
        Some(WallSensor::Counter) => counter(sensor, signal),
        Some(WallSensor::Launcher { ammunition, double }) if cell == side => {
            return launchers::fire(game, id, round.place, side.wall_side(), ammunition, double);
        }
        Some(WallSensor::EndOfGame) if game.fate == Fate::Playing => {
            game.fate = Fate::Won {
                pause_seconds: sensor.delay,
            };
            None
        }
        _ => None,
    };
    if let Some(response) = response {
        round.fire(game, id, response);
        if round.rotates && kind == Some(WallSensor::Gate) && game.rules.gates_rotate_own_side {
            round.side = Some(cell);
        }
    }
}

/// A gate has an input for each side of its wall, and is on while they match its pattern. It
/// answers every signal, so one that is aimed at itself makes a clock.
fn gate(gate: &mut Sensor, side: Cell, signal: Signal) -> Option<Signal> {
    let input = 1 << side as u16;
    gate.data = if signal.apply(gate.data & input != 0) {
        gate.data | input
    } else {
        gate.data & !input
    };
    let (inputs, pattern) = (gate.data & 0xF, gate.data >> 4 & 0xF);
    gate.response((inputs == pattern) != gate.inverted)
}

/// A counter is on when it has counted down to 0, and is then spent.
fn counter(counter: &mut Sensor, signal: Signal) -> Option<Signal> {
    counter.data = match (counter.data, signal) {
        (0, _) => return None,
        (count, Signal::Set) => (count + 1).min(HIGHEST_COUNT),
        (count, _) => count - 1,
    };
    let inverted = counter.inverted && counter.signal.is_none();
    counter.response((counter.data == 0) != inverted)
}

pub(crate) fn signal_corridor(game: &mut Game, place: Place, signal: Signal) {
    for position in 0..game.world.list(place).len() {
        match fixture(game, place, position).map(|placed| placed.thing) {
            Some(Thing::Text(id)) => {
                let text = &mut game.world.texts[id];
                let was_visible = text.visible;
                text.visible = signal.apply(was_visible);
                if text.visible && !was_visible && game.party.place == place {
                    game.say(Message::Text(id));
                }
            }
            Some(Thing::Sensor(id))
                if game.world.sensors[id].on_floor() == Some(FloorSensor::Generator) =>
            {
                generators::run(game, id, place);
            }
            _ => {}
        }
    }
}
