//! A missile meets a wall, a door, a champion or a creature.

use super::power::Hit;
use super::{explosions, flight};
use crate::rules::creatures::death::{self, Deaths};
use crate::rules::creatures::{self};
use crate::rules::dungeon::doors;
use crate::rules::party::{harm, poison};
use crate::rules::sound;
use crate::state::creatures::{GroupId, Reaction, Species, Traits};
use crate::state::game::Game;
use crate::state::geometry::{Cell, Place};
use crate::state::objects::{Fits, ObjectKind};
use crate::state::party::Wounds;
use crate::state::projectiles::{ExplosionKind, MissileId, Payload};
use crate::state::sound::Sound;
use crate::state::world::{DoorState, Force};

/// What is in a missile's way, and in which cell.
#[derive(Clone, Copy, Debug)]
pub(super) enum Obstacle {
    Wall(Cell),
    Door(Cell),
    Party(Cell),
    /// A group that steps into a missile is hit while it is still on its old square.
    Group(Place, Cell),
}

/// Where a missile struck, and with what result.
struct Strike {
    victim: Place,
    cell: Cell,
    deaths: Deaths,
    keeper: Option<GroupId>,
    /// The missile was swallowed, with no burst and no sound.
    absorbed: bool,
}

impl Strike {
    fn at(victim: Place, cell: Cell) -> Self {
        Self {
            victim,
            cell,
            deaths: Deaths::None,
            keeper: None,
            absorbed: false,
        }
    }
}

/// Gives `None` if the missile passes. Otherwise it is gone, and this says who died of it.
pub(super) fn strike(
    game: &mut Game,
    id: MissileId,
    place: Place,
    obstacle: Obstacle,
) -> Option<Deaths> {
    let strike = match obstacle {
        Obstacle::Wall(cell) => Strike::at(place, cell),
        Obstacle::Door(cell) => strike_door(game, id, place).then(|| Strike::at(place, cell))?,
        Obstacle::Party(cell) => strike_champion(game, id, cell)?,
        Obstacle::Group(victim, cell) => strike_creature(game, id, victim, cell)?,
    };
    let blasted = if strike.absorbed {
        None
    } else {
        burst(game, id, place, &strike)
    };
    flight::retire(game, id, place, strike.keeper);
    Some(blasted.unwrap_or(strike.deaths))
}

fn roll(game: &mut Game, id: MissileId) -> Hit {
    Hit::roll(
        game.world.missiles[id],
        &game.world.objects,
        &game.rules,
        &mut game.random,
    )
}

fn strike_door(game: &mut Game, id: MissileId, place: Place) -> bool {
    let missile = game.world.missiles[id];
    let Some(state) = game.world.square(place).door_state() else {
        return false;
    };
    if missile.payload == Payload::Spell(ExplosionKind::OpenDoor) && state != DoorState::Destroyed {
        if game.world.door_at(place).has_button {
            doors::press_button(game, place);
        }
        return true;
    }
    if state.quarters_shut() <= 1
        || (game.world.door_material(place).has_gaps && slips_through(game, id))
    {
        return false;
    }
    let force = roll(game, id).power + 1;
    game.world
        .batter_door(place, Force::Blow(force + game.random.below(force)));
    true
}

/// Small things that are thrown well pass between the bars. Keys never do.
fn slips_through(game: &mut Game, id: MissileId) -> bool {
    let missile = game.world.missiles[id];
    match missile.payload {
        Payload::Spell(kind) => !kind.is_solid(),
        Payload::Object(object) => {
            let kind = game.world.objects[object].kind;
            let aim = if game.rules.energy_passes_portcullis {
                missile.energy
            } else {
                missile.accuracy
            };
            i32::from(aim) > game.random.below(128) && kind.fits(Fits::POUCH) && !kind.is_key()
        }
    }
}

