//! One game of the library. All of this is stored.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use torchlit_assets::choose::{FoundGame, Location, Plan};
use torchlit_assets::edition::{Edition, Language};

use super::Thumbnail;
use crate::host::Host;

/// A game to open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pick {
    Adventure,
    /// Whatever is there.
    At(PathBuf),
    /// Several things that were dropped together.
    Among(Vec<PathBuf>),
    Known(Location),
}

impl Pick {
    /// The file or folder that it is known by.
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Adventure => None,
            Self::At(path) => Some(path),
            Self::Among(paths) => paths.first()?.parent(),
            Self::Known(files) => Some(&files.dungeon),
        }
    }

    /// A game stays the same when a disk or a save is added to it.
    pub fn is_same(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Known(ours), Self::Known(theirs)) => ours.is_same_game(theirs),
            _ => self == other,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// What was named when it was added.
    pub path: PathBuf,
    /// The player's own name for it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// None while an entry from version 1 of the list has not been looked at.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game: Option<KnownGame>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KnownGame {
    pub name: String,
    pub edition: Edition,
    pub languages: Vec<Language>,
    pub files: Location,
    /// Names the folder of its saves.
    pub saves: String,
    #[serde(default)]
    pub plan: Option<Plan>,
    /// How many saves came with its files.
    pub saves_of_its_own: usize,
    pictures_hash: String,
    pub picture: Thumbnail,
}

impl Entry {
    pub fn pick(&self) -> Pick {
        match &self.game {
            Some(game) => Pick::Known(game.files.clone()),
            None => Pick::At(self.path.clone()),
        }
    }

    pub fn name(&self) -> String {
        let found = self.game.as_ref().map(|game| game.name.clone());
        let file = self.path.file_name().unwrap_or(self.path.as_os_str());
        (self.name.clone().or(found)).unwrap_or_else(|| file.to_string_lossy().into_owned())
    }

    /// A file of its own that is no longer there, if there is one.
    pub fn missing(&self, host: &dyn Host) -> Option<&Path> {
        let needed = match &self.game {
            Some(game) => [&game.files.dungeon, &game.files.pictures],
            None => [&self.path; 2],
        };
        let mut needed = needed.into_iter().map(PathBuf::as_path);
        needed.find(|path| host.full_path(path).is_err())
    }
}

impl KnownGame {
    pub(super) fn new(game: &FoundGame) -> Self {
        Self {
            name: game.name(),
            edition: game.edition,
            languages: game.languages(),
            files: game.location(),
            saves: game.saves_name(),
            plan: game.plan().cloned(),
            saves_of_its_own: game.save_count(),
            pictures_hash: game.pictures_hash()[..16].to_owned(),
            picture: Thumbnail::default(),
        }
    }

    pub(super) fn is_copy_of(&self, other: &Self) -> bool {
        (&self.saves, &self.pictures_hash) == (&other.saves, &other.pictures_hash)
    }

    /// Keeps what a new search cannot know: where play left off, and disks that are not at hand.
    pub(super) fn inherit(&mut self, old: Self) {
        if self.is_copy_of(&old) {
            self.picture = old.picture;
        }
        let others = &mut self.files.others;
        others.extend(old.files.others);
        others.sort();
        others.dedup();
    }
}
