//! The player's disks, as something to search.

use std::fs::{self, File};
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};

use torchlit_assets::containers::{Format, Found, Node, Place, Progress, Source, Tree, search};
use torchlit_assets::failure::Failure;

use super::read_file;

pub struct Disk;

impl Tree for Disk {
    fn node(&self, path: &Path) -> io::Result<Node> {
        Ok(match fs::metadata(path)? {
            found if found.is_dir() => Node::Folder,
            found if found.is_file() => Node::File,
            _ => Node::Other,
        })
    }

    fn list(&self, folder: &Path, most: usize) -> io::Result<Vec<PathBuf>> {
        let entries = fs::read_dir(folder)?.take(most).flatten();
        Ok(entries.map(|entry| entry.path()).collect())
    }

    fn open(&self, file: &Path) -> io::Result<Box<dyn Source + '_>> {
        Ok(Box::new(BufReader::new(File::open(file)?)))
    }
}

/// The one name of a file or a folder. If it goes on into a container, that part is not checked.
pub fn full_path(path: &Path) -> io::Result<PathBuf> {
    true_name(path).or_else(|error| {
        let container = path.ancestors().find(|it| container_at(it).is_some());
        let inside = container.and_then(|it| Some((it, path.strip_prefix(it).ok()?)));
        let (container, rest) = inside.ok_or(error)?;
        Ok(true_name(container)?.join(rest))
    })
}

/// On Windows a canonical name begins with `\\?\`, and some virtual drives cannot give one.
fn true_name(path: &Path) -> io::Result<PathBuf> {
    match cfg!(windows) {
        true => path.metadata().and_then(|_| std::path::absolute(path)),
        false => path.canonicalize(),
    }
}

pub fn container_at(path: &Path) -> Option<Format> {
    // Opening a pipe would take its first bytes.
    let mut source = path.is_file().then(|| Disk.open(path).ok())??;
    Format::of(&mut *source).ok()?
}

/// Reads a file, even one that lies in a container. None if it is a folder, there or anywhere.
pub fn read_anywhere(path: &Path) -> Result<Option<Vec<u8>>, Failure> {
    if path.is_dir() {
        return Ok(None);
    }
    if path.exists() || full_path(path).is_err() {
        return read_file(path).map(Some);
    }
    let missing = Failure::in_file(path, "there is no such file in the container");
    let mut outcome = Err(missing);
    let around = Place::loose(path.parent().unwrap_or(path), 1);
    search(
        &Disk,
        &[around],
        &Progress::default(),
        |at, found| match found {
            Found::File(bytes) if at == path => outcome = Ok(Some(bytes)),
            Found::Unreadable(it) | Found::Refused(it)
                if path.starts_with(&at) && outcome.is_err() =>
            {
                outcome = Err(it);
            }
            _ if at.starts_with(path) => outcome = Ok(None),
            _ => {}
        },
    )?;
    outcome
}
