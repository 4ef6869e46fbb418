//! The tools for modders and archivists: `inspect`, `extract`, `pack` and `check`.

mod check;
mod extract;
mod inspect;
mod pack;
pub mod terminal;

pub use check::{Check, check};
pub use extract::{Extract, extract};
pub use inspect::{Inspect, inspect};
pub use pack::{Pack, pack};
