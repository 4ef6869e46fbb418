//! Saving and loading.

mod shelf;

pub use shelf::{Companion, Kind, Shelf, Slot, Stored};
