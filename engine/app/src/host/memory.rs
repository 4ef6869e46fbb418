//! A host whose files are in memory and whose clock stands still: for tests, and for a save that has
//! nowhere else to go.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use chrono::{DateTime, NaiveDateTime, Utc};
use torchlit_assets::containers::InMemory;
use torchlit_assets::failure::Failure;

use super::{Home, Host, Listed, Work};

/// Its bytes, and when they were written.
type File = (Vec<u8>, DateTime<Utc>);

pub struct MemoryHost {
    home: Home,
    pub files: RefCell<BTreeMap<PathBuf, File>>,
    pub clock: Cell<DateTime<Utc>>,
    /// Nothing can be written.
    pub is_full: Cell<bool>,
    /// Work on the files waits for [`finish_work`](Self::finish_work).
    pub is_slow: Cell<bool>,
    work: RefCell<Vec<Work>>,
}

impl MemoryHost {
    pub fn new() -> Rc<Self> {
        Rc::new(Self {
            home: Home::at(Path::new("home")),
            files: RefCell::default(),
            clock: Cell::new(DateTime::from_timestamp(1_800_000_000, 0).unwrap()),
            is_full: Cell::new(false),
            is_slow: Cell::new(false),
            work: RefCell::default(),
        })
    }

    pub fn finish_work(&self) {
        let files = self.files.borrow();
        let tree = InMemory::from_iter(files.iter().map(|(path, file)| (path, &file.0[..])));
        self.work.take().into_iter().for_each(|work| work(&tree));
    }

    #[cfg(test)]
    pub fn put(&self, path: impl AsRef<Path>, bytes: impl AsRef<[u8]>) {
        self.replace(path.as_ref(), bytes.as_ref()).unwrap();
    }

    #[cfg(test)]
    pub fn get(&self, path: impl AsRef<Path>) -> Vec<u8> {
        self.read(path.as_ref(), u64::MAX).unwrap()
    }

    #[cfg(test)]
    pub fn text(&self, path: impl AsRef<Path>) -> String {
        String::from_utf8(self.get(path)).unwrap()
    }
}

impl Host for MemoryHost {
    fn home(&self) -> &Home {
        &self.home
    }

    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        match self.files.borrow().get(path) {
            Some((bytes, _)) if bytes.len() as u64 > limit => Err(ErrorKind::FileTooLarge.into()),
            Some((bytes, _)) => Ok(bytes.clone()),
            None => Err(ErrorKind::NotFound.into()),
        }
    }

    fn create(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        if self.files.borrow().contains_key(path) {
            return Err(ErrorKind::AlreadyExists.into());
        }
        self.replace(path, bytes)
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        if self.is_full.get() {
            return Err(ErrorKind::StorageFull.into());
        }
        let file = (bytes.to_vec(), self.now());
        self.files.borrow_mut().insert(path.to_owned(), file);
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        let removed = self.files.borrow_mut().remove(path);
        removed.map(drop).ok_or(ErrorKind::NotFound.into())
    }

    fn files_in(&self, folder: &Path) -> Vec<PathBuf> {
        let files = self.files.borrow();
        let within = files.keys().filter(|path| path.parent() == Some(folder));
        within.cloned().collect()
    }

    fn folders_in(&self, folder: &Path) -> Vec<PathBuf> {
        let files = self.files.borrow();
        let above = files.keys().flat_map(|path| path.ancestors().skip(1));
        let within = BTreeSet::from_iter(above.filter(|path| path.parent() == Some(folder)));
        within.into_iter().map(Path::to_owned).collect()
    }

    fn modified(&self, path: &Path) -> Option<DateTime<Utc>> {
        let files = self.files.borrow();
        let first = files.range(path.to_owned()..).next();
        let (_, &(_, modified)) = first.filter(|(name, _)| name.starts_with(path))?;
        Some(modified)
    }

    fn now(&self) -> DateTime<Utc> {
        self.clock.get()
    }

    fn local_time(&self, moment: DateTime<Utc>) -> NaiveDateTime {
        moment.naive_utc()
    }

    fn full_path(&self, path: &Path) -> io::Result<PathBuf> {
        match (self.files.borrow().keys()).any(|it| it.starts_with(path) || path.starts_with(it)) {
            true => Ok(path.to_owned()),
            false => Err(ErrorKind::NotFound.into()),
        }
    }

    fn with_files(&self, work: Work) {
        self.work.borrow_mut().push(work);
        if !self.is_slow.get() {
            self.finish_work();
        }
    }

    fn browse(&self, _: Option<&Path>) -> Result<Vec<Listed>, Failure> {
        Ok(Vec::new())
    }
}
