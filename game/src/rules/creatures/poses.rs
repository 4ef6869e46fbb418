//! The shuffling and flipping that makes creatures look alive. It draws from the rules' own
//! generator, so it is part of them.

use crate::rules::sound;
use crate::state::creatures::{GroupId, Pose, Species, Traits, Who};
use crate::state::game::Game;
use crate::state::geometry::Place;
use crate::state::sound::Sound;

/// Gives new poses, and the tick at which the next are due.
pub(super) fn refresh(
    game: &mut Game,
    id: GroupId,
    slot: usize,
    who: Who,
    attacking: bool,
    place: Place,
) -> u32 {
    let (group, info) = (&game.world.groups[id], game.info(id));
    let species = group.species;
    let creatures = match who {
        Who::All => 0..group.count,
        Who::One(creature) => usize::from(creature)..usize::from(creature) + 1,
    };
    for creature in creatures.rev() {
        let shift = info.jitter.map(|range| {
            let distance = game.random.below(range);
            (if range > 0 && game.random.heads() {
                -distance
            } else {
                distance
            } & 7) as u8
        });
        let old = game.creatures.slots[slot].poses[creature];
        let mirrored = mirror(game, species, old, attacking, place);
        game.creatures.slots[slot].poses[creature] = Pose {
            shift,
            mirrored,
            attacking,
        };
    }
    let ticks = if attacking {
        info.attack_look_ticks
    } else {
        info.idle_look_ticks
    };
    game.now + (ticks + game.random.below(2)) as u32
}

fn mirror(game: &mut Game, species: Species, old: Pose, attacking: bool, place: Place) -> bool {
    let info = species.info();
    if !info.is(if attacking {
        Traits::MIRRORS_WHEN_ATTACKING
    } else {
        Traits::MIRRORS_WHEN_IDLE
    }) {
        return false;
    }
    let goes_on_attacking = attacking && old.attacking;
    // For two kinds the flip is a swing of the swords or a beat of the wings, and is heard.
    let noise = match species {
        Species::AnimatedArmour if goes_on_attacking => Some(Sound::WeaponSwing),
        Species::Couatl if !attacking && !game.rules.silent_wings => {
            info.move_sound.filter(|_| !game.party.asleep)
        }
        _ if goes_on_attacking && info.is(Traits::HOLDS_MIRROR_DURING_ATTACK) => {
            return old.mirrored;
        }
        _ => return game.random.heads(),
    };
    let flips = game.random.heads();
    if let Some(noise) = noise.filter(|_| flips) {
        sound::play(game, noise, place);
    }
    old.mirrored != flips
}
