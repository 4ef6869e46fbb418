//! The tools for modders and archivists: `inspect`, `extract` and `pack`.

pub mod dungeon_text;
mod folder;
pub mod graphics;
pub mod pictures;
mod wav;

pub use folder::Files;
