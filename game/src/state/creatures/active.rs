//! Groups on the party's map are *active*: they have a memory, and poses to be drawn in.

use super::bestiary::Species;
use super::group::GroupId;
use crate::state::geometry::{Direction, Place};

/// How many the DOS game has room for.
pub(crate) const MOST_ACTIVE: usize = 110;

/// A slot that is freed keeps its contents, and its next owner inherits some of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ActiveGroup {
    pub group: Option<GroupId>,
    pub facings: [Direction; 4],
    pub poses: [Pose; 4],
    /// The low byte of the tick of its last step.
    pub last_move: u8,
    /// Decisions left before it stops fleeing.
    pub flee_count: u8,
    /// Where it last knew the party to be.
    pub target: Place,
    /// The square that it last stepped from.
    pub previous: Place,
    /// Where it was when the party came.
    pub home: Place,
}

impl ActiveGroup {
    /// Ticks since its last step, modulo 256.
    pub fn rested(&self, now: u32) -> i32 {
        (now as u8).wrapping_sub(self.last_move).into()
    }
}

/// The active groups, and the scraps that the original lets all groups share.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Creatures {
    pub slots: Vec<ActiveGroup>,
    /// The last look at a neighbouring square, by any group, found the party there.
    pub probe_met_party: bool,
    /// The tick and slot of the last pair to turn. A pair turns only once in a tick.
    pub pair_turned: Option<(u32, usize)>,
    /// The kind of the last active group to act.
    pub last_thinker: Option<Species>,
}

impl Creatures {
    pub fn in_use(&self) -> usize {
        self.slots
            .iter()
            .filter(|slot| slot.group.is_some())
            .count()
    }
}

/// How one creature is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pose {
    /// Its shift across and down. Each is a three-bit number, in which 5 to 7 are -3 to -1.
    pub shift: [u8; 2],
    /// Left and right are exchanged.
    pub mirrored: bool,
    /// It is in the middle of an attack.
    pub attacking: bool,
}
