//! Games and dungeons that need none of the original's files, and random play.

pub mod editions;
pub mod jumble;
pub mod moves;
pub mod seeds;

use torchlit_game::{Game, Rules};
use torchlit_workshop::dungeon_text;

/// A new game on one level, given in the dungeon's text form. It starts on (0, 0), facing east.
pub fn game_on(level: &str) -> Game {
    let manifest = "format = 1\nlevels = ['level']\nstart = [0, 0]\nfacing = 'east'";
    let read = |name: &str| {
        Ok(if name == dungeon_text::MANIFEST {
            manifest
        } else {
            level
        }
        .into())
    };
    let dungeon = dungeon_text::pack(read).unwrap_or_else(|mistake| panic!("{mistake}"));
    Game::new(&dungeon, Rules::DOS, 1).unwrap()
}
