//! Going through folders, archives and floppy images, within one budget.
//!
//! A path goes on into a container as if that were a folder: `all.7z/STX/dm.stx/DUNGEON.DAT`.

mod budget;
mod format;
mod inside;
mod place;
mod progress;
mod readers;
mod search;
mod seven_zip;
mod streams;
#[cfg(test)]
mod tests;
mod tree;
mod zip;

pub use budget::{MAX_FILE, MAX_FOLDERS_DOWN};
pub use format::{Foreign, Format};
pub use inside::safe_path;
pub use place::Place;
pub use progress::Progress;
pub use search::{Found, is_clutter, search};
pub use tree::{InMemory, Node, Source, Tree};
