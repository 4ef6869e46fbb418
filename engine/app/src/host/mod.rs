//! What a front end does for the program: it keeps bytes, tells the date, and lends the player's files.

pub(crate) mod memory;

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use chrono::{DateTime, NaiveDateTime, Utc};
use torchlit_assets::containers::Tree;
use torchlit_assets::failure::{Failure, InFile};

/// Parsed TOML or JSON can take a hundred times the room of its text.
pub const MAX_TEXT: u64 = 4 << 20;

/// Where the player's settings and saves go.
#[derive(Clone, Debug)]
pub struct Home {
    pub settings: PathBuf,
    pub saves: PathBuf,
    pub screenshots: PathBuf,
    pub backups: PathBuf,
}

/// A folder or a file, to choose from a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listed {
    pub name: String,
    pub path: PathBuf,
    pub is_folder: bool,
}

pub type Work = Box<dyn FnOnce(&dyn Tree) + Send>;

/// A file is written whole or not at all, and its folder is made if need be.
pub trait Host {
    fn home(&self) -> &Home;

    /// Refuses a file of more than `limit` bytes.
    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>>;

    /// Fails with [`ErrorKind::AlreadyExists`] rather than replace a file.
    fn create(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;

    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;

    fn remove(&self, path: &Path) -> io::Result<()>;

    /// The files that lie directly in a folder, in any order.
    fn files_in(&self, folder: &Path) -> Vec<PathBuf>;

    fn folders_in(&self, folder: &Path) -> Vec<PathBuf>;

    /// When a file or a folder was last changed. None if it is not there.
    fn modified(&self, path: &Path) -> Option<DateTime<Utc>>;

    fn now(&self) -> DateTime<Utc>;

    /// What the player's clock read at that moment.
    fn local_time(&self, moment: DateTime<Utc>) -> NaiveDateTime;

    /// The one name by which a game's files are remembered. It fails if they are gone, though not
    /// for the part of a path that goes on into an archive.
    fn full_path(&self, path: &Path) -> io::Result<PathBuf>;

    /// Has `work` done on the files that games may be found in. Where there are threads, this
    /// returns after a moment even if the work goes on.
    fn with_files(&self, work: Work);

    /// What a folder holds that might be played or, without one, the places to start looking from.
    fn browse(&self, folder: Option<&Path>) -> Result<Vec<Listed>, Failure>;

    fn browser(&self) -> Option<&dyn Browser> {
        None
    }
}

/// In a browser the player cannot look into our folders, nor we into theirs, and there is nothing
/// to quit to.
pub trait Browser {
    fn download(&self, name: &str, bytes: &[u8]);

    /// Whatever is chosen comes later, as if it had been dropped.
    fn ask_for_files(&self);
}

impl Home {
    /// All of it in one folder.
    pub fn at(folder: &Path) -> Self {
        Self {
            settings: folder.to_owned(),
            saves: folder.join("saves"),
            screenshots: folder.join("screenshots"),
            backups: folder.join("backups"),
        }
    }
}

impl dyn Host + '_ {
    /// Gives the player a new file that is named after the day, and tells where it is.
    pub fn hand_over(
        &self,
        folder: &Path,
        prefix: &str,
        ending: &str,
        bytes: &[u8],
    ) -> Result<PathBuf, Failure> {
        let (now, mut number) = (self.local_time(self.now()), 0);
        if let Some(browser) = self.browser() {
            let name = format!("{prefix}{}.{ending}", now.format("%F-%H%M%S"));
            browser.download(&name, bytes);
            return Ok(name.into());
        }
        loop {
            number += 1;
            let path = folder.join(format!("{prefix}{}-{number:03}.{ending}", now.format("%F")));
            if self.modified(&path).is_some() {
                continue;
            }
            match self.create(&path, bytes) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                outcome => return outcome.in_file(&path).map(|()| path),
            }
        }
    }

    /// A file of settings or notes. None if there is no such file.
    pub fn read_text_file(&self, path: &Path) -> Result<Option<Vec<u8>>, Failure> {
        match self.read(path, MAX_TEXT) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            outcome => outcome.map(Some).in_file(path),
        }
    }
}
