//! Opening the game that the command line names.

use std::path::Path;

use torchlit_assets::choose::{self, Wanted};
use torchlit_assets::failure::{Failure, InFile};
use torchlit_assets::game_files::GameFiles;
use torchlit_assets::label::Label;
use torchlit_formats::dungeon::Dungeon;
use torchlit_formats::{Kind, identify};

use super::disk::{Disk, full_path};
use super::{read_file, text_folder};

/// The game at `path`, or the built-in adventure, with another dungeon if one is given.
pub fn open_game(
    path: Option<&Path>,
    dungeon: Option<&Path>,
    wanted: Wanted,
) -> Result<GameFiles, Failure> {
    let dungeon = dungeon.map(read_dungeon).transpose()?;
    match path {
        Some(path) => choose::open(&Disk, &full_path(path).in_file(path)?, dungeon, wanted),
        None => torchlit_adventure::files(dungeon),
    }
}

fn read_dungeon(path: &Path) -> Result<(Dungeon, String), Failure> {
    if let Some(folder) = text_folder::folder_of(path) {
        let mut dungeon = text_folder::pack_dungeon(folder)?;
        let name = choose::saves_name(&dungeon.write().in_file(path)?);
        Label::stamp(&mut dungeon);
        return Ok((dungeon, name));
    }
    let bytes = read_file(path)?;
    match identify(&bytes) {
        Some(Kind::Save) => {
            Err(Failure::in_file(path, "this is a saved game").advise("Open it with --load."))
        }
        Some(kind) if kind != Kind::Dungeon => Err(Failure::in_file(
            path,
            format!("this is no dungeon, but a file of kind {kind}"),
        )),
        _ => {
            let dungeon = Dungeon::read(&bytes).in_file(path)?;
            let name = Label::of(&dungeon).saves_name();
            Ok((dungeon, name.unwrap_or_else(|| choose::saves_name(&bytes))))
        }
    }
}
