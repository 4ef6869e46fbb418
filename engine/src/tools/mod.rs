//! The tools for modders and archivists: `inspect`, `extract` and `pack`.

mod extract;
mod inspect;
mod pack;
pub mod terminal;

pub use extract::{Extract, extract};
pub use inspect::{Inspect, inspect};
pub use pack::{Pack, pack};
