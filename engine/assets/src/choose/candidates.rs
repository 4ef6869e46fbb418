//! Collecting the files that might be a game's.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use torchlit_formats::{Kind, identify, sha256};

use super::candidate::{Candidate, Description, describe, kind_by_name};
use super::{Location, Wanted};
use crate::containers::{Format, Found, Node, Place, Progress, Tree, search};
use crate::failure::Failure;

/// So much is kept from the search. What is needed beyond it is read a second time.
const MAX_KEPT: usize = 8 << 20;

/// What the path that the player gave turned out to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Named {
    Folder,
    File,
    Container(Format),
}

pub struct Candidates<'a> {
    pub(super) tree: &'a dyn Tree,
    pub(super) progress: &'a Progress,
    pub(super) wanted: Wanted,
    pub(super) named: PathBuf,
    pub(super) named_is: Named,
    /// The search has come to it, or to something in it.
    pub(super) has_seen_named: bool,
    /// The pictures that a remembered game goes with.
    pub(super) named_pictures: Option<PathBuf>,
    pub(super) files: Vec<Candidate>,
    /// The files that would have been of use, and why they are not.
    pub(super) faults: Vec<(Option<Kind>, Failure)>,
    /// Why the search did not reach its end.
    pub(super) cut_short: Option<Failure>,
    /// By hash, as is the next, since a collection holds the same files many times.
    pub(super) kept: HashMap<String, Vec<u8>>,
    described: HashMap<String, Result<Option<Description>, Failure>>,
    seen: HashSet<PathBuf>,
    room: usize,
}

impl<'a> Candidates<'a> {
    pub fn new(tree: &'a dyn Tree, progress: &'a Progress, wanted: Wanted) -> Self {
        Self {
            tree,
            progress,
            wanted,
            named: PathBuf::new(),
            named_is: Named::Folder,
            has_seen_named: false,
            named_pictures: None,
            files: Vec::new(),
            faults: Vec::new(),
            cut_short: None,
            kept: HashMap::new(),
            described: HashMap::new(),
            seen: HashSet::new(),
            room: MAX_KEPT,
        }
    }

    /// Searches what the player has named: a folder, a container, or a file and its neighbours.
    pub fn look_at(&mut self, path: &Path) -> Result<(), Failure> {
        self.named = path.to_owned();
        self.gather(&[Place::whole(path)]);
        let folder = match self.named_is {
            Named::File => path.parent().unwrap_or(path),
            Named::Folder | Named::Container(_) => path,
        };
        self.check_named()?;
        let mut places = Vec::from_iter(above_data(folder));
        if self.named_is == Named::File {
            places.insert(0, Place::loose(folder, 1));
        }
        self.gather(&places);
        Ok(())
    }

    /// Searches things that were named together, as if their folder held nothing else.
    pub fn look_among(&mut self, paths: &[PathBuf]) {
        let mut folders = paths.iter().take(1).flat_map(|it| it.ancestors().skip(1));
        let shared = folders.find(|folder| paths.iter().all(|it| it.starts_with(folder)));
        self.named = shared.unwrap_or(Path::new("")).to_owned();
        let places = paths
            .iter()
            .map(Place::whole)
            .chain(above_data(&self.named));
        self.gather(&Vec::from_iter(places));
    }

    pub fn named(&self) -> &Path {
        &self.named
    }

    /// Looks where a game was found before, and for what has been put beside its pictures since.
    pub fn look_again(&mut self, location: &Location) -> Result<(), Failure> {
        self.named = location.dungeon.clone();
        self.named_pictures = Some(location.pictures.clone());
        self.look_also([location], &[]);
        [&location.dungeon, &location.pictures]
            .into_iter()
            .try_for_each(|path| {
                let is_there = self.files.iter().any(|file| file.path == *path);
                let gone = || Failure::in_file(path, "it is no longer there");
                match is_there {
                    true => Ok(()),
                    false => Err(self.fault_of(path).unwrap_or_else(gone)),
                }
            })
    }

