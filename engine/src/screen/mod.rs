//! Turns the state of the game into a picture. Nothing here does I/O or reads a clock.

pub mod art;
pub mod frame;
pub mod interface;
pub mod view;
