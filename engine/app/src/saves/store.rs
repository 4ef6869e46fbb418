//! One dungeon's saves, in a folder.
//!
//! A save is never written over. Each gets a new name, so whatever happens while saving, and
//! however many copies of the program are running, those that were there are still whole.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use chrono::DateTime;
use torchlit_assets::failure::{Failure, InFile};

use super::companion::{self, CompanionFile};
use super::entry::Entry;
use super::name::Name;
use super::{Companion, SaveFile, SaveKind, SaveSlot, Standing, order, tidying};
use crate::host::Host;

/// Far more than the format can hold.
const MAX_SAVE: u64 = 64 << 20;

pub struct SaveStore {
    host: Rc<dyn Host>,
    folder: PathBuf,
    /// Where this dungeon's saves went while it was known by another name.
    others: Vec<PathBuf>,
    /// The saves that lie with the game's own files, perhaps in a ZIP. These are only ever read.
    originals: Vec<(PathBuf, Vec<u8>)>,
    /// What has been read of ours, which do not change.
    known: RefCell<HashMap<PathBuf, Rc<Entry>>>,
}

impl SaveStore {
    pub fn new(host: Rc<dyn Host>, folder: PathBuf, originals: Vec<(PathBuf, Vec<u8>)>) -> Self {
        Self {
            host,
            folder,
            others: Vec::new(),
            originals,
            known: RefCell::default(),
        }
    }

    /// The saves of the game whose folder has this name.
    pub fn of_other_game(&self, name: &str) -> Self {
        let folder = self.host.home().saves.join(name);
        Self::new(Rc::clone(&self.host), folder, Vec::new())
    }

    pub fn with_other_folder(mut self, folder: PathBuf) -> Self {
        self.others
            .extend((folder != self.folder).then_some(folder));
        self
    }

    /// That of its folder, which stands for its dungeon.
    pub fn name(&self) -> String {
        let name = self.folder.file_name().unwrap_or_default();
        name.to_string_lossy().into_owned()
    }

    fn folders(&self) -> impl Iterator<Item = &PathBuf> {
        [&self.folder].into_iter().chain(&self.others)
    }

    /// The saves that lie with the game's own files.
    pub fn originals(&self) -> impl Iterator<Item = &(PathBuf, Vec<u8>)> {
        self.originals.iter()
    }

    /// The folder, for telling the player.
    pub fn location(&self) -> PathBuf {
        self.folder.clone()
    }

    /// From the newest to the oldest.
    pub fn slots(&self) -> Vec<SaveSlot> {
        self.entries().iter().map(|it| it.slot.clone()).collect()
    }

    pub fn has(&self, slot: &SaveSlot) -> bool {
        self.original(&slot.path).is_some()
            || (self.folders().any(|it| slot.path.parent() == Some(it))
                && self.host.modified(&slot.path).is_some())
    }

    pub fn read(&self, slot: &SaveSlot) -> Result<SaveFile, Failure> {
        match self.original(&slot.path) {
            Some(save) => Ok(with_companion(&*self.host, &slot.path, save)),
            None => read_save(&*self.host, &slot.path),
        }
    }

    /// Adds a save, and only then removes those of its game that are no longer needed.
    pub fn add(
        &self,
        kind: SaveKind,
        game: u32,
        save: &[u8],
        with: &Companion,
    ) -> Result<SaveSlot, Failure> {
        let (entries, now) = (self.entries(), self.host.now().timestamp());
        let name = Name {
            number: entries.iter().filter_map(|it| it.number).max().unwrap_or(0) + 1,
            kind,
            game,
            crc32: Some(crc32fast::hash(save)),
        };
        let mut standing = with.standing.clone().unwrap_or_default();
        standing.after = order::to_come_after(&entries, now);
        let old = make_room(name, &mut standing, &entries);
        let with = Companion {
            standing: Some(standing),
            dungeon: self.name(),
            ..with.clone()
        };
        let file = CompanionFile::new(crc32fast::hash(save), now, with);
        let json = serde_json::to_vec(&file).in_file(&self.folder)?;
        let path = self.write(name, save, &json).in_file(&self.folder)?;
        // Failing to tidy loses nothing, so it is not reported.
        for old in old.iter().filter(|it| self.is_as_it_was(it)) {
            let _ = self.remove(&old.slot);
        }
        Ok(SaveSlot::at(&path))
    }

    /// A save that has a name is never tidied away.
    pub fn set_name(&self, slot: &SaveSlot, name: &str) -> Result<(), Failure> {
        self.refuse_originals(slot)?;
        let (host, save) = (&*self.host, self.read(slot)?.save);
        let mut file = (CompanionFile::beside(host, &slot.path).filter(|it| it.belongs_to(&save)))
            .unwrap_or_else(|| {
                let date = host.modified(&slot.path).unwrap_or(host.now());
                CompanionFile::new(
                    crc32fast::hash(&save),
                    date.timestamp(),
                    Companion::default(),
                )
            });
        file.content.name = name.trim().to_owned();
        let path = companion::path_beside(&slot.path);
        self.known.borrow_mut().remove(&slot.path);
        host.replace(&path, &serde_json::to_vec(&file).in_file(&path)?)
            .in_file(&path)
    }