    /// Adds games that are known, and loose files, to make up for what was named.
    pub fn look_also<'l>(
        &mut self,
        known: impl IntoIterator<Item = &'l Location>,
        loose: &[PathBuf],
    ) {
        let mut places = Vec::new();
        let known = known.into_iter().flat_map(Location::places);
        for place in known.chain(loose.iter().map(Place::whole)) {
            if !places.contains(&place) {
                places.push(place);
            }
        }
        self.gather(&places);
    }

    /// Those of the named files that Chaos Strikes Back's utility disk has.
    pub fn parts_of_campaign(&self) -> Vec<PathBuf> {
        use super::candidate::Content::{Campaign, Hints};
        let named = self
            .files
            .iter()
            .filter(|it| it.path.starts_with(&self.named));
        let parts = named.filter(|it| matches!(it.content, Campaign(_) | Hints));
        parts.map(|it| it.path.clone()).collect()
    }

    /// Whether something was named that other pictures or another dungeon could make a game of.
    pub fn is_worth_completing(&self) -> bool {
        let is_named = |path: &Path| path.starts_with(&self.named);
        let mut named = self
            .files
            .iter()
            .filter(|file| is_named(&file.path))
            .peekable();
        let is_faulty = |kind| {
            let mut faults = self.faults.iter().filter(|it| it.0 == Some(kind));
            faults.any(|(_, fault)| fault.file.as_deref().is_some_and(is_named))
        };
        // A dungeon and pictures that came together were not meant for any others.
        named.peek().is_some()
            && !is_faulty(Kind::Graphics)
            && !(is_faulty(Kind::Dungeon) && named.any(|file| file.edition().is_some()))
    }

    pub(super) fn fault_of(&self, path: &Path) -> Option<Failure> {
        let mut faults = self.faults.iter().map(|(_, fault)| fault);
        let fault = faults.find(|it| it.file.as_ref().is_some_and(|it| path.starts_with(it)));
        fault.cloned()
    }

    fn gather(&mut self, places: &[Place]) {
        if places.is_empty() {
            return;
        }
        let outcome = search(self.tree, places, self.progress, |path, found| {
            self.take(path, found)
        });
        // The nearest files come first, so a search that was cut short may have found enough.
        self.cut_short = self.cut_short.take().or(outcome.err());
    }

    fn take(&mut self, path: PathBuf, found: Found) {
        let is_named = path == self.named;
        self.has_seen_named |= path.starts_with(&self.named);
        if is_named {
            self.named_is = match found {
                Found::Container(format) => Named::Container(format),
                _ => Named::File,
            };
        }
        match found {
            Found::File(bytes) => self.add_file(path, bytes),
            Found::TooLarge if is_named => {
                let cause = "it is too large for a game's file, and is no archive or floppy image";
                self.faults.push((None, Failure::in_file(&path, cause)));
            }
            Found::Container(_) | Found::TooLarge => {}
            Found::Unreadable(fault) | Found::Refused(fault) => {
                // A file that was remembered may be gone, and the game still be whole without it.
                let is_there = self.is_in_container(&path) || self.tree.node(&path).is_ok();
                self.faults
                    .push((kind_by_name(&path).filter(|_| is_there), fault));
            }
        }
    }

    fn add_file(&mut self, path: PathBuf, bytes: Vec<u8>) {
        let by_name = kind_by_name(&path);
        let Some(kind) = identify(&bytes).or(by_name) else {
            return;
        };
        let is_medium = matches!(kind, Kind::Song | Kind::Animation);
        if is_medium && self.wanted.without_media || !self.seen.insert(path.clone()) {
            return;
        }
        let hash = sha256(&bytes);
        // A file that is past recognising is described as its name says, which may differ.
        let described = self.described.entry(format!("{kind} {hash}"));
        let Description {
            content,
            is_original,
        } = match described.or_insert_with(|| describe(kind, &bytes, &hash)) {
            Ok(Some(description)) => description.clone(),
            Ok(None) => return,
            Err(fault) => {
                return self
                    .faults
                    .push((Some(kind), Failure::in_file(&path, fault.clone())));
            }
        };
        if bytes.len() <= self.room && !self.kept.contains_key(&hash) {
            self.room -= bytes.len();
            self.kept.insert(hash.clone(), bytes);
        }
        self.files.push(Candidate {
            has_usual_name: by_name == Some(kind),
            is_in_container: self.is_in_container(&path),
            path,
            hash,
            content,
            is_original,
        });
    }

    pub(super) fn is_in_container(&self, path: &Path) -> bool {
        let nearest = path
            .ancestors()
            .skip(1)
            .find_map(|it| self.tree.node(it).ok());
        nearest == Some(Node::File)
    }
}

/// The title, the ending and the saved game lie beside the folder of the data.
pub(super) fn above_data(folder: &Path) -> Option<Place> {
    let above = folder.parent().filter(|_| is_data_folder(folder));
    above.map(|it| Place::loose(it, 0))
}

pub(super) fn is_data_folder(folder: &Path) -> bool {
    let name = folder.file_name().unwrap_or_default();
    name.eq_ignore_ascii_case("DATA") || name.eq_ignore_ascii_case("EUDATA")
}
