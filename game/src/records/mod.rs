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

use torchlit_formats::dungeon::{Dungeon, ThingKind};
use torchlit_formats::save::Save;

use crate::rules::events::start_watchdog;
use crate::rules::movement;
use crate::state::game::Game;
use crate::state::geometry::{Direction, Place};
use crate::state::party::Party;
use crate::state::switches::Rules;
use crate::state::world::World;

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

/// The number by which a save names Dungeon Master's own dungeon.
const USUAL_DUNGEON_ID: u16 = 10;

fn read_new(dungeon: &Dungeon) -> Result<(World, Party), LoadError> {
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

impl Game {
    /// Starts a new game with the random generator in the state `seed`.
    pub fn new(dungeon: &Dungeon, rules: Rules, seed: u32) -> Result<Self, LoadError> {
        let (world, party) = read_new(dungeon)?;
        let mut game = Self::at_rest(world, party, rules, seed);
        game.id = u32::from(game.random.word()) * u32::from(game.random.word());
        if rules.watchdog {
            start_watchdog(&mut game);
        }
        movement::party::enter_map(&mut game, 0);
        Ok(game)
    }

    /// Resumes a saved game, or says what makes no sense in it.
    pub fn load(save: &Save, rules: Rules) -> Result<Self, LoadError> {
        load::load(save, rules)
    }

    /// The game as a DOS saved game. A candidate is left in their mirror.
    pub fn to_save(&self) -> Save {
        store::store(self)
    }
}
