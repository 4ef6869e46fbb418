//! Casting the runes that a champion has entered.

use crate::rules::actions::{recovery, shooting};
use crate::rules::party::experience;
use crate::state::champion_index::ChampionIndex;
use crate::state::effect::{Effect, Message};
use crate::state::game::Game;
use crate::state::magic::{Makes, Runes};
use crate::state::objects::ObjectKind;
use crate::state::party::{Champion, Slot, Statistic};
use crate::state::projectiles::{ExplosionKind, Missile, Payload};

/// Each rune is paid for as it is entered, and taking it back returns nothing.
pub(crate) fn add_rune(champion: &mut Champion, column: u8) {
    let Some(&rune) = champion.runes.on_offer().get(usize::from(column)) else {
        return;
    };
    let cost = champion.runes.cost(rune);
    if cost <= champion.mana.current {
        champion.mana.current -= cost;
        champion.runes.add(rune);
    }
}

/// True if the spell worked.
pub(crate) fn cast(game: &mut Game, who: ChampionIndex) -> bool {
    let runes = std::mem::take(&mut game.party[who].runes);
    let Some((power_rune, spell)) = runes.spell() else {
        if runes != Runes::default() {
            game.say(Message::MeaninglessSpell(who));
        }
        return false;
    };
    let (info, power) = (spell.info(), power_rune.power());
    let skill = game.figures().skill_for(spell);
    let needed = info.difficulty + power;
    let points = (16 + needed) * needed + 8 * info.difficulty * (power - 1) + game.random.below(8);

    // Each level that the caster lacks is one more chance to fail.
    let abilities = game.abilities(who);
    let level = abilities.level(skill);
    let focus = (abilities.statistic(Statistic::Wisdom) + 15).min(115);
    if (level..needed).any(|_| game.random.below(128) > focus) {
        experience::award(game, who, skill, points >> (needed - level));
        game.say(Message::NeedsPractice(who, skill.class()));
        return false;
    }

    match info.makes {
        Makes::Potion(potion) => {
            if !brew(game, who, potion, power) {
                game.party[who].runes = runes;
                game.say(Message::NeedsFlask(who));
                return false;
            }
        }
        Makes::Bolt(kind) => {
            let level = if kind == ExplosionKind::OpenDoor {
                2 * level
            } else {
                level
            };
            launch_bolt(
                game,
                who,
                kind,
                ((power + 2) * (4 + 2 * level)).clamp(21, 255),
            );
        }
        Makes::Charm(charm) => charm.cast(game, who, power),
    }
    experience::award(game, who, skill, points);
    recovery::begin(game, who, info.delay);
    game.effects.push(Effect::SpellCast {
        power: power_rune,
        spell,
    });
    true
}

/// False if neither hand holds an empty flask.
fn brew(game: &mut Game, who: ChampionIndex, potion: ObjectKind, power: i32) -> bool {
    let (champion, objects) = (&mut game.party[who], &mut game.world.objects);
    let mut held = Slot::HANDS
        .into_iter()
        .rev()
        .filter_map(|hand| champion.slot(hand));
    let Some(flask) = held.find(|&id| objects[id].kind == ObjectKind::EmptyFlask) else {
        return false;
    };
    champion.burden(potion.info().weight - objects.weight(flask));
    objects[flask].kind = potion;
    objects[flask].power = (40 * power + game.random.below(16)) as u8;
    true
}

/// A bolt carries the further, the more mana its caster can hold. True if its event took the
/// timeline's first slot.
pub(crate) fn launch_bolt(
    game: &mut Game,
    who: ChampionIndex,
    kind: ExplosionKind,
    energy: i32,
) -> bool {
    game.party.turn_to_front(who);
    let decay = 10 - (game.party[who].mana.maximum / 8).min(8);
    let (energy, decay) = if energy < 4 * decay {
        (energy + 3, decay - 1)
    } else {
        (energy, decay)
    };
    let bolt = Missile::new(Payload::Spell(kind), game.party.facing, energy, 90, decay);
    shooting::loose(game, who, bolt) == Some(0)
}
