//! Everything that touches the file system: the game's data, saves and settings.

mod browse;
mod desk;
mod files;
mod game_files;
mod home;
mod known_games;
mod saves;
pub mod search;
mod tape;

pub use desk::HomeDesk;
pub use files::{read_at_most, read_file, read_text_file, write_atomically};
pub use game_files::{GameFiles, Media};
pub use home::Home;
pub use known_games::KnownGames;
pub use saves::{SaveFolder, read_save};
pub use tape::TapeFile;
