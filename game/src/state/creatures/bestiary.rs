//! The 27 kinds of creature.

use super::species::{Size, SpeciesInfo, Traits, always, cursed, maybe};
use crate::state::catalogue::catalogue;
use crate::state::damage::DamageKind;
use crate::state::objects::ObjectKind::*;
use crate::state::sound::Sound;

macro_rules! traits {
    ($($name:ident)*) => { Traits::empty()$(.union(Traits::$name))* };
}

catalogue! {
    /// A kind of creature.
    pub enum Species: SpeciesInfo {
        GiantScorpion {
            size: Size::Full, height: 1, move_ticks: 8, base_health: 150, defence: 55, dexterity: 55, experience: 9,
            attack: 150, damage: DamageKind::Sharp, poison: 240, attack_range: 1, attack_ticks: 20, strike_ticks: 4,
            sight: 3, close_sense: 5, smell: 1, wariness: 2, wound_thresholds: [0, 4, 13, 15],
            fear_resistance: 10, fire_resistance: 7, poison_resistance: 8,
            idle_look_ticks: 5, attack_look_ticks: 2, jitter: [2, 1],
            attack_sound: Some(Sound::AttackScorpion), move_sound: Some(Sound::MoveScuttle),
            traits: traits!(KEEPS_SHARP_WEAPONS MIRRORS_WHEN_IDLE MIRRORS_WHEN_ATTACKING),
            drops: &[],
        },
        SwampSlime {
            size: Size::Quarter, height: 1, move_ticks: 15, base_health: 110, defence: 20, dexterity: 20, experience: 3,
            attack: 80, damage: DamageKind::Blunt, poison: 15, attack_range: 3, attack_ticks: 32, strike_ticks: 4,
            sight: 2, close_sense: 3, smell: 1, wariness: 3, wound_thresholds: [1, 4, 12, 15],
            fear_resistance: 10, fire_resistance: 4, poison_resistance: 14,
            idle_look_ticks: 8, attack_look_ticks: 3, jitter: [2, 2],
            attack_sound: None, move_sound: Some(Sound::MoveSlime),
            traits: traits!(KEEPS_SHARP_WEAPONS MIRRORS_WHEN_IDLE MIRRORS_WHEN_ATTACKING HOLDS_MIRROR_DURING_ATTACK),
            drops: &[],
        },
        Giggler {
            size: Size::Quarter, height: 2, move_ticks: 3, base_health: 10, defence: 50, dexterity: 110, experience: 1,
            attack: 10, damage: DamageKind::Plain, poison: 0, attack_range: 1, attack_ticks: 5, strike_ticks: 2,
            sight: 6, close_sense: 7, smell: 3, wariness: 7, wound_thresholds: [0, 2, 13, 15],
            fear_resistance: 0, fire_resistance: 3, poison_resistance: 2,
            idle_look_ticks: 2, attack_look_ticks: 2, jitter: [2, 1],
            attack_sound: Some(Sound::AttackGiggler), move_sound: Some(Sound::MoveFootsteps),
            traits: traits!(HITS_ANY_CHAMPION KEEPS_SHARP_WEAPONS),
            drops: &[],
        },
        WizardEye {
            size: Size::Quarter, height: 1, move_ticks: 10, base_health: 40, defence: 30, dexterity: 80, experience: 6,
            attack: 58, damage: DamageKind::Magic, poison: 0, attack_range: 3, attack_ticks: 21, strike_ticks: 3,
            sight: 10, close_sense: 0, smell: 2, wariness: 9, wound_thresholds: [0, 1, 9, 15],
            fear_resistance: 10, fire_resistance: 3, poison_resistance: 11,
            idle_look_ticks: 1, attack_look_ticks: 1, jitter: [3, 2],
            attack_sound: None, move_sound: None,
            traits: traits!(ALL_ROUND HITS_ANY_CHAMPION LEVITATES KEEPS_SHARP_WEAPONS MIRRORS_WHEN_IDLE MIRRORS_WHEN_ATTACKING),
            drops: &[],
        },
        PainRat {
            size: Size::Half, height: 2, move_ticks: 9, base_health: 101, defence: 45, dexterity: 65, experience: 8,
            attack: 90, damage: DamageKind::Sharp, poison: 0, attack_range: 1, attack_ticks: 8, strike_ticks: 3,
            sight: 4, close_sense: 5, smell: 5, wariness: 5, wound_thresholds: [3, 9, 14, 15],
            fear_resistance: 15, fire_resistance: 3, poison_resistance: 10,
            idle_look_ticks: 4, attack_look_ticks: 1, jitter: [2, 2],
            attack_sound: Some(Sound::AttackRatDragon), move_sound: Some(Sound::MoveScuttle),
            traits: traits!(KEEPS_SHARP_WEAPONS MIRRORS_WHEN_ATTACKING),
            drops: &[always(Drumstick), maybe(Drumstick)],
        },
        Ruster {
            size: Size::Half, height: 3, move_ticks: 20, base_health: 60, defence: 100, dexterity: 30, experience: 3,
            attack: 30, damage: DamageKind::Blunt, poison: 0, attack_range: 1, attack_ticks: 18, strike_ticks: 5,
            sight: 2, close_sense: 3, smell: 2, wariness: 4, wound_thresholds: [6, 13, 15, 15],
            fear_resistance: 3, fire_resistance: 8, poison_resistance: 5,
            idle_look_ticks: 6, attack_look_ticks: 2, jitter: [1, 1],
            attack_sound: None, move_sound: Some(Sound::MoveScuttle),
            traits: traits!(KEEPS_SHARP_WEAPONS MIRRORS_WHEN_IDLE MIRRORS_WHEN_ATTACKING),
            drops: &[],
        },
        Screamer {
            size: Size::Quarter, height: 2, move_ticks: 120, base_health: 165, defence: 5, dexterity: 5, experience: 0,
            attack: 5, damage: DamageKind::Psychic, poison: 0, attack_range: 1, attack_ticks: 10, strike_ticks: 2,
            sight: 1, close_sense: 1, smell: 1, wariness: 1, wound_thresholds: [4, 8, 12, 15],
            fear_resistance: 15, fire_resistance: 6, poison_resistance: 7,
            idle_look_ticks: 15, attack_look_ticks: 2, jitter: [0, 0],
            attack_sound: Some(Sound::AttackScreamer), move_sound: Some(Sound::MoveScuttle),
            traits: traits!(ALL_ROUND PREFERS_BACK_ROW KEEPS_SHARP_WEAPONS),
            drops: &[always(ScreamerSlice), maybe(ScreamerSlice)],
        },
        Rockpile {
            size: Size::Quarter, height: 2, move_ticks: 185, base_health: 50, defence: 170, dexterity: 10, experience: 5,
            attack: 40, damage: DamageKind::Sharp, poison: 5, attack_range: 1, attack_ticks: 15, strike_ticks: 4,
            sight: 3, close_sense: 6, smell: 4, wariness: 2, wound_thresholds: [3, 9, 13, 15],
            fear_resistance: 12, fire_resistance: 14, poison_resistance: 6,
            idle_look_ticks: 15, attack_look_ticks: 1, jitter: [0, 0],
            attack_sound: Some(Sound::AttackRockpile), move_sound: Some(Sound::MoveScuttle),
            traits: traits!(MIRRORS_WHEN_ATTACKING),
            drops: &[always(Boulder), maybe(Boulder), maybe(Rock), maybe(Rock)],
        },
        Ghost {
            size: Size::Quarter, height: 0, move_ticks: 11, base_health: 30, defence: 15, dexterity: 80, experience: 6,
            attack: 55, damage: DamageKind::Psychic, poison: 0, attack_range: 1, attack_ticks: 16, strike_ticks: 6,
            sight: 3, close_sense: 2, smell: 4, wariness: 4, wound_thresholds: [0, 3, 11, 15],
            fear_resistance: 8, fire_resistance: 12, poison_resistance: 15,
            idle_look_ticks: 1, attack_look_ticks: 1, jitter: [1, 1],
            attack_sound: Some(Sound::AttackMummyGhost), move_sound: None,
            traits: traits!(ALL_ROUND LEVITATES NON_MATERIAL SEES_INVISIBLE NIGHT_VISION MIRRORS_WHEN_IDLE MIRRORS_WHEN_ATTACKING),
            drops: &[],
        },
        StoneGolem {
            size: Size::Full, height: 1, move_ticks: 21, base_health: 120, defence: 240, dexterity: 35, experience: 11,
            attack: 219, damage: DamageKind::Blunt, poison: 0, attack_range: 1, attack_ticks: 14, strike_ticks: 3,
            sight: 3, close_sense: 2, smell: 0, wariness: 3, wound_thresholds: [0, 2, 9, 15],
            fear_resistance: 15, fire_resistance: 15, poison_resistance: 15,
            idle_look_ticks: 15, attack_look_ticks: 4, jitter: [3, 1],
            attack_sound: Some(Sound::WoodenThud), move_sound: Some(Sound::MoveFootsteps),
            traits: traits!(),
            drops: &[always(StoneClub)],
        },
        Mummy {
            size: Size::Quarter, height: 1, move_ticks: 17, base_health: 33, defence: 25, dexterity: 40, experience: 4,
            attack: 20, damage: DamageKind::Blunt, poison: 0, attack_range: 1, attack_ticks: 12, strike_ticks: 3,
            sight: 4, close_sense: 2, smell: 2, wariness: 5, wound_thresholds: [0, 2, 11, 15],
            fear_resistance: 9, fire_resistance: 1, poison_resistance: 15,
            idle_look_ticks: 8, attack_look_ticks: 4, jitter: [1, 0],
            attack_sound: Some(Sound::AttackMummyGhost), move_sound: Some(Sound::MoveFootsteps),
            traits: traits!(KEEPS_SHARP_WEAPONS NIGHT_VISION),
            drops: &[],
        },
        BlackFlame {
            size: Size::Full, height: 1, move_ticks: 255, base_health: 80, defence: 45, dexterity: 60, experience: 5,
            attack: 105, damage: DamageKind::Fire, poison: 0, attack_range: 1, attack_ticks: 8, strike_ticks: 4,
            sight: 2, close_sense: 1, smell: 3, wariness: 5, wound_thresholds: [5, 9, 13, 15],
            fear_resistance: 10, fire_resistance: 15, poison_resistance: 15,
            idle_look_ticks: 1, attack_look_ticks: 1, jitter: [0, 0],
            attack_sound: None, move_sound: None,
            traits: traits!(ALL_ROUND NON_MATERIAL SEES_INVISIBLE NIGHT_VISION MIRRORS_WHEN_IDLE MIRRORS_WHEN_ATTACKING),
            drops: &[],
        },
        Skeleton {
            size: Size::Quarter, height: 1, move_ticks: 7, base_health: 20, defence: 22, dexterity: 80, experience: 5,
            attack: 22, damage: DamageKind::Sharp, poison: 0, attack_range: 1, attack_ticks: 7, strike_ticks: 2,
            sight: 3, close_sense: 1, smell: 0, wariness: 6, wound_thresholds: [0, 3, 10, 15],
            fear_resistance: 9, fire_resistance: 6, poison_resistance: 15,
            idle_look_ticks: 3, attack_look_ticks: 1, jitter: [2, 1],
            attack_sound: Some(Sound::WeaponSwing), move_sound: Some(Sound::MoveSkeleton),
            traits: traits!(NIGHT_VISION),
            drops: &[always(Falchion), always(WoodenShield)],
        },
        Couatl {
            size: Size::Full, height: 1, move_ticks: 5, base_health: 39, defence: 42, dexterity: 88, experience: 7,
            attack: 90, damage: DamageKind::Sharp, poison: 100, attack_range: 1, attack_ticks: 10, strike_ticks: 2,
            sight: 3, close_sense: 4, smell: 3, wariness: 5, wound_thresholds: [0, 3, 10, 15],
            fear_resistance: 4, fire_resistance: 3, poison_resistance: 6,
            idle_look_ticks: 1, attack_look_ticks: 1, jitter: [3, 2],
            attack_sound: Some(Sound::AttackCouatl), move_sound: Some(Sound::MoveWings),
            traits: traits!(LEVITATES KEEPS_SHARP_WEAPONS NIGHT_VISION MIRRORS_WHEN_IDLE MIRRORS_WHEN_ATTACKING),
            drops: &[],
        },
        Vexirk {
            size: Size::Quarter, height: 3, move_ticks: 10, base_health: 44, defence: 47, dexterity: 90, experience: 9,
            attack: 75, damage: DamageKind::Magic, poison: 0, attack_range: 4, attack_ticks: 20, strike_ticks: 4,
            sight: 5, close_sense: 3, smell: 3, wariness: 13, wound_thresholds: [0, 6, 13, 15],
            fear_resistance: 5, fire_resistance: 5, poison_resistance: 3,
            idle_look_ticks: 6, attack_look_ticks: 6, jitter: [1, 0],
            attack_sound: None, move_sound: Some(Sound::MoveFootsteps),
            traits: traits!(PREFERS_BACK_ROW HITS_ANY_CHAMPION LEVITATES KEEPS_SHARP_WEAPONS MIRRORS_WHEN_ATTACKING HOLDS_MIRROR_DURING_ATTACK),
            drops: &[],
        },
        MagentaWorm {
            size: Size::Half, height: 3, move_ticks: 18, base_health: 70, defence: 72, dexterity: 35, experience: 5,
            attack: 45, damage: DamageKind::Sharp, poison: 35, attack_range: 1, attack_ticks: 19, strike_ticks: 3,
            sight: 1, close_sense: 10, smell: 10, wariness: 1, wound_thresholds: [5, 12, 15, 15],
            fear_resistance: 10, fire_resistance: 9, poison_resistance: 11,
            idle_look_ticks: 5, attack_look_ticks: 2, jitter: [1, 1],
            attack_sound: Some(Sound::AttackWorm), move_sound: Some(Sound::MoveScuttle),
            traits: traits!(MIRRORS_WHEN_IDLE MIRRORS_WHEN_ATTACKING),
            drops: &[always(WormRound), maybe(WormRound), maybe(WormRound)],
        },
        Trolin {
            size: Size::Quarter, height: 1, move_ticks: 13, base_health: 20, defence: 28, dexterity: 41, experience: 1,
            attack: 25, damage: DamageKind::Blunt, poison: 0, attack_range: 1, attack_ticks: 8, strike_ticks: 2,
            sight: 3, close_sense: 4, smell: 3, wariness: 2, wound_thresholds: [0, 3, 12, 15],
            fear_resistance: 4, fire_resistance: 2, poison_resistance: 3,
            idle_look_ticks: 3, attack_look_ticks: 3, jitter: [2, 2],
            attack_sound: Some(Sound::WoodenThud), move_sound: Some(Sound::MoveFootsteps),
            traits: traits!(KEEPS_SHARP_WEAPONS),
            drops: &[always(Club)],
        },
        GiantWasp {
            size: Size::Quarter, height: 1, move_ticks: 1, base_health: 8, defence: 180, dexterity: 150, experience: 9,
            attack: 28, damage: DamageKind::Sharp, poison: 20, attack_range: 1, attack_ticks: 16, strike_ticks: 2,
            sight: 2, close_sense: 3, smell: 4, wariness: 1, wound_thresholds: [0, 1, 7, 15],
            fear_resistance: 15, fire_resistance: 0, poison_resistance: 0,
            idle_look_ticks: 1, attack_look_ticks: 1, jitter: [3, 3],
            attack_sound: None, move_sound: Some(Sound::MoveWings),
            traits: traits!(LEVITATES KEEPS_SHARP_WEAPONS MIRRORS_WHEN_IDLE MIRRORS_WHEN_ATTACKING),
            drops: &[],
        },
        AnimatedArmour {
            size: Size::Quarter, height: 1, move_ticks: 14, base_health: 60, defence: 140, dexterity: 70, experience: 10,
            attack: 105, damage: DamageKind::Sharp, poison: 0, attack_range: 1, attack_ticks: 6, strike_ticks: 3,
            sight: 5, close_sense: 0, smell: 0, wariness: 7, wound_thresholds: [0, 3, 10, 15],
            fear_resistance: 15, fire_resistance: 15, poison_resistance: 15,
            idle_look_ticks: 4, attack_look_ticks: 1, jitter: [2, 2],
            attack_sound: Some(Sound::WeaponSwing), move_sound: Some(Sound::MoveArmour),
            traits: traits!(MIRRORS_WHEN_IDLE MIRRORS_WHEN_ATTACKING),
            drops: &[cursed(FootPlate), cursed(LegPlate), cursed(TorsoPlate), cursed(Sword), cursed(Armet), cursed(Sword)],
        },
        Materializer {
            size: Size::Quarter, height: 0, move_ticks: 5, base_health: 33, defence: 15, dexterity: 65, experience: 12,
            attack: 61, damage: DamageKind::Magic, poison: 0, attack_range: 3, attack_ticks: 18, strike_ticks: 7,
            sight: 8, close_sense: 5, smell: 2, wariness: 10, wound_thresholds: [0, 4, 12, 15],
            fear_resistance: 9, fire_resistance: 5, poison_resistance: 15,
            idle_look_ticks: 1, attack_look_ticks: 1, jitter: [2, 3],
            attack_sound: None, move_sound: None,
            traits: traits!(LEVITATES NON_MATERIAL MIRRORS_WHEN_IDLE MIRRORS_WHEN_ATTACKING),
            drops: &[],
        },
        WaterElemental {
            size: Size::Full, height: 1, move_ticks: 25, base_health: 144, defence: 75, dexterity: 50, experience: 6,
            attack: 66, damage: DamageKind::Blunt, poison: 0, attack_range: 1, attack_ticks: 25, strike_ticks: 5,
            sight: 1, close_sense: 8, smell: 3, wariness: 7, wound_thresholds: [3, 9, 13, 15],
            fear_resistance: 9, fire_resistance: 10, poison_resistance: 14,
            idle_look_ticks: 4, attack_look_ticks: 3, jitter: [0, 0],
            attack_sound: Some(Sound::AttackWaterElemental), move_sound: Some(Sound::MoveSlime),
            traits: traits!(ALL_ROUND PREFERS_BACK_ROW HITS_ANY_CHAMPION NON_MATERIAL NIGHT_VISION MIRRORS_WHEN_IDLE MIRRORS_WHEN_ATTACKING),
            drops: &[],
        },
        Oitu {
            size: Size::Full, height: 1, move_ticks: 7, base_health: 77, defence: 33, dexterity: 60, experience: 9,
            attack: 130, damage: DamageKind::Sharp, poison: 0, attack_range: 1, attack_ticks: 15, strike_ticks: 4,
            sight: 2, close_sense: 9, smell: 5, wariness: 6, wound_thresholds: [0, 3, 12, 15],
            fear_resistance: 6, fire_resistance: 5, poison_resistance: 8,
            idle_look_ticks: 2, attack_look_ticks: 2, jitter: [2, 2],
            attack_sound: Some(Sound::AttackScreamer), move_sound: Some(Sound::MoveScuttle),
            traits: traits!(MIRRORS_WHEN_IDLE MIRRORS_WHEN_ATTACKING),
            drops: &[],
        },
        Demon {
            size: Size::Quarter, height: 1, move_ticks: 10, base_health: 100, defence: 68, dexterity: 75, experience: 13,
            attack: 100, damage: DamageKind::Blunt, poison: 0, attack_range: 4, attack_ticks: 14, strike_ticks: 4,
            sight: 4, close_sense: 4, smell: 3, wariness: 11, wound_thresholds: [0, 2, 9, 15],
            fear_resistance: 15, fire_resistance: 5, poison_resistance: 10,
            idle_look_ticks: 2, attack_look_ticks: 1, jitter: [1, 1],
            attack_sound: None, move_sound: Some(Sound::MoveFootsteps),
            traits: traits!(KEEPS_SHARP_WEAPONS NIGHT_VISION MIRRORS_WHEN_IDLE MIRRORS_WHEN_ATTACKING),
            drops: &[],
        },
        LordChaos {
            size: Size::Full, height: 1, move_ticks: 12, base_health: 180, defence: 255, dexterity: 130, experience: 15,
            attack: 210, damage: DamageKind::Magic, poison: 0, attack_range: 6, attack_ticks: 22, strike_ticks: 4,
            sight: 9, close_sense: 6, smell: 3, wariness: 15, wound_thresholds: [2, 5, 11, 15],
            fear_resistance: 10, fire_resistance: 11, poison_resistance: 15,
            idle_look_ticks: 6, attack_look_ticks: 5, jitter: [0, 0],
            attack_sound: None, move_sound: None,
            traits: traits!(PREFERS_BACK_ROW LEVITATES SEES_INVISIBLE NIGHT_VISION ARCHENEMY),
            drops: &[],
        },
        RedDragon {
            size: Size::Full, height: 1, move_ticks: 13, base_health: 255, defence: 110, dexterity: 70, experience: 15,
            attack: 255, damage: DamageKind::Sharp, poison: 0, attack_range: 3, attack_ticks: 28, strike_ticks: 5,
            sight: 5, close_sense: 4, smell: 6, wariness: 11, wound_thresholds: [0, 3, 12, 15],
            fear_resistance: 11, fire_resistance: 12, poison_resistance: 6,
            idle_look_ticks: 4, attack_look_ticks: 4, jitter: [1, 2],
            attack_sound: Some(Sound::AttackRatDragon), move_sound: Some(Sound::MoveDragon),
            traits: traits!(PREFERS_BACK_ROW KEEPS_SHARP_WEAPONS MIRRORS_WHEN_IDLE MIRRORS_WHEN_ATTACKING HOLDS_MIRROR_DURING_ATTACK),
            drops: &[always(DragonSteak), always(DragonSteak), always(DragonSteak), always(DragonSteak), always(DragonSteak), always(DragonSteak), always(DragonSteak), always(DragonSteak), maybe(DragonSteak), maybe(DragonSteak)],
        },
        LordOrder {
            size: Size::Full, height: 1, move_ticks: 12, base_health: 180, defence: 255, dexterity: 130, experience: 15,
            attack: 210, damage: DamageKind::Magic, poison: 0, attack_range: 6, attack_ticks: 22, strike_ticks: 4,
            sight: 9, close_sense: 6, smell: 3, wariness: 15, wound_thresholds: [2, 5, 11, 15],
            fear_resistance: 11, fire_resistance: 11, poison_resistance: 15,
            idle_look_ticks: 6, attack_look_ticks: 5, jitter: [0, 0],
            attack_sound: None, move_sound: None,
            traits: traits!(PREFERS_BACK_ROW LEVITATES SEES_INVISIBLE NIGHT_VISION ARCHENEMY),
            drops: &[],
        },
        GreyLord {
            size: Size::Full, height: 1, move_ticks: 255, base_health: 180, defence: 255, dexterity: 130, experience: 15,
            attack: 210, damage: DamageKind::Magic, poison: 0, attack_range: 6, attack_ticks: 255, strike_ticks: 4,
            sight: 9, close_sense: 6, smell: 3, wariness: 15, wound_thresholds: [2, 5, 11, 15],
            fear_resistance: 15, fire_resistance: 11, poison_resistance: 15,
            idle_look_ticks: 6, attack_look_ticks: 5, jitter: [0, 0],
            attack_sound: None, move_sound: None,
            traits: traits!(PREFERS_BACK_ROW LEVITATES SEES_INVISIBLE NIGHT_VISION ARCHENEMY),
            drops: &[],
        },
    }
}

type Table = [SpeciesInfo; Species::ALL.len()];

pub(crate) const DOS: Table = Species::TABLE;

/// Dungeon Master 1.0.
pub(crate) const ATARI: Table = {
    let mut table = CHAOS_STRIKES_BACK;
    table[Species::RedDragon as usize].attack_range = 2;
    table
};

pub(crate) const CHAOS_STRIKES_BACK: Table = {
    let mut table = DOS;
    table[Species::GiantScorpion as usize].fear_resistance = 9;
    table[Species::Ghost as usize].fear_resistance = 6;
    table[Species::BlackFlame as usize].sight = 4;
    table[Species::Couatl as usize].fear_resistance = 3;
    table[Species::Materializer as usize].fear_resistance = 7;
    table[Species::WaterElemental as usize].fear_resistance = 7;
    table[Species::LordChaos as usize].fear_resistance = 3;
    table[Species::RedDragon as usize].fear_resistance = 7;
    table[Species::LordOrder as usize].fear_resistance = 3;
    table[Species::GreyLord as usize].move_ticks = 12;
    table[Species::GreyLord as usize].attack_ticks = 22;
    table[Species::GreyLord as usize].fear_resistance = 3;
    table
};
