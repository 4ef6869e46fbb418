//! Telling which game a dungeon or a save belongs to.

use torchlit_formats::ByteOrder;
use torchlit_formats::dungeon::Dungeon;
use torchlit_formats::save::{Edition, Save};

use crate::state::campaign::Campaign;
use crate::state::game::Game;

/// The numbers by which saves name the original's dungeons.
const DUNGEON_MASTER_ID: u16 = 10;
const PRISON_ID: u16 = 12;
pub(super) const ADVENTURE_ID: u16 = 13;

/// The clock of the save in which Chaos Strikes Back begins.
const ADVENTURE_START: u32 = 19;

/// The ornament seed and the number of maps, which play never changes. The id in a save cannot be
/// trusted: CSBWin writes 13 for Dungeon Master too.
type Signature = (u16, usize);
const DUNGEON_MASTER: Signature = (99, 14);
const PRISON: Signature = (8, 2);
const ADVENTURE: Signature = (13, 11);

fn signature(dungeon: &Dungeon) -> Signature {
    (dungeon.ornament_seed, dungeon.maps.len())
}

impl Campaign {
    /// The game that a dungeon is known to be from, or else Dungeon Master. Fans' ports of Chaos
    /// Strikes Back to the DOS game are dungeons for Dungeon Master.
    pub fn of_dungeon(dungeon: &Dungeon) -> Self {
        Self::DungeonMaster.unless_known(dungeon)
    }

    /// This game, unless the dungeon is known to be from the other. A fan's dungeon goes by the
    /// pictures that it came with.
    #[must_use]
    pub fn unless_known(self, dungeon: &Dungeon) -> Self {
        match signature(dungeon) {
            DUNGEON_MASTER => Self::DungeonMaster,
            PRISON | ADVENTURE if dungeon.encoding.order == ByteOrder::Big => {
                Self::ChaosStrikesBack
            }
            _ => self,
        }
    }

    /// The game that a save is from.
    pub fn of_save(save: &Save) -> Self {
        if save.header.edition.is_chaos_strikes_back() && signature(&save.dungeon) != DUNGEON_MASTER
        {
            Self::ChaosStrikesBack
        } else {
            Self::DungeonMaster
        }
    }
}

/// Whether a save is the very start of Chaos Strikes Back: `MINI.DAT`, or one made from it.
pub fn is_new_adventure(save: &Save) -> bool {
    save.header.edition == Edition::AtariChaosStrikesBack
        && signature(&save.dungeon) == ADVENTURE
        && save.globals.time == ADVENTURE_START
}

impl Game {
    /// Whether this is the prison of Chaos Strikes Back, which has no way out but a
    /// [`new_adventure`](super::new_adventure).
    pub fn is_prison(&self) -> bool {
        self.campaign == Campaign::ChaosStrikesBack
            && signature(&self.world.source.dungeon) == PRISON
    }

    /// Whether this is the dungeon of Chaos Strikes Back, to which its hints belong.
    pub fn is_chaos_dungeon(&self) -> bool {
        self.campaign == Campaign::ChaosStrikesBack
            && signature(&self.world.source.dungeon) == ADVENTURE
    }
}

pub(super) fn usual_id(campaign: Campaign, dungeon: &Dungeon) -> u16 {
    match campaign {
        Campaign::DungeonMaster => DUNGEON_MASTER_ID,
        Campaign::ChaosStrikesBack if signature(dungeon) == PRISON => PRISON_ID,
        Campaign::ChaosStrikesBack => ADVENTURE_ID,
    }
}

/// The first Atari saves have leftovers for an id, and CSBWin's have the wrong one.
pub(super) fn id_in(save: &Save) -> u16 {
    if save.header.edition.is_early() {
        usual_id(Campaign::of_save(save), &save.dungeon)
    } else {
        save.header.dungeon_id
    }
}
