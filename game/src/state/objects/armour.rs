//! How well each piece of clothing and each shield protects.

use super::catalogue::ObjectKind;

#[derive(Clone, Copy, Debug)]
pub(crate) struct ArmourInfo {
    defence: i32,
    sharp_resistance: i32,
    pub is_shield: bool,
}

impl ArmourInfo {
    pub fn defence(self, against_sharp: bool) -> i32 {
        if against_sharp {
            self.defence * (self.sharp_resistance + 4) / 8
        } else {
            self.defence
        }
    }
}

#[rustfmt::skip]
pub(super) fn armour(kind: ObjectKind) -> Option<ArmourInfo> {
    use ObjectKind::*;
    Some(match kind {
        Cape => ArmourInfo { defence: 5, sharp_resistance: 1, is_shield: false },
        CloakOfNight => ArmourInfo { defence: 10, sharp_resistance: 1, is_shield: false },
        BarbarianHide => ArmourInfo { defence: 4, sharp_resistance: 1, is_shield: false },
        Sandals => ArmourInfo { defence: 5, sharp_resistance: 2, is_shield: false },
        LeatherBoots => ArmourInfo { defence: 25, sharp_resistance: 4, is_shield: false },
        RobeTop => ArmourInfo { defence: 5, sharp_resistance: 0, is_shield: false },
        RobeBottom => ArmourInfo { defence: 5, sharp_resistance: 0, is_shield: false },
        FineRobeTop => ArmourInfo { defence: 7, sharp_resistance: 1, is_shield: false },
        FineRobeBottom => ArmourInfo { defence: 7, sharp_resistance: 1, is_shield: false },
        Kirtle => ArmourInfo { defence: 6, sharp_resistance: 1, is_shield: false },
        SilkShirt => ArmourInfo { defence: 4, sharp_resistance: 0, is_shield: false },
        Tabard => ArmourInfo { defence: 5, sharp_resistance: 1, is_shield: false },
        Gunna => ArmourInfo { defence: 7, sharp_resistance: 1, is_shield: false },
        ElvenDoublet => ArmourInfo { defence: 11, sharp_resistance: 2, is_shield: false },
        ElvenHuke => ArmourInfo { defence: 13, sharp_resistance: 2, is_shield: false },
        ElvenBoots => ArmourInfo { defence: 13, sharp_resistance: 2, is_shield: false },
        LeatherJerkin => ArmourInfo { defence: 17, sharp_resistance: 3, is_shield: false },
        LeatherPants => ArmourInfo { defence: 20, sharp_resistance: 3, is_shield: false },
        SuedeBoots => ArmourInfo { defence: 20, sharp_resistance: 3, is_shield: false },
        BluePants => ArmourInfo { defence: 12, sharp_resistance: 2, is_shield: false },
        Tunic => ArmourInfo { defence: 9, sharp_resistance: 1, is_shield: false },
        Ghi => ArmourInfo { defence: 8, sharp_resistance: 1, is_shield: false },
        GhiTrousers => ArmourInfo { defence: 9, sharp_resistance: 1, is_shield: false },
        Calista => ArmourInfo { defence: 1, sharp_resistance: 4, is_shield: false },
        CrownOfNerra => ArmourInfo { defence: 5, sharp_resistance: 4, is_shield: false },
        BerserkerHelm => ArmourInfo { defence: 12, sharp_resistance: 5, is_shield: false },
        Helmet => ArmourInfo { defence: 17, sharp_resistance: 5, is_shield: false },
        Basinet => ArmourInfo { defence: 20, sharp_resistance: 5, is_shield: false },
        Buckler => ArmourInfo { defence: 22, sharp_resistance: 5, is_shield: true },
        HideShield => ArmourInfo { defence: 16, sharp_resistance: 2, is_shield: true },
        WoodenShield => ArmourInfo { defence: 20, sharp_resistance: 3, is_shield: true },
        SmallShield => ArmourInfo { defence: 35, sharp_resistance: 4, is_shield: true },
        MailAketon => ArmourInfo { defence: 35, sharp_resistance: 5, is_shield: false },
        LegMail => ArmourInfo { defence: 35, sharp_resistance: 5, is_shield: false },
        MithralAketon => ArmourInfo { defence: 70, sharp_resistance: 7, is_shield: false },
        MithralMail => ArmourInfo { defence: 55, sharp_resistance: 7, is_shield: false },
        CasqueNCoif => ArmourInfo { defence: 25, sharp_resistance: 6, is_shield: false },
        Hosen => ArmourInfo { defence: 30, sharp_resistance: 6, is_shield: false },
        Armet => ArmourInfo { defence: 40, sharp_resistance: 7, is_shield: false },
        TorsoPlate => ArmourInfo { defence: 65, sharp_resistance: 4, is_shield: false },
        LegPlate => ArmourInfo { defence: 56, sharp_resistance: 4, is_shield: false },
        FootPlate => ArmourInfo { defence: 37, sharp_resistance: 5, is_shield: false },
        LargeShield => ArmourInfo { defence: 56, sharp_resistance: 4, is_shield: true },
        HelmOfLyte => ArmourInfo { defence: 62, sharp_resistance: 5, is_shield: false },
        PlateOfLyte => ArmourInfo { defence: 125, sharp_resistance: 4, is_shield: false },
        PoleynOfLyte => ArmourInfo { defence: 90, sharp_resistance: 4, is_shield: false },
        GreaveOfLyte => ArmourInfo { defence: 50, sharp_resistance: 5, is_shield: false },
        ShieldOfLyte => ArmourInfo { defence: 85, sharp_resistance: 4, is_shield: true },
        HelmOfDarc => ArmourInfo { defence: 76, sharp_resistance: 4, is_shield: false },
        PlateOfDarc => ArmourInfo { defence: 160, sharp_resistance: 4, is_shield: false },
        PoleynOfDarc => ArmourInfo { defence: 101, sharp_resistance: 4, is_shield: false },
        GreaveOfDarc => ArmourInfo { defence: 60, sharp_resistance: 5, is_shield: false },
        ShieldOfDarc => ArmourInfo { defence: 100, sharp_resistance: 4, is_shield: true },
        Dexhelm => ArmourInfo { defence: 54, sharp_resistance: 6, is_shield: false },
        Flamebain => ArmourInfo { defence: 60, sharp_resistance: 7, is_shield: false },
        Powertowers => ArmourInfo { defence: 88, sharp_resistance: 4, is_shield: false },
        BootsOfSpeed => ArmourInfo { defence: 16, sharp_resistance: 2, is_shield: false },
        Halter => ArmourInfo { defence: 3, sharp_resistance: 3, is_shield: false },
        _ => return None,
    })
}
