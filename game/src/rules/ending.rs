//! The fusing of Lord Chaos.

use crate::rules::creatures::death;
use crate::rules::magic::light;
use crate::rules::projectiles::explosions;
use crate::rules::{inventory, sound};
use crate::state::creatures::{Cells, GroupId, Species};
use crate::state::effect::Message;
use crate::state::fate::{Cue, Fate, Fusing};
use crate::state::game::Game;
use crate::state::geometry::Place;
use crate::state::projectiles::ExplosionKind;
use crate::state::sound::Sound;
use crate::state::text::TextId;
use crate::state::world::Thing;

pub(crate) fn begin(game: &mut Game, lord: GroupId, place: Place) {
    game.fate = Fate::Fusing;
    game.fusing = Some(Fusing {
        lord,
        place,
        cues: script(game).into(),
    });
}

/// Fire makes Chaos into Order. The two then flicker, ever faster, and merge as the Grey Lord.
fn script(game: &Game) -> Vec<Cue> {
    use Cue::*;
    use ExplosionKind::{Fireball, HarmNonMaterial};
    let has_speech = game.rules.ending_has_speech;
    let volley = |kind| {
        (55..=255)
            .step_by(40)
            .flat_map(move |strength| [Blast(kind, strength), Beat])
    };

    let mut cues = vec![ShieldParty, Beat, HoldHim, Beat];
    cues.extend(volley(Fireball));
    cues.extend([Buzz, Become(Species::LordOrder), Beat]);
    cues.extend(volley(HarmNonMaterial));
    for beats in if has_speech { [2, 1, 0] } else { [3, 2, 1] } {
        for species in [Species::LordChaos, Species::LordOrder].repeat(2) {
            cues.extend([Buzz, Become(species)]);
            cues.extend([Beat].repeat(beats));
        }
    }
    let pause = has_speech.then_some(Beat);
    cues.extend(pause.into_iter().chain([Blast(Fireball, 255)]).chain(pause));
    cues.extend([
        Blast(HarmNonMaterial, 255),
        Beat,
        Become(Species::GreyLord),
        Beat,
    ]);
    cues.extend([HideFluxcages, Beat, BanishOthers, Beat]);
    if has_speech {
        // It is kept in the corner of the map, each part under a letter that gives its place.
        let mut parts: Vec<TextId> = game
            .world
            .texts_at(Place::new(game.party.place.map, 0, 0))
            .collect();
        parts.sort_by_cached_key(|&part| game.text(part).map(|text| text.message()));
        cues.extend(parts.into_iter().flat_map(|part| [Speak(part), Beat]));
    }
    cues
}

/// Plays the cues up to the next beat.
pub(crate) fn play_cues(game: &mut Game) {
    while let Some(fusing) = &mut game.fusing
        && let Some(cue) = fusing.cues.pop_front()
    {
        let Fusing { lord, place, .. } = *fusing;
        match cue {
            Cue::Beat => return,
            Cue::ShieldParty => shield_party(game),
            Cue::HoldHim => hold(game, lord, place),
            Cue::Blast(kind, strength) => explosions::explode(game, kind, strength, place, None),
            Cue::Buzz => sound::play(game, Sound::Buzz, place),
            Cue::Become(species) => game.world.groups[lord].species = species,
            Cue::HideFluxcages => {}
            Cue::BanishOthers => {
                for (square, group) in game.world.groups_on(place.map) {
                    if group != lord {
                        death::remove(game, group, square);
                    }
                }
            }
            Cue::Speak(part) => game.say(Message::Speech(part)),
        }
    }
}

fn shield_party(game: &mut Game) {
    inventory::close(game);
    let charms = &mut game.party.charms;
    charms.light = 200;
    (charms.shield, charms.spell_shield, charms.fire_shield) = (100, 100, 100);
    light::recompute(game);
}

fn hold(game: &mut Game, lord: GroupId, place: Place) {
    let group = &mut game.world.groups[lord];
    group.health[0] = 10_000;
    group.cells = Cells::CENTRED;
    if let Some(slot) = group.slot {
        game.creatures.slots[slot].facings[0] = game.party.facing.opposite();
    }
    for square in [game.party.place, place] {
        for placed in game.world.list(square).to_vec() {
            if let Thing::Explosion(id) = placed.thing
                && game.world.is_fluxcage(placed.thing)
            {
                explosions::clear(game, id, square);
            }
        }
    }
}
