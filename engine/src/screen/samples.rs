//! Pictures and small games for tests that need none of the original's files.

use std::sync::LazyLock;

use torchlit_game::{Game, Rules};

use super::art::Art;
use crate::adventure;
use crate::tools::dungeon_text;

pub fn adventure_art() -> &'static Art {
    static ART: LazyLock<Art> = LazyLock::new(|| Art::new(adventure::graphics().unwrap()));
    &ART
}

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
