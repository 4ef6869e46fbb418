//! A dungeon that is kept as a folder of text.

use std::path::{Path, PathBuf};
use std::{fs, io};

use torchlit_assets::failure::Failure;
use torchlit_formats::dungeon::Dungeon;
use torchlit_workshop::dungeon_text::{self, Verdict};
use torchlit_workshop::form::source::MOST_TEXT;

use super::read_at_most;

/// The folder of text that a path means, if it is a folder or one of the text files in one.
pub fn folder_of(path: &Path) -> Option<&Path> {
    if path.is_dir() {
        return Some(path);
    }
    path.parent().filter(|_| is_text(path))
}

/// The text files of the folder that a path means.
pub fn files_of(path: &Path) -> Vec<PathBuf> {
    let entries = folder_of(path).and_then(|folder| fs::read_dir(folder.join(".")).ok());
    let paths = entries.into_iter().flatten().flatten().map(|it| it.path());
    paths.filter(|path| is_text(path)).collect()
}

pub fn pack_dungeon(folder: &Path) -> Result<Dungeon, Failure> {
    dungeon_text::pack(|name| read(folder, name)).map_err(|failure| failure.within(folder))
}

pub fn check_dungeon(folder: &Path) -> Verdict {
    let files = files_of(&folder.join(dungeon_text::MANIFEST));
    let names = files.iter().filter_map(|path| path.file_name()?.to_str());
    let mut verdict = dungeon_text::check_text(|name| read(folder, name), names);
    for finding in verdict.mistakes.iter_mut().chain(&mut verdict.doubts) {
        *finding = std::mem::take(finding).within(folder);
    }
    verdict
}

/// Whatever the letter case of its name.
fn read(folder: &Path, name: &str) -> io::Result<Vec<u8>> {
    let file = fs::File::open(folder.join(name)).or_else(|missing| {
        let mut entries = fs::read_dir(folder.join("."))?.flatten();
        let entry = entries.find(|entry| entry.file_name().eq_ignore_ascii_case(name));
        fs::File::open(entry.ok_or(missing)?.path())
    })?;
    read_at_most(file, MOST_TEXT as u64)
}

fn is_text(path: &Path) -> bool {
    (path.extension()).is_some_and(|ending| ending.eq_ignore_ascii_case("toml"))
}
