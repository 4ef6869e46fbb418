//! The search itself: through folders, and into the containers that it comes to.

use std::collections::{HashSet, VecDeque};
use std::ffi::OsStr;
use std::io::{self, Read, SeekFrom};
use std::path::{Path, PathBuf};

use super::budget::{Budget, MAX_FILE, MAX_NESTING, Stop};
use super::inside::Inside;
use super::{Format, Node, Place, Progress, Source, Tree, readers};
use crate::failure::Failure;

/// What a search came to. A container follows the files that it holds.
#[derive(Debug, PartialEq, Eq)]
pub enum Found {
    File(Vec<u8>),
    Container(Format),
    /// Too large to be of use, and so left unread.
    TooLarge,
    /// It is damaged, or missing.
    Unreadable(Failure),
    /// It may be sound, but cannot be read here.
    Refused(Failure),
}

/// Hands `visit` everything at the places: the nearest loose files first, in order of name, and
/// then what is in containers. It fails if it could not go on to the end.
pub fn search(
    tree: &dyn Tree,
    places: &[Place],
    progress: &Progress,
    mut visit: impl FnMut(PathBuf, Found),
) -> Result<(), Failure> {
    progress.restart();
    let mut search = Search {
        places,
        progress,
        budget: Budget::FULL,
        visit: &mut visit,
    };
    match search.all(tree) {
        Ok(()) => Ok(()),
        Err(Stop::Ended(failure) | Stop::Damaged(failure) | Stop::Refused(failure)) => Err(failure),
    }
}

/// Hidden files, and the shadow copies that macOS adds to an archive.
pub fn is_clutter(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".") || name.eq_ignore_ascii_case("__MACOSX")
}

pub(super) struct Search<'a> {
    pub places: &'a [Place],
    pub progress: &'a Progress,
    pub budget: Budget,
    pub visit: &'a mut dyn FnMut(PathBuf, Found),
}

impl Search<'_> {
    fn all(&mut self, tree: &dyn Tree) -> Result<(), Stop> {
        let mut files = Vec::new();
        // The nearest files come first, so it is worth reading those that were listed in time.
        let listed = (self.places.iter()).try_for_each(|place| self.list(tree, place, &mut files));
        let mut seen = HashSet::new();
        files.retain(|path| seen.insert(path.clone()));
        self.progress.expect(files.len());

        let mut containers = Vec::new();
        for path in files {
            self.proceed()?;
            match self.loose_file(tree, &path) {
                Ok(Found::Container(format)) => containers.push((path, format)),
                Ok(found) => {
                    if let Found::File(bytes) = &found {
                        self.budget.spend(0, bytes.len() as u64)?;
                    }
                    (self.visit)(path, found);
                    self.progress.step();
                }
                Err(error) => self.unreadable(path, error),
            }
        }
        listed?;
        for (path, format) in containers {
            match tree.open(&path) {
                Ok(mut source) => self.container(path, format, &mut *source, 1)?,
                Err(error) => self.unreadable(path, error),
            }
            self.progress.step();
        }
        Ok(())
    }

    fn list(
        &mut self,
        tree: &dyn Tree,
        place: &Place,
        files: &mut Vec<PathBuf>,
    ) -> Result<(), Stop> {
        let root = &place.path;
        match tree.node(root) {
            Ok(Node::Folder) => return self.list_folder(tree, place, files),
            Ok(Node::File) => files.push(root.clone()),
            Ok(Node::Other) => self.unreadable(root.clone(), io::Error::other("this is no file")),
            Err(error) => match root
                .ancestors()
                .find_map(|it| Some((it, tree.node(it).ok()?)))
            {
                Some((container, Node::File)) => files.push(container.to_owned()),
                _ => self.unreadable(root.clone(), error),
            },
        }
        Ok(())
    }

    fn list_folder(
        &mut self,
        tree: &dyn Tree,
        place: &Place,
        files: &mut Vec<PathBuf>,
    ) -> Result<(), Stop> {
        let mut waiting = VecDeque::from([(place.path.clone(), place.folders_down)]);
        while let Some((folder, down)) = waiting.pop_front() {
            self.proceed()?;
            let mut paths = match tree.list(&folder, self.budget.entries + 1) {
                Ok(paths) => paths,
                Err(error) if folder == place.path => {
                    self.unreadable(folder, error);
                    break;
                }
                Err(_) => continue,
            };
            self.budget.spend(paths.len(), 0)?;
            paths.retain(|path| !path.file_name().is_some_and(is_clutter));
            paths.sort();
            for path in paths {
                match tree.node(&path) {
                    Ok(Node::Folder) => waiting.extend(down.checked_sub(1).map(|it| (path, it))),
                    Ok(Node::File) => files.push(path),
                    Ok(Node::Other) | Err(_) => {}
                }
            }
        }
        Ok(())
    }

    fn loose_file(&self, tree: &dyn Tree, path: &Path) -> io::Result<Found> {
        let mut source = tree.open(path)?;
        if self.opens(path)
            && let Some(format) = Format::of(&mut *source)?
        {
            return Ok(Found::Container(format));
        }
        let size = source.seek(SeekFrom::End(0))?;
        if size > MAX_FILE {
            return Ok(Found::TooLarge);
        }
        let mut bytes = Vec::with_capacity(size as usize);
        source.rewind()?;
        source.take(size).read_to_end(&mut bytes)?;
        Ok(Found::File(bytes))
    }

    /// `level` is 1 for a container that lies in none.
    pub fn container(
        &mut self,
        path: PathBuf,
        format: Format,
        source: &mut dyn Source,
        level: usize,
    ) -> Result<(), Stop> {
        let outcome = if level > MAX_NESTING {
            let cause =
                format!("this {format} lies inside {MAX_NESTING} others, which is the limit");
            let advice = "Unpack the outer archive, and name the folder.";
            Err(Stop::Refused(Failure::new(cause).advise(advice)))
        } else {
            readers::read(format, source, &mut Inside::new(self, &path, level))
        };
        self.report(path, outcome.map(|()| Found::Container(format)))
    }

    /// Passes on only what ends the whole search.
    pub fn report(&mut self, path: PathBuf, outcome: Result<Found, Stop>) -> Result<(), Stop> {
        let found = match outcome {
            Ok(found) => found,
            Err(Stop::Damaged(failure)) => Found::Unreadable(Failure::in_file(&path, failure)),
            Err(Stop::Refused(failure)) => Found::Refused(Failure::in_file(&path, failure)),
            Err(ended) => return Err(ended),
        };
        (self.visit)(path, found);
        Ok(())
    }

    pub fn opens(&self, container: &Path) -> bool {
        self.places.iter().any(|place| place.opens(container))
    }

    pub fn proceed(&self) -> Result<(), Stop> {
        match self.progress.is_cancelled() {
            true => Err(Stop::Ended(Failure::new("the search was stopped"))),
            false => Ok(()),
        }
    }

    fn unreadable(&mut self, path: PathBuf, error: io::Error) {
        let failure = Failure::in_file(&path, error);
        (self.visit)(path, Found::Unreadable(failure));
    }
}
