//! Everything that touches the file system: the game's data, saves and settings.

mod files;
mod home;
mod saves;
pub mod search;

pub use files::{read_at_most, read_file, write_atomically};
pub use home::Home;
pub use saves::{SaveFolder, read_save};
