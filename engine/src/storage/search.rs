//! Going through the files of a folder or a ZIP, within limits.

use std::collections::VecDeque;
use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{BufReader, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use torchlit_assets::failure::{Failure, InFile};
use zip::ZipArchive;

use super::files::{read_at_most, read_file};

/// How many folders down a search goes.
pub const MAX_DEPTH: usize = 6;
const MAX_ENTRIES: usize = 20_000;
/// The game's largest file is 0.4 MB. Anything over this is passed by unread.
const MAX_FILE: u64 = 4 << 20;
const MAX_TOTAL: u64 = 512 << 20;

/// A file that a search came to.
#[derive(Debug)]
pub struct Found {
    /// Inside a ZIP, this goes on from the ZIP's path as if that were a folder.
    pub path: PathBuf,
    pub bytes: Result<Vec<u8>, Failure>,
}

pub fn is_zip(path: &Path) -> bool {
    let mut start = [0; 4];
    path.is_file()
        && File::open(path).is_ok_and(|mut file| file.read_exact(&mut start).is_ok())
        && matches!(&start, b"PK\x03\x04" | b"PK\x05\x06")
}

/// Hands files to a visitor, and fails once it has seen too much.
pub struct Search<Visitor> {
    visit: Visitor,
    entries: usize,
    bytes: u64,
    /// The ZIPs that were seen in folders. They are not opened unless the caller asks.
    pub zips: Vec<PathBuf>,
    /// The files that were too large to be the game's.
    pub oversized: Vec<PathBuf>,
}

impl<Visitor: FnMut(Found)> Search<Visitor> {
    pub fn new(visit: Visitor) -> Self {
        Self {
            visit,
            entries: 0,
            bytes: 0,
            zips: Vec::new(),
            oversized: Vec::new(),
        }
    }

    /// Visits the nearest files first, in order of name. A `depth` of 0 enters no subfolder.
    pub fn folder(&mut self, root: &Path, depth: usize) -> Result<(), Failure> {
        let mut waiting = VecDeque::from([(root.to_owned(), depth)]);
        while let Some((folder, depth)) = waiting.pop_front() {
            let listing = match fs::read_dir(&folder) {
                Ok(listing) => listing,
                Err(cause) if folder == root => return Err(Failure::in_file(root, cause)),
                Err(_) => continue,
            };
            let mut paths = Vec::new();
            for entry in listing.flatten() {
                self.count(root, 1, 0)?;
                if !is_clutter(&entry.file_name()) {
                    paths.push(entry.path());
                }
            }
            paths.sort();
            for path in paths {
                if path.is_dir() {
                    waiting.extend(depth.checked_sub(1).map(|depth| (path, depth)));
                } else {
                    self.file(root, path)?;
                }
            }
        }
        Ok(())
    }

    fn file(&mut self, root: &Path, path: PathBuf) -> Result<(), Failure> {
        // Opening a pipe would wait for ever.
        let Some(file) = fs::metadata(&path).ok().filter(fs::Metadata::is_file) else {
            return Ok(());
        };
        if is_zip(&path) {
            self.zips.push(path);
        } else if file.len() <= MAX_FILE {
            self.count(root, 0, file.len())?;
            let bytes = read_file(&path);
            (self.visit)(Found { path, bytes });
        } else {
            self.oversized.push(path);
        }
        Ok(())
    }

    pub fn zip(&mut self, zip: &Path) -> Result<(), Failure> {
        let mut file = BufReader::new(File::open(zip).in_file(zip)?);
        // The library reads a whole directory before it tells how long that is.
        if zip64_entries(&mut file).is_some_and(|entries| entries > MAX_ENTRIES as u64) {
            return Err(too_much(zip));
        }
        let mut archive = ZipArchive::new(file).map_err(|cause| {
            Failure::in_file(zip, format!("this ZIP is damaged or incomplete ({cause})"))
                .advise("Download or copy it again.")
        })?;
        self.count(zip, archive.len(), 0)?;
        for index in 0..archive.len() {
            let Ok(entry) = archive.by_index_raw(index) else {
                continue;
            };
            let name = entry.mangled_name().unwrap_or_default();
            if entry.is_dir() || name.iter().any(is_clutter) {
                continue;
            }
            if entry.size() > MAX_FILE {
                self.oversized.push(zip.join(name));
                continue;
            }
            drop(entry);
            let path = zip.join(name);
            let bytes = (archive.by_index(index).in_file(&path))
                .and_then(|entry| read_at_most(entry, MAX_FILE).in_file(&path));
            let spent = bytes.as_ref().map_or(MAX_FILE, |bytes| bytes.len() as u64);
            self.count(zip, 0, spent)?;
            (self.visit)(Found { path, bytes });
        }
        Ok(())
    }

    fn count(&mut self, root: &Path, entries: usize, bytes: u64) -> Result<(), Failure> {
        self.entries += entries;
        self.bytes += bytes;
        if self.entries <= MAX_ENTRIES && self.bytes <= MAX_TOTAL {
            return Ok(());
        }
        Err(too_much(root))
    }
}

fn too_much(root: &Path) -> Failure {
    let megabytes = MAX_TOTAL >> 20;
    let cause = format!("too much to search: the limit is {MAX_ENTRIES} files or {megabytes} MB");
    Failure::in_file(root, cause).advise("Name a folder or ZIP that holds less.")
}

/// How many entries a ZIP declares, if it has the extension that allows more than 65,535.
fn zip64_entries(file: &mut (impl Read + Seek)) -> Option<u64> {
    /// The records at the end, and the longest comment after them.
    const TAIL: u64 = 66_000;
    const ENTRIES_OFFSET: usize = 32;
    let length = file.seek(SeekFrom::End(0)).ok()?;
    file.seek(SeekFrom::Start(length.saturating_sub(TAIL)))
        .ok()?;
    let tail = read_at_most(file, TAIL).ok()?;
    let locator = tail.windows(4).rposition(|mark| mark == b"PK\x06\x07")?;
    let record = (tail[..locator].windows(4)).rposition(|mark| mark == b"PK\x06\x06")?;
    let entries = tail.get(record + ENTRIES_OFFSET..)?.first_chunk()?;
    Some(u64::from_le_bytes(*entries))
}

/// Hidden files, and the shadow copies that macOS adds to a ZIP.
fn is_clutter(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".") || name.eq_ignore_ascii_case("__MACOSX")
}
