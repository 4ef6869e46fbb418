//! The tools for modders and archivists: `inspect`, `extract` and `pack`.

mod folder;
pub mod graphics;
pub mod pictures;
mod wav;

pub use folder::Files;
