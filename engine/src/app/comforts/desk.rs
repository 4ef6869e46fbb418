//! What the menus ask of the player's folders.

use std::path::{Path, PathBuf};

use crate::app::Setup;
use crate::failure::Failure;
use crate::input::Layout;
use crate::screen::sequences::Sequence;
use crate::settings::Settings;

/// A game that is ready to be played.
pub struct Opened {
    pub setup: Setup,
    pub opening: Sequence,
    /// What was chosen or passed over, if the player should know.
    pub remarks: Vec<String>,
}

/// A folder or a file, to choose from a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listed {
    pub name: String,
    pub path: PathBuf,
    pub is_folder: bool,
    pub is_gone: bool,
}

pub trait Desk {
    fn settings_path(&self) -> PathBuf;

    /// None if there is no file yet.
    fn read_settings(&self) -> Result<Option<Settings>, Failure>;

    /// Makes the difference between the two in the file, unless that has a mistake in it.
    fn change_settings(&self, before: &Settings, after: &Settings) -> Result<(), Failure>;

    fn layout(&self) -> Layout;

    fn keep_layout(&self, layout: &Layout) -> Result<(), Failure>;

    fn keep_screenshot(&self, png: &[u8]) -> Result<PathBuf, Failure>;

    /// The games that have been played from files, the latest first.
    fn games(&self) -> Vec<Listed>;

    /// Without a path it is the built-in adventure, here and below.
    fn open(&self, game: Option<&Path>) -> Result<Opened, Failure>;

    /// Makes it the game that the next start opens.
    fn remember(&self, game: Option<&Path>) -> Result<(), Failure>;

    fn forget(&self, game: &Path) -> Result<(), Failure>;

    /// The folders and archives in a folder or, without one, the places to start looking from.
    fn browse(&self, folder: Option<&Path>) -> Result<Vec<Listed>, Failure>;
}
