//! Groups on the party's map are *active*: they have a memory, and poses to be drawn in.

use super::{GroupId, Mode, Pose, Species, Who, cancel_events, poses, start_wandering};
use crate::game::Game;
use crate::geometry::{Direction, Place};

/// How many the DOS game has room for.
pub(crate) const CAPACITY: usize = 110;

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

pub(crate) fn activate(game: &mut Game, id: GroupId, place: Place) {
    let slots = &mut game.creatures.slots;
    let slot = slots
        .iter()
        .position(|slot| slot.group.is_none())
        .unwrap_or_else(|| {
            slots.push(ActiveGroup::default());
            slots.len() - 1
        });
    let group = &mut game.world.groups[id];
    group.slot = Some(slot);
    let active = &mut slots[slot];
    active.group = Some(id);
    active.home = place;
    active.previous = place;
    active.target.map = place.map;
    active.last_move = (game.now as u8).wrapping_sub(127);
    active.facings[..group.count].fill(group.facing);
    active.poses[..group.count].fill(Pose::default());
    poses::refresh(game, id, slot, Who::All, false, place);
}

/// Does nothing to a group that is not active.
pub(crate) fn deactivate(game: &mut Game, id: GroupId) {
    let group = &mut game.world.groups[id];
    if let Some(slot) = group.slot.take() {
        let active = &mut game.creatures.slots[slot];
        active.group = None;
        group.facing = active.facings[0];
        group.mode = Mode::Wander;
    }
}

/// Every group on the party's map starts afresh. Loading a game does this too, so creatures
/// forget a fight.
pub(crate) fn enter_map(game: &mut Game) {
    for slot in 0..game.creatures.slots.len() {
        if let Some(group) = game.creatures.slots[slot].group {
            deactivate(game, group);
        }
    }
    for (place, group) in game.world.groups_on(game.party.place.map) {
        cancel_events(game, place);
        activate(game, group, place);
        start_wandering(game, group, place);
    }
}
