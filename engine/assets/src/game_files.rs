//! The files of one game.

use std::path::PathBuf;

use torchlit_formats::animation::Animation;
use torchlit_formats::dungeon::Dungeon;
use torchlit_formats::graphics::Graphics;
use torchlit_formats::song::Song;

use crate::edition::{Edition, Language};
use crate::failure::Failure;

/// Everything that is needed to play, read and checked.
pub struct GameFiles {
    pub edition: Edition,
    /// That of the dungeon.
    pub language: Language,
    /// The dungeon in each language, its own included, if it was found in several.
    pub translations: Vec<(Language, Dungeon)>,
    pub graphics: Graphics,
    /// For Chaos Strikes Back, the prison.
    pub dungeon: Dungeon,
    /// In a release that has no dungeon, the save from which play begins. `dungeon` is the save's.
    pub first_save: Option<Vec<u8>>,
    /// Chaos Strikes Back's MINI.DAT, or else a new adventure that was made from it.
    pub campaign: Option<Vec<u8>>,
    pub hints: Option<Vec<u8>>,
    /// Names the folder of this dungeon's saves.
    pub dungeon_name: String,
    /// The pictures are the built-in ones.
    pub built_in: bool,
    /// So is the dungeon.
    pub is_adventure: bool,
    pub song: Option<Song>,
    pub title: Option<Animation>,
    pub ending: Option<Animation>,
    /// The saved games that lie with the files.
    pub saves: Vec<(PathBuf, Vec<u8>)>,
    /// For Chaos Strikes Back, the saves of Dungeon Master that were found with it.
    pub parties: Vec<(PathBuf, Vec<u8>)>,
    /// What was chosen or passed over, if the player should know.
    pub remarks: Vec<Failure>,
}

impl GameFiles {
    pub fn new(graphics: Graphics, (dungeon, dungeon_name): (Dungeon, String)) -> Self {
        let language = Language::of(&dungeon).unwrap_or_default();
        Self {
            edition: Edition::unchecked(&graphics),
            language,
            translations: Vec::new(),
            first_save: None,
            campaign: None,
            hints: None,
            parties: Vec::new(),
            graphics,
            dungeon,
            dungeon_name,
            built_in: false,
            is_adventure: false,
            song: None,
            title: None,
            ending: None,
            saves: Vec::new(),
            remarks: Vec::new(),
        }
    }
}
