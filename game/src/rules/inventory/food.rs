//! Eating, and drinking water and potions.

use super::{hold, let_go};
use crate::rules::party::poison;
use crate::rules::sound;
use crate::state::champion_index::ChampionIndex;
use crate::state::effect::Effect;
use crate::state::game::Game;
use crate::state::magic::Lasting;
use crate::state::objects::{Object, ObjectKind};
use crate::state::party::{Champion, FULL_BELLY, STARVED, Statistic, Wounds};
use crate::state::random::Random;
use crate::state::sound::Sound;

const SIP: i32 = 800;
const SIPS_IN_A_WATERSKIN: u8 = 3;

fn nourishment(kind: ObjectKind) -> Option<i32> {
    Some(match kind {
        ObjectKind::Apple => 500,
        ObjectKind::Corn => 600,
        ObjectKind::Bread => 650,
        ObjectKind::Cheese => 820,
        ObjectKind::ScreamerSlice => 550,
        ObjectKind::WormRound => 350,
        ObjectKind::Drumstick => 990,
        ObjectKind::DragonSteak => 1400,
        _ => return None,
    })
}

/// Feeds the held object to a champion.
pub(crate) fn consume(game: &mut Game, who: ChampionIndex) {
    let Some(id) = game.party.hand else { return };
    let Object {
        kind,
        charges,
        power,
        ..
    } = game.world.objects[id];
    if !kind.is_consumable() {
        return;
    }
    if let Some(food) = nourishment(kind) {
        game.party[who].food += food;
        let_go(game);
        game.world.objects.free(id);
        game.effects.push(Effect::Chewed);
    } else if kind != ObjectKind::Waterskin {
        drink(game, who, kind, power.into());
        change_held(game, |flask| flask.kind = ObjectKind::EmptyFlask);
    } else if charges > 0 {
        game.party[who].water += SIP;
        change_held(game, |skin| skin.charges -= 1);
    }
    if kind != ObjectKind::Waterskin || charges > 0 {
        sound::play_now(game, Sound::Swallow);
    }
    let least = STARVED + i32::from(game.rules.eating_ends_starvation);
    let champion = &mut game.party[who];
    champion.food = champion.food.clamp(least, FULL_BELLY);
    champion.water = champion.water.clamp(least, FULL_BELLY);
}

/// Fills the held object, or with an empty hand the leader.
pub(crate) fn use_fountain(game: &mut Game) {
    match (game.world.objects.kind(game.party.hand), game.party.leader) {
        (Some(ObjectKind::Waterskin), _) => {
            change_held(game, |skin| skin.charges = SIPS_IN_A_WATERSKIN)
        }
        (Some(ObjectKind::EmptyFlask), _) => {
            change_held(game, |flask| flask.kind = ObjectKind::WaterFlask)
        }
        (None, Some(leader)) if !game.rules.fountains_need_a_vessel => {
            game.party[leader].water = FULL_BELLY;
            sound::play_now(game, Sound::Swallow);
        }
        _ => {}
    }
}

/// Lets go of the held object meanwhile, so that the leader's load follows its weight.
fn change_held(game: &mut Game, change: impl FnOnce(&mut Object)) {
    if let Some(id) = let_go(game) {
        change(&mut game.world.objects[id]);
        hold(game, id);
    }
}

fn drink(game: &mut Game, who: ChampionIndex, potion: ObjectKind, power: i32) {
    let boost = power / 25 + 8;
    // From a seventh of the maximum for the weakest potion to a half for the strongest.
    let share = (511 - power) / (32 + (power + 1) / 8) / 2;
    let champion = &mut game.party[who];
    match potion {
        ObjectKind::RosPotion => raise(champion, Statistic::Dexterity, boost),
        ObjectKind::KuPotion => raise(champion, Statistic::Strength, power / 35 + 5),
        ObjectKind::DanePotion => raise(champion, Statistic::Wisdom, boost),
        ObjectKind::NetaPotion => raise(champion, Statistic::Vitality, boost),
        ObjectKind::BroPotion => poison::cure(game, who),
        ObjectKind::MaPotion => champion.stamina.gain(champion.stamina.maximum / share),
        ObjectKind::YaPotion => {
            let amount = Lasting::stacked(boost + boost / 2, champion.shield);
            Lasting::PersonalShield(who, amount).start(game, amount * amount);
        }
        ObjectKind::EePotion => {
            let mana = &mut champion.mana;
            let total = (mana.current + 2 * boost - 8).min(900);
            let excess = if total > mana.maximum {
                total - mana.current.max(mana.maximum)
            } else {
                0
            };
            mana.current = total - excess / 2;
        }
        ObjectKind::ViPotion => {
            champion.health.gain(champion.health.maximum / share);
            heal_wounds(&mut champion.wounds, power, &mut game.random);
        }
        ObjectKind::WaterFlask => champion.water += 2 * SIP,
        _ => {}
    }
}

/// The higher a statistic is, the less a potion adds.
fn raise(champion: &mut Champion, statistic: Statistic, boost: i32) {
    let current = &mut champion.rating_mut(statistic).current;
    let gain = match *current {
        151.. => boost / 4 + 1,
        121.. => boost / 2 + 1,
        _ => boost,
    };
    *current = (i32::from(*current) + gain).min(170) as u8;
}

/// Each draw heals each wound half the time. It tries up to ten times to heal at least one.
fn heal_wounds(wounds: &mut Wounds, power: i32, random: &mut Random) {
    let before = *wounds;
    for attempt in 0..10 {
        if before.is_empty() || *wounds != before {
            return;
        }
        for _ in 0..if attempt == 0 { (power / 42).max(1) } else { 1 } {
            *wounds &= Wounds::from_bits_truncate(random.word());
        }
    }
}
