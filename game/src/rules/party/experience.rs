//! Gaining experience and levels.

use crate::state::champion_index::ChampionIndex;
use crate::state::effect::Message;
use crate::state::game::Game;
use crate::state::party::{Champion, Statistic};
use crate::state::random::Random;
use crate::state::skills::{Class, Skill};
use crate::state::switches::Rules;

pub(crate) fn award(game: &mut Game, who: ChampionIndex, skill: Skill, points: i32) {
    award_on_map(game, who, skill, points, game.party.place.map);
}

/// Deeper maps teach more, and so does danger.
pub(crate) fn award_on_map(
    game: &mut Game,
    who: ChampionIndex,
    skill: Skill,
    points: i32,
    map: u8,
) {
    let class = skill.class();
    let mut points = points as u16;
    let is_martial = skill.is_hidden() && matches!(class, Class::Fighter | Class::Ninja);
    if is_martial && last_attack_against(game, 150).is_lt() {
        points /= 2;
    }
    if points == 0 {
        return;
    }
    points = points.wrapping_mul(game.world.plan(map).difficulty.max(1).into());
    if skill.is_hidden() && last_attack_against(game, 25).is_gt() {
        points = points.wrapping_mul(2);
    }

    let before = game.abilities(who).bare_level(class);
    let skills = &mut game.party[who].skills;
    let trained = &mut skills[skill as usize];
    trained.lasting = trained.lasting.saturating_add(points.into());
    if trained.temporary < 32000 {
        trained.temporary += (points / 8).clamp(1, 100) as i16;
    }
    if skill.is_hidden() {
        let total = &mut skills[class as usize].lasting;
        *total = total.saturating_add(points.into());
    }

    let level = game.abilities(who).bare_level(class);
    if level > before {
        gain_level(
            &mut game.party[who],
            class,
            level,
            &game.rules,
            &mut game.random,
        );
        game.say(Message::GainedLevel(who, class));
    }
}

/// Compares the time of the last attack with the time `ticks` ago.
fn last_attack_against(game: &Game, ticks: i32) -> std::cmp::Ordering {
    let (attack, then) = (game.party.last_attacked, game.now as i32 - ticks);
    if game.rules.signed_times {
        attack.cmp(&then)
    } else {
        // ORIGINAL BUG: a party that has never been attacked learns as if it were in a fight.
        (attack as u32).cmp(&(then as u32))
    }
}

/// Only the maxima grow. The current values catch up with time.
fn gain_level(
    champion: &mut Champion,
    class: Class,
    level: i32,
    rules: &Rules,
    random: &mut Random,
) {
    let minor = random.below(2);
    let major = 1 + random.below(2);
    let vitality = random.below(2) * i32::from(class == Class::Priest || level % 2 == 1);
    let anti_fire = random.below(2) * i32::from(level % 2 == 0);
    let (strength, dexterity, wisdom, mana, health, stamina_share) = match class {
        Class::Fighter => (major, minor, 0, 0, 3 * level, 16),
        Class::Ninja => (minor, major, 0, 0, 2 * level, 21),
        Class::Priest => (0, 0, minor, level, level + (level + 1) / 2, 25),
        Class::Wizard => (0, 0, major, level + level / 2, level, 32),
    };

    let mut anti_magic = 0;
    if mana > 0 {
        let gain = mana + random.below(4).min(level - 1);
        champion.mana.maximum = (champion.mana.maximum + gain).min(900);
        anti_magic = random.below(if rules.other_level_gains { 3 } else { 4 });
    }
    let gain = health + random.below(health / 2 + 1);
    champion.health.maximum = (champion.health.maximum + gain).min(999);
    let stamina = champion.stamina.maximum / stamina_share;
    let extra = if rules.other_level_gains {
        1 + random.below(stamina / 2)
    } else {
        random.below(stamina / 2 + 1)
    };
    champion.stamina.maximum = (champion.stamina.maximum + stamina + extra).min(9999);

    for (statistic, gain) in [
        (Statistic::Strength, strength),
        (Statistic::Dexterity, dexterity),
        (Statistic::Wisdom, wisdom),
        (Statistic::Vitality, vitality),
        (Statistic::AntiMagic, anti_magic),
        (Statistic::AntiFire, anti_fire),
    ] {
        let rating = champion.rating_mut(statistic);
        rating.maximum = rating.maximum.wrapping_add(gain as u8);
    }
}
