//! The compression schemes and picture codings inside the files, each usable alone.

mod bits;
pub mod common_bytes;
pub(crate) mod nibbles;
pub mod planes;
