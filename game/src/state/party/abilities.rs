//! What a champion can do as things stand, with their wounds, fatigue and equipment.

use super::champion::{Champion, Statistic, Wounds};
use super::slot::Slot;
use crate::state::objects::{ObjectKind, Objects};
use crate::state::skills::{Class, Skill, level_for};
use crate::state::switches::Rules;

/// A champion together with all that bears on their figures.
#[derive(Clone, Copy, Debug)]
pub struct Abilities<'a> {
    pub(crate) champion: &'a Champion,
    pub(crate) objects: &'a Objects,
    pub(crate) rules: &'a Rules,
    pub(crate) asleep: bool,
}

impl Abilities<'_> {
    pub(crate) fn statistic(self, statistic: Statistic) -> i32 {
        match self.champion.rating(statistic).current {
            241.. if self.rules.statistics_do_not_wrap => 0,
            value => value.into(),
        }
    }

    pub(crate) fn has(self, slot: Slot, kind: ObjectKind) -> bool {
        self.objects.kind(self.champion.slot(slot)) == Some(kind)
    }

    /// A hidden skill counts half, and its class the other half.
    fn trained_level(self, skill: Skill, with_practice: bool) -> i32 {
        let points = |skill: Skill| {
            let experience = self.champion.skills[skill as usize];
            i64::from(experience.lasting)
                + i64::from(experience.temporary) * i64::from(with_practice)
        };
        let class = points(skill.class().into());
        level_for(if skill.is_hidden() {
            (points(skill) + class) / 2
        } else {
            class
        })
    }

    fn equipment_bonus(self, skill: Skill) -> i32 {
        let wields = |kind| self.has(Slot::ACTION_HAND, kind);
        let wears = |kind| self.has(Slot::NECK, kind);
        let special = match skill {
            Skill::Wizard => wears(ObjectKind::PendantFeral),
            Skill::Defend => wears(ObjectKind::EkkhardCross),
            Skill::Influence => wears(ObjectKind::Moonstone),
            Skill::Heal => wears(ObjectKind::GemOfAges) || wields(ObjectKind::SceptreOfLyf),
            _ => false,
        };
        i32::from(special)
            + i32::from(wields(ObjectKind::Firestaff))
            + 2 * i32::from(wields(ObjectKind::CompleteFirestaff))
    }

    fn unless_asleep(self, level: i32) -> i32 {
        if self.asleep { 1 } else { level }
    }

    pub(crate) fn level(self, skill: Skill) -> i32 {
        self.unless_asleep(self.trained_level(skill, true) + self.equipment_bonus(skill))
    }

    /// The level that the rules use, with recent practice and equipment. It starts at 1.
    pub fn class_level(self, class: Class) -> i32 {
        self.level(class.into())
    }

    /// The level that the inventory shows, from 1 (no rank) to 16. It leaves out recent practice.
    pub fn rank(self, class: Class) -> i32 {
        let level = self.trained_level(class.into(), false) + self.equipment_bonus(class.into());
        self.unless_asleep(level).min(16)
    }

    /// The level without recent practice or equipment.
    pub fn bare_level(self, class: Class) -> i32 {
        self.unless_asleep(self.trained_level(class.into(), false))
    }

    /// What is left of `value` below half stamina.
    pub(crate) fn tired(self, value: i32) -> i32 {
        let (stamina, half) = (
            self.champion.stamina.current,
            self.champion.stamina.maximum / 2,
        );
        if stamina >= half {
            value
        } else if self.rules.smooth_fatigue {
            value / 2 + value / 2 * stamina / half
        } else {
            // ORIGINAL BUG: just under half stamina a champion is half again as strong as rested.
            (value >> 1) + value * stamina / half
        }
    }

    /// The load above which they slow the party most, in tenths of a kilogram.
    pub fn maximum_load(self) -> i32 {
        let mut load = self.tired(8 * self.statistic(Statistic::Strength) + 100);
        let wounds = self.champion.wounds;
        if !wounds.is_empty() {
            load -= load / if wounds.contains(Wounds::LEGS) { 4 } else { 8 };
        }
        if self.has(Slot::FEET, ObjectKind::ElvenBoots) {
            load += load / 16;
        }
        (load + 9) / 10 * 10
    }

    /// `amount` times the share of their maximum load that they carry.
    pub(crate) fn by_load(self, amount: i32) -> i32 {
        amount * i32::from(self.champion.load) / self.maximum_load()
    }

    /// The ticks that they need for a step.
    pub(crate) fn step_time(self) -> i32 {
        let (load, maximum) = (i32::from(self.champion.load), self.maximum_load());
        let (ticks, limp) = if load >= maximum {
            (4 + 4 * (load - maximum) / maximum, 2)
        } else if 8 * load > 5 * maximum {
            (3, 1)
        } else {
            (2, 1)
        };
        ticks + limp * i32::from(self.champion.is_wounded(Slot::FEET))
            - i32::from(self.has(Slot::FEET, ObjectKind::BootsOfSpeed))
    }

    /// What is left of `amount` once a statistic has resisted it.
    pub(crate) fn resist(self, statistic: Statistic, amount: i32) -> i32 {
        amount * (170 - self.statistic(statistic)).max(16) / 128
    }
}
