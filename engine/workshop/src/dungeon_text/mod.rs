//! A dungeon as text that a person can edit: `dungeon.toml`, and one file for each level.
//!
//! The form is described in `docs/dungeon-reference.md`.

mod champion;
mod check;
pub mod codecs;
mod decor;
mod extract;
pub mod form;
mod grid;
mod group;
mod item;
mod level;
mod manifest;
pub mod names;
mod object;
mod pack;
mod picture;
mod records;
mod scope;
mod sensor;
mod shorthand;
pub mod source;
#[cfg(test)]
mod tests;

pub use extract::{Purpose, extract};
pub use object::Named;
pub use pack::pack;
pub use picture::pictures;
pub use sensor::EFFECT;
pub use source::Mistake;

use crate::folder::Files;

/// The file that makes a folder a dungeon.
pub const MANIFEST: &str = "dungeon.toml";

fn level_name(index: usize) -> String {
    format!("level-{index:02}")
}

fn level_file(name: &str) -> String {
    format!("{name}.toml")
}
