//! The compression schemes and the picture and sound codings inside the files, each usable alone.

mod bits;
pub mod common_bytes;
pub mod common_words;
pub mod img1;
pub mod img3;
pub mod lzw;
pub(crate) mod nibbles;
pub mod planes;
pub mod rnc;
mod runs;
pub(crate) mod samples;
pub mod zero_runs;
