//! The dice that a champion rolls: agility, might, luck and defence.

use crate::state::champion_index::ChampionIndex;
use crate::state::game::Game;
use crate::state::magic::Charms;
use crate::state::objects::{Objects, WeaponClass};
use crate::state::party::{Abilities, Champion, Slot, Statistic};
use crate::state::random::Random;
use crate::state::skills::Skill;
use crate::state::switches::Rules;

/// How well a shield covers each body part, from the ready hand to the feet.
const SHIELD_COVER: [i32; 6] = [5, 5, 4, 6, 3, 1];

pub(crate) struct Rolls<'a> {
    pub champion: &'a mut Champion,
    pub objects: &'a Objects,
    pub rules: &'a Rules,
    pub charms: &'a Charms,
    pub asleep: bool,
    pub random: &'a mut Random,
}

impl Rolls<'_> {
    pub fn abilities(&self) -> Abilities<'_> {
        let Self {
            objects,
            rules,
            asleep,
            ..
        } = *self;
        Abilities {
            champion: self.champion,
            objects,
            rules,
            asleep,
        }
    }

    /// Lands a blow or dodges one.
    pub fn agility(&mut self) -> i32 {
        let mut agility = self.abilities().statistic(Statistic::Dexterity) + self.random.below(8);
        agility -= self.abilities().by_load(agility / 2);
        let (first, second) = (self.random.below(8), self.random.below(8));
        let (low, high) = if self.rules.other_agility_roll {
            (first, second)
        } else {
            agility = agility.max(2);
            (second, first)
        };
        (agility / if self.asleep { 4 } else { 2 }).clamp(1 + low, 100 - high)
    }

    /// The force behind what one hand holds.
    pub fn might(&mut self, hand: Slot) -> i32 {
        let roll = self.random.below(16);
        let abilities = self.abilities();
        let held = self.champion.slot(hand);
        let mut might = abilities.statistic(Statistic::Strength) + roll;

        let weight = held.map_or(0, |id| self.objects.weight(id));
        let easy = abilities.maximum_load() / 16;
        let limit = easy + (easy - 12) / 2;
        // ORIGINAL BUG: the limit wraps for the weak, so that nothing is too heavy for them.
        let has_limit = easy >= 12 || self.rules.heavy_weapons_hamper_the_weak;
        might += if weight <= easy {
            weight - 12
        } else if weight <= limit || !has_limit {
            (weight - easy) / 2
        } else {
            -2 * (weight - limit)
        };

        if let Some(weapon) = self.objects.kind(held).and_then(|kind| kind.weapon()) {
            let skills: &[Skill] = match weapon.class {
                WeaponClass::Swung => &[Skill::Swing],
                WeaponClass::SwungOrThrown => &[Skill::Swing, Skill::Throw],
                WeaponClass::Thrown | WeaponClass::Arrow | WeaponClass::Stone => &[Skill::Throw],
                WeaponClass::Bow { .. } | WeaponClass::Sling { .. } => &[Skill::Shoot],
                WeaponClass::Magical => &[],
            };
            let levels: i32 = skills.iter().map(|&skill| abilities.level(skill)).sum();
            might += weapon.strength + 2 * levels;
        }

        might = abilities.tired(might);
        if self.champion.is_wounded(hand) {
            might /= 2;
        }
        (might / 2).clamp(0, 100)
    }

    /// Whether luck beats `odds`. Luck that is used runs down, and luck that fails builds up.
    pub fn is_lucky(&mut self, odds: i32) -> bool {
        let weaker = self.rules.weaker_luck;
        // ORIGINAL BUG: odds below 0, which should be a sure thing, are never beaten.
        let beats = |roll: i32| roll > odds && (odds >= 0 || weaker);
        if self.random.heads() && beats(self.random.below(100)) {
            return true;
        }
        let read = |byte: u8| match byte {
            241.. if self.rules.statistics_do_not_wrap => 0,
            _ if weaker => i32::from(byte),
            _ => i32::from(byte as i8),
        };
        let rating = self.champion.rating_mut(Statistic::Luck);
        let luck = read(rating.current);
        let lucky = luck > 0 && beats(self.random.below(if weaker { luck } else { 2 * luck }));
        let (luck, least) = (luck + if lucky { -2 } else { 2 }, read(rating.minimum));
        rating.current = if luck < least {
            least
        } else {
            luck.min(read(rating.maximum))
        } as u8;
        lucky
    }

    /// How well one body part is protected.
    pub fn defence(&mut self, part: Slot, against_sharp: bool) -> i32 {
        let armour_in =
            |rolls: &Self, slot| rolls.objects.kind(rolls.champion.slot(slot))?.armour();
        let mut total = 0;
        for hand in Slot::HANDS {
            if let Some(shield) = armour_in(self, hand).filter(|armour| armour.is_shield) {
                let strength = self.might(hand) + shield.defence(against_sharp);
                total += strength * SHIELD_COVER[part.index()] / if hand == part { 16 } else { 32 };
            }
        }
        let toughness = self
            .random
            .below(self.abilities().statistic(Statistic::Vitality) / 8 + 1);
        total += if against_sharp {
            toughness / 2
        } else {
            toughness
        };
        total +=
            i32::from(self.champion.action_defence) + self.champion.shield + self.charms.shield;
        if !part.is_hand() {
            total += armour_in(self, part).map_or(0, |armour| armour.defence(against_sharp));
        }
        if self.champion.is_wounded(part) {
            total -= 8 + self.random.below(4);
        }
        (total / if self.asleep { 4 } else { 2 }).clamp(0, 100)
    }
}

impl Game {
    pub(crate) fn rolls(&mut self, who: ChampionIndex) -> Rolls<'_> {
        Rolls {
            champion: &mut self.party.champions[who.index()],
            objects: &self.world.objects,
            rules: &self.rules,
            charms: &self.party.charms,
            asleep: self.party.asleep,
            random: &mut self.random,
        }
    }
}
