//! Hurting champions.

use super::rolls::Rolls;
use super::{death, upkeep};
use crate::state::champion_index::ChampionIndex;
use crate::state::damage::DamageKind;
use crate::state::effect::Effect;
use crate::state::game::Game;
use crate::state::party::{Slot, Statistic, Wounds};
use crate::state::skills::Skill;
use crate::state::timeline::{Event, EventKind};

/// Ticks for which a damage figure shows.
const FIGURE_TICKS: u32 = 5;

/// Deals a blow that may wound `parts`, and gives the damage that got through.
pub(crate) fn hurt(
    game: &mut Game,
    who: ChampionIndex,
    amount: i32,
    parts: Wounds,
    kind: DamageKind,
) -> i32 {
    if !game.party.is_alive(who) || amount <= 0 || game.licence.is_unharmed {
        return 0;
    }
    if !game.party.is_active(who) || game.fate.is_won() {
        return i32::from(game.rules.harmless_blows_count);
    }
    let mut damage = amount;
    if kind != DamageKind::Plain {
        let mut rolls = game.rolls(who);
        damage = soften(&mut rolls, amount, parts, kind);
        if damage <= 0 {
            return 0;
        }
        wound(&mut rolls, damage, parts);
        upkeep::wake(game);
    }
    game.party[who].pending_damage += damage;
    damage
}

fn soften(rolls: &mut Rolls, amount: i32, parts: Wounds, kind: DamageKind) -> i32 {
    let exposed = Slot::BODY
        .into_iter()
        .filter(|&part| parts.contains(Wounds::of(part)));
    let total: i32 = exposed
        .map(|part| rolls.defence(part, kind == DamageKind::Sharp))
        .sum();
    let defence = total / parts.iter().count().max(1) as i32;
    let through = |amount: i32, defence: i32| amount * (130 - defence) / 64;

    let abilities = rolls.abilities();
    match kind {
        DamageKind::Plain => amount,
        DamageKind::Fire => {
            let heat = abilities.resist(Statistic::AntiFire, amount) - rolls.charms.fire_shield;
            through(heat, defence)
        }
        DamageKind::Impact if rolls.rules.ninjas_do_not_soften_falls => {
            through(amount, defence / 2)
        }
        DamageKind::Impact => through(amount, defence / 2 + abilities.level(Skill::Ninja)),
        DamageKind::Blunt | DamageKind::Sharp | DamageKind::Lightning => through(amount, defence),
        DamageKind::Magic => {
            abilities.resist(Statistic::AntiMagic, amount) - rolls.charms.spell_shield
        }
        DamageKind::Psychic => amount * (115 - abilities.statistic(Statistic::Wisdom)) / 64,
    }
}

/// Each doubling of the damage over what vitality shrugs off is one more chance of a wound.
fn wound(rolls: &mut Rolls, damage: i32, parts: Wounds) {
    let roll = 10 + rolls.random.below(128);
    let mut bearable = rolls.abilities().resist(Statistic::Vitality, roll);
    while damage > bearable {
        let part = Wounds::from_bits_truncate(1 << rolls.random.below(8));
        rolls.champion.pending_wounds |= part & parts;
        bearable *= 2;
    }
}

/// Deals about `amount` to every member. True if anyone was hurt.
pub(crate) fn hurt_party(game: &mut Game, amount: i32, parts: Wounds, kind: DamageKind) -> bool {
    if amount == 0 {
        return false;
    }
    let spread = amount / 8 + 1;
    let mut anyone = false;
    for who in game.party.members() {
        let share = (amount - spread + game.random.below(2 * spread)).max(1);
        anyone |= hurt(game, who, share, parts, kind) != 0;
    }
    anyone
}

/// The tick's harm takes effect. Until now even a doomed champion could act and be hit again.
pub(crate) fn apply(game: &mut Game) {
    for who in game.party.members() {
        let champion = &mut game.party[who];
        let wounds = std::mem::take(&mut champion.pending_wounds);
        champion.wounds |= wounds;
        let amount = std::mem::take(&mut champion.pending_damage);
        if amount == 0 || !champion.is_alive() {
            continue;
        }
        if amount >= champion.health.current {
            death::kill(game, who);
        } else {
            champion.health.current -= amount;
            show_figure(game, who, amount);
        }
    }
}

fn show_figure(game: &mut Game, champion: ChampionIndex, amount: i32) {
    game.effects.push(Effect::Damaged { champion, amount });
    let hide = Event::new(
        game.now + FIGURE_TICKS,
        game.party.place,
        EventKind::HideDamage(champion),
    );
    match game.timeline.find(|event| event.kind == hide.kind) {
        Some((slot, _)) => game.timeline.alter(slot, |event| *event = hide),
        None => _ = game.timeline.schedule(hide),
    }
}
