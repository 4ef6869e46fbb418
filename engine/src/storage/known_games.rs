//! Where the games are that have been played, so that they need not be named again.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{Home, read_text_file, write_atomically};
use crate::failure::{Failure, InFile};

const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KnownGames {
    version: u32,
    /// The one played last comes first.
    pub paths: Vec<PathBuf>,
}

impl KnownGames {
    /// A list that cannot be read counts as empty: it is rebuilt by playing.
    pub fn read(home: &Home) -> Self {
        let path = Self::file(home);
        read_text_file(&path)
            .and_then(|bytes| serde_json::from_slice(&bytes).in_file(&path))
            .inspect_err(|failure| log::debug!("{failure}"))
            .unwrap_or(Self {
                version: VERSION,
                paths: Vec::new(),
            })
    }

    pub fn remember(home: &Home, game: &Path) -> Result<(), Failure> {
        let game = game.canonicalize().in_file(game)?;
        let mut known = Self::read(home);
        if known.paths.first() == Some(&game) {
            return Ok(());
        }
        known.paths.retain(|path| *path != game);
        known.paths.insert(0, game);
        let path = Self::file(home);
        std::fs::create_dir_all(&home.settings).in_file(&home.settings)?;
        write_atomically(&path, &serde_json::to_vec_pretty(&known).in_file(&path)?)
    }

    fn file(home: &Home) -> PathBuf {
        home.settings.join("games.json")
    }
}
