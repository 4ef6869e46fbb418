//! The built-in adventure. Its sources are compiled in, and packed like anyone else's.

#[cfg(test)]
mod tests;

use std::io::ErrorKind;

use torchlit_formats::dungeon::Dungeon;
use torchlit_formats::graphics::{Font, Graphics};

use crate::failure::Failure;
use crate::tools::{self, dungeon_text};

pub const NAME: &str = "The Cold Beacon";

type Folder = &'static [(&'static str, &'static [u8])];

pub static DUNGEON: Folder = include!(concat!(env!("OUT_DIR"), "/dungeon.rs"));
pub static GRAPHICS: Folder = include!(concat!(env!("OUT_DIR"), "/graphics.rs"));

pub fn dungeon() -> Result<Dungeon, Failure> {
    let read = |wanted: &str| {
        let file = DUNGEON.iter().find(|(name, _)| *name == wanted);
        file.map(|(_, bytes)| bytes.to_vec())
            .ok_or(ErrorKind::NotFound.into())
    };
    dungeon_text::pack(read).map_err(Failure::new)
}

pub fn graphics() -> Result<Graphics, Failure> {
    tools::graphics::pack(GRAPHICS.iter().copied())
}

/// Its font alone, without the time that packing every picture takes.
pub fn font() -> Result<Font, Failure> {
    let wanted = |name: &str| name == tools::graphics::MANIFEST || name.starts_with("695-");
    let graphics =
        tools::graphics::pack(GRAPHICS.iter().copied().filter(|(name, _)| wanted(name)))?;
    graphics.font().map_err(Failure::new)
}
