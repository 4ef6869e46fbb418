//! A dungeon as text that a person can edit: `dungeon.toml`, and one file for each level.
//!
//! The form is described in `docs/dungeon-reference.md`.

mod champion;
mod check;
mod decor;
mod entry;
mod extract;
mod game_text;
mod grid;
mod group;
mod level;
mod manifest;
mod object;
mod pack;
mod plan;
mod records;
mod review;
mod scope;
mod sensor;
mod shorthand;
#[cfg(test)]
mod tests;
mod vocabulary;
mod wires;

pub use check::Verdict;
pub use extract::{Purpose, extract};
pub use pack::{check_text, pack};
pub use plan::plans;
pub use review::{check_packed, check_saved};
pub use wires::{Wire, wires};

/// The file that makes a folder a dungeon.
pub const MANIFEST: &str = "dungeon.toml";

fn level_name(index: usize) -> String {
    format!("level-{index:02}")
}

fn level_file(name: &str) -> String {
    format!("{name}.toml")
}