fn strike_champion(game: &mut Game, id: MissileId, cell: Cell) -> Option<Strike> {
    let who = game.party.champion_in(cell)?;
    let hit = roll(game, id);
    let damage = harm::hurt(game, who, hit.power, Wounds::HEAD | Wounds::TORSO, hit.kind);
    if damage != 0 && hit.poison != 0 && game.random.heads() {
        poison::poison(game, who, hit.poison as u16);
    }
    // ORIGINAL BUG: the burst appears in the cell that has the champion's number, not their own.
    Some(Strike::at(game.party.place, Cell::ALL[who.index()]))
}

fn strike_creature(game: &mut Game, id: MissileId, place: Place, cell: Cell) -> Option<Strike> {
    let group = game.world.group_at(place)?;
    let creature = game.creature_in(group, cell)?;
    let (payload, info) = (game.world.missiles[id].payload, game.info(group));
    let mut strike = Strike::at(place, cell);
    if game.world.groups[group].species == Species::BlackFlame
        && payload == Payload::Spell(ExplosionKind::Fireball)
    {
        let meal = roll(game, id).power;
        let health = &mut game.world.groups[group].health[creature];
        *health = (i32::from(*health) + meal).min(1000) as u16;
        return Some(Strike {
            absorbed: true,
            ..strike
        });
    }
    if info.is(Traits::NON_MATERIAL) && payload != Payload::Spell(ExplosionKind::HarmNonMaterial) {
        return None;
    }
    let hit = roll(game, id);
    let damage = 64 * hit.power / info.defence;
    if damage > 0 {
        let damage = damage + info.poison_damage(hit.poison, &mut game.random);
        strike.deaths = death::damage(game, group, creature, place, damage);
        if strike.deaths != Deaths::All {
            creatures::provoke(game, place, Reaction::Missile);
        }
        let sticks = strike.deaths == Deaths::None
            && info.is(Traits::KEEPS_SHARP_WEAPONS)
            && is_sharp(game, payload);
        strike.keeper = sticks.then_some(group);
    }
    Some(strike)
}

fn is_sharp(game: &Game, payload: Payload) -> bool {
    use ObjectKind::*;
    let Payload::Object(id) = payload else {
        return false;
    };
    matches!(
        game.world.objects[id].kind,
        Dagger | Arrow | Slayer | PoisonDart | ThrowingStar
    )
}

/// Explodes or thuds. Says who died, if a blast caught a group.
fn burst(game: &mut Game, id: MissileId, place: Place, strike: &Strike) -> Option<Deaths> {
    let missile = game.world.missiles[id];
    let thud = |game: &mut Game, sound| {
        sound::play(game, sound, place);
        None
    };
    let (kind, strength) = match missile.payload {
        Payload::Spell(ExplosionKind::Slime) => return thud(game, Sound::WoodenThud),
        Payload::Spell(ExplosionKind::PoisonBolt) if game.rules.weaker_poison_bolt => {
            return thud(game, Sound::Spell);
        }
        Payload::Spell(kind @ ExplosionKind::PoisonBolt) => {
            (kind, Some(missile.energy / 4).filter(|&it| it > 0)?)
        }
        Payload::Spell(kind @ ExplosionKind::Lightning) => {
            (kind, Some(missile.energy / 2).filter(|&it| it > 0)?)
        }
        Payload::Spell(kind) => (kind, missile.energy),
        Payload::Object(bomb) => {
            let object = &game.world.objects[bomb];
            let kind = match object.kind {
                ObjectKind::VenPotion => ExplosionKind::PoisonCloud,
                ObjectKind::FulBomb => ExplosionKind::Fireball,
                kind => return thud(game, Sound::thud(kind.weapon().is_some())),
            };
            let power = object.power;
            game.world.objects.free(bomb);
            game.world.missiles[id].payload = Payload::Spell(kind);
            (kind, power)
        }
    };
    let cell = Some(strike.cell).filter(|_| kind != ExplosionKind::PoisonCloud);
    explosions::explode_toward(game, kind, strength, place, cell, strike.victim)
}
