//! Choosing a game's files by their content, wherever the player has them.
//!
//! [`Candidates`] notes what each file is, puts them together as [`FoundGame`]s, and then reads
//! those of the one that is to be played.

mod candidate;
mod candidates;
mod explain;
mod found;
mod load;
mod nearest;
mod pairing;
mod plan;
mod saves;

use std::path::Path;

use torchlit_formats::dungeon::Dungeon;
use torchlit_game::Campaign;

pub use candidates::Candidates;
pub use found::{FoundGame, Location, saves_name};
pub use pairing::MAX_GAMES;
pub use plan::Plan;

use crate::containers::{Progress, Tree};
use crate::edition::Language;
use crate::failure::Failure;
use crate::game_files::GameFiles;

/// What the player has asked for, where the files leave a choice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wanted {
    pub title: Option<Campaign>,
    /// Another is taken if the files lack this one.
    pub language: Option<Language>,
    /// Leaves the song and the animations unread.
    pub without_media: bool,
}

/// The best game at `path` or, with another dungeon and the name of its saves, the best pictures.
pub fn open(
    tree: &dyn Tree,
    path: &Path,
    other: Option<(Dungeon, String)>,
    wanted: Wanted,
) -> Result<GameFiles, Failure> {
    let progress = Progress::default();
    let mut candidates = Candidates::new(tree, &progress, wanted);
    candidates.look_at(path)?;
    if let Some(other) = other {
        return candidates.load_for(other);
    }
    let games = candidates.games()?;
    let mut files = candidates.load(&games[0])?;
    if games.len() > 1 {
        let Location {
            pictures, dungeon, ..
        } = games[0].location();
        let taken = format!("{} and {}", pictures.display(), dungeon.display());
        (files.remarks).push(Failure::new(format!("found several; using {taken}")));
    }
    Ok(files)
}
