//! Recruiting champions from their mirrors.

use torchlit_formats::dungeon::{ChampionText, Text};

use super::formation;
use crate::rules::inventory;
use crate::state::champion_index::ChampionIndex;
use crate::state::effect::Message;
use crate::state::fate::Fate;
use crate::state::game::Game;
use crate::state::geometry::{Cell, Place};
use crate::state::objects::{Category, ObjectId, ObjectKind};
use crate::state::party::{Candidate, Champion, Rating, Renaming, Reserve, Slot, Statistic};
use crate::state::skills::Class;
use crate::state::switches::Rules;
use crate::state::world::Thing;

/// Touching a mirror shows the champion described by the first text on the party's square.
pub(crate) fn offer(game: &mut Game, mirror: Place, side: Cell, portrait: u16) {
    let (party, world) = (&game.party, &game.world);
    let Some(who) = ChampionIndex::new(party.champions.len()) else {
        return;
    };
    let text = world
        .texts_at(party.place)
        .next()
        .and_then(|id| game.text(id));
    let Some(Ok(description)) = text.map(ChampionText::parse) else {
        return;
    };
    if party.hand.is_some() || party.candidate.is_some() || description.health == 0 {
        return;
    }
    let mut cells = (0..4).map(|position| party.facing.front_left() + position);
    let champion = Champion {
        cell: cells
            .find(|&cell| party.champion_in(cell).is_none())
            .unwrap_or_default(),
        facing: party.facing,
        hardest_blow_from: party.facing,
        portrait: game
            .portraits
            .get(usize::from(portrait))
            .cloned()
            .unwrap_or_default(),
        food: 1500 + game.random.below(256),
        water: 1500 + game.random.below(256),
        ..described(description, &game.rules)
    };
    game.party.champions.push(champion);
    game.party.candidate = Some(Candidate { who, mirror, side });
    game.party.vacant_hands[who.index()] = [None; 2];
    game.action_area.close();
    if who.index() == 0 {
        game.party.leader = Some(who);
        game.party.caster = Some(who).filter(|_| !game.rules.candidates_cannot_cast);
    }
    equip(game, who, mirror, side);
    inventory::open(game, who);
}

/// In the font's own codes, where the printed form spells a French apostrophe as `{7}`.
fn as_shown(printed: &str, room: usize) -> String {
    let shown = printed.parse::<Text>().map(|text| text.scroll());
    let shown = shown.unwrap_or_else(|_| printed.to_owned());
    shown.chars().take(room).collect()
}

pub(crate) fn described(text: ChampionText, rules: &Rules) -> Champion {
    let reserve = |value: u16| Reserve::full(value.min(i16::MAX as u16).into());
    let mut champion = Champion {
        name: as_shown(&text.name, 7),
        title: as_shown(&text.title, 19),
        male: text.male,
        health: reserve(text.health),
        stamina: reserve(text.stamina),
        mana: reserve(text.mana),
        ..Champion::default()
    };
    for (statistic, value) in Statistic::ALL.into_iter().zip(text.statistics) {
        let low = rules.low_statistics_allowed;
        let minimum = if low && statistic == Statistic::Luck {
            10
        } else {
            30
        };
        let value = if low {
            value.min(224)
        } else {
            value.max(minimum)
        };
        *champion.rating_mut(statistic) = Rating {
            current: value,
            maximum: value,
            minimum,
        };
    }
    for (hidden, training) in text.skills.into_iter().enumerate() {
        let points = if training == 0 { 0 } else { 125 << training };
        champion.skills[Class::ALL.len() + hidden].lasting = points;
        champion.skills[hidden / 4].lasting += points;
    }
    champion
}

fn equip(game: &mut Game, who: ChampionIndex, mirror: Place, side: Cell) {
    let belongings: Vec<ObjectId> = game.world.objects_in(mirror, side).collect();
    for object in belongings {
        let kind = game.world.objects[object].kind;
        let neck = Some(Slot::NECK).filter(|neck| neck.accepts(kind));
        let slots = preferred_slots(kind, &game.rules).into_iter().chain(neck);
        let champion = &game.party[who];
        if let Some(slot) = slots
            .chain(Slot::backpack())
            .find(|&slot| champion.slot(slot).is_none())
        {
            inventory::put_in(game, who, slot, object);
        }
    }
}

