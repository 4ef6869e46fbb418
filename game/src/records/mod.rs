//! The one place where a game meets the records of its files.

mod champions;
pub(crate) mod checksums;
mod dungeon;
mod events;
mod fixtures;
mod load;
mod references;
mod store;
mod things;

use torchlit_formats::dungeon::{Dungeon, Text, ThingKind};

pub(crate) use self::load::load;
pub(crate) use self::store::store;
use crate::geometry::{Direction, Place};
use crate::party::Party;
use crate::world::World;

/// The free records that a new game adds to each table.
const SPARE_RECORDS: [(ThingKind, usize); 7] = [
    (ThingKind::Group, 75),
    (ThingKind::Weapon, 100),
    (ThingKind::Armour, 120),
    (ThingKind::Potion, 5),
    (ThingKind::Junk, 140),
    (ThingKind::Projectile, 60),
    (ThingKind::Explosion, 50),
];

/// How many more squares it lets hold things.
const SPARE_LISTS: u16 = 300;

/// Why a dungeon or a saved game cannot be played.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum LoadError {
    /// Its records do not hang together.
    #[error(transparent)]
    Format(#[from] torchlit_formats::Error),
    /// It holds something that the rules have no meaning for.
    #[error("{part}: {problem}")]
    Senseless {
        /// Where.
        part: String,
        /// What.
        problem: String,
    },
}

impl LoadError {
    fn new(part: impl ToString, problem: impl ToString) -> Self {
        Self::Senseless {
            part: part.to_string(),
            problem: problem.to_string(),
        }
    }
}

/// The dungeon as it was read. A saved game takes from it all that play cannot change.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Source {
    dungeon: Dungeon,
    dungeon_id: u16,
    /// The words of each text record.
    pub texts: Vec<Option<Text>>,
}

/// The number by which a save names Dungeon Master's own dungeon.
const USUAL_DUNGEON_ID: u16 = 10;

pub(crate) fn read_new(dungeon: &Dungeon) -> Result<(World, Party), LoadError> {
    // Writing checks every reference, and this dungeon may have been built and never read.
    dungeon.write()?;
    let mut dungeon = dungeon.clone();
    for (kind, count) in SPARE_RECORDS {
        dungeon.records.add_free(kind, count);
    }
    dungeon.first_thing_slots = dungeon.first_thing_slots.saturating_add(SPARE_LISTS);
    let start = dungeon.start;
    let party = Party::new(
        Place::new(0, start.x.into(), start.y.into()),
        Direction::from_number(start.direction.into()),
    );
    let id = dungeon.encoding.compressed_id.unwrap_or(USUAL_DUNGEON_ID);
    Ok((dungeon::read(dungeon, id)?, party))
}
