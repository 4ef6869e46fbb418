//! The whole program but for its devices.

mod saves;

pub use saves::{Companion, Kind, Shelf, Slot, Stored};
