//! What a group as a whole decides to do. Each of these ends the event.

use super::Mind;
use crate::rules::creatures::cancel_events;
use crate::state::creatures::{Mode, Reaction, Who};

impl Mind<'_> {
    fn is_unconcerned(&self) -> bool {
        matches!(self.mode, Mode::Wander | Mode::Approach)
    }

    /// A reaction that schedules nothing leaves the group's ordinary event in place.
    pub(super) fn react(&mut self, reaction: Reaction) {
        match reaction {
            Reaction::Contact if self.is_unconcerned() && self.info.can_attack() => {
                cancel_events(self.game, self.origin);
                self.begin_attack();
            }
            Reaction::Contact => self.note_party(),
            Reaction::Missile if !self.is_unconcerned() => {}
            Reaction::Missile => {
                if self.roll(4) == 0 {
                    self.roam();
                } else if self.sight(Who::All) == 0 {
                    self.look_round();
                } else if self.roll(4) == 0 {
                    self.roam();
                }
            }
            Reaction::Danger => self.roam(),
        }
    }

    /// A change of pose is also a glance at the party.
    pub(super) fn look_about(&mut self, who: Who) {
        if self.sight(Who::All) > 0 {
            self.note_party();
            if self.is_unconcerned() && self.distance() <= 1 && self.info.can_attack() {
                return self.begin_attack();
            }
            if self.mode == Mode::Wander {
                return self.begin_approach();
            }
        }
        let (dx, dy) = self.origin.to(self.game.party.place);
        let look = if self.mode == Mode::Attack {
            let attacking =
                matches!(who, Who::One(it) if self.active().poses[usize::from(it)].attacking);
            Some(self.new_pose(who, attacking))
        } else {
            // Too far away to be drawn, it keeps its pose.
            (dx.abs() > 3 || dy.abs() > 3).then(|| self.after(self.info.idle_look_ticks))
        };
        self.finish(who, self.game.now, look);
    }

    pub(super) fn decide(&mut self) {
        match self.mode {
            Mode::Flee => return self.flee(),
            Mode::Attack => return self.rest(),
            Mode::Wander | Mode::Approach => self.seen = self.sight(Who::All),
        }
        let is_in_reach =
            (1..=self.info.attack_range).contains(&self.seen) && self.party_is_in_line();
        match (self.mode, self.seen > 0) {
            _ if is_in_reach && self.info.can_attack() => self.begin_attack(),
            (Mode::Approach, true) => self.chase(),
            (Mode::Approach, false) => self.search(),
            (_, true) => self.begin_approach(),
            (_, false) => self.wander(),
        }
    }

    fn wander(&mut self) {
        if let Some(lead) = self.smell() {
            self.head(lead, false);
        } else if self.game.random.heads() {
            self.roam();
        } else {
            self.stay();
        }
    }

    /// From here on each creature has its own event.
    pub(super) fn begin_attack(&mut self) {
        if self.reacts_to(Reaction::Missile) {
            cancel_events(self.game, self.origin);
        }
        self.note_party();
        self.group().mode = Mode::Attack;
        let toward = self.toward.main;
        for creature in (0..self.count).rev() {
            let mut ticks = 1;
            if self.active().facings[creature] != toward && (creature == 0 || self.roll(2) == 0) {
                self.turn_creature(creature, toward);
                ticks = self.roll(4) + 2;
            }
            if !self.is_deciding() {
                ticks += (self.info.attack_ticks / 2 + self.roll(4)).min(self.gap.into());
            }
            let look = self.new_pose(Who::one(creature), false);
            self.queue(Who::one(creature), self.after(ticks), look);
        }
    }

    fn begin_approach(&mut self) {
        self.group().mode = Mode::Approach;
        self.note_party();
        self.finish(Who::All, self.after(1), None);
    }

    /// With the party in sight it moves twice as fast.
    pub(super) fn chase(&mut self) {
        self.pace = (self.pace + 1) / 2;
        self.note_party();
        let bearing = self.bearing_to(self.game.party.place);
        self.head(bearing, true);
    }

    /// It goes to where it last knew the party to be.
    pub(super) fn search(&mut self) {
        let target = self.active().target;
        if target == self.origin {
            return self.give_up();
        }
        let bearing = self.bearing_to(target);
        self.head(bearing, true);
    }

    fn give_up(&mut self) {
        self.group().mode = Mode::Wander;
        self.look_round();
        self.rest();
    }

    pub(super) fn flee(&mut self) {
        self.seen = self.sight(Who::All);
        if self.seen > 0 {
            self.note_party();
        } else {
            let active = self.active();
            active.flee_count = active.flee_count.wrapping_sub(1);
            if active.flee_count == 0 {
                return self.give_up();
            }
            if self.game.random.heads() {
                return self.make_for_home();
            }
        }
        let threat = self.active().target;
        let away = self.bearing_to(threat).reversed();
        self.pace -= self.pace / 4;
        self.head(away, true);
    }

    fn make_for_home(&mut self) {
        if !self.has_way_out() && self.distance() <= 1 {
            return self.give_up();
        }
        let home = self.active().home;
        let bearing = self.bearing_to(home);
        self.head(bearing, true);
    }
}
