//! One dungeon's saves, in a folder.
//!
//! A save is never written over. Each gets a new name, so whatever happens while saving, and
//! however many copies of the program are running, those that were there are still whole.

mod companion;
mod name;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use chrono::{DateTime, Local, Utc};

use super::files::{UNFINISHED, create_atomically};
use super::{read_file, write_atomically};
use crate::app::{Companion, Kind, Shelf, Slot, Stored};
use crate::failure::{Failure, InFile};
use companion::CompanionFile;
use name::Name;

/// After this long, no running copy can still be writing an unfinished file.
const ABANDONED: Duration = Duration::from_hours(24);

/// How many saves of a kind are kept for each game, if there is a limit.
fn kept(kind: Kind) -> Option<usize> {
    match kind {
        Kind::Automatic => Some(8),
        Kind::Quick => Some(3),
        Kind::Peril => Some(2),
        Kind::Manual | Kind::Rescue | Kind::Brought => None,
    }
}

#[derive(Clone, Debug)]
pub struct SaveFolder {
    folder: PathBuf,
    /// The saves that lie with the game's own files, perhaps in a ZIP. These are only ever read.
    originals: Vec<(PathBuf, Vec<u8>)>,
}

impl SaveFolder {
    pub fn new(folder: PathBuf, originals: Vec<(PathBuf, Vec<u8>)>) -> Self {
        Self { folder, originals }
    }

    fn files(&self) -> impl Iterator<Item = PathBuf> + use<> {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        entries.map(|entry| entry.path())
    }

    fn write(&self, mut name: Name, save: &[u8], companion: &[u8]) -> io::Result<PathBuf> {
        fs::create_dir_all(&self.folder)?;
        loop {
            let path = self.folder.join(format!("{name}.sav"));
            // The companion goes first: it claims the name, and no save is ever seen without it.
            match create_atomically(&CompanionFile::path(&path), companion) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => name.number += 1,
                claimed => {
                    claimed?;
                    create_atomically(&path, save).inspect_err(|_| {
                        let _ = fs::remove_file(CompanionFile::path(&path));
                    })?;
                    return Ok(path);
                }
            }
        }
    }

    /// Failing to tidy loses nothing, so it is not reported.
    fn tidy(&self, newest: &Slot) {
        let alike = |slot: &&Slot| (slot.kind, slot.game) == (newest.kind, newest.game);
        let limit = kept(newest.kind).unwrap_or(usize::MAX);
        for old in self.slots().iter().filter(alike).skip(limit) {
            let _ = self.remove(old);
        }
        for path in self.files().filter(|path| is_abandoned(path)) {
            let _ = fs::remove_file(path);
        }
    }
}

impl Shelf for SaveFolder {
    fn location(&self) -> PathBuf {
        std::path::absolute(&self.folder).unwrap_or_else(|_| self.folder.clone())
    }

    fn slots(&self) -> Vec<Slot> {
        let mut saves: Vec<_> = (self.files().filter(|path| is_save(path)))
            .map(|path| (Name::of(&path), path))
            .collect();
        saves.sort_by_cached_key(|(name, path)| (Reverse(name.map(|it| it.number)), path.clone()));
        saves.extend(self.originals.iter().map(|(path, _)| (None, path.clone())));
        let slot = |(name, path): (Option<Name>, PathBuf)| Slot {
            path,
            kind: name.map_or(Kind::Brought, |name| name.kind),
            game: name.map(|name| name.game),
        };
        saves.into_iter().map(slot).collect()
    }

    fn read(&self, slot: &Slot) -> Result<Stored, Failure> {
        match self.originals.iter().find(|(path, _)| *path == slot.path) {
            Some((path, save)) => Ok(with_companion(path, save.clone())),
            None => read_save(&slot.path),
        }
    }

    fn add(&self, kind: Kind, game: u32, save: &[u8], with: &Companion) -> Result<Slot, Failure> {
        let numbers = self
            .files()
            .filter_map(|path| Some(Name::of(&path)?.number));
        let number = numbers.max().unwrap_or(0) + 1;
        let companion =
            serde_json::to_vec(&CompanionFile::new(save, with)).in_file(&self.folder)?;
        let path = self.write(Name { number, kind, game }, save, &companion);
        let slot = Slot {
            path: path.in_file(&self.folder)?,
            kind,
            game: Some(game),
        };
        self.tidy(&slot);
        Ok(slot)
    }

    fn attach_inputs(&self, slot: &Slot, script: &str) -> Result<PathBuf, Failure> {
        let path = slot.path.with_extension("txt");
        write_atomically(&path, script.as_bytes()).map(|()| path)
    }

    fn remove(&self, slot: &Slot) -> Result<(), Failure> {
        if self.originals.iter().any(|(path, _)| *path == slot.path) {
            let cause = "it is one of the game's own files, which are left alone";
            return Err(Failure::in_file(&slot.path, cause));
        }
        fs::remove_file(&slot.path).in_file(&slot.path)?;
        let _ = fs::remove_file(CompanionFile::path(&slot.path));
        Ok(())
    }

    fn export(&self, save: &[u8]) -> Result<PathBuf, Failure> {
        let folder = self.location().join("for-dos");
        fs::create_dir_all(&folder).in_file(&folder)?;
        let path = folder.join("DMSAVE.DAT");
        if let Ok(previous) = read_file(&path) {
            write_atomically(&path.with_extension("BAK"), &previous)?;
        }
        write_atomically(&path, save)?;
        Ok(path)
    }
}

/// Reads a save from anywhere, with its companion if it has one.
pub fn read_save(path: &Path) -> Result<Stored, Failure> {
    Ok(with_companion(path, read_file(path)?))
}

fn with_companion(path: &Path, save: Vec<u8>) -> Stored {
    let file = CompanionFile::beside(path, &save);
    let date: Option<DateTime<Utc>> = match &file {
        Some(file) => DateTime::from_timestamp(file.saved_at, 0),
        None => path
            .metadata()
            .and_then(|it| it.modified())
            .ok()
            .map(Into::into),
    };
    let local = |date: DateTime<Utc>| date.with_timezone(&Local).format("%F %R").to_string();
    Stored {
        save,
        companion: file.map(|file| file.content).unwrap_or_default(),
        date: date.map(local).unwrap_or_default(),
    }
}

fn file_name(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default();
    name.to_string_lossy().to_ascii_lowercase()
}

fn is_save(path: &Path) -> bool {
    let name = file_name(path);
    let ending = [".sav", ".dat", ".bak"].iter().any(|it| name.ends_with(it));
    ending && !name.starts_with('.') && path.is_file()
}

fn is_abandoned(path: &Path) -> bool {
    let age = || path.metadata().ok()?.modified().ok()?.elapsed().ok();
    file_name(path).starts_with(UNFINISHED) && age().is_some_and(|age| age > ABANDONED)
}
