//! The text forms of the game's files, and the checks on a dungeon. It is given names and bytes.
//!
//! This crate is internal to Torchlit, and may change in any release.

pub mod contents;
pub mod dungeon_text;
pub mod floppy;
pub mod folder;
pub mod form;
pub mod ftl;
#[cfg(test)]
mod fuzz;
pub mod graphics;
pub mod hints;
pub mod inspect;
pub mod media;
pub mod names;
pub mod pictures;
pub mod printable;
pub mod save;
pub mod tng;
mod wav;
