//! The one place where a game meets the records of its files.

mod adventure;
mod belongings;
mod champions;
pub(crate) mod checksums;
mod dungeon;
mod events;
mod fingerprint;
mod fixtures;
mod load;
mod recognise;
mod references;
mod sounds;
mod store;
mod things;

use torchlit_formats::dungeon::{Dungeon, ThingKind};
use torchlit_formats::save::Save;

pub use self::adventure::{PartyError, new_adventure};
pub use self::fingerprint::fingerprint;
pub use self::recognise::is_new_adventure;
use crate::rules::events::start_watchdog;
use crate::rules::movement;
use crate::state::campaign::Campaign;
use crate::state::game::Game;
use crate::state::geometry::{Direction, Place};
use crate::state::party::Party;
use crate::state::switches::Rules;
use crate::state::world::World;

pub use belongings::Belongings;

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

fn read_new(dungeon: &Dungeon, campaign: Campaign) -> Result<(World, Party), LoadError> {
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
    let id = dungeon
        .encoding
        .compressed_id
        .unwrap_or(recognise::usual_id(campaign, &dungeon));
    Ok((dungeon::read(dungeon, id)?, party))
}

impl Game {
    /// Starts a new game with the random generator in the state `seed`. It is one of Dungeon
    /// Master, unless the dungeon is known to be from Chaos Strikes Back.
    pub fn new(dungeon: &Dungeon, rules: Rules, seed: u32) -> Result<Self, LoadError> {
        Self::new_of(Campaign::of_dungeon(dungeon), dungeon, rules, seed)
    }

    /// Starts a new game of a given campaign, for a fan's dungeon that was made for it.
    pub fn new_of(
        campaign: Campaign,
        dungeon: &Dungeon,
        rules: Rules,
        seed: u32,
    ) -> Result<Self, LoadError> {
        let (world, party) = read_new(dungeon, campaign)?;
        let mut game = Self::at_rest(world, party, campaign, rules, seed);
        game.id = u32::from(game.random.word()) * u32::from(game.random.word());
        if rules.watchdog {
            start_watchdog(&mut game);
        }
        movement::party::enter_map(&mut game, 0);
        Ok(game)
    }

    /// Resumes a saved game of any edition, or says what makes no sense in it.
    pub fn load(save: &Save, rules: Rules) -> Result<Self, LoadError> {
        load::load(save, rules)
    }

    /// The game as a save: for DOS if it is one of Dungeon Master, and for the Atari ST if it is one
    /// of Chaos Strikes Back. A candidate is left in their mirror.
    pub fn to_save(&self) -> Save {
        store::store(self)
    }
}