fn preferred_slots(kind: ObjectKind, rules: &Rules) -> Vec<Slot> {
    match kind.category() {
        Category::Armour => {
            let mut worn = Slot::BODY.into_iter().filter(|slot| !slot.is_hand());
            worn.find(|slot| slot.accepts(kind)).into_iter().collect()
        }
        Category::Weapon => vec![Slot::ACTION_HAND],
        Category::Scroll | Category::Potion if rules.second_pouch_starts_empty => {
            vec![Slot::POUCHES[0]]
        }
        Category::Scroll | Category::Potion => Slot::POUCHES.into(),
        Category::Container | Category::Junk => Vec::new(),
    }
}

/// The candidate, if the player is free to decide about them.
fn awaiting_decision(game: &Game) -> Option<Candidate> {
    game.party
        .candidate
        .clone()
        .filter(|_| game.party.hand.is_none())
}

pub(crate) fn cancel(game: &mut Game) {
    let Some(Candidate { who, .. }) = awaiting_decision(game) else {
        return;
    };
    let party = &mut game.party;
    if party.leader == Some(who) {
        formation::set_leader(party, &game.world.objects, None);
    }
    party.caster = party.caster.filter(|&caster| caster != who);
    // ORIGINAL BUG: a torch that they held goes on lighting the party until their place is filled.
    party.vacant_hands[who.index()] = Slot::HANDS.map(|hand| party[who].slot(hand));
    party.champions.pop();
    if !party.champions.is_empty() && party.living().next().is_none() {
        game.fate = Fate::Dead;
    }
    leave_mirror(game);
}

pub(crate) fn resurrect(game: &mut Game) {
    if let Some(candidate) = awaiting_decision(game) {
        join(game, &candidate);
        game.say(Message::Resurrected(candidate.who));
    }
}

pub(crate) fn start_renaming(game: &mut Game) {
    if awaiting_decision(game).is_some() {
        game.panels.renaming = Some(Renaming::default());
    }
}

/// Trades the champion's skills for twelve points of statistics, once the name is acceptable.
pub(crate) fn reincarnate(game: &mut Game) {
    let (Some(candidate), Some(typed)) = (awaiting_decision(game), game.panels.renaming.clone())
    else {
        return;
    };
    let (who, name) = (candidate.who, typed.name.trim_end());
    if name.is_empty()
        || game.party.champions[..who.index()]
            .iter()
            .any(|other| other.name == name)
    {
        return;
    }
    if game.figures().reincarnation_weakens {
        weaken(&mut game.party[who]);
    }
    let champion = &mut game.party[who];
    champion.name = name.into();
    champion.title = typed.title;
    champion.skills = Default::default();
    for _ in 0..12 {
        let rating = &mut champion.statistics[game.random.below(7) as usize];
        rating.current = rating.current.wrapping_add(1);
        rating.maximum = rating.maximum.wrapping_add(1);
    }
    join(game, &candidate);
    game.say(Message::Reincarnated(who));
}

fn weaken(champion: &mut Champion) {
    for statistic in Statistic::ALL
        .into_iter()
        .filter(|&it| it != Statistic::Luck)
    {
        let rating = champion.rating_mut(statistic);
        rating.current = (rating.current - rating.current / 8).max(rating.minimum);
        rating.maximum = rating.current;
    }
    for reserve in [
        &mut champion.health,
        &mut champion.stamina,
        &mut champion.mana,
    ] {
        reserve.current /= 2;
        reserve.maximum /= 2;
    }
    // Halving must not kill, or a living party could have no one alive.
    champion.health = Reserve::full(champion.health.maximum.max(1));
}

fn join(game: &mut Game, &Candidate { who, mirror, side }: &Candidate) {
    let world = &mut game.world;
    for object in game.party[who].slots.into_iter().flatten() {
        world.unlink(Thing::Object(object), mirror);
    }
    // ORIGINAL BUG: the wall's first sensor is switched off, even if it is another mirror's.
    let sensors = world
        .sensors_at(mirror)
        .enumerate()
        .filter(|&(position, (_, cell))| {
            if game.rules.mirrors_own_their_side {
                cell == side
            } else {
                position == 0
            }
        });
    for sensor in sensors.map(|(_, (sensor, _))| sensor).collect::<Vec<_>>() {
        world.sensors[sensor].disable();
    }
    if who.index() == 0 {
        game.party.trail.last_move = game.now as i32;
        game.party.caster = Some(who);
    }
    leave_mirror(game);
}

fn leave_mirror(game: &mut Game) {
    game.party.candidate = None;
    game.panels.renaming = None;
    game.panels.lifted = None;
    inventory::close(game);
    game.action_area.show_icons_now();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_apostrophe_in_a_title_is_one_character() {
        assert_eq!(as_shown("L{7}ENFANT DE SAUVAGE", 19), "L}ENFANT DE SAUVAGE");
    }
}
