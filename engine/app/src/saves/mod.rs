//! One dungeon's saved games, and what is kept with each.

mod codec;
mod companion;
mod marks;
mod name;
mod store;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use torchlit_game::{Fate, Game};

pub use codec::{decode, encode};
pub use marks::SaveMarks;
pub use store::{SaveStore, read_save};

use crate::explored::Explored;

/// Why a save was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveKind {
    Manual,
    Quick,
    Automatic,
    /// An automatic save of a party that may be about to die. These rotate among themselves, so
    /// they never push out a good one.
    Peril,
    /// Made after a crash.
    Rescue,
    /// Not made here: from the game's own folder, or put among our saves by the player.
    Brought,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SaveSlot {
    pub path: PathBuf,
    pub kind: SaveKind,
    /// Which game it belongs to, as far as its name tells.
    pub game: Option<u32>,
}

/// All that we keep about a game beyond the DOS save.
///
/// A field that is added must have a default, since older files will lack it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Companion {
    pub played_seconds: u64,
    #[serde(flatten)]
    pub explored: Explored,
}

#[derive(Clone, Debug)]
pub struct SaveFile {
    pub save: Vec<u8>,
    /// The default, if its file is missing or damaged.
    pub companion: Companion,
    /// When it was saved, in local time. Empty if nothing tells.
    pub date: String,
}

/// A candidate does not stand in the way: they are saved back in their mirror.
pub fn is_worth_saving(game: &Game) -> bool {
    let party = game.party();
    game.fate() == Fate::Playing && party.living().any(|who| party.candidate() != Some(who))
}

pub fn file_name(slot: &SaveSlot) -> String {
    slot.path
        .file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}
