//! A creature's blow or spell.

use super::{Mind, stealing};
use crate::rules::bearing::exposed_cells;
use crate::rules::party::{experience, harm, poison, upkeep};
use crate::rules::projectiles::flight;
use crate::rules::sound::{self, Timing};
use crate::state::champion_index::ChampionIndex;
use crate::state::creatures::{Species, SpeciesInfo, Traits};
use crate::state::game::Game;
use crate::state::geometry::{Cell, Side};
use crate::state::party::{Statistic, Wounds};
use crate::state::projectiles::{ExplosionKind, Missile, Payload};
use crate::state::random::Random;
use crate::state::skills::Skill;
use crate::state::sound::Sound;

const SPELL_DECAY: i32 = 8;

/// What a champion's luck must beat to turn a blow that would have landed.
const LUCKY_ESCAPE: i32 = 60;

const CRIES: [Sound; 4] = [
    Sound::Champion0Hurt,
    Sound::Champion1Hurt,
    Sound::Champion2Hurt,
    Sound::Champion3Hurt,
];

impl Mind<'_> {
    /// False if there was nobody to attack.
    pub(super) fn attack(&mut self, creature: usize) -> bool {
        let draws_for_both = self.game.rules.attacks_draw_for_both;
        if draws_for_both && self.game.party.champions.is_empty() {
            return false;
        }
        self.game.party.last_attacked = self.game.now as i32;
        let toward = self.toward.main;
        let side = match self.group().cells.of(creature) {
            Some(cell) => cell.side(toward),
            None if self.game.random.heads() => Side::Right,
            None => Side::Left,
        };
        let cell = side.front_cell(toward);
        let casts = self.info.attack_range > 1 && (self.distance() > 1 || self.game.random.heads());

        let spell = if casts || draws_for_both {
            self.choose_spell()
        } else {
            None
        };
        let victim = if !casts || draws_for_both {
            self.choose_victim(cell)
        } else {
            None
        };
        if draws_for_both && victim.is_none() && self.info.is(Traits::HITS_ANY_CHAMPION) {
            return false;
        }
        let energy = if casts || draws_for_both {
            self.spell_energy()
        } else {
            0
        };

        let species = self.group().species;
        match (spell, victim) {
            (Some(spell), _) if casts => {
                let bolt = Missile::new(
                    Payload::Spell(spell),
                    toward,
                    energy,
                    self.info.dexterity,
                    SPELL_DECAY,
                );
                flight::launch(self.game, bolt, self.origin, cell);
            }
            _ if casts => {}
            (_, None) => return false,
            (_, Some(victim)) if species == Species::Giggler => {
                stealing::steal(self.game, self.id, victim)
            }
            (_, Some(victim)) => self.strike(victim),
        }
        let incantation = (casts && species != Species::SwampSlime).then_some(Sound::Spell);
        if let Some(noise) = self.info.attack_sound.or(incantation) {
            sound::play(self.game, noise, self.origin);
        }
        true
    }

    fn choose_spell(&mut self) -> Option<ExplosionKind> {
        use ExplosionKind::*;
        let (species, random) = (
            self.game.world.groups[self.id].species,
            &mut self.game.random,
        );
        Some(match species {
            Species::Vexirk | Species::LordChaos if random.heads() => Fireball,
            Species::Vexirk | Species::LordChaos => {
                [HarmNonMaterial, Lightning, PoisonCloud, OpenDoor][random.below(4) as usize]
            }
            Species::WizardEye if random.one_in(8) => OpenDoor,
            Species::WizardEye => Lightning,
            Species::Materializer if random.heads() => PoisonCloud,
            Species::SwampSlime => Slime,
            Species::Materializer | Species::Demon | Species::RedDragon => Fireball,
            _ if self.game.rules.no_default_spell => return None,
            _ => Fireball,
        })
    }

    fn spell_energy(&mut self) -> i32 {
        let mut energy = self.info.attack / 4 + 1;
        energy += self.roll(energy);
        energy += self.roll(energy);
        energy.clamp(20, 255)
    }

    fn choose_victim(&mut self, cell: Cell) -> Option<ChampionIndex> {
        let is_adjacent = self.distance() <= 1;
        let Game { party, random, .. } = self.game;
        if self.info.is(Traits::HITS_ANY_CHAMPION) {
            let first = random.below(4) as usize;
            (first..first + 4)
                .map(|index| ChampionIndex::ALL[index % 4])
                .find(|&who| party.is_alive(who))
        } else if is_adjacent && !party.champions.is_empty() {
            party.first_in(exposed_cells(party.place, self.origin, cell, random))
        } else {
            None
        }
    }

    /// Even a miss makes the champion look round.
    fn strike(&mut self, victim: ChampionIndex) {
        let felt = melee(self.game, self.info, victim) + 1;
        let champion = &mut self.game.party[victim];
        if felt > champion.hardest_blow.into() {
            champion.hardest_blow = felt as u8;
            champion.hardest_blow_from = self.toward.main.opposite();
        }
    }
}

