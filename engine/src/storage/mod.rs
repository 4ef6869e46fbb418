//! Everything that touches the file system: the game's data, saves and settings.

mod browse;
mod desktop;
pub mod disk;
mod files;
mod game_files;
pub mod output;
mod recording_file;
#[cfg(test)]
mod tests;
pub mod text_folder;

pub use desktop::Desktop;
pub use files::{read_at_most, read_file};
pub use game_files::open_game;
pub use recording_file::RecordingFile;
