//! How creatures see and smell the party.

use super::Mind;
use crate::rules::bearing::Bearing;
use crate::state::creatures::{Traits, Who};
use crate::state::geometry::{Direction, Place};
use crate::state::world::{Square, World};

impl Mind<'_> {
    /// The distance to the party, at least 1, if it is seen. Otherwise 0.
    pub(super) fn sight(&mut self, who: Who) -> i32 {
        let party = self.game.party.place;
        let facings = &self.game.creatures.slots[self.slot].facings;
        let eyes = match who {
            Who::All => &facings[..self.game.world.groups[self.id].count],
            Who::One(creature) => &facings[usize::from(creature)..][..1],
        };
        let looks_at_party = |&facing: &Direction| {
            let (ahead, aside) = self.origin.locate(party, facing);
            ahead >= 0 && aside.abs() <= ahead + 1
        };
        let is_seen = (self.info.is(Traits::ALL_ROUND) || eyes.iter().any(looks_at_party))
            && self.party_is_in_range()
            && is_clear(party, self.origin, |place| {
                blocks_sight(&self.game.world, place)
            });
        if is_seen { self.distance().max(1) } else { 0 }
    }

    fn party_is_in_range(&mut self) -> bool {
        let (party, distance) = (&self.game.party, self.distance());
        let is_hidden = party.charms.invisibility > 0 && !self.info.is(Traits::SEES_INVISIBLE);
        let gloom = if self.info.is(Traits::NIGHT_VISION) {
            0
        } else {
            i32::from(party.darkness) / 2
        };
        let mut range = self.info.sight - gloom;
        if self.game.rules.fixed_sight {
            return !is_hidden && distance <= range.max(1);
        }
        // ORIGINAL BUG: a range below 0 has no limit, so an invisible party is seen from anywhere.
        let reaches = |range: i32| range < 0 || distance <= range;
        if is_hidden || reaches(range) {
            return true;
        }
        if distance == 1 {
            range += self.roll(self.info.close_sense + 1) + self.roll(self.info.smell + 1);
            if self.roll(8) == 0 {
                range += self.roll(2) + 5;
            }
        }
        reaches(range + self.roll(8) - 3)
    }

    /// The way to the party if it is near, or else the way that its scent leads from here.
    pub(super) fn smell(&mut self) -> Option<Bearing> {
        let (smell, game) = (
            Some(self.info.smell).filter(|&smell| smell > 0)?,
            &*self.game,
        );
        let blocks_smell = |place| match game.world.square(place) {
            square if game.rules.imaginary_walls_stop_smell => square.looks_solid(),
            square => square.is_solid(),
        };
        if (smell + 1) / 2 >= self.distance()
            && is_clear(game.party.place, self.origin, blocks_smell)
        {
            return Some(self.toward);
        }
        let (strength, next) = game.party.trail.lead_from(self.origin)?;
        (strength + self.roll(4) > 30 - 2 * smell).then(|| self.bearing_to(next))
    }
}

fn blocks_sight(world: &World, place: Place) -> bool {
    match world.square(place) {
        Square::Door { state, .. } => {
            state.quarters_shut() >= 3 && !world.door_material(place).see_through
        }
        square => square.looks_solid(),
    }
}

/// Walks from the party toward the group, keeping as close to the straight line as it can.
fn is_clear(party: Place, group: Place, blocks: impl Fn(Place) -> bool) -> bool {
    let (dx, dy) = group.to(party);
    let (step_x, step_y) = (if dx > 0 { -1 } else { 1 }, if dy > 0 { -1 } else { 1 });
    let slope = |point: Place| {
        let (x, y) = group.to(point);
        let (short, long) = if dx.abs() > dy.abs() { (y, x) } else { (x, y) };
        (64 * short).checked_div(long).unwrap_or(128)
    };
    let error = |point: Place| (slope(point) - slope(party)).abs();

    let mut point = party;
    // Beyond the edge all is rock, so this ends even if it should miss the group.
    while point.distance(group) > 1 {
        let (across, along) = (point.offset(step_x, 0), point.offset(0, step_y));
        point = if dx.abs() == dy.abs() {
            if blocks(across) && blocks(along) {
                return false;
            }
            point.offset(step_x, step_y)
        } else if error(across) < error(along) || (error(across) == error(along) && blocks(along)) {
            across
        } else {
            along
        };
        if blocks(point) {
            return false;
        }
    }
    true
}
