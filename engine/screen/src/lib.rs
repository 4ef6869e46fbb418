//! Turns the state of the game into a picture. Nothing here does I/O or reads a clock.
//!
//! This crate is internal to Torchlit, and may change in any release.

#[cfg(test)]
mod allocations;
pub mod art;
#[cfg(test)]
mod built_in;
pub mod captions;
#[cfg(test)]
mod captures;
#[cfg(test)]
mod editions;
pub mod frame;
#[cfg(test)]
mod fuzz;
pub mod interface;
pub mod look;
pub mod play;
#[cfg(test)]
mod samples;
pub mod scene;
pub mod sequences;
mod small_letters;
pub mod smooth;
#[cfg(test)]
mod snapshots;
pub mod view;
