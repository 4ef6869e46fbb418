//! What a champion consists of.

use std::sync::Arc;

use super::slot::Slot;
use crate::state::actions::Action;
use crate::state::geometry::{Cell, Direction};
use crate::state::magic::Runes;
use crate::state::objects::ObjectId;
use crate::state::skills::{Experience, Skill};

/// The most food or water that a champion holds.
pub(crate) const FULL_BELLY: i32 = 2048;
/// The least.
pub(crate) const STARVED: i32 = -1024;

/// Health, stamina or mana.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reserve {
    /// What is left.
    pub current: i32,
    /// What it recovers to.
    pub maximum: i32,
}

impl Reserve {
    pub(crate) fn full(maximum: i32) -> Self {
        Self {
            current: maximum,
            maximum,
        }
    }

    pub(crate) fn missing(self) -> i32 {
        self.maximum - self.current
    }

    pub(crate) fn gain(&mut self, amount: i32) {
        self.current = (self.current + amount).min(self.maximum);
    }
}

/// One of a champion's seven statistics.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Statistic {
    /// Never shown. It decides close calls.
    Luck,
    /// Carries loads and drives blows.
    Strength,
    /// Lands blows and dodges them.
    Dexterity,
    /// Restores mana and steadies spells.
    Wisdom,
    /// Restores health and wards off wounds.
    Vitality,
    /// Resists spells.
    AntiMagic,
    /// Resists fire.
    AntiFire,
}

impl Statistic {
    /// All seven, in the order in which they are stored and shown.
    pub const ALL: [Self; 7] = [
        Self::Luck,
        Self::Strength,
        Self::Dexterity,
        Self::Wisdom,
        Self::Vitality,
        Self::AntiMagic,
        Self::AntiFire,
    ];
}

/// The figures of one statistic. Each is one byte, and wraps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rating {
    /// What the rules use.
    pub current: u8,
    /// What it drifts back to.
    pub maximum: u8,
    /// The floor of luck.
    pub minimum: u8,
}

bitflags::bitflags! {
    /// Body parts, numbered like the slots that they wear or hold things in.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) struct Wounds: u16 {
        const READY_HAND = 1;
        const ACTION_HAND = 1 << 1;
        const HEAD = 1 << 2;
        const TORSO = 1 << 3;
        const LEGS = 1 << 4;
        const FEET = 1 << 5;
    }
}

impl Wounds {
    pub fn of(part: Slot) -> Self {
        Self::from_bits_truncate(1u16.checked_shl(part.index() as u32).unwrap_or(0))
    }
}

/// 29 rows of 32 colour numbers.
pub(crate) type Portrait = Arc<[u8]>;

/// A member of the party.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Champion {
    /// Up to 7 characters.
    pub name: String,
    /// Up to 19 characters.
    pub title: String,
    /// Otherwise female.
    pub male: bool,
    /// The quarter of the party's square in which they stand.
    pub cell: Cell,
    /// The way that they look, which an attacker can change.
    pub facing: Direction,
    /// At 0 they are dead.
    pub health: Reserve,
    /// Ten times the figure that is shown.
    pub stamina: Reserve,
    /// Pays for runes.
    pub mana: Reserve,
    /// From -1024 to 2048.
    pub food: i32,
    /// From -1024 to 2048.
    pub water: i32,
    /// What they carry, in tenths of a kilogram. The leader's includes the held object.
    pub load: u16,
    /// They are recovering from an action, and cannot start another.
    pub busy: bool,
    /// The spell that they are putting together.
    pub runes: Runes,
    /// Defence from potions.
    pub shield: i32,
    pub(crate) portrait: Portrait,
    pub(crate) statistics: [Rating; Statistic::ALL.len()],
    pub(crate) skills: [Experience; Skill::COUNT],
    pub(crate) slots: [Option<ObjectId>; Slot::COUNT],
    pub(crate) wounds: Wounds,
    /// How many doses of poison are working.
    pub(crate) poisonings: u8,
    pub(crate) last_action: Option<Action>,
    pub(crate) action_defence: i16,
    /// Harm is collected through a tick and takes effect at its end.
    pub(crate) pending_damage: i32,
    pub(crate) pending_wounds: Wounds,
    pub(crate) hardest_blow: u8,
    pub(crate) hardest_blow_from: Direction,
}

impl Champion {
    /// Whether they have any health.
    pub fn is_alive(&self) -> bool {
        self.health.current > 0
    }

    /// What they have in a slot.
    pub fn slot(&self, slot: Slot) -> Option<ObjectId> {
        self.slots[slot.index()]
    }

    /// The figures of one statistic.
    pub fn rating(&self, statistic: Statistic) -> Rating {
        self.statistics[statistic as usize]
    }

    /// Whether the body part that this slot stands for is wounded.
    pub fn is_wounded(&self, part: Slot) -> bool {
        self.wounds.intersects(Wounds::of(part))
    }

    /// Whether any poison is working.
    pub fn is_poisoned(&self) -> bool {
        self.poisonings > 0
    }

    /// 29 rows of 32 colour numbers, or nothing if the game was given no portraits.
    pub fn portrait(&self) -> &[u8] {
        &self.portrait
    }

    pub(crate) fn rating_mut(&mut self, statistic: Statistic) -> &mut Rating {
        &mut self.statistics[statistic as usize]
    }

    /// The load is a running total, and the original's bugs can leave it off the true weight.
    pub(crate) fn burden(&mut self, weight: i32) {
        self.load = self.load.wrapping_add(weight as u16);
    }

    /// Effort beyond the last of a champion's stamina costs health.
    pub(crate) fn spend_stamina(&mut self, cost: i32) {
        let left = self.stamina.current - cost;
        self.stamina.current = left.min(self.stamina.maximum).max(0);
        if left < 0 && self.is_alive() {
            self.pending_damage += -left / 2;
        }
    }
}
