//! One event in the life of a group.
//!
//! A group has two clocks, its next decision and its next change of pose, but only one event: the
//! earlier of the two, with the *gap* to the later.

mod attack;
mod decisions;
mod fighting;
mod probe;
mod senses;
mod stealing;
mod turning;
mod walking;

use self::probe::Probes;
use super::death::{self, Deaths};
use super::poses;
use crate::rules::bearing::Bearing;
use crate::rules::movement::groups::move_group;
use crate::state::creatures::{
    ActiveGroup, Group, GroupId, Mode, Reaction, SpeciesInfo, Traits, Who,
};
use crate::state::game::Game;
use crate::state::geometry::{Direction, Place};
use crate::state::timeline::{Event, EventKind};

/// How often a frozen group checks whether it can move again.
const FROZEN_TICKS: u32 = 4;

/// A group on the party's map while it acts.
struct Mind<'a> {
    game: &'a mut Game,
    id: GroupId,
    slot: usize,
    info: &'static SpeciesInfo,
    /// The event that woke it.
    trigger: EventKind,
    gap: u8,
    /// As they were at the start, even if a missile kills a creature meanwhile.
    count: usize,
    mode: Mode,
    origin: Place,
    /// Where it is now.
    here: Place,
    /// Ticks to its next decision.
    pace: i32,
    /// The bearing of the party.
    toward: Bearing,
    /// How far away it saw the party, or 0 if it looked and did not. It is far until it looks.
    seen: i32,
    probes: Probes,
}

pub(crate) fn wake(game: &mut Game, event: Event) {
    let (EventKind::Reaction { gap, .. }
    | EventKind::Look { gap, .. }
    | EventKind::Think { gap, .. }) = event.kind
    else {
        return;
    };
    // Only the group's own event, or its first creature's, carries on once the party has gone.
    let leads = matches!(
        event.kind,
        EventKind::Look {
            who: Who::All | Who::One(0),
            ..
        } | EventKind::Think {
            who: Who::All | Who::One(0),
            ..
        }
    );
    let is_near = event.at.map == game.party.place.map;
    let Some(id) = game.world.group_at(event.at).filter(|_| is_near || leads) else {
        return;
    };
    if game.rules.creatures_without_health_die && buries_dead(game, id, event) {
        return;
    }
    let Group {
        slot,
        count,
        mode,
        species,
        ..
    } = game.world.groups[id];
    let Some(slot) = slot else {
        return drift(game, id, event.at);
    };

    let info = game.info(id);
    if info.is(Traits::ARCHENEMY) {
        if game.fate.is_won() {
            return;
        }
    } else if game.party.charms.frozen_life > 0 {
        return super::schedule(game, info, game.now + FROZEN_TICKS, event.at, event.kind);
    }
    game.creatures.last_thinker = Some(species);
    let toward = Bearing::take(event.at, game.party.place, &mut game.random);
    let (trigger, origin, pace, probes) = (event.kind, event.at, info.pace(), Probes::default());
    let mut mind = Mind {
        game,
        id,
        slot,
        info,
        trigger,
        gap,
        count,
        mode,
        origin,
        here: origin,
        pace,
        toward,
        seen: 24,
        probes,
    };
    match trigger {
        EventKind::Reaction { reaction, .. } => mind.react(reaction),
        EventKind::Look { who, .. } => mind.look_about(who),
        EventKind::Think {
            who: Who::One(creature),
            ..
        } => mind.fight(creature.into()),
        _ => mind.decide(),
    }
}

fn buries_dead(game: &mut Game, id: GroupId, event: Event) -> bool {
    let group = &game.world.groups[id];
    let dead = group.health[..group.count]
        .iter()
        .position(|&health| health == 0);
    let died = dead.is_some_and(|dead| death::damage(game, id, dead, event.at, 0) != Deaths::None);
    if died {
        game.timeline
            .schedule(Event::new(game.now, event.at, event.kind));
    }
    died
}

/// Far from the party a group only takes a random step now and then.
fn drift(game: &mut Game, id: GroupId, mut place: Place) {
    let info = game.info(id);
    let direction = Direction::from_number(game.random.below(4));
    // ORIGINAL BUG: it judges a teleporter by the kind of the last group near the party to act.
    let own = Some(game.world.groups[id].species);
    let wary_as = if game.rules.distant_groups_know_their_kind {
        own
    } else {
        game.creatures.last_thinker
    };
    if Probes::default().allow(game, info, wary_as, place, direction, false) {
        let Some(arrival) = move_group(game, id, Some(place), place.step(direction)) else {
            return;
        };
        place = arrival;
    }
    let remoteness = u32::from(place.map.abs_diff(game.party.place.map));
    let due = game.now + (16 * remoteness).max(2 * u32::from(info.move_ticks));
    super::schedule(
        game,
        info,
        due,
        place,
        EventKind::Think {
            who: Who::All,
            gap: 0,
        },
    );
}

impl Mind<'_> {
    fn group(&mut self) -> &mut Group {
        &mut self.game.world.groups[self.id]
    }

    fn active(&mut self) -> &mut ActiveGroup {
        &mut self.game.creatures.slots[self.slot]
    }

    #[track_caller]
    fn roll(&mut self, bound: i32) -> i32 {
        self.game.random.below(bound)
    }

    #[track_caller]
    fn any_direction(&mut self) -> Direction {
        Direction::from_number(self.roll(4))
    }

    fn bearing_to(&mut self, goal: Place) -> Bearing {
        Bearing::take(self.origin, goal, &mut self.game.random)
    }

    fn distance(&self) -> i32 {
        self.origin.distance(self.game.party.place)
    }

    fn party_is_in_line(&self) -> bool {
        let party = self.game.party.place;
        party.x == self.origin.x || party.y == self.origin.y
    }

    fn note_party(&mut self) {
        self.active().target = self.game.party.place;
    }

    fn reacts_to(&self, cause: Reaction) -> bool {
        matches!(self.trigger, EventKind::Reaction { reaction, .. } if reaction == cause)
    }

    fn is_deciding(&self) -> bool {
        matches!(self.trigger, EventKind::Think { .. })
    }

    fn after(&self, ticks: i32) -> u32 {
        self.game.now + ticks as u32
    }

    /// Gives the tick at which the next change of pose is due.
    fn new_pose(&mut self, who: Who, attacking: bool) -> u32 {
        poses::refresh(self.game, self.id, self.slot, who, attacking, self.here)
    }

    /// Schedules the earlier of the next decision and the next change of pose.
    fn queue(&mut self, who: Who, think: u32, look: u32) {
        let gap = think.abs_diff(look) as u8;
        let kind = if look < think {
            EventKind::Look { who, gap }
        } else {
            EventKind::Think { who, gap }
        };
        super::schedule(self.game, self.info, think.min(look), self.here, kind);
    }

    /// Ends the event. The clock that did not fire is put on by the gap that it still had to run.
    fn finish(&mut self, who: Who, think: u32, look: Option<u32>) {
        let gap = u32::from(self.gap);
        let keeps_pose = self.is_deciding() && gap > 0;
        let look = look
            .or(keeps_pose.then_some(self.game.now))
            .unwrap_or_else(|| self.new_pose(Who::All, false));
        if self.is_deciding() {
            self.queue(who, think, look + gap);
        } else {
            self.queue(who, think + gap, look);
        }
    }

    /// Ends the event, with the next decision about one step's time away.
    fn rest(&mut self) {
        let ticks = (self.pace + self.roll(4) - 1).max(1);
        self.finish(Who::All, self.after(ticks), None);
    }
}
