//! Floors that bring new creatures.

use crate::rules::creatures::arrivals;
use crate::rules::sound;
use crate::state::creatures::Species;
use crate::state::game::Game;
use crate::state::geometry::Place;
use crate::state::sensor::SensorId;
use crate::state::sound::Sound;
use crate::state::timeline::{Event, EventKind};

/// From this code up, a rest is counted in 64 ticks.
const LONG_REST: u32 = 128;

pub(super) fn run(game: &mut Game, id: SensorId, place: Place) {
    let sensor = game.world.sensors[id];
    let (health_multiple, rest) = sensor.breeding;
    let count = match i32::from(sensor.delay) {
        code @ 8.. => 1 + game.random.below(code - 8),
        count => count,
    };
    let multiple = match health_multiple {
        0 => game.world.plan(place.map).difficulty,
        multiple => multiple,
    };
    if let Some(&species) = Species::ALL.get(usize::from(sensor.data)) {
        arrivals::generate(
            game,
            species,
            count.clamp(1, 4) as usize,
            multiple.into(),
            place,
        );
    }
    if sensor.audible {
        sound::play(game, Sound::Buzz, place);
    }

    if sensor.once || rest > 0 {
        game.world.sensors[id].disable();
    }
    if !sensor.once && rest > 0 {
        let ticks = match u32::from(rest) {
            code @ LONG_REST.. => 64 * (code - 126),
            ticks => ticks,
        };
        let remembered = Some(id).filter(|_| game.rules.careful_generators);
        game.timeline.schedule(Event::new(
            game.now + ticks,
            place,
            EventKind::GeneratorReady(remembered),
        ));
    }
}

/// Unless it is known which sensor rested, the first disabled one becomes the generator.
pub(crate) fn rearm(game: &mut Game, place: Place, rested: Option<SensorId>) {
    let world = &mut game.world;
    let disabled = world
        .sensors_at(place)
        .find(|&(id, _)| !world.sensors[id].is_enabled());
    if let Some(id) = rested.or(disabled.map(|(id, _)| id)) {
        world.sensors[id].enable_as_generator();
    }
}
