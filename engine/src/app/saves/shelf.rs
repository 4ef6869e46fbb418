//! What the game asks of the place where one dungeon's saves are kept.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::explored::Explored;
use crate::failure::Failure;

/// Why a save was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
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
pub struct Slot {
    pub path: PathBuf,
    pub kind: Kind,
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
pub struct Stored {
    pub save: Vec<u8>,
    /// The default, if its file is missing or damaged.
    pub companion: Companion,
    /// When it was saved, in local time. Empty if nothing tells.
    pub date: String,
}

pub trait Shelf {
    /// The folder, for telling the player.
    fn location(&self) -> PathBuf;

    /// Ours from the newest to the oldest, and then those brought from elsewhere.
    fn slots(&self) -> Vec<Slot>;

    fn read(&self, slot: &Slot) -> Result<Stored, Failure>;

    /// Adds a save, and only then drops the oldest of its kind and game, if that kind rotates.
    fn add(&self, kind: Kind, game: u32, save: &[u8], with: &Companion) -> Result<Slot, Failure>;

    /// Keeps an input script beside a save, and tells where.
    fn attach_inputs(&self, slot: &Slot, script: &str) -> Result<PathBuf, Failure>;

    fn remove(&self, slot: &Slot) -> Result<(), Failure>;

    /// Writes a save under the name that the DOS game looks for, and tells where.
    fn export(&self, save: &[u8]) -> Result<PathBuf, Failure>;
}
