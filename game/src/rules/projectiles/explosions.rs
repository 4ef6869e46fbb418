//! Blasts, clouds and smoke.

use crate::rules::creatures::death::{self, Deaths};
use crate::rules::creatures::{self};
use crate::rules::dungeon::supply;
use crate::rules::party::harm;
use crate::rules::sound;
use crate::state::creatures::{IMMUNE, Reaction, Species, Traits};
use crate::state::damage::DamageKind;
use crate::state::game::Game;
use crate::state::geometry::{Cell, Place};
use crate::state::party::Wounds;
use crate::state::projectiles::{Explosion, ExplosionId, ExplosionKind};
use crate::state::sound::Sound;
use crate::state::timeline::{Event, EventKind};
use crate::state::world::{Force, Thing};

/// Starts an explosion in a cell, or with none in the middle of the square.
pub(crate) fn explode(
    game: &mut Game,
    kind: ExplosionKind,
    strength: u8,
    place: Place,
    cell: Option<Cell>,
) {
    explode_toward(game, kind, strength, place, cell, place);
}

/// Its blast falls on `victim`. Says who died, if that caught a group.
pub(super) fn explode_toward(
    game: &mut Game,
    kind: ExplosionKind,
    strength: u8,
    place: Place,
    cell: Option<Cell>,
    victim: Place,
) -> Option<Deaths> {
    let id = supply::new_explosion(
        game,
        Explosion {
            kind,
            strength,
            centred: cell.is_none(),
        },
    )?;
    match kind {
        ExplosionKind::Smoke => {}
        _ if !kind.is_solid() => sound::play(game, Sound::Spell, place),
        _ if strength > 80 => sound::play(game, Sound::StrongExplosion, place),
        _ => sound::play(game, Sound::WeakExplosion, place),
    }
    game.world.link(
        Thing::Explosion(id).in_cell(cell.unwrap_or_default()),
        place,
    );
    let delay = if kind == ExplosionKind::RebirthSpark {
        5
    } else {
        1
    };
    game.timeline.schedule(Event::new(
        game.now + delay,
        place,
        EventKind::Explosion(id),
    ));

    let share = match kind {
        ExplosionKind::Fireball => 1,
        ExplosionKind::Lightning => 2,
        _ => return None,
    };
    let force = flare(game, strength) - i32::from(game.rules.weaker_blasts);
    blast(
        game,
        victim,
        Some(force / share).filter(|&force| force > 0)?,
    )
}

/// From just over half the strength to just over all of it.
fn flare(game: &mut Game, strength: u8) -> i32 {
    let half = i32::from(strength) / 2 + 1;
    half + game.random.below(half) + 1
}

fn blast(game: &mut Game, place: Place, mut force: i32) -> Option<Deaths> {
    if game.party.place == place {
        harm::hurt_party(game, force, Wounds::all(), DamageKind::Fire);
        return None;
    }
    let group = game.world.group_at(place)?;
    let info = Some(game.info(group)).filter(|info| info.fire_resistance < IMMUNE)?;
    if info.is(Traits::NON_MATERIAL) {
        force /= 4;
    }
    force -= game.random.below(2 * info.fire_resistance + 1);
    let counts = force > 0 || (force < 0 && !game.rules.weaker_blasts);
    counts.then(|| death::damage_group(game, group, place, force))
}

/// The explosion's own tick: it does its work, and lingers or is gone.
pub(crate) fn burn(game: &mut Game, event: Event, id: ExplosionId) {
    let Explosion { kind, strength, .. } = game.world.explosions[id];
    let place = event.at;
    // Every kind draws, even those that have no use for it.
    let force = match kind {
        ExplosionKind::PoisonCloud => {
            (i32::from(strength / 32).min(4) + game.random.below(2)).max(1)
        }
        _ => flare(game, strength),
    };
    match kind {
        ExplosionKind::Fireball => game.world.batter_door(place, Force::Magic(force)),
        ExplosionKind::Lightning => game.world.batter_door(place, Force::Magic(force / 2)),
        ExplosionKind::HarmNonMaterial => harm_ghosts(game, place, force),
        ExplosionKind::PoisonCloud => choke(game, place, force),
        ExplosionKind::RebirthSpark => sound::play(game, Sound::StrongExplosion, place),
        _ => {}
    }

    let explosion = &mut game.world.explosions[id];
    match kind {
        ExplosionKind::PoisonCloud if strength >= 6 => explosion.strength -= 3,
        ExplosionKind::Smoke if strength > 55 => explosion.strength -= 40,
        ExplosionKind::RebirthSpark => explosion.kind = ExplosionKind::RebirthFlash,
        _ => return clear(game, id, place),
    }
    game.timeline.schedule(event.later(1));
}

pub(crate) fn clear(game: &mut Game, id: ExplosionId, place: Place) {
    game.world.unlink(Thing::Explosion(id), place);
    game.world.explosions.free(id);
}

fn harm_ghosts(game: &mut Game, place: Place, force: i32) {
    let ghosts = game
        .world
        .group_at(place)
        .filter(|&group| game.info(group).is(Traits::NON_MATERIAL));
    let Some(id) = ghosts else { return };
    let group = &game.world.groups[id];
    let Some(slot) = group
        .slot
        .filter(|_| group.species == Species::Materializer)
    else {
        death::damage_group(game, id, place, force);
        return;
    };
    // A Materializer is only there to be hurt while it attacks.
    let spread = force / 8;
    for creature in (0..group.count).rev() {
        if game.creatures.slots[slot].poses[creature].attacking {
            let damage = force - spread + game.random.below(2 * spread + 1) + game.random.below(4);
            death::damage(game, id, creature, place, damage);
        }
    }
}

/// A cloud hurts, but leaves nobody poisoned.
fn choke(game: &mut Game, place: Place, force: i32) {
    if game.party.place == place {
        harm::hurt_party(game, force, Wounds::empty(), DamageKind::Plain);
    } else if let Some(group) = game.world.group_at(place) {
        let damage = game.info(group).poison_damage(force, &mut game.random);
        if death::damage_group(game, group, place, damage) != Deaths::All && damage > 2 {
            creatures::provoke(game, place, Reaction::Danger);
        }
    }
}
