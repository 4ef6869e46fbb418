//! One dungeon's saved games, and what is kept with each.

mod codec;
mod companion;
mod condition;
mod entry;
mod marks;
mod name;
mod news;
mod order;
mod store;
#[cfg(test)]
mod tests;
mod tidying;
mod trail;

use std::path::{Path, PathBuf};

use torchlit_game::{Fate, Game};

pub use codec::{decode, encode, for_dos};
pub use companion::{Companion, Standing};
pub use condition::Condition;
pub use marks::SaveMarks;
use name::Name;
pub use news::News;
pub use store::{SaveStore, read_save};
#[cfg(test)]
pub use {tidying::RECENT, trail::RETRY_TICKS};

/// Why a save was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SaveKind {
    Manual,
    Quick,
    Automatic,
    /// Made after a crash.
    Rescue,
    /// Not made here: from the game's own folder, or put among our saves by the player.
    Brought,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SaveSlot {
    pub path: PathBuf,
    pub kind: SaveKind,
    /// Which game it belongs to, if that is known.
    pub game: Option<u32>,
}

#[derive(Clone, Debug)]
pub struct SaveFile {
    pub save: Vec<u8>,
    /// The default, if its file is missing or damaged.
    pub companion: Companion,
    /// When it was saved, in local time. Empty if nothing tells.
    pub date: String,
}

impl SaveSlot {
    /// With as much as its name tells.
    pub fn at(path: &Path) -> Self {
        let name = Name::of(path);
        Self {
            path: path.to_owned(),
            kind: name.map_or(SaveKind::Brought, |name| name.kind),
            game: name.map(|name| name.game),
        }
    }

    pub fn file_name(&self) -> String {
        let name = self.path.file_name().unwrap_or_default();
        name.to_string_lossy().into_owned()
    }

    /// What other saves' companions call it, if it is one of ours.
    fn id(&self) -> Option<String> {
        Some(Name::of(&self.path)?.to_string())
    }
}

/// A candidate does not stand in the way: they are saved back in their mirror.
pub fn is_worth_saving(game: &Game) -> bool {
    let party = game.party();
    game.fate() == Fate::Playing && party.living().any(|who| party.candidate() != Some(who))
}
