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
    /// The built-in adventure has been chosen since.
    #[serde(default)]
    adventure_is_last: bool,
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
                adventure_is_last: false,
            })
    }

    /// None for the built-in adventure.
    pub fn last(&self) -> Option<&PathBuf> {
        self.paths.first().filter(|_| !self.adventure_is_last)
    }

    pub fn remember(home: &Home, game: Option<&Path>) -> Result<(), Failure> {
        let game = game.map(|it| it.canonicalize().in_file(it)).transpose()?;
        let mut known = Self::read(home);
        if known.last() == game.as_ref() {
            return Ok(());
        }
        known.adventure_is_last = game.is_none();
        known.paths.retain(|path| Some(path) != game.as_ref());
        known.paths.splice(..0, game);
        known.write(home)
    }

    pub fn forget(home: &Home, game: &Path) -> Result<(), Failure> {
        let mut known = Self::read(home);
        known.paths.retain(|path| path != game);
        known.write(home)
    }

    fn write(&self, home: &Home) -> Result<(), Failure> {
        let path = Self::file(home);
        std::fs::create_dir_all(&home.settings).in_file(&home.settings)?;
        write_atomically(&path, &serde_json::to_vec_pretty(self).in_file(&path)?)
    }

    fn file(home: &Home) -> PathBuf {
        home.settings.join("games.json")
    }
}
