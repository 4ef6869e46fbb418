//! Readers and writers for the files of Dungeon Master.
//!
//! Each module turns a byte slice into typed values and back. Nothing here opens a file or knows a
//! rule of the game. What a reader does not interpret it keeps, so that a file is written back
//! unchanged, and a bad file is an [`Error`] that names the part and the offset.

pub mod animation;
mod archive;
mod bytes;
mod checksum;
pub mod codec;
pub mod dungeon;
mod error;
pub mod ftl;
pub mod graphics;
mod identify;
mod image;
mod packed;
pub mod save;
pub mod song;
mod sound;
pub mod tng;

pub use bytes::ByteOrder;
pub use checksum::Checksum;
pub use error::{Error, Result};
pub use identify::{Kind, checksums, identify, release, sha256};
pub use image::{ColourDepth, Image, Palette};
pub use sound::Sound;
