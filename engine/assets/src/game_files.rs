//! The files of one game.

use std::path::PathBuf;

use torchlit_formats::animation::Animation;
use torchlit_formats::dungeon::Dungeon;
use torchlit_formats::graphics::Graphics;
use torchlit_formats::song::Song;

use crate::failure::Failure;

/// Everything that is needed to play, read and checked.
pub struct GameFiles {
    pub graphics: Graphics,
    pub dungeon: Dungeon,
    /// Names the folder of this dungeon's saves.
    pub dungeon_name: String,
    pub built_in: bool,
    pub song: Option<Song>,
    pub title: Option<Animation>,
    pub ending: Option<Animation>,
    /// The saved games that lie with the files.
    pub saves: Vec<(PathBuf, Vec<u8>)>,
    /// What was chosen or passed over, if the player should know.
    pub remarks: Vec<Failure>,
}

impl GameFiles {
    pub fn new(graphics: Graphics, (dungeon, dungeon_name): (Dungeon, String)) -> Self {
        Self {
            graphics,
            dungeon,
            dungeon_name,
            built_in: false,
            song: None,
            title: None,
            ending: None,
            saves: Vec::new(),
            remarks: Vec::new(),
        }
    }
}
