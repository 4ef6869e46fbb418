//! Making a noise.

use crate::state::effect::Effect;
use crate::state::game::Game;
use crate::state::geometry::Place;
use crate::state::sound::{Heard, Sound};
use crate::state::timeline::{Event, EventKind};

/// When a sound is heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Timing {
    /// At the end of the tick, if it is the tick's loudest.
    Ranked,
    /// Ranked, in the next tick.
    Delayed,
}

/// Plays a sound on the party's square at once.
pub(crate) fn play_now(game: &mut Game, sound: Sound) {
    let here = game.party.place;
    game.effects
        .extend(Heard::by(here, sound, here).map(Effect::Sound));
}

/// Offers a sound for the end of this tick, when only the loudest is played.
pub(crate) fn play(game: &mut Game, sound: Sound, source: Place) {
    if source.map != game.party.place.map {
        return;
    }
    if let Some(heard) = Heard::by(game.party.place, sound, source)
        && game
            .loudest
            .is_none_or(|loudest| heard.rank() > loudest.rank())
    {
        game.loudest = Some(heard);
    }
}

pub(crate) fn play_here(game: &mut Game, sound: Sound) {
    play(game, sound, game.party.place);
}

pub(crate) fn play_timed(game: &mut Game, sound: Sound, source: Place, timing: Timing) {
    match timing {
        Timing::Ranked => play(game, sound, source),
        Timing::Delayed if source.map == game.party.place.map => {
            let event = Event::new(game.now + 1, source, EventKind::Sound(sound));
            game.timeline
                .schedule(event.with_priority(sound.info().priority));
        }
        Timing::Delayed => {}
    }
}
