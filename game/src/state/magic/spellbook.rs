//! The 25 spells.

use super::charms::Charm;
use super::runes::Rune::{self, *};
use crate::state::catalogue::catalogue;
use crate::state::objects::ObjectKind;
use crate::state::projectiles::ExplosionKind;
use crate::state::skills::Skill;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Makes {
    Potion(ObjectKind),
    Bolt(ExplosionKind),
    Charm(Charm),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct SpellInfo {
    /// What follows the power rune.
    pub runes: &'static [Rune],
    pub difficulty: i32,
    pub skill: Skill,
    /// Ticks for which the caster is busy.
    pub delay: i32,
    pub makes: Makes,
}

catalogue! {
    /// A spell, at any power.
    pub enum Spell: SpellInfo {
        PartyShield { runes: &[Ya, Ir], difficulty: 2, skill: Skill::Defend, delay: 30, makes: Makes::Charm(Charm::PartyShield) },
        MagicFootprints { runes: &[Ya, Bro, Ros], difficulty: 1, skill: Skill::Earth, delay: 18, makes: Makes::Charm(Charm::Footprints) },
        Invisibility { runes: &[Oh, Ew, Sar], difficulty: 3, skill: Skill::Air, delay: 45, makes: Makes::Charm(Charm::Invisibility) },
        PoisonCloud { runes: &[Oh, Ven], difficulty: 3, skill: Skill::Water, delay: 27, makes: Makes::Bolt(ExplosionKind::PoisonCloud) },
        SeeThroughWalls { runes: &[Oh, Ew, Ra], difficulty: 3, skill: Skill::Earth, delay: 33, makes: Makes::Charm(Charm::SeeThroughWalls) },
        LightningBolt { runes: &[Oh, Kath, Ra], difficulty: 4, skill: Skill::Air, delay: 30, makes: Makes::Bolt(ExplosionKind::Lightning) },
        Light { runes: &[Oh, Ir, Ra], difficulty: 4, skill: Skill::Air, delay: 22, makes: Makes::Charm(Charm::Light) },
        MagicTorch { runes: &[Ful], difficulty: 1, skill: Skill::Fire, delay: 15, makes: Makes::Charm(Charm::Torch) },
        Fireball { runes: &[Ful, Ir], difficulty: 3, skill: Skill::Fire, delay: 42, makes: Makes::Bolt(ExplosionKind::Fireball) },
        StrengthPotion { runes: &[Ful, Bro, Ku], difficulty: 4, skill: Skill::Heal, delay: 15, makes: Makes::Potion(ObjectKind::KuPotion) },
        FireShield { runes: &[Ful, Bro, Neta], difficulty: 4, skill: Skill::Defend, delay: 28, makes: Makes::Charm(Charm::FireShield) },
        HarmNonMaterial { runes: &[Des, Ew], difficulty: 1, skill: Skill::Earth, delay: 20, makes: Makes::Bolt(ExplosionKind::HarmNonMaterial) },
        PoisonBolt { runes: &[Des, Ven], difficulty: 1, skill: Skill::Water, delay: 16, makes: Makes::Bolt(ExplosionKind::PoisonBolt) },
        Darkness { runes: &[Des, Ir, Sar], difficulty: 1, skill: Skill::Defend, delay: 12, makes: Makes::Charm(Charm::Darkness) },
        OpenDoor { runes: &[Zo], difficulty: 1, skill: Skill::Air, delay: 15, makes: Makes::Bolt(ExplosionKind::OpenDoor) },
        ShieldPotion { runes: &[Ya, Bro], difficulty: 2, skill: Skill::Defend, delay: 25, makes: Makes::Potion(ObjectKind::YaPotion) },
        StaminaPotion { runes: &[Ya], difficulty: 2, skill: Skill::Heal, delay: 15, makes: Makes::Potion(ObjectKind::MaPotion) },
        WisdomPotion { runes: &[Ya, Bro, Dain], difficulty: 4, skill: Skill::Heal, delay: 15, makes: Makes::Potion(ObjectKind::DanePotion) },
        VitalityPotion { runes: &[Ya, Bro, Neta], difficulty: 4, skill: Skill::Heal, delay: 15, makes: Makes::Potion(ObjectKind::NetaPotion) },
        HealthPotion { runes: &[Vi], difficulty: 1, skill: Skill::Heal, delay: 32, makes: Makes::Potion(ObjectKind::ViPotion) },
        CurePoisonPotion { runes: &[Vi, Bro], difficulty: 1, skill: Skill::Heal, delay: 26, makes: Makes::Potion(ObjectKind::BroPotion) },
        DexterityPotion { runes: &[Oh, Bro, Ros], difficulty: 4, skill: Skill::Heal, delay: 15, makes: Makes::Potion(ObjectKind::RosPotion) },
        ManaPotion { runes: &[Zo, Bro, Ra], difficulty: 3, skill: Skill::Priest, delay: 63, makes: Makes::Potion(ObjectKind::EePotion) },
        PoisonPotion { runes: &[Zo, Ven], difficulty: 2, skill: Skill::Water, delay: 30, makes: Makes::Potion(ObjectKind::VenPotion) },
        Zokathra { runes: &[Zo, Kath, Ra], difficulty: 0, skill: Skill::Wizard, delay: 15, makes: Makes::Charm(Charm::Zokathra) },
    }
}

impl Spell {
    /// The runes that follow the power rune.
    pub fn runes(self) -> &'static [Rune] {
        self.info().runes
    }
}
