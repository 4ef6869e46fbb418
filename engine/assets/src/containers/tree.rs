//! Where the player's files come from: a disk, or whatever was handed to a browser.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Cursor, ErrorKind, Read, Seek};
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub trait Source: Read + Seek {}

impl<T: Read + Seek> Source for T {}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Node {
    Folder,
    File,
    /// A pipe or a device, which might never end.
    Other,
}

/// Folders of named bytes. They are only read.
pub trait Tree {
    fn node(&self, path: &Path) -> io::Result<Node>;

    /// What lies directly in a folder, in any order, and no more than `most` of it.
    fn list(&self, folder: &Path, most: usize) -> io::Result<Vec<PathBuf>>;

    fn open(&self, file: &Path) -> io::Result<Box<dyn Source + '_>>;
}

/// Files by their paths. A folder is there if a file is in it.
#[derive(Clone, Debug, Default)]
pub struct InMemory(pub BTreeMap<PathBuf, Arc<[u8]>>);

impl InMemory {
    fn under(&self, folder: &Path) -> impl Iterator<Item = &Path> {
        let later = self.0.range(folder.to_owned()..);
        later.map_while(move |(path, _)| path.strip_prefix(folder).ok())
    }
}

impl<P: Into<PathBuf>, B: Into<Arc<[u8]>>> FromIterator<(P, B)> for InMemory {
    fn from_iter<I: IntoIterator<Item = (P, B)>>(files: I) -> Self {
        let files = files.into_iter();
        Self(files.map(|(path, it)| (path.into(), it.into())).collect())
    }
}

impl Tree for InMemory {
    fn node(&self, path: &Path) -> io::Result<Node> {
        match self.under(path).next() {
            Some(rest) if rest == Path::new("") => Ok(Node::File),
            Some(_) => Ok(Node::Folder),
            None => Err(ErrorKind::NotFound.into()),
        }
    }

    fn list(&self, folder: &Path, most: usize) -> io::Result<Vec<PathBuf>> {
        let names = self.under(folder).filter_map(|rest| rest.iter().next());
        let names = BTreeSet::from_iter(names).into_iter().take(most);
        Ok(names.map(|name| folder.join(name)).collect())
    }

    fn open(&self, file: &Path) -> io::Result<Box<dyn Source + '_>> {
        let bytes = self.0.get(file).ok_or(ErrorKind::NotFound)?;
        Ok(Box::new(Cursor::new(bytes)))
    }
}
