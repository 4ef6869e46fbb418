//! The built-in adventure. Its sources are compiled in, and packed like anyone else's.
//!
//! This crate is internal to Torchlit, and may change in any release.

pub mod music;

use std::io::ErrorKind;

use torchlit_assets::failure::Failure;
use torchlit_assets::game_files::GameFiles;
use torchlit_formats::Image;
use torchlit_formats::dungeon::Dungeon;
use torchlit_formats::graphics::{Font, Graphics};
use torchlit_workshop::{dungeon_text, graphics};

pub const NAME: &str = "The Cold Beacon";

/// The adventure changes between releases, and its saves must still be found.
pub const SAVES: &str = "the-cold-beacon";

type Sources = &'static [(&'static str, &'static [u8])];

pub static DUNGEON: Sources = include!(concat!(env!("OUT_DIR"), "/dungeon.rs"));
pub static GRAPHICS: Sources = include!(concat!(env!("OUT_DIR"), "/graphics.rs"));
/// The title, the entrance and the credits again, without the adventure's name.
static UNTITLED: Sources = include!(concat!(env!("OUT_DIR"), "/untitled.rs"));

const TITLE: u16 = 1;

/// All that is needed to play it or, with its pictures, another dungeon and the name of that.
pub fn files(other: Option<(Dungeon, String)>) -> Result<GameFiles, Failure> {
    let is_adventure = other.is_none();
    let (graphics, dungeon) = match other {
        Some(other) => (untitled(GRAPHICS.iter().copied())?, other),
        None => (graphics()?, (dungeon()?, SAVES.to_owned())),
    };
    Ok(GameFiles {
        built_in: true,
        is_adventure,
        ..GameFiles::new(graphics, dungeon)
    })
}

pub fn dungeon() -> Result<Dungeon, Failure> {
    let read = |wanted: &str| {
        let file = DUNGEON.iter().find(|(name, _)| *name == wanted);
        file.map(|(_, bytes)| bytes.to_vec())
            .ok_or(ErrorKind::NotFound.into())
    };
    dungeon_text::pack(read)
}

pub fn graphics() -> Result<Graphics, Failure> {
    graphics::pack(GRAPHICS.iter().copied())
}

/// Gannet Rock with nothing written on it and no boats, over which the ending is played.
pub fn seascape() -> Result<Image, Failure> {
    let manifest = GRAPHICS.iter().filter(|it| it.0 == graphics::MANIFEST);
    let pictures = untitled(manifest.copied())?;
    pictures.image(TITLE).map_err(Failure::new)
}

fn untitled(
    others: impl Iterator<Item = (&'static str, &'static [u8])>,
) -> Result<Graphics, Failure> {
    let number = |name: &'static str| name.split('-').next();
    let is_replaced = |name| UNTITLED.iter().any(|it| number(it.0) == number(name));
    let kept = others.filter(|it| !is_replaced(it.0));
    graphics::pack(kept.chain(UNTITLED.iter().copied()))
}

/// Its font alone, without the time that packing every picture takes.
pub fn font() -> Result<Font, Failure> {
    let wanted = |name: &str| name == graphics::MANIFEST || name.ends_with("-font.png");
    let graphics = graphics::pack(GRAPHICS.iter().copied().filter(|(name, _)| wanted(name)))?;
    graphics.font().map_err(Failure::new)
}
