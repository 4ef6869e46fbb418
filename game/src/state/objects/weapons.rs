//! What each weapon does in the hand and in the air.

use super::catalogue::ObjectKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WeaponClass {
    Swung,
    SwungOrThrown,
    Thrown,
    Arrow,
    Stone,
    /// Shoots arrows, which lose `decay` energy with each step.
    Bow {
        decay: i32,
    },
    /// Shoots stones.
    Sling {
        decay: i32,
    },
    Magical,
}

impl WeaponClass {
    /// The energy that `ammunition` loses with each step, if this weapon can shoot it.
    pub fn shoots(self, ammunition: Self) -> Option<i32> {
        match (self, ammunition) {
            (Self::Bow { decay }, Self::Arrow) | (Self::Sling { decay }, Self::Stone) => {
                Some(decay)
            }
            _ => None,
        }
    }

    pub fn flies_well(self) -> bool {
        !matches!(self, Self::Bow { .. } | Self::Sling { .. } | Self::Magical)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct WeaponInfo {
    pub class: WeaponClass,
    /// Added to the might of whoever wields it.
    pub strength: i32,
    /// Added to its range when thrown or shot.
    pub energy: i32,
    /// The accuracy of what it shoots.
    pub accuracy: i32,
    pub flying_look: Option<u8>,
}

#[rustfmt::skip]
pub(super) fn weapon(kind: ObjectKind) -> Option<WeaponInfo> {
    use {ObjectKind::*, WeaponClass as Class};
    Some(match kind {
        EyeOfTime => WeaponInfo { class: Class::Magical, strength: 2, energy: 0, accuracy: 0, flying_look: None },
        Stormring => WeaponInfo { class: Class::Magical, strength: 2, energy: 0, accuracy: 0, flying_look: None },
        Torch => WeaponInfo { class: Class::Swung, strength: 8, energy: 2, accuracy: 0, flying_look: None },
        Flamitt => WeaponInfo { class: Class::Magical, strength: 10, energy: 80, accuracy: 40, flying_look: None },
        StaffOfClaws => WeaponInfo { class: Class::Magical, strength: 16, energy: 7, accuracy: 0, flying_look: None },
        BoltBlade => WeaponInfo { class: Class::Magical, strength: 49, energy: 110, accuracy: 66, flying_look: Some(8) },
        Fury => WeaponInfo { class: Class::Swung, strength: 55, energy: 20, accuracy: 0, flying_look: Some(8) },
        Firestaff => WeaponInfo { class: Class::Magical, strength: 25, energy: 10, accuracy: 255, flying_look: None },
        Dagger => WeaponInfo { class: Class::SwungOrThrown, strength: 10, energy: 19, accuracy: 0, flying_look: Some(1) },
        Falchion => WeaponInfo { class: Class::Swung, strength: 30, energy: 8, accuracy: 0, flying_look: Some(8) },
        Sword => WeaponInfo { class: Class::Swung, strength: 34, energy: 10, accuracy: 0, flying_look: Some(8) },
        Rapier => WeaponInfo { class: Class::Swung, strength: 38, energy: 10, accuracy: 0, flying_look: Some(8) },
        Sabre => WeaponInfo { class: Class::Swung, strength: 42, energy: 11, accuracy: 0, flying_look: Some(8) },
        SamuraiSword => WeaponInfo { class: Class::Swung, strength: 46, energy: 12, accuracy: 0, flying_look: Some(8) },
        Delta => WeaponInfo { class: Class::Swung, strength: 50, energy: 14, accuracy: 0, flying_look: Some(8) },
        DiamondEdge => WeaponInfo { class: Class::Swung, strength: 62, energy: 14, accuracy: 0, flying_look: Some(8) },
        VorpalBlade => WeaponInfo { class: Class::Swung, strength: 48, energy: 13, accuracy: 0, flying_look: None },
        Inquisitor => WeaponInfo { class: Class::Swung, strength: 58, energy: 15, accuracy: 0, flying_look: Some(8) },
        Axe => WeaponInfo { class: Class::SwungOrThrown, strength: 49, energy: 33, accuracy: 0, flying_look: Some(2) },
        Hardcleave => WeaponInfo { class: Class::SwungOrThrown, strength: 70, energy: 44, accuracy: 0, flying_look: Some(2) },
        Mace => WeaponInfo { class: Class::Swung, strength: 32, energy: 10, accuracy: 0, flying_look: None },
        MaceOfOrder => WeaponInfo { class: Class::Swung, strength: 42, energy: 13, accuracy: 0, flying_look: None },
        Morningstar => WeaponInfo { class: Class::Swung, strength: 60, energy: 15, accuracy: 0, flying_look: None },
        Club => WeaponInfo { class: Class::Swung, strength: 19, energy: 10, accuracy: 0, flying_look: Some(6) },
        StoneClub => WeaponInfo { class: Class::Swung, strength: 44, energy: 22, accuracy: 0, flying_look: Some(5) },
        Bow => WeaponInfo { class: Class::Bow { decay: 4 }, strength: 1, energy: 50, accuracy: 50, flying_look: None },
        Crossbow => WeaponInfo { class: Class::Bow { decay: 14 }, strength: 1, energy: 180, accuracy: 120, flying_look: None },
        Arrow => WeaponInfo { class: Class::Arrow, strength: 2, energy: 10, accuracy: 0, flying_look: Some(0) },
        Slayer => WeaponInfo { class: Class::Arrow, strength: 2, energy: 28, accuracy: 0, flying_look: Some(4) },
        Sling => WeaponInfo { class: Class::Sling { decay: 7 }, strength: 5, energy: 20, accuracy: 50, flying_look: None },
        Rock => WeaponInfo { class: Class::Stone, strength: 6, energy: 18, accuracy: 0, flying_look: None },
        PoisonDart => WeaponInfo { class: Class::Thrown, strength: 7, energy: 23, accuracy: 0, flying_look: Some(7) },
        ThrowingStar => WeaponInfo { class: Class::Thrown, strength: 3, energy: 19, accuracy: 0, flying_look: Some(9) },
        Stick => WeaponInfo { class: Class::Swung, strength: 4, energy: 4, accuracy: 0, flying_look: None },
        Staff => WeaponInfo { class: Class::Magical, strength: 12, energy: 4, accuracy: 0, flying_look: None },
        Wand => WeaponInfo { class: Class::Magical, strength: 0, energy: 0, accuracy: 0, flying_look: None },
        Teowand => WeaponInfo { class: Class::Magical, strength: 1, energy: 20, accuracy: 0, flying_look: None },
        YewStaff => WeaponInfo { class: Class::Magical, strength: 18, energy: 6, accuracy: 0, flying_look: None },
        StaffOfManar => WeaponInfo { class: Class::Magical, strength: 0, energy: 4, accuracy: 0, flying_look: None },
        SnakeStaff => WeaponInfo { class: Class::Magical, strength: 0, energy: 3, accuracy: 0, flying_look: None },
        Conduit => WeaponInfo { class: Class::Magical, strength: 0, energy: 7, accuracy: 0, flying_look: None },
        DragonSpit => WeaponInfo { class: Class::Magical, strength: 3, energy: 1, accuracy: 0, flying_look: None },
        SceptreOfLyf => WeaponInfo { class: Class::Magical, strength: 9, energy: 4, accuracy: 0, flying_look: None },
        HornOfFear => WeaponInfo { class: Class::Magical, strength: 1, energy: 1, accuracy: 0, flying_look: None },
        Speedbow => WeaponInfo { class: Class::Bow { decay: 10 }, strength: 1, energy: 220, accuracy: 125, flying_look: None },
        CompleteFirestaff => WeaponInfo { class: Class::Magical, strength: 100, energy: 50, accuracy: 255, flying_look: None },
        _ => return None,
    })
}
