//! The state of a game, and its tick.

use std::sync::Arc;

use torchlit_formats::dungeon::Dungeon;
use torchlit_formats::save::Save;

use crate::actions::ActionArea;
use crate::creatures::{Creatures, GroupId, GroupView, SpeciesInfo};
use crate::effect::{Effect, Message};
use crate::ending::{self, Fate, Fusing};
use crate::geometry::{Cell, Direction};
use crate::inventory::Panels;
use crate::magic::light;
use crate::movement;
use crate::party::{ChampionIndex, Party, Portrait, Rolls, harm, upkeep};
use crate::random::Random;
use crate::reach::Piles;
use crate::records::{self, LoadError};
use crate::rules::Rules;
use crate::sound::Heard;
use crate::timeline::{Event, EventKind, Timeline, dispatch};
use crate::world::World;

/// Sensors that signal each other with no delay would hang the original. Here the rest of their
/// chatter waits for the next tick.
const MOST_EVENTS_IN_A_TICK: u32 = 10_000;

/// No save is later than this, which is seven years of play. It leaves the clock room never to overflow.
pub(crate) const LATEST_TIME: u32 = 1 << 30;

/// One game of Dungeon Master.
///
/// A tick is [`run_events`](Self::run_events), [`finish_tick`](Self::finish_tick), and then any
/// number of commands for [`obey`](Self::obey).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(crate) rules: Rules,
    pub(crate) id: u32,
    pub(crate) now: u32,
    pub(crate) random: Random,
    pub(crate) timeline: Timeline,
    pub(crate) world: World,
    pub(crate) creatures: Creatures,
    pub(crate) party: Party,
    pub(crate) panels: Panels,
    pub(crate) action_area: ActionArea,
    pub(crate) piles: Piles,
    pub(crate) fate: Fate,
    pub(crate) fusing: Option<Fusing>,
    pub(crate) portraits: Arc<[Portrait]>,
    /// The sound that will be played at the end of this tick.
    pub(crate) loudest: Option<Heard>,
    pub(crate) effects: Vec<Effect>,
}

impl Game {
    /// Starts a new game with the random generator in the state `seed`.
    pub fn new(dungeon: &Dungeon, rules: Rules, seed: u32) -> Result<Self, LoadError> {
        let (world, party) = records::read_new(dungeon)?;
        let mut game = Self::at_rest(world, party, rules, seed);
        game.id = u32::from(game.random.word()) * u32::from(game.random.word());
        if rules.watchdog {
            dispatch::start_watchdog(&mut game);
        }
        movement::party::enter_map(&mut game, 0);
        Ok(game)
    }

    /// Resumes a saved game, or says what makes no sense in it.
    pub fn load(save: &Save, rules: Rules) -> Result<Self, LoadError> {
        records::load(save, rules)
    }

    /// The game as a DOS saved game. A candidate is left in their mirror.
    pub fn to_save(&self) -> Save {
        records::store(self)
    }

    pub(crate) fn at_rest(world: World, party: Party, rules: Rules, seed: u32) -> Self {
        Self {
            rules,
            id: 0,
            now: 0,
            random: Random::new(seed),
            timeline: Timeline::new(Vec::new(), &[], &rules),
            world,
            creatures: Creatures::default(),
            party,
            panels: Panels::default(),
            action_area: ActionArea::default(),
            piles: Piles::default(),
            fate: Fate::Playing,
            fusing: None,
            portraits: Arc::new([]),
            loudest: None,
            effects: Vec::new(),
        }
    }

    /// Supplies the faces that champions take from their mirrors, and that saved games keep. Each
    /// is 29 rows of 32 colour numbers.
    pub fn set_portraits(&mut self, portraits: impl IntoIterator<Item = Vec<u8>>) {
        self.portraits = portraits.into_iter().map(Portrait::from).collect();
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
            dispatch::run_due(self, &mut budget);
            if self.party.next_map.is_none() || !is_playing {
                break;
            }
        }
        self.piles = Piles::in_view(self);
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

    pub(crate) fn say(&mut self, message: Message) {
        self.effects.push(Effect::Message(message));
    }

    /// Schedules an event that concerns the party and no square.
    pub(crate) fn schedule_in(&mut self, ticks: i32, kind: EventKind) {
        self.timeline
            .schedule(Event::new(self.now + ticks as u32, self.party.place, kind));
    }

    pub(crate) fn rolls(&mut self, who: ChampionIndex) -> Rolls<'_> {
        Rolls {
            champion: &mut self.party.champions[who.index()],
            objects: &self.world.objects,
            rules: &self.rules,
            charms: &self.party.charms,
            asleep: self.party.asleep,
            random: &mut self.random,
        }
    }

    pub(crate) fn info(&self, group: GroupId) -> &'static SpeciesInfo {
        self.world.groups[group].species.under(&self.rules)
    }

    pub(crate) fn group_view(&self, id: GroupId) -> GroupView {
        let group = &self.world.groups[id];
        match group.slot.map(|slot| &self.creatures.slots[slot]) {
            Some(active) => GroupView::new(group, active.facings, active.poses),
            None => GroupView::new(group, [group.facing; 4], Default::default()),
        }
    }

    pub(crate) fn facings(&self, group: GroupId) -> [Direction; 4] {
        self.group_view(group).facings
    }

    pub(crate) fn creature_in(&self, group: GroupId, cell: Cell) -> Option<usize> {
        self.group_view(group).creature_in(cell)
    }
}
