//! One tick of the game.

use crate::rules::magic::light;
use crate::rules::party::{harm, upkeep};
use crate::rules::{ending, events, movement, reach};
use crate::state::effect::Effect;
use crate::state::fate::Fate;
use crate::state::game::Game;

/// Sensors that signal each other with no delay would hang the original. Here the rest of their
/// chatter waits for the next tick.
const MOST_EVENTS_IN_A_TICK: u32 = 10_000;

impl Game {
    /// A whole tick, for when nothing is drawn.
    pub fn tick(&mut self) {
        self.run_events();
        self.finish_tick();
    }

    /// The first half of a tick: the party changes map, and all that is due happens. The view is
    /// drawn after this. Nothing happens while the clock is stopped.
    pub fn run_events(&mut self) {
        if self.clock_is_stopped() {
            return;
        }
        ending::play_cues(self);
        let mut budget = MOST_EVENTS_IN_A_TICK;
        loop {
            let is_playing = self.fate == Fate::Playing;
            if let Some(map) = self.party.next_map.filter(|_| is_playing) {
                movement::party::enter_map(self, map);
            }
            events::run_due(self, &mut budget);
            if self.party.next_map.is_none() || !is_playing {
                break;
            }
        }
        self.piles = reach::piles_in_view(self);
    }

    /// The second half: damage takes effect, the clock moves on, and time takes its toll.
    pub fn finish_tick(&mut self) {
        self.settle();
        self.advance_clock();
    }

    pub(crate) fn settle(&mut self) {
        self.effects.extend(self.loudest.take().map(Effect::Sound));
        if self.fate == Fate::Playing && !self.clock_is_stopped() {
            harm::apply(self);
        }
    }

    pub(crate) fn advance_clock(&mut self) {
        if self.clock_is_stopped() {
            return;
        }
        self.now += 1;
        if let Some(fusing) = &self.fusing {
            self.fate = if fusing.is_finished() {
                Fate::Fused
            } else {
                Fate::Fusing
            };
            return;
        }
        light::burn_torches(self);
        self.party.charms.frozen_life = self.party.charms.frozen_life.saturating_sub(1);
        self.update_action_area();
        upkeep::pass_time(self);
        for wait in [&mut self.party.step_wait, &mut self.party.missile_wait] {
            *wait = (*wait - 1).max(0);
        }
    }

    fn update_action_area(&mut self) {
        if self.party.asleep {
            return self.action_area.close();
        }
        if self.party.candidate.is_none() {
            upkeep::face_attackers(self);
        }
        self.action_area.update();
    }

    /// Hands over what there is to show or play. They pile up until this is called.
    pub fn effects(&mut self) -> impl Iterator<Item = Effect> {
        self.effects.drain(..)
    }
}
