//! Between a game and the bytes of a save.

use torchlit_assets::failure::Failure;
use torchlit_formats::save::{Edition, Save};
use torchlit_formats::{Kind, identify};
use torchlit_game::{Campaign, Game, LoadError, Rules};

pub fn encode(game: &Game) -> Result<Vec<u8>, Failure> {
    game.to_save().write().map_err(Failure::new)
}

/// Checks the whole file, checksums and sense. The failure does not name the file. Without
/// `rules` the game has its own.
pub fn decode(bytes: &[u8], rules: impl Into<Option<Rules>>) -> Result<Game, Failure> {
    let save = Save::read(bytes).map_err(|cause| match (identify(bytes), cause) {
        (Some(kind), _) if kind != Kind::Save => {
            Failure::new(format!("this is a {kind} file, not a saved game"))
        }
        (_, cause @ torchlit_formats::Error::Unsupported(_)) => Failure::new(cause),
        (None, _) => Failure::new("this is not a saved game, or its header is damaged"),
        (_, cause) => Failure::new(format!("this save is damaged: {cause}")),
    })?;
    let rules = rules.into().unwrap_or(Campaign::of_save(&save).rules());
    Game::load(&save, rules).map_err(|cause| match cause {
        LoadError::Format(cause @ torchlit_formats::Error::Unsupported(_)) => Failure::new(cause),
        _ => Failure::new(format!("this save is damaged: {cause}")),
    })
}

/// A save that the DOS game loads: this one if it is such already, and else its game saved anew.
pub fn for_dos(bytes: Vec<u8>) -> Result<Vec<u8>, Failure> {
    let game = decode(&bytes, Rules::DOS)?;
    match game.campaign() {
        Campaign::ChaosStrikesBack => Err(Failure::new("There is no Chaos Strikes Back for DOS.")
            .advise("Its saves are those of the Atari ST as they are.")),
        _ if Save::read(&bytes).is_ok_and(|save| save.header.edition == Edition::Dos) => Ok(bytes),
        _ => encode(&game),
    }
}
