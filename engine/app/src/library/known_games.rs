//! Where the games are that have been played, so that they need not be named again.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use torchlit_assets::failure::{Failure, InFile};

use crate::host::{Host, MAX_TEXT};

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
    pub fn read(host: &dyn Host) -> Self {
        let path = Self::file(host);
        (host.read(&path, MAX_TEXT).in_file(&path))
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

    pub fn remember(host: &dyn Host, game: Option<&Path>) -> Result<(), Failure> {
        let game = game.map(|it| host.full_path(it).in_file(it)).transpose()?;
        let mut known = Self::read(host);
        if known.last() == game.as_ref() {
            return Ok(());
        }
        known.adventure_is_last = game.is_none();
        known.paths.retain(|path| Some(path) != game.as_ref());
        known.paths.splice(..0, game);
        known.write(host)
    }

    pub fn forget(host: &dyn Host, game: &Path) -> Result<(), Failure> {
        let mut known = Self::read(host);
        known.paths.retain(|path| path != game);
        known.write(host)
    }

    fn write(&self, host: &dyn Host) -> Result<(), Failure> {
        let path = Self::file(host);
        let json = serde_json::to_vec_pretty(self).in_file(&path)?;
        host.replace(&path, &json).in_file(&path)
    }

    fn file(host: &dyn Host) -> PathBuf {
        host.home().settings.join("games.json")
    }
}
