//! Between a game and the bytes of a save.

use torchlit_assets::failure::Failure;
use torchlit_formats::save::Save;
use torchlit_formats::{Kind, identify};
use torchlit_game::{Game, LoadError, Rules};

pub fn encode(game: &Game) -> Result<Vec<u8>, Failure> {
    game.to_save().write().map_err(Failure::new)
}

/// Checks the whole file, checksums and sense. The failure does not name the file.
pub fn decode(bytes: &[u8], rules: Rules) -> Result<Game, Failure> {
    let save = Save::read(bytes).map_err(|cause| match (identify(bytes), cause) {
        (Some(kind), _) if kind != Kind::Save => {
            Failure::new(format!("this is a {kind} file, not a saved game"))
        }
        (_, cause @ torchlit_formats::Error::Unsupported(_)) => Failure::new(cause),
        (None, _) => Failure::new("this is not a saved game, or its header is damaged"),
        (_, cause) => Failure::new(format!("this save is damaged: {cause}")),
    })?;
    Game::load(&save, rules).map_err(|cause| match cause {
        LoadError::Format(cause @ torchlit_formats::Error::Unsupported(_)) => Failure::new(cause),
        _ => Failure::new(format!("this save is damaged: {cause}")),
    })
}
