//! The party and its champions.

mod abilities;
mod champion;
mod panels;
mod renaming;
mod slot;
mod trail;

use std::ops::{Index, IndexMut};

pub use self::abilities::Abilities;
pub use self::champion::{Champion, Rating, Reserve, Statistic};
pub(crate) use self::champion::{FULL_BELLY, Portrait, STARVED, Wounds};
pub use self::panels::{OpenChest, Panels, Pressed};
pub use self::renaming::Renaming;
pub use self::slot::Slot;
pub(crate) use self::trail::{Scent, Trail};
use crate::state::champion_index::{ChampionIndex, PARTY_SIZE};
use crate::state::geometry::{Cell, Direction, Place};
use crate::state::magic::Charms;
use crate::state::objects::{ObjectId, ObjectKind, Objects};

/// The champions, and what they share.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Party {
    /// Where it stands.
    pub place: Place,
    /// The way that it looks.
    pub facing: Direction,
    /// Its members in the order in which they joined: the dead and a candidate too.
    pub champions: Vec<Champion>,
    /// Who carries the held object, and throws it.
    pub leader: Option<ChampionIndex>,
    /// Whose runes the spell area shows.
    pub caster: Option<ChampionIndex>,
    /// The object on the pointer.
    pub hand: Option<ObjectId>,
    /// Whether it sleeps.
    pub asleep: bool,
    /// From 0 in full light to 5 in the dark.
    pub darkness: u8,
    /// The magic that is working on it.
    pub charms: Charms,
    pub(crate) candidate: Option<Candidate>,
    /// The map that it is on its way to. Until the next tick `place` has the new x and y on the
    /// old map.
    pub(crate) next_map: Option<u8>,
    /// Ticks until it can step again.
    pub(crate) step_wait: i32,
    /// Ticks until it can step after the missile that it launched.
    pub(crate) missile_wait: i32,
    pub(crate) missile_direction: Direction,
    /// When a creature last attacked it.
    pub(crate) last_attacked: i32,
    pub(crate) trail: Trail,
    /// What the last candidate for each place held on being turned down.
    pub(crate) vacant_hands: [[Option<ObjectId>; 2]; PARTY_SIZE],
}

impl Party {
    pub(crate) fn new(place: Place, facing: Direction) -> Self {
        Self {
            place,
            facing,
            champions: Vec::new(),
            leader: None,
            caster: None,
            hand: None,
            asleep: false,
            darkness: 0,
            charms: Charms::default(),
            candidate: None,
            next_map: None,
            step_wait: 0,
            missile_wait: 0,
            missile_direction: Direction::North,
            last_attacked: -200,
            trail: Trail::default(),
            vacant_hands: Default::default(),
        }
    }

    /// The index of every member.
    pub fn members(&self) -> impl DoubleEndedIterator<Item = ChampionIndex> + use<> {
        ChampionIndex::ALL.into_iter().take(self.champions.len())
    }

    /// The index of every living member.
    pub fn living(&self) -> impl Iterator<Item = ChampionIndex> {
        self.members().filter(|&who| self.is_alive(who))
    }

    /// The member with this index, if there are that many.
    pub fn get(&self, who: ChampionIndex) -> Option<&Champion> {
        self.champions.get(who.index())
    }

    /// Whether there is such a member, and alive.
    pub fn is_alive(&self, who: ChampionIndex) -> bool {
        self.get(who).is_some_and(Champion::is_alive)
    }

    /// The champion in the mirror, about whom the player has yet to decide.
    pub fn candidate(&self) -> Option<ChampionIndex> {
        self.candidate.as_ref().map(|candidate| candidate.who)
    }

    /// The living member who stands in `cell`.
    pub fn champion_in(&self, cell: Cell) -> Option<ChampionIndex> {
        self.living().find(|&who| self[who].cell == cell)
    }

    /// Whether it has left its map, and will arrive on another in the next tick. Until then its
    /// place means nothing.
    pub fn is_between_maps(&self) -> bool {
        self.next_map.is_some()
    }

    /// The square in front of it.
    pub fn ahead(&self) -> Place {
        self.place.step(self.facing)
    }

    /// Alive, and not just a reflection in a mirror.
    pub(crate) fn is_active(&self, who: ChampionIndex) -> bool {
        self.is_alive(who) && self.candidate() != Some(who)
    }

    pub(crate) fn first_in(&self, cells: [Cell; 4]) -> Option<ChampionIndex> {
        cells.into_iter().find_map(|cell| self.champion_in(cell))
    }

    /// Turns the whole formation.
    pub(crate) fn face(&mut self, direction: Direction) {
        let turns = direction.turns_from(self.facing);
        for champion in &mut self.champions {
            champion.cell = champion.cell + turns;
            champion.facing = champion.facing + turns;
        }
        self.facing = direction;
    }

    pub(crate) fn turn_to_front(&mut self, who: ChampionIndex) {
        self[who].facing = self.facing;
    }

    /// Keeps the party from walking into what it has just launched.
    pub(crate) fn wait_for_missile(&mut self, direction: Direction) {
        self.missile_wait = 4;
        self.missile_direction = direction;
    }

    pub(crate) fn carries(&self, kind: ObjectKind, objects: &Objects) -> bool {
        let slots = self.living().flat_map(|who| self[who].slots);
        slots
            .chain([self.hand])
            .flatten()
            .any(|id| objects.is_or_holds(id, kind))
    }
}

impl Index<ChampionIndex> for Party {
    type Output = Champion;
    fn index(&self, who: ChampionIndex) -> &Champion {
        &self.champions[who.index()]
    }
}

impl IndexMut<ChampionIndex> for Party {
    fn index_mut(&mut self, who: ChampionIndex) -> &mut Champion {
        &mut self.champions[who.index()]
    }
}

/// A champion on approval. Their belongings stay in the wall's list until they are accepted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Candidate {
    pub who: ChampionIndex,
    pub mirror: Place,
    pub side: Cell,
}
