//! A dungeon that is kept as a folder of text.

use std::fs;
use std::path::{Path, PathBuf};

use torchlit_assets::failure::Failure;
use torchlit_formats::dungeon::Dungeon;
use torchlit_workshop::dungeon_text;
use torchlit_workshop::dungeon_text::source::MOST_TEXT;

use super::read_at_most;

/// The folder of text that a path means, if it is a folder or one of the text files in one.
pub fn folder_of(path: &Path) -> Option<&Path> {
    if path.is_dir() {
        return Some(path);
    }
    path.parent().filter(|_| is_text(path))
}

/// Compiles the dungeon in a folder, whatever the letter case of its file names.
pub fn pack_dungeon(folder: &Path) -> Result<Dungeon, Failure> {
    let read = |name: &str| {
        let file = fs::File::open(folder.join(name)).or_else(|missing| {
            let mut entries = fs::read_dir(folder)?.flatten();
            let entry = entries.find(|entry| entry.file_name().eq_ignore_ascii_case(name));
            fs::File::open(entry.ok_or(missing)?.path())
        })?;
        read_at_most(file, MOST_TEXT as u64)
    };
    dungeon_text::pack(read).map_err(|mistake| Failure::from(mistake).within(folder))
}

/// The text files of the folder that a path means.
pub fn files_of(path: &Path) -> Vec<PathBuf> {
    let entries = folder_of(path).and_then(|folder| fs::read_dir(folder.join(".")).ok());
    let paths = entries.into_iter().flatten().flatten().map(|it| it.path());
    paths.filter(|path| is_text(path)).collect()
}

fn is_text(path: &Path) -> bool {
    (path.extension()).is_some_and(|ending| ending.eq_ignore_ascii_case("toml"))
}
