//! The file beside a save, which holds what the original's format has no room for.

use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use torchlit_assets::failure::InFile;

use super::Condition;
use crate::explored::Explored;
use crate::host::Host;

/// Raised only when a field changes its meaning. New fields need no new version.
const VERSION: u32 = 1;

/// All that we keep about a game beyond the save itself.
///
/// A field that is added must have a default, since older files will lack it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Companion {
    pub played_seconds: u64,
    /// What the player has called it.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub name: String,
    /// What had last happened, in a few words.
    pub news: String,
    /// Names the folder of the dungeon that it was played in.
    pub dungeon: String,
    /// Names the rules that it was played by.
    pub rules: String,
    /// Without this, a save is never tidied away.
    pub standing: Option<Standing>,
    #[serde(flatten)]
    pub explored: Explored,
}

/// Where a save stands in its game, and among the others. They are named as their files are.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Standing {
    pub tick: u32,
    /// The map that the party had come to since the save before.
    pub arrived_on: Option<u8>,
    pub condition: Condition,
    /// If the party is not whole, the last save on the way here in which it was.
    pub refuge: Option<String>,
    /// Saves that play has gone on from, so that they are not the end of a line.
    pub passes: Vec<String>,
    /// Saves that were there before this one, whatever their dates say.
    pub after: Vec<String>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct CompanionFile<T> {
    version: u32,
    /// Ties the file to its save, so that a save replaced by hand gets no other game's notes.
    pub save_crc32: u32,
    /// Seconds since 1970.
    pub saved_at: i64,
    #[serde(flatten)]
    pub content: T,
}

pub fn path_beside(save: &Path) -> PathBuf {
    save.with_extension("json")
}

impl<T: DeserializeOwned> CompanionFile<T> {
    pub fn new(save_crc32: u32, saved_at: i64, content: T) -> Self {
        Self {
            version: VERSION,
            save_crc32,
            saved_at,
            content,
        }
    }

    /// The companion of the save at `path`, if it has one that can be read.
    pub fn beside(host: &dyn Host, path: &Path) -> Option<Self> {
        let path = path_beside(path);
        (host.read_text_file(&path).transpose()?)
            .and_then(|bytes| serde_json::from_slice::<Self>(&bytes).in_file(&path))
            .inspect_err(|failure| log::warn!("{failure}"))
            .ok()
            .filter(|file| file.version <= VERSION)
    }

    pub fn belongs_to(&self, save: &[u8]) -> bool {
        self.save_crc32 == crc32fast::hash(save)
    }
}