/// Gives the damage dealt.
fn melee(game: &mut Game, info: &SpeciesInfo, victim: ChampionIndex) -> i32 {
    upkeep::wake(game);
    experience::award(game, victim, Skill::Parry, info.experience);
    let depth = 2 * i32::from(game.world.plan(game.party.place.map).difficulty);
    if dodges(game, info, victim, depth) || game.rolls(victim).is_lucky(LUCKY_ESCAPE) {
        return 0;
    }
    let part = aim_at_part(info, &mut game.random);
    let force = info.attack + depth - 2 * game.abilities(victim).level(Skill::Parry);
    let Some(force) = roll_force(force, &mut game.random) else {
        return 0;
    };
    let damage = harm::hurt(game, victim, force, part, info.damage);
    if damage != 0 {
        sound::play_timed(
            game,
            CRIES[victim.index()],
            game.party.place,
            Timing::Delayed,
        );
        if info.poison > 0 && game.random.heads() {
            let dose = game
                .abilities(victim)
                .resist(Statistic::Vitality, info.poison);
            poison::poison(game, victim, dose as u16);
        }
    }
    damage
}

fn dodges(game: &mut Game, info: &SpeciesInfo, victim: ChampionIndex, depth: i32) -> bool {
    let agility = game.rolls(victim).agility();
    let mut aim = game.random.below(32) + info.dexterity + depth - 16;
    if !game.rules.plain_creature_aim {
        // ORIGINAL BUG: darkness and invisibility should spoil its aim, but they improve it.
        if game.party.charms.invisibility > 0 && !info.is(Traits::SEES_INVISIBLE) {
            aim += 16;
        } else if !info.is(Traits::NIGHT_VISION) {
            aim += 2 * i32::from(game.party.darkness);
        }
        // ORIGINAL BUG: the very worst aim cannot be dodged.
        if aim < 0 {
            return false;
        }
    }
    agility >= aim && !game.random.one_in(4)
}

fn aim_at_part(info: &SpeciesInfo, random: &mut Random) -> Wounds {
    let roll = random.below(128);
    if roll < 16 {
        return if roll % 2 == 1 {
            Wounds::READY_HAND
        } else {
            Wounds::empty()
        };
    }
    let mut parts = [Wounds::FEET, Wounds::LEGS, Wounds::TORSO]
        .into_iter()
        .zip(info.wound_thresholds);
    parts
        .find(|&(_, highest)| roll % 16 <= highest)
        .map_or(Wounds::HEAD, |(part, _)| part)
}

/// `None` if the blow is parried outright.
fn roll_force(base: i32, random: &mut Random) -> Option<i32> {
    let mut force = base + random.below(16);
    if force <= 1 {
        if random.heads() {
            return None;
        }
        force = random.below(4) + 2;
    }
    force /= 2;
    force += random.below(force) + random.below(4);
    force = (force + random.below(force)) / 4;
    force += random.below(4) + 1;
    if random.heads() {
        force += 1 - random.below(force / 2 + 1);
    }
    Some(force)
}
