//! Saved games: DMSAVE.DAT of the DOS game, and those of both games on the Atari ST and the Amiga.
//!
//! A save holds its whole dungeon, so DUNGEON.DAT is not needed to resume one. Directions, cells and
//! references are as in [`dungeon`](crate::dungeon).
//!
//! ```
//! use torchlit_formats::dungeon::{Dungeon, Map};
//! use torchlit_formats::save::{Name, Save};
//!
//! let dungeon = Dungeon { maps: vec![Map::new(4, 4)], ..Dungeon::default() };
//! let mut save = Save::new(dungeon);
//! save.header.randomise(1987);
//! save.globals.champion_count = 1;
//! save.champions[0].name = Name::new("MIRA");
//!
//! let read = Save::read(&save.write()?)?;
//! assert_eq!(read.members()[0].name.to_string(), "MIRA");
//! # Ok::<(), torchlit_formats::Error>(())
//! ```

mod champion;
mod check;
mod edition;
mod event;
mod header;
mod read;
mod roster;
mod scramble;
mod state;
mod write;

pub use champion::{Champion, Gauge, Name, Skill, Statistic};
pub use edition::Edition;
pub use event::{Event, EventKind, Flight, SignalTarget};
pub use header::Header;
pub use roster::Roster;
pub use state::{ActiveGroup, Globals, Look, Party, Scent};

pub(crate) use header::is_save;

use crate::dungeon::{Dungeon, ThingKind};

/// The five scrambled parts, in file order.
const PARTS: [&str; 5] = [
    "global data",
    "active groups",
    "champions and party",
    "events",
    "timeline",
];
const GLOBALS_SIZE: usize = 128;
const PARTY_SIZE: usize = 128;
const ACTIVE_GROUP_SIZE: usize = 16;
const EVENT_SIZE: usize = 10;

/// A whole saved game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Save {
    /// The edition, the ids and the scrambling keys.
    pub header: Header,
    /// The clock, the party's position and the like.
    pub globals: Globals,
    /// Slots for the groups on the party's map. The DOS game needs at least 110.
    pub active_groups: Vec<ActiveGroup>,
    /// All four records. Those past the champion count hold leftovers.
    pub champions: [Champion; 4],
    /// Light, shields and the party's trail.
    pub party: Party,
    /// Every event slot, used or free. Champions and projectiles refer to them by index.
    pub events: Vec<Event>,
    /// The slots of the pending events, as a binary heap. A sorted list is such a heap.
    pub timeline: Vec<u16>,
    /// The words after the heap, up to the last that is not 0.
    pub timeline_leftovers: Vec<u16>,
    /// The dungeon as it stands. It is stored uncompressed, in the edition's byte order.
    pub dungeon: Dungeon,
}

impl Save {
    /// A DOS save with no champions or events, and as many free slots as a new game makes. The
    /// dungeon should already have its spare records.
    pub fn new(dungeon: Dungeon) -> Self {
        let timed = [
            ThingKind::Group,
            ThingKind::Projectile,
            ThingKind::Explosion,
        ];
        let events = 100
            + timed
                .map(|kind| dungeon.records.count(kind))
                .iter()
                .sum::<usize>();
        Self {
            header: Header::default(),
            globals: Globals::default(),
            active_groups: vec![ActiveGroup::default(); 110],
            champions: Default::default(),
            party: Party::default(),
            events: vec![Event::default(); events],
            timeline: Vec::new(),
            timeline_leftovers: Vec::new(),
            dungeon,
        }
    }

    /// Where the part with this index starts in the file.
    fn part_offset(&self, part: usize) -> usize {
        let lengths = part_lengths(
            self.header.edition,
            self.active_groups.len(),
            self.events.len(),
        );
        header::SIZE + lengths[..part].iter().sum::<usize>()
    }

    /// Where the dungeon starts in the file.
    pub fn dungeon_offset(&self) -> usize {
        let apart = if self.header.edition.is_early() {
            0
        } else {
            self.champions.len()
        };
        self.part_offset(PARTS.len()) + apart * champion::PORTRAIT_SIZE
    }

    /// The champions who are in the party.
    pub fn members(&self) -> &[Champion] {
        &self.champions[..usize::from(self.globals.champion_count).min(self.champions.len())]
    }
}

/// The lengths of the five parts.
fn part_lengths(edition: Edition, active_groups: usize, events: usize) -> [usize; 5] {
    [
        GLOBALS_SIZE,
        ACTIVE_GROUP_SIZE * active_groups,
        4 * edition.champion_size() + PARTY_SIZE,
        EVENT_SIZE * events,
        2 * events,
    ]
}

/// Leftovers are kept without their trailing zeros, so that a clean file has none.
fn trimmed<T: Default + PartialEq>(mut values: Vec<T>) -> Vec<T> {
    while values.pop_if(|value| *value == T::default()).is_some() {}
    values
}
