//! The 44 things that a champion can do with the action hand.

use super::{ActionInfo, ActionKind, Blow};
use crate::state::catalogue::catalogue;
use crate::state::magic::Shield;
use crate::state::projectiles::ExplosionKind;
use crate::state::skills::Skill;

catalogue! {
    /// A line of the action menu.
    pub enum Action: ActionInfo {
        Unused0 { skill: Skill::Fighter, delay: 0, stamina: 0, experience: 0, defence: 0,
            kind: ActionKind::Nothing },
        Block { skill: Skill::Parry, delay: 6, stamina: 4, experience: 8, defence: 36,
            kind: ActionKind::Nothing },
        Chop { skill: Skill::Club, delay: 8, stamina: 10, experience: 10, defence: 0,
            kind: ActionKind::Blow(Blow { aim: 48, force: 48, breaks_doors: true }) },
        Unused3 { skill: Skill::Fighter, delay: 0, stamina: 0, experience: 0, defence: 0,
            kind: ActionKind::Nothing },
        BlowHorn { skill: Skill::Influence, delay: 6, stamina: 1, experience: 1, defence: -4,
            kind: ActionKind::Frighten { menace: 6, bonus: 20 } },
        Flip { skill: Skill::Identify, delay: 3, stamina: 0, experience: 0, defence: -10,
            kind: ActionKind::Flip },
        Punch { skill: Skill::Fight, delay: 1, stamina: 1, experience: 8, defence: -10,
            kind: ActionKind::Blow(Blow { aim: 38, force: 32, breaks_doors: false }) },
        Kick { skill: Skill::Fight, delay: 5, stamina: 3, experience: 13, defence: -5,
            kind: ActionKind::Blow(Blow { aim: 28, force: 48, breaks_doors: true }) },
        WarCry { skill: Skill::Parry, delay: 3, stamina: 1, experience: 7, defence: 4,
            kind: ActionKind::Frighten { menace: 3, bonus: 12 } },
        Stab { skill: Skill::Fight, delay: 5, stamina: 3, experience: 15, defence: -20,
            kind: ActionKind::Blow(Blow { aim: 30, force: 48, breaks_doors: false }) },
        ClimbDown { skill: Skill::Steal, delay: 35, stamina: 40, experience: 15, defence: -15,
            kind: ActionKind::ClimbDown },
        FreezeLife { skill: Skill::Influence, delay: 20, stamina: 3, experience: 22, defence: -10,
            kind: ActionKind::FreezeLife },
        Hit { skill: Skill::Fight, delay: 4, stamina: 3, experience: 10, defence: 16,
            kind: ActionKind::Nothing },
        Swing { skill: Skill::Swing, delay: 6, stamina: 2, experience: 6, defence: 5,
            kind: ActionKind::Blow(Blow { aim: 32, force: 16, breaks_doors: true }) },
        DeepStab { skill: Skill::Thrust, delay: 10, stamina: 4, experience: 12, defence: -15,
            kind: ActionKind::Blow(Blow { aim: 42, force: 60, breaks_doors: false }) },
        Thrust { skill: Skill::Thrust, delay: 16, stamina: 17, experience: 19, defence: -17,
            kind: ActionKind::Blow(Blow { aim: 57, force: 66, breaks_doors: false }) },
        Jab { skill: Skill::Thrust, delay: 2, stamina: 3, experience: 11, defence: -5,
            kind: ActionKind::Blow(Blow { aim: 70, force: 8, breaks_doors: false }) },
        Parry { skill: Skill::Parry, delay: 18, stamina: 1, experience: 17, defence: 29,
            kind: ActionKind::Blow(Blow { aim: 18, force: 8, breaks_doors: false }) },
        Hack { skill: Skill::Swing, delay: 8, stamina: 6, experience: 9, defence: 10,
            kind: ActionKind::Blow(Blow { aim: 27, force: 25, breaks_doors: true }) },
        Berserk { skill: Skill::Swing, delay: 30, stamina: 40, experience: 40, defence: -10,
            kind: ActionKind::Blow(Blow { aim: 46, force: 96, breaks_doors: true }) },
        Fireball { skill: Skill::Fire, delay: 42, stamina: 5, experience: 35, defence: -7,
            kind: ActionKind::Bolt { kind: ExplosionKind::Fireball, energy: 150 } },
        Dispel { skill: Skill::Air, delay: 31, stamina: 2, experience: 25, defence: -7,
            kind: ActionKind::Bolt { kind: ExplosionKind::HarmNonMaterial, energy: 150 } },
        Confuse { skill: Skill::Influence, delay: 10, stamina: 2, experience: 0, defence: -7,
            kind: ActionKind::Frighten { menace: 12, bonus: 45 } },
        Lightning { skill: Skill::Air, delay: 38, stamina: 4, experience: 30, defence: -7,
            kind: ActionKind::Bolt { kind: ExplosionKind::Lightning, energy: 180 } },
        Disrupt { skill: Skill::Air, delay: 9, stamina: 5, experience: 10, defence: -7,
            kind: ActionKind::Blow(Blow { aim: 46, force: 55, breaks_doors: false }) },
        Melee { skill: Skill::Club, delay: 20, stamina: 25, experience: 24, defence: -5,
            kind: ActionKind::Blow(Blow { aim: 64, force: 60, breaks_doors: false }) },
        Unused26 { skill: Skill::Steal, delay: 10, stamina: 1, experience: 0, defence: -15,
            kind: ActionKind::Nothing },
        Invoke { skill: Skill::Wizard, delay: 16, stamina: 2, experience: 25, defence: -9,
            kind: ActionKind::Invoke },
        Slash { skill: Skill::Swing, delay: 4, stamina: 2, experience: 9, defence: 4,
            kind: ActionKind::Blow(Blow { aim: 26, force: 16, breaks_doors: false }) },
        Cleave { skill: Skill::Swing, delay: 12, stamina: 10, experience: 12, defence: 0,
            kind: ActionKind::Blow(Blow { aim: 40, force: 48, breaks_doors: false }) },
        Bash { skill: Skill::Club, delay: 20, stamina: 9, experience: 11, defence: 0,
            kind: ActionKind::Blow(Blow { aim: 32, force: 50, breaks_doors: true }) },
        Stun { skill: Skill::Club, delay: 7, stamina: 2, experience: 10, defence: 5,
            kind: ActionKind::Blow(Blow { aim: 50, force: 16, breaks_doors: false }) },
        Shoot { skill: Skill::Shoot, delay: 14, stamina: 3, experience: 20, defence: -15,
            kind: ActionKind::Shoot },
        Spellshield { skill: Skill::Defend, delay: 30, stamina: 1, experience: 20, defence: -7,
            kind: ActionKind::Shield(Shield::Spell) },
        Fireshield { skill: Skill::Defend, delay: 35, stamina: 2, experience: 20, defence: -7,
            kind: ActionKind::Shield(Shield::Fire) },
        Fluxcage { skill: Skill::Wizard, delay: 2, stamina: 6, experience: 12, defence: 8,
            kind: ActionKind::Fluxcage },
        Heal { skill: Skill::Heal, delay: 19, stamina: 1, experience: 5, defence: -20,
            kind: ActionKind::Heal },
        Calm { skill: Skill::Influence, delay: 9, stamina: 1, experience: 1, defence: -5,
            kind: ActionKind::Frighten { menace: 7, bonus: 35 } },
        Light { skill: Skill::Air, delay: 10, stamina: 3, experience: 20, defence: 0,
            kind: ActionKind::Light },
        Window { skill: Skill::Earth, delay: 15, stamina: 2, experience: 30, defence: -15,
            kind: ActionKind::Window },
        Spit { skill: Skill::Fire, delay: 22, stamina: 3, experience: 25, defence: -7,
            kind: ActionKind::Bolt { kind: ExplosionKind::Fireball, energy: 250 } },
        Brandish { skill: Skill::Influence, delay: 10, stamina: 2, experience: 3, defence: -4,
            kind: ActionKind::Frighten { menace: 6, bonus: 30 } },
        Throw { skill: Skill::Throw, delay: 0, stamina: 0, experience: 5, defence: 0,
            kind: ActionKind::Throw },
        Fuse { skill: Skill::Wizard, delay: 2, stamina: 2, experience: 1, defence: 8,
            kind: ActionKind::Fuse },
    }
}

type Table = [ActionInfo; Action::ALL.len()];

pub(crate) const DOS: Table = Action::TABLE;

pub(crate) const CHAOS_STRIKES_BACK: Table = {
    let mut table = DOS;
    table[Action::BlowHorn as usize].experience = 0;
    table[Action::Heal as usize].experience = 0;
    table[Action::Calm as usize].experience = 0;
    table[Action::Brandish as usize].experience = 0;
    table
};

/// Dungeon Master 1.0.
pub(crate) const ATARI: Table = {
    let mut table = CHAOS_STRIKES_BACK;
    table[Action::Chop as usize].stamina = 8;
    table[Action::WarCry as usize].skill = Skill::Influence;
    table[Action::Thrust as usize].stamina = 13;
    table[Action::Berserk as usize].stamina = 26;
    table[Action::Melee as usize].stamina = 17;
    table[Action::Shoot as usize].experience = 9;
    table
};
