//! Turns the state of the game into a picture. Nothing here does I/O or reads a clock.

pub mod art;
pub mod captions;
#[cfg(test)]
pub mod captures;
pub mod frame;
pub mod interface;
pub mod map;
pub mod menu;
#[cfg(test)]
pub mod samples;
pub mod sequences;
pub mod view;
