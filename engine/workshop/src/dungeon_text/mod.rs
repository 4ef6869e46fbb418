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
mod label;
mod level;
mod manifest;
mod object;
mod pack;
mod plan;
mod records;
mod scope;
mod sensor;
mod shorthand;
#[cfg(test)]
mod tests;
mod vocabulary;
mod wires;

pub use check::Verdict;
pub use extract::{Purpose, check_packed, extract};
pub use label::Label;
pub use pack::{check_text, pack};
pub use plan::plans;
pub use wires::{Wire, wires};

/// The file that makes a folder a dungeon.
pub const MANIFEST: &str = "dungeon.toml";

fn level_name(index: usize) -> String {
    format!("level-{index:02}")
}

fn level_file(name: &str) -> String {
    format!("{name}.toml")
}
