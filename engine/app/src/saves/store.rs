//! One dungeon's saves, in a folder.
//!
//! A save is never written over. Each gets a new name, so whatever happens while saving, and
//! however many copies of the program are running, those that were there are still whole.

use std::cmp::Reverse;
use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use chrono::DateTime;
use torchlit_assets::failure::{Failure, InFile};

use super::companion::CompanionFile;
use super::name::Name;
use super::{Companion, SaveFile, SaveKind, SaveSlot};
use crate::host::Host;

/// Far more than the format can hold.
const MAX_SAVE: u64 = 64 << 20;

/// How many saves of a kind are kept for each game, if there is a limit.
fn kept(kind: SaveKind) -> Option<usize> {
    match kind {
        SaveKind::Automatic => Some(8),
        SaveKind::Quick => Some(3),
        SaveKind::Peril => Some(2),
        SaveKind::Manual | SaveKind::Rescue | SaveKind::Brought => None,
    }
}

pub struct SaveStore {
    host: Rc<dyn Host>,
    folder: PathBuf,
    /// The saves that lie with the game's own files, perhaps in a ZIP. These are only ever read.
    originals: Vec<(PathBuf, Vec<u8>)>,
}

impl SaveStore {
    pub fn new(host: Rc<dyn Host>, folder: PathBuf, originals: Vec<(PathBuf, Vec<u8>)>) -> Self {
        Self {
            host,
            folder,
            originals,
        }
    }

    fn files(&self) -> impl Iterator<Item = PathBuf> + use<> {
        self.host.files_in(&self.folder).into_iter()
    }

    fn write(&self, mut name: Name, save: &[u8], companion: &[u8]) -> io::Result<PathBuf> {
        loop {
            let path = self.folder.join(format!("{name}.sav"));
            // The companion goes first: it claims the name, and no save is ever seen without it.
            match self.host.create(&CompanionFile::path(&path), companion) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => name.number += 1,
                claimed => {
                    claimed?;
                    self.host.create(&path, save).inspect_err(|_| {
                        let _ = self.host.remove(&CompanionFile::path(&path));
                    })?;
                    return Ok(path);
                }
            }
        }
    }

    /// Failing to tidy loses nothing, so it is not reported.
    fn tidy(&self, newest: &SaveSlot) {
        let alike = |slot: &&SaveSlot| (slot.kind, slot.game) == (newest.kind, newest.game);
        let limit = kept(newest.kind).unwrap_or(usize::MAX);
        for old in self.slots().iter().filter(alike).skip(limit) {
            let _ = self.remove(old);
        }
    }

    pub fn location(&self) -> PathBuf {
        self.folder.clone()
    }

    pub fn slots(&self) -> Vec<SaveSlot> {
        let mut saves: Vec<_> = (self.files().filter(|path| is_save(path)))
            .map(|path| (Name::of(&path), path))
            .collect();
        saves.sort_by_cached_key(|(name, path)| (Reverse(name.map(|it| it.number)), path.clone()));
        saves.extend(self.originals.iter().map(|(path, _)| (None, path.clone())));
        let slot = |(name, path): (Option<Name>, PathBuf)| SaveSlot {
            path,
            kind: name.map_or(SaveKind::Brought, |name| name.kind),
            game: name.map(|name| name.game),
        };
        saves.into_iter().map(slot).collect()
    }

    pub fn read(&self, slot: &SaveSlot) -> Result<SaveFile, Failure> {
        match self.originals.iter().find(|(path, _)| *path == slot.path) {
            Some((path, save)) => Ok(with_companion(&*self.host, path, save.clone())),
            None => read_save(&*self.host, &slot.path),
        }
    }

    pub fn add(
        &self,
        kind: SaveKind,
        game: u32,
        save: &[u8],
        with: &Companion,
    ) -> Result<SaveSlot, Failure> {
        let numbers = self
            .files()
            .filter_map(|path| Some(Name::of(&path)?.number));
        let number = numbers.max().unwrap_or(0) + 1;
        let companion =
            serde_json::to_vec(&CompanionFile::new(save, with, self.host.now().timestamp()))
                .in_file(&self.folder)?;
        let path = self.write(Name { number, kind, game }, save, &companion);
        let slot = SaveSlot {
            path: path.in_file(&self.folder)?,
            kind,
            game: Some(game),
        };
        self.tidy(&slot);
        Ok(slot)
    }

    pub fn attach_inputs(&self, slot: &SaveSlot, script: &str) -> Result<PathBuf, Failure> {
        let path = slot.path.with_extension("txt");
        self.host
            .replace(&path, script.as_bytes())
            .in_file(&path)
            .map(|()| path)
    }

    pub fn remove(&self, slot: &SaveSlot) -> Result<(), Failure> {
        if self.originals.iter().any(|(path, _)| *path == slot.path) {
            let cause = "it is one of the game's own files, which are left alone";
            return Err(Failure::in_file(&slot.path, cause));
        }
        self.host.remove(&slot.path).in_file(&slot.path)?;
        let _ = self.host.remove(&CompanionFile::path(&slot.path));
        Ok(())
    }

    pub fn export(&self, save: &[u8]) -> Result<PathBuf, Failure> {
        let folder = self.location().join("for-dos");
        let path = folder.join("DMSAVE.DAT");
        if let Ok(previous) = self.host.read(&path, MAX_SAVE) {
            let backup = path.with_extension("BAK");
            self.host.replace(&backup, &previous).in_file(&backup)?;
        }
        self.host.replace(&path, save).in_file(&path)?;
        Ok(path)
    }
}

/// Reads a save from anywhere, with its companion if it has one.
pub fn read_save(host: &dyn Host, path: &Path) -> Result<SaveFile, Failure> {
    Ok(with_companion(
        host,
        path,
        host.read(path, MAX_SAVE).in_file(path)?,
    ))
}

fn with_companion(host: &dyn Host, path: &Path, save: Vec<u8>) -> SaveFile {
    let file = CompanionFile::beside(host, path, &save);
    let date = match &file {
        Some(file) => DateTime::from_timestamp(file.saved_at, 0),
        None => host.modified(path),
    };
    let local = |date| host.local_time(date).format("%F %R").to_string();
    SaveFile {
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
    ending && !name.starts_with('.')
}