    /// Keeps an input script beside a save, and tells where.
    pub fn attach_inputs(&self, slot: &SaveSlot, script: &str) -> Result<PathBuf, Failure> {
        let path = slot.path.with_extension("txt");
        self.host.replace(&path, script.as_bytes()).in_file(&path)?;
        Ok(path)
    }

    pub fn remove(&self, slot: &SaveSlot) -> Result<(), Failure> {
        self.refuse_originals(slot)?;
        self.host.remove(&slot.path).in_file(&slot.path)?;
        self.known.borrow_mut().remove(&slot.path);
        let _ = self.host.remove(&companion::path_beside(&slot.path));
        Ok(())
    }

    /// Writes a save under the name that the DOS game looks for, and tells where.
    pub fn export(&self, save: &[u8]) -> Result<PathBuf, Failure> {
        let path = self.folder.join("for-dos").join("DMSAVE.DAT");
        let previous = self.host.read(&path, MAX_SAVE);
        if let Some(previous) = previous.ok().filter(|previous| previous != save) {
            let backup = path.with_extension("BAK");
            self.host.replace(&backup, &previous).in_file(&backup)?;
        }
        self.host.replace(&path, save).in_file(&path)?;
        Ok(path)
    }

    fn entries(&self) -> Vec<Rc<Entry>> {
        let (host, mut known) = (&*self.host, self.known.borrow_mut());
        let mut files = Vec::from_iter(self.folders().flat_map(|it| host.files_in(it)));
        files.retain(|path| is_save(path));
        files.sort();
        let mut entries = Vec::from_iter(files.into_iter().map(|path| match Name::of(&path) {
            Some(name) => Rc::clone(
                (known.entry(path)).or_insert_with_key(|path| Entry::ours(host, path, name).into()),
            ),
            None => {
                let save = host.read(&path, MAX_SAVE).unwrap_or_default();
                Entry::brought(host, &path, &save).into()
            }
        }));
        entries.extend(self.originals.iter().map(|(path, _)| {
            Entry::brought(host, path, &self.original(path).unwrap_or_default()).into()
        }));
        order::newest_first(entries, host.now().timestamp())
    }

    /// As it is now if it is a file by itself, since the DOS game may have written it meanwhile.
    fn original(&self, path: &Path) -> Option<Vec<u8>> {
        let (_, found) = self.originals.iter().find(|(at, _)| at == path)?;
        Some(
            self.host
                .read(path, MAX_SAVE)
                .unwrap_or_else(|_| found.clone()),
        )
    }

    fn refuse_originals(&self, slot: &SaveSlot) -> Result<(), Failure> {
        if self.originals.iter().any(|(path, _)| *path == slot.path) {
            let cause = "it is one of the game's own files, which are left alone";
            return Err(Failure::in_file(&slot.path, cause));
        }
        Ok(())
    }

    /// Not named in another window, nor replaced by hand, since it was first read.
    fn is_as_it_was(&self, entry: &Entry) -> bool {
        let file = self.read(&entry.slot);
        let is =
            file.is_ok_and(|it| it.companion.standing.is_some() && it.companion.name.is_empty());
        if !is {
            self.known.borrow_mut().remove(&entry.slot.path);
        }
        is
    }

    fn write(&self, mut name: Name, save: &[u8], companion: &[u8]) -> io::Result<PathBuf> {
        loop {
            let path = self.folder.join(format!("{name}.sav"));
            let beside = companion::path_beside(&path);
            // The companion goes first: it claims the name, and no save is ever seen without it.
            match self.host.create(&beside, companion) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => name.number += 1,
                claimed => {
                    claimed?;
                    let written = self.host.create(&path, save);
                    written.inspect_err(|_| drop(self.host.remove(&beside)))?;
                    return Ok(path);
                }
            }
        }
    }
}

/// The saves that may go once this one is there. It takes over what only they could tell.
fn make_room(name: Name, standing: &mut Standing, entries: &[Rc<Entry>]) -> Vec<Rc<Entry>> {
    let new = Rc::new(Entry::about_to_be(name, standing.clone()));
    let of_game = entries.iter().filter(|it| it.slot.game == Some(name.game));
    let saves = Vec::from_iter([&new].into_iter().chain(of_game));
    let old = tidying::dispensable(&saves);
    let mut staying: HashSet<&String> = saves.iter().map(|it| &it.id).collect();
    old.iter().for_each(|it| _ = staying.remove(&it.id));
    let orphans = old.iter().flat_map(|it| it.passes());
    (standing.passes).extend(orphans.filter(|id| staying.contains(id)).cloned());
    old.into_iter().cloned().collect()
}

/// Reads a save from anywhere, with its companion if it has one.
pub fn read_save(host: &dyn Host, path: &Path) -> Result<SaveFile, Failure> {
    let save = host.read(path, MAX_SAVE).in_file(path)?;
    Ok(with_companion(host, path, save))
}

fn with_companion(host: &dyn Host, path: &Path, save: Vec<u8>) -> SaveFile {
    let file = CompanionFile::<Companion>::beside(host, path).filter(|it| it.belongs_to(&save));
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

fn is_save(path: &Path) -> bool {
    let name = SaveSlot::at(path).file_name().to_ascii_lowercase();
    let ending = [".sav", ".dat", ".bak"].iter().any(|it| name.ends_with(it));
    ending && !name.starts_with('.')
}
