//! The special powers of staffs, rings, boxes and ropes.

use super::{Attempt, spend_charge};
use crate::rules::magic::casting;
use crate::rules::magic::light;
use crate::rules::{inventory, movement};
use crate::state::champion_index::ChampionIndex;
use crate::state::game::Game;
use crate::state::magic::{Lasting, Shield};
use crate::state::objects::ObjectKind;
use crate::state::party::Slot;
use crate::state::projectiles::ExplosionKind;
use crate::state::skills::Skill;
use crate::state::world::Square;

/// A champion who is short of mana pays what they have, for a weaker bolt.
pub(super) fn bolt(game: &mut Game, attempt: &mut Attempt, kind: ExplosionKind, mut energy: i32) {
    let who = attempt.who;
    let cost = 7 - game.abilities(who).level(attempt.skill).min(6);
    let mana = &mut game.party[who].mana.current;
    if *mana < cost {
        energy = (energy * *mana / cost).max(2);
    }
    *mana = (*mana - cost).max(0);
    let took_first_slot = casting::launch_bolt(game, who, kind, energy);
    if took_first_slot && game.rules.first_slot_halves_bolt_experience {
        attempt.experience /= 2;
    }
    spend_charge(game, who);
}

pub(super) fn invoke(game: &mut Game, attempt: &mut Attempt) {
    let energy = 100 + game.random.below(128);
    let kind = match game.random.below(6) {
        0 => ExplosionKind::PoisonBolt,
        1 => ExplosionKind::PoisonCloud,
        2 => ExplosionKind::HarmNonMaterial,
        _ => ExplosionKind::Fireball,
    };
    bolt(game, attempt, kind, energy);
}

pub(super) fn shield(game: &mut Game, attempt: &mut Attempt, shield: Shield) {
    const COST: i32 = 4;
    const TICKS: i32 = 280;
    let mana = &mut game.party[attempt.who].mana.current;
    let paid = COST.min(*mana);
    *mana -= paid;
    if paid == COST {
        shield.raise(game, TICKS);
        spend_charge(game, attempt.who);
        return;
    }
    if paid > 0 {
        shield.raise(game, TICKS / 2);
    }
    attempt.delay /= 2;
    attempt.experience /= 4;
}

pub(super) fn heal(game: &mut Game, attempt: &mut Attempt) {
    let each_round = game.abilities(attempt.who).level(Skill::Heal).min(10);
    let least_mana = i32::from(!game.rules.free_last_heal);
    let champion = &mut game.party[attempt.who];
    if champion.health.missing() <= 0 || champion.mana.current == 0 {
        return;
    }
    attempt.experience = 2;
    while champion.health.missing() > 0 && champion.mana.current >= least_mana {
        champion.health.gain(each_round);
        champion.mana.current -= 2;
        attempt.experience += 2;
    }
    champion.mana.current = champion.mana.current.max(0);
}

pub(super) fn light(game: &mut Game, who: ChampionIndex) {
    light::kindle(game, 2, 2500);
    spend_charge(game, who);
}

pub(super) fn window(game: &mut Game, who: ChampionIndex) {
    let level = game.abilities(who).level(Skill::Earth);
    let ticks = 5 + game.random.below(level + 8);
    Lasting::SeeThroughWalls.start(game, ticks);
    spend_charge(game, who);
}

/// A magical box is used up. Anything else spends a charge.
pub(super) fn freeze_life(game: &mut Game, who: ChampionIndex) {
    let box_ticks = match game
        .world
        .objects
        .kind(game.party[who].slot(Slot::ACTION_HAND))
    {
        Some(ObjectKind::BlueMagicalBox) => Some(30),
        Some(ObjectKind::GreenMagicalBox) => Some(125),
        _ => None,
    };
    if box_ticks.is_none() {
        spend_charge(game, who);
    } else if let Some(spent) = inventory::take_out(game, who, Slot::ACTION_HAND) {
        game.world.objects.free(spent);
    }
    let frozen = &mut game.party.charms.frozen_life;
    *frozen = frozen.saturating_add(box_ticks.unwrap_or(70)).min(200);
}

pub(super) fn climb_down(game: &mut Game, attempt: &mut Attempt) {
    let pit = game.party.ahead();
    if matches!(game.world.square(pit), Square::Pit { .. }) && game.world.group_at(pit).is_none() {
        movement::party::descend_by_rope(game, pit);
    } else {
        attempt.delay = 0;
    }
}
