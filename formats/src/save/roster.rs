//! The champions of a save, without their world.

use super::read::{CHAMPIONS_PART, Parts};
use super::{ActiveGroup, Champion, PARTS, Save};
use crate::bytes::Reader;
use crate::checksum::Audit;
use crate::{Result, csbwin};

/// What Chaos Strikes Back takes from a saved game. The champions' slots mean nothing here.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Roster {
    /// The id of the game that they come from.
    pub game_id: u32,
    /// The way that the party faced, to which their cells and directions belong.
    pub direction: u8,
    /// The members of the party.
    pub champions: Vec<Champion>,
}

impl Roster {
    /// Reads the party of any save, even of one in CSBWin's extended format.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        let audit = &mut Audit::strict();
        let mut parts = Parts::open(csbwin::after_prefix(bytes), audit)?;
        let (globals, counts) = parts.globals(audit)?;
        let edition = parts.header.edition;
        // CSBWin's events are longer, but its portraits are with the champions.
        let end = if edition.is_early() {
            CHAMPIONS_PART + 1
        } else {
            PARTS.len()
        };
        let plain = parts.up_to(end, &counts, audit)?;
        let mut reader = Reader::new(&plain, edition.order(), "game state");
        reader.list::<ActiveGroup>(counts.active_groups.into())?;
        let champions = parts.champions(&mut reader)?.into_iter();
        Ok(Self {
            game_id: parts.header.game_id,
            direction: globals.direction as u8 % 4,
            champions: champions.take(globals.champion_count.into()).collect(),
        })
    }
}

impl From<&Save> for Roster {
    fn from(save: &Save) -> Self {
        Self {
            game_id: save.header.game_id,
            direction: save.globals.direction as u8 % 4,
            champions: save.members().to_vec(),
        }
    }
}
