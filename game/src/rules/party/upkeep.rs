//! What time does to the party: recovery, hunger, thirst and sleep.

use crate::rules::inventory;
use crate::state::champion_index::ChampionIndex;
use crate::state::effect::Effect;
use crate::state::game::Game;
use crate::state::objects::ObjectKind;
use crate::state::party::{Champion, STARVED, Slot, Statistic};
use crate::state::skills::Skill;

pub(crate) fn sleep(game: &mut Game) {
    inventory::close(game);
    game.party.asleep = true;
    game.effects.push(Effect::InputDiscarded);
}

pub(crate) fn wake(game: &mut Game) {
    if std::mem::take(&mut game.party.asleep) {
        game.action_area.show_icons_now();
        game.effects.push(Effect::InputDiscarded);
    }
}

/// Champions look round at whatever hit them hardest in this tick.
pub(crate) fn face_attackers(game: &mut Game) {
    let acting = game.action_area.acting();
    for who in game.party.members() {
        let is_free = game.party.leader != Some(who) && acting != Some(who);
        let champion = &mut game.party[who];
        if std::mem::take(&mut champion.hardest_blow) > 0 && is_free {
            champion.facing = champion.hardest_blow_from;
        }
    }
}

/// Time tells on the party every 64 ticks. In sleep that comes four times as often.
pub(crate) fn pass_time(game: &mut Game) {
    let period = if game.party.asleep { 16 } else { 64 };
    if !game.now.is_multiple_of(period) || game.party.champions.is_empty() {
        return;
    }
    game.party.trail.fade(game.party.place, &game.rules);

    // Three bits of the clock, reversed, sweep evenly from 0 to 112. A champion recovers
    // whenever a statistic is above this.
    let bit = |n: u32| (game.now >> n & 1) as i32;
    let gate = 64 * bit(6) + 32 * bit(7) + 16 * bit(8);
    let is_calm = !game.party.asleep && game.party.last_attacked < game.now as i32 - 60;
    for who in game.party.members() {
        if !game.party.is_active(who) {
            continue;
        }
        recover_mana(game, who, gate);
        for skill in game.party[who]
            .skills
            .iter_mut()
            .filter(|skill| skill.temporary > 0)
        {
            skill.temporary -= 1;
        }
        digest(game, who);
        recover_health(game, who, gate);
        if game.now.is_multiple_of(4 * period) {
            drift(&mut game.party[who]);
        }
        if is_calm && game.party[who].facing != game.party.facing {
            game.party.turn_to_front(who);
            game.party[who].hardest_blow = 0;
        }
    }
}

fn doubled_in_sleep(game: &Game, amount: i32) -> i32 {
    if game.party.asleep {
        2 * amount
    } else {
        amount
    }
}

/// Mana is made from stamina, more cheaply by the learned.
fn recover_mana(game: &mut Game, who: ChampionIndex, gate: i32) {
    let abilities = game.abilities(who);
    let learning = abilities.level(Skill::Wizard) + abilities.level(Skill::Priest);
    let is_due = gate < abilities.statistic(Statistic::Wisdom) + learning;
    let gain = doubled_in_sleep(game, game.party[who].mana.maximum / 40) + 1;
    let champion = &mut game.party[who];
    if champion.mana.missing() < 0 {
        champion.mana.current -= 1;
    } else if champion.mana.missing() > 0 && is_due {
        champion.spend_stamina(gain * (16 - learning).max(7));
        champion.mana.gain(gain);
    }
}

/// Stamina is made from food and water, faster when it is low and when the party keeps still.
fn digest(game: &mut Game, who: ChampionIndex) {
    let stamina = game.party[who].stamina;
    let halvings = (1..16)
        .take_while(|&n| stamina.current < stamina.maximum >> n)
        .count() as i32;
    let still = (game.now as i32).wrapping_sub(game.party.trail.last_move);
    let still = if game.rules.signed_times {
        i32::from(still as i16)
    } else {
        still & 0xFFFF
    };
    let unit = doubled_in_sleep(game, (stamina.maximum / 256 - 1).clamp(1, 6))
        + i32::from(still > 80)
        + i32::from(still > 250);
    let water_share = if game.rules.thirstier_when_tired {
        2
    } else {
        4
    };

    let champion = &mut game.party[who];
    let mut change = 0;
    for round in (1..=4 + 2 * halvings).rev() {
        let is_extra = round > 4;
        let food = (&mut champion.food, if is_extra { round / 2 } else { 2 });
        let water = (
            &mut champion.water,
            if is_extra { round / water_share } else { 1 },
        );
        for (reserve, portion) in [food, water] {
            match *reserve {
                0.. => change += unit,
                -512..0 => {}
                _ if is_extra => continue,
                _ => change -= unit,
            }
            *reserve -= portion;
        }
        if change >= stamina.missing() {
            break;
        }
    }
    champion.spend_stamina(-change);
    champion.food = champion.food.max(STARVED);
    champion.water = champion.water.max(STARVED);
}

fn recover_health(game: &mut Game, who: ChampionIndex, gate: i32) {
    let abilities = game.abilities(who);
    let Champion {
        health, stamina, ..
    } = game.party[who];
    if health.missing() > 0
        && stamina.current >= stamina.maximum / 4
        && gate < abilities.statistic(Statistic::Vitality) + 12
    {
        let mut gain = doubled_in_sleep(game, health.maximum / 128 + 1);
        if abilities.has(Slot::NECK, ObjectKind::EkkhardCross) {
            gain += gain / 2 + 1;
        }
        game.party[who].health.gain(gain);
    }
}

/// Statistics return to their maxima.
fn drift(champion: &mut Champion) {
    for rating in &mut champion.statistics {
        if rating.current < rating.maximum {
            rating.current += 1;
        } else if rating.current > rating.maximum {
            rating.current -= rating.current / rating.maximum.max(1);
        }
    }
}
