//! The whole program but for its devices: the title, the entrance, play, the menus and the end.
//!
//! An [`App`](flow::App) is given events and the time, and gives back a frame and a few
//! [`Output`](flow::Output)s. It reaches files and the calendar through a [`Host`](host::Host).
//!
//! This crate is internal to Torchlit, and may change in any release.

pub mod backup;
mod economy;
mod explored;
pub mod flow;
pub mod host;
pub mod input;
mod lessons;
pub mod library;
pub mod making;
pub mod map;
mod menu;
mod pages;
pub mod placement;
pub mod play;
pub mod preferences;
#[cfg(test)]
mod samples;
pub mod saves;
pub mod settings;
pub mod shown;
pub mod touch;
pub mod voice;
