//! Starts for the maker of a dungeon: anywhere, with any party, and in its latest version.
//!
//! Each goes by way of a save, so that it can be recorded and rewound like any other.

use torchlit_assets::failure::Failure;
use torchlit_assets::label::Label;
use torchlit_formats::dungeon::Dungeon;
use torchlit_game::Game;
use torchlit_screen::art::Art;

use super::Start;
use crate::saves::encode;

impl Start {
    /// Plays on from a game as it stands.
    pub fn resuming(game: &Game, art: &Art) -> Result<Self, Failure> {
        Self::saved(encode(game)?, game.rules(), art)
    }

    /// The party of `earlier`, where it stands, in a dungeon that is as new.
    pub fn carrying_on(earlier: &Game, dungeon: &Dungeon, art: &Art) -> Result<Self, Failure> {
        let mut game = Self::new_game(dungeon, earlier.rules(), earlier.id(), art)?.game;
        game.carry_on_from(earlier);
        Self::resuming(&game, art)
    }

    /// Which version of a dungeon's text this game is in. Empty if it was not played from text.
    pub fn revision(&self) -> String {
        Label::of(&self.game.to_save().dungeon).revision
    }

    /// Moves the party of an earlier version of this dungeon's text into it. None if there is no need.
    pub fn brought_up_to_date(
        &self,
        dungeon: &Dungeon,
        art: &Art,
    ) -> Result<Option<Self>, Failure> {
        let (own, latest) = (self.revision(), Label::of(dungeon).revision);
        if own.is_empty() || latest.is_empty() || own == latest {
            return Ok(None);
        }
        Ok(Some(Self {
            companion: self.companion.clone(),
            slot: self.slot.clone(),
            ..Self::carrying_on(&self.game, dungeon, art)?
        }))
    }
}
