//! The whole state of a game.

use std::sync::Arc;

use torchlit_formats::dungeon as stored;

use crate::state::actions::ActionArea;
use crate::state::campaign::{Campaign, Figures};
use crate::state::champion_index::ChampionIndex;
use crate::state::creatures::{Creatures, GroupId, GroupView, SpeciesInfo};
use crate::state::effect::{Effect, Message};
use crate::state::fate::{Fate, Fusing};
use crate::state::geometry::{Cell, Direction};
use crate::state::licence::Licence;
use crate::state::party::{Abilities, Panels, Party, Portrait};
use crate::state::piles::Piles;
use crate::state::random::Random;
use crate::state::sound::Heard;
use crate::state::switches::Rules;
use crate::state::text::TextId;
use crate::state::timeline::{Event, EventKind, Timeline};
use crate::state::world::World;

/// No save is later than this, which is seven years of play. It leaves the clock room never to overflow.
pub(crate) const LATEST_TIME: u32 = 1 << 30;

/// One game of Dungeon Master or Chaos Strikes Back.
///
/// A tick is [`run_events`](Self::run_events), [`finish_tick`](Self::finish_tick), and then any
/// number of commands for [`obey`](Self::obey).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(crate) campaign: Campaign,
    pub(crate) rules: Rules,
    pub(crate) licence: Licence,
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
    pub(crate) fn at_rest(
        world: World,
        party: Party,
        campaign: Campaign,
        rules: Rules,
        seed: u32,
    ) -> Self {
        Self {
            campaign,
            rules,
            licence: Licence::default(),
            id: 0,
            now: 0,
            random: Random::new(seed),
            timeline: Timeline::new(&rules),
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

    /// What a member can do as things stand.
    ///
    /// # Panics
    ///
    /// If the party has no such member.
    pub fn abilities(&self, who: ChampionIndex) -> Abilities<'_> {
        Abilities {
            champion: &self.party[who],
            objects: &self.world.objects,
            rules: &self.rules,
            asleep: self.party.asleep,
        }
    }

    /// The words of a text.
    pub fn text(&self, id: TextId) -> Option<&stored::Text> {
        self.world.source.texts.get(id.index())?.as_ref()
    }

    pub(crate) fn say(&mut self, message: Message) {
        self.effects.push(Effect::Message(message));
    }

    /// Schedules an event that concerns the party and no square.
    pub(crate) fn schedule_in(&mut self, ticks: i32, kind: EventKind) {
        self.timeline
            .schedule(Event::new(self.now + ticks as u32, self.party.place, kind));
    }

    pub(crate) fn info(&self, group: GroupId) -> &'static SpeciesInfo {
        self.figures().species(self.world.groups[group].species)
    }

    pub(crate) fn figures(&self) -> &'static Figures {
        self.campaign.figures(&self.rules)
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
