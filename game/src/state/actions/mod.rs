//! What champions can do with the action hand.

mod catalogue;
mod menu;

pub use self::catalogue::Action;
pub(crate) use self::catalogue::{ATARI, CHAOS_STRIKES_BACK, DOS};
pub use self::menu::{ActionArea, ActionMenu, ActionResult, Showing};
use crate::state::magic::Shield;
use crate::state::projectiles::ExplosionKind;
use crate::state::skills::Skill;

#[derive(Clone, Copy, Debug)]
pub(crate) struct ActionInfo {
    pub skill: Skill,
    /// Ticks for which the champion is busy afterwards.
    pub delay: i32,
    pub stamina: i32,
    pub experience: i32,
    /// Added to the champion's defence meanwhile.
    pub defence: i16,
    pub kind: ActionKind,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum ActionKind {
    Nothing,
    Blow(Blow),
    Throw,
    Shoot,
    Frighten { menace: i32, bonus: i32 },
    Bolt { kind: ExplosionKind, energy: i32 },
    Invoke,
    Shield(Shield),
    Heal,
    Light,
    Window,
    FreezeLife,
    ClimbDown,
    Flip,
    Fluxcage,
    Fuse,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Blow {
    /// How far luck favours it when skill has failed.
    pub aim: i32,
    /// In 32nds of the champion's might.
    pub force: i32,
    pub breaks_doors: bool,
}
