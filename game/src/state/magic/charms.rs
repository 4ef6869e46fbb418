//! Magic that lasts. Castings add up, and each takes away its own share when it wears off.

use crate::state::champion_index::ChampionIndex;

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shield {
    Spell,
    Fire,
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
