//! The file beside a save, which holds what the DOS format has no room for.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use torchlit_assets::failure::InFile;

use super::Companion;
use crate::host::Host;

/// Raised only when a field changes its meaning. New fields need no new version.
const VERSION: u32 = 1;

#[derive(Debug, Serialize, Deserialize)]
pub struct CompanionFile {
    version: u32,
    /// Ties the file to its save, so that a save replaced by hand gets no other game's notes.
    save_crc32: u32,
    /// Seconds since 1970.
    pub saved_at: i64,
    #[serde(flatten)]
    pub content: Companion,
}

impl CompanionFile {
    pub fn path(save: &Path) -> PathBuf {
        save.with_extension("json")
    }

    pub fn new(save: &[u8], content: &Companion, saved_at: i64) -> Self {
        Self {
            version: VERSION,
            save_crc32: crc32fast::hash(save),
            saved_at,
            content: content.clone(),
        }
    }

    /// The companion of the save that was read from `path`, if it has a sound one.
    pub fn beside(host: &dyn Host, path: &Path, save: &[u8]) -> Option<Self> {
        let path = Self::path(path);
        (host.read_text_file(&path).transpose()?)
            .and_then(|bytes| serde_json::from_slice::<Self>(&bytes).in_file(&path))
            .inspect_err(|failure| log::warn!("{failure}"))
            .ok()
            .filter(|file| file.version <= VERSION && file.save_crc32 == crc32fast::hash(save))
    }
}
