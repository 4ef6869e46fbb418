//! The tools for modders and archivists: `inspect`, `extract` and `pack`.

mod contents;
pub mod dungeon_text;
mod extract;
mod folder;
mod ftl;
#[cfg(test)]
mod fuzz;
pub mod graphics;
mod inspect;
mod media;
mod pack;
pub mod pictures;
mod save;
pub mod terminal;
mod tng;
mod wav;

pub use extract::{Extract, extract};
pub use folder::Files;
pub use inspect::{Inspect, inspect};
pub use pack::{Pack, pack};
