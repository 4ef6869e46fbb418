//! Magic that lasts. Castings add up, and each takes away its own share when it wears off.

use super::light;
use crate::game::Game;
use crate::geometry::Cell;
use crate::objects::{Object, ObjectKind};
use crate::party::{ChampionIndex, Party, Slot};
use crate::timeline::EventKind;
use crate::world::supply;
use crate::{inventory, movement};

/// The magic that is working on the whole party.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Charms {
    /// Added to the light of torches. Darkness makes it negative.
    pub light: i32,
    /// Added to every champion's defence.
    pub shield: i32,
    /// Taken off the damage of fire.
    pub fire_shield: i32,
    /// Taken off the damage of magic.
    pub spell_shield: i32,
    /// How many castings are running.
    pub see_through_walls: u8,
    /// How many castings are running.
    pub invisibility: u8,
    /// How many castings are running.
    pub footprints: u8,
    /// Ticks for which creatures still stand frozen.
    pub frozen_life: u8,
}

/// One casting's share.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lasting {
    Invisibility,
    SeeThroughWalls,
    Footprints,
    PersonalShield(ChampionIndex, i32),
    PartyShield(i32),
    SpellShield(i32),
    FireShield(i32),
}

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shield {
    Spell,
    Fire,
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

/// The spells that are neither potions nor bolts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Charm {
    Light,
    Darkness,
    SeeThroughWalls,
    Invisibility,
    PartyShield,
    Torch,
    Footprints,
    Zokathra,
    FireShield,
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
