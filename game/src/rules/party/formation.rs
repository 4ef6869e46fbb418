//! Who leads, and who stands where.

use crate::state::champion_index::ChampionIndex;
use crate::state::objects::Objects;
use crate::state::party::Party;

/// The weight of the held object passes to the new leader.
pub(crate) fn set_leader(party: &mut Party, objects: &Objects, new: Option<ChampionIndex>) {
    if new == party.leader || new.is_some_and(|who| !party.is_alive(who)) {
        return;
    }
    let held = party.hand.map_or(0, |id| objects.weight(id));
    if let Some(old) = std::mem::replace(&mut party.leader, new) {
        party[old].burden(-held);
    }
    if let Some(who) = new {
        party[who].burden(held);
        party.turn_to_front(who);
    }
}

/// The living champion at a position: 0 front left, then clockwise.
pub(crate) fn at_position(party: &Party, position: u8) -> Option<ChampionIndex> {
    party.champion_in(party.facing.front_left() + i32::from(position))
}

/// Whoever already stands there takes the place that is left.
pub(crate) fn move_to(party: &mut Party, who: ChampionIndex, position: u8) {
    if let Some(other) = at_position(party, position) {
        party[other].cell = party[who].cell;
    }
    party[who].cell = party.facing.front_left() + i32::from(position);
    party.turn_to_front(who);
}
