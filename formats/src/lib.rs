//! Readers and writers for the files of Dungeon Master, and for Dungeon Keeper's thing lists.
//!
//! Each module turns a byte slice into typed values and back. Nothing here opens a file or knows a
//! rule of the game. What a reader does not interpret it keeps, so that a file is written back
//! unchanged, and a bad file is an [`Error`] that names the part and the offset. A dungeon or a
//! save that the original plays in spite of a [`Flaw`] is mended as it is read.
//!
//! | File | Module |
//! |---|---|
//! | DUNGEON.DAT | [`dungeon`] |
//! | GRAPHICS.DAT | [`graphics`] |
//! | DMSAVE.DAT, and the saves of the Atari ST and the Amiga | [`save`] |
//! | HCSB.HTC, the hints for Chaos Strikes Back | [`hints`] |
//! | SONG.DAT | [`song`] |
//! | TITLE and END | [`animation`] |
//! | FTL containers | [`ftl`] |
//! | Dungeon Keeper's `.tng` | [`tng`] |
//! | Floppy images: ST, IMG, MSA, STX and ADF | [`disk`] |
//!
//! [`identify()`] says which of them a file is, and [`codec`] has their codings for use alone.
//!
//! ```
//! use torchlit_formats::dungeon::{Dungeon, Map};
//! use torchlit_formats::{Kind, identify};
//!
//! let file = Dungeon { maps: vec![Map::new(8, 8)], ..Dungeon::default() }.write()?;
//! assert_eq!(identify(&file), Some(Kind::Dungeon));
//!
//! let error = Dungeon::read(&file[..100]).unwrap_err();
//! assert_eq!(error.to_string(), "map data at offset 76: cut short: needs 64 bytes, has 24");
//! # Ok::<(), torchlit_formats::Error>(())
//! ```

#![warn(missing_docs)]

pub mod animation;
mod archive;
mod bytes;
mod checksum;
pub mod codec;
mod csbwin;
pub mod disk;
pub mod dungeon;
mod error;
mod flaw;
pub mod ftl;
pub mod graphics;
pub mod hints;
mod identify;
mod image;
mod packed;
pub mod save;
pub mod song;
mod sound;
pub mod tng;

pub use bytes::ByteOrder;
pub use checksum::{Checksum, sha256};
pub use error::{Error, Result};
pub use flaw::Flaw;
pub use identify::{Kind, checksums, flaws, identify, release, release_by_hash};
pub use image::{ColourDepth, Image, Palette};
pub use sound::Sound;
