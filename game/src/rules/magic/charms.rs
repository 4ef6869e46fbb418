//! Lasting magic is cast, and wears off.

use super::light;
use crate::rules::dungeon::supply;
use crate::rules::{inventory, movement};
use crate::state::champion_index::ChampionIndex;
use crate::state::game::Game;
use crate::state::geometry::Cell;
use crate::state::magic::{Charm, Lasting, Shield};
use crate::state::objects::{Object, ObjectKind};
use crate::state::party::{Party, Slot};
use crate::state::timeline::EventKind;

impl Lasting {
    /// A strong shield gains only a quarter of a new one.
    pub fn stacked(amount: i32, present: i32) -> i32 {
        if present > 50 { amount / 4 } else { amount }
    }

    pub fn start(self, game: &mut Game, ticks: i32) {
        self.add(&mut game.party, 1);
        game.schedule_in(ticks, EventKind::WearsOff(self));
    }

    pub fn end(self, party: &mut Party) {
        self.add(party, -1);
    }

    fn add(self, party: &mut Party, sign: i32) {
        let count = |castings: &mut u8| *castings = castings.wrapping_add(sign as u8);
        let charms = &mut party.charms;
        match self {
            Self::Invisibility => count(&mut charms.invisibility),
            Self::SeeThroughWalls => count(&mut charms.see_through_walls),
            Self::Footprints => count(&mut charms.footprints),
            Self::PartyShield(amount) => charms.shield += sign * amount,
            Self::SpellShield(amount) => charms.spell_shield += sign * amount,
            Self::FireShield(amount) => charms.fire_shield += sign * amount,
            Self::PersonalShield(who, amount) => party[who].shield += sign * amount,
        }
    }
}

impl Shield {
    /// The longer it lasts, the stronger it is.
    pub fn raise(self, game: &mut Game, ticks: i32) {
        let charms = &game.party.charms;
        let share = match self {
            Self::Spell => Lasting::SpellShield(Lasting::stacked(ticks / 32, charms.spell_shield)),
            Self::Fire => Lasting::FireShield(Lasting::stacked(ticks / 32, charms.fire_shield)),
        };
        share.start(game, ticks);
    }
}

impl Charm {
    pub fn cast(self, game: &mut Game, who: ChampionIndex, power: i32) {
        let strength = 4 * (power + 1);
        let squared = strength * strength;
        match self {
            Self::Light => light::kindle(game, 2 * power + 1, 10_000 + 512 * (strength - 8)),
            Self::Darkness => light::kindle(game, -(power + 1), 98),
            Self::Torch => {
                let base = if game.rules.longer_magic_torch {
                    4000
                } else {
                    2000
                };
                light::kindle(game, power + 2, base + 128 * (strength - 3));
            }
            Self::SeeThroughWalls => Lasting::SeeThroughWalls.start(game, squared / 4),
            Self::Invisibility => {
                let factor = if game.rules.shorter_invisibility {
                    1
                } else {
                    8
                };
                Lasting::Invisibility.start(game, factor * strength);
            }
            Self::PartyShield => {
                let amount = Lasting::stacked(strength, game.party.charms.shield);
                Lasting::PartyShield(amount).start(game, squared);
            }
            Self::FireShield => Shield::Fire.raise(game, squared + 100),
            Self::Footprints => {
                let trail = &mut game.party.trail;
                let length = trail.scents.len();
                trail.footprints = length..if power < 3 { length } else { 0 };
                Lasting::Footprints.start(game, squared);
            }
            Self::Zokathra => conjure_zokathra(game, who),
        }
    }
}

fn conjure_zokathra(game: &mut Game, who: ChampionIndex) {
    let Some(plasma) = supply::new_object(game, Object::new(ObjectKind::Zokathra)) else {
        return;
    };
    match Slot::HANDS
        .into_iter()
        .find(|&hand| game.party[who].slot(hand).is_none())
    {
        Some(hand) => inventory::put_in(game, who, hand, plasma),
        None => movement::put_down(game, plasma, game.party.place, Cell::NorthWest),
    }
}
