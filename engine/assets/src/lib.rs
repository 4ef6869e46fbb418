//! Which game this is, and its pictures, sounds and words by role. It never touches a disk.
//!
//! This crate is internal to Torchlit, and may change in any release.

pub mod catalogue;
pub mod choose;
pub mod colour;
pub mod containers;
pub mod edition;
pub mod failure;
pub mod game_files;
pub mod label;
pub mod roles;
pub mod sound;
pub mod text;
pub mod words;
