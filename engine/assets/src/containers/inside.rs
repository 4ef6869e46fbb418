//! What the reader of a container hands its files to.

use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};

use super::budget::{MAX_FILE, MAX_INNER_ARCHIVE, Stop};
use super::format::START;
use super::search::Search;
use super::{Format, Found, is_clutter};
use crate::failure::Failure;

const LONGEST_NAME: usize = 300;

/// A container's name for a file, as a path that cannot lead out of a folder on any system.
pub fn safe_path(name: &str) -> PathBuf {
    let safe = |it: char| {
        if it.is_control() || it == ':' {
            '_'
        } else {
            it
        }
    };
    let name: String = name.chars().take(LONGEST_NAME).map(safe).collect();
    let parts = name.split(['/', '\\']);
    let path: PathBuf = parts.filter(|it| !["", ".", ".."].contains(it)).collect();
    if path.as_os_str().is_empty() {
        "_".into()
    } else {
        path
    }
}

pub(super) struct Inside<'s, 'a> {
    search: &'s mut Search<'a>,
    pub path: &'s Path,
    level: usize,
}

impl<'s, 'a> Inside<'s, 'a> {
    pub fn new(search: &'s mut Search<'a>, path: &'s Path, level: usize) -> Self {
        Self {
            search,
            path,
            level,
        }
    }

    pub fn is_outermost(&self) -> bool {
        self.level == 1
    }

    /// Refuses the container at once if what it says that it holds is too much.
    pub fn afford(&self, entries: usize, bytes: u64) -> Result<(), Stop> {
        // The containers beside one of the outermost may still be worth reading.
        let stop = if self.is_outermost() {
            Stop::Refused
        } else {
            Stop::Ended
        };
        self.search
            .budget
            .less(entries, bytes)
            .map(drop)
            .map_err(stop)
    }

    pub fn spend(&mut self, entries: usize, bytes: u64) -> Result<(), Stop> {
        self.search.proceed()?;
        self.search.budget.spend(entries, bytes)
    }

    /// Says how many files are going to be handed over.
    pub fn expect(&self, files: usize) {
        if self.is_outermost() {
            self.search.progress.expect(files);
        }
    }

    /// The path of the file of this name, if it is to be read.
    pub fn wanted(&self, name: &str) -> Option<PathBuf> {
        let name = safe_path(name);
        let path = self.path.join(&name);
        let is_wanted = self.search.places.iter().any(|place| place.wants(&path));
        (is_wanted && !name.iter().any(is_clutter)).then_some(path)
    }

    /// Takes a file, of the size that the container states if it states one.
    pub fn file(
        &mut self,
        path: PathBuf,
        size: Option<u64>,
        content: Result<impl Read, Stop>,
    ) -> Result<(), Stop> {
        self.search.proceed()?;
        let outcome = content.and_then(|content| self.unpack(size, content));
        if self.is_outermost() {
            self.search.progress.step();
        }
        if let Ok(Found::File(bytes)) = &outcome
            && self.search.opens(&path)
            && let source = &mut Cursor::new(bytes)
            && let Ok(Some(format)) = Format::of(source)
        {
            return self.search.container(path, format, source, self.level + 1);
        }
        let outcome = outcome.map(|found| match found {
            Found::File(bytes) if bytes.len() as u64 > MAX_FILE => Found::TooLarge,
            found => found,
        });
        self.search.report(path, outcome)
    }

    fn unpack(&mut self, size: Option<u64>, content: impl Read) -> Result<Found, Stop> {
        let mut bytes = Vec::new();
        let outcome = read(size, content, &mut bytes);
        // A decoder may do a large file's work before it gives its first byte, or its error.
        let least = if matches!(outcome, Ok(true)) {
            0
        } else {
            MAX_FILE
        };
        self.spend(0, least.max(bytes.len() as u64))?;
        match outcome {
            Ok(true) => Ok(Found::File(bytes)),
            Ok(false) => Ok(Found::TooLarge),
            Err(error) => Err(Stop::Damaged(Failure::new(format!(
                "it cannot be unpacked ({error})"
            )))),
        }
    }
}

/// Tells whether the file was small enough to be read. The stated size may be false.
fn read(size: Option<u64>, mut content: impl Read, bytes: &mut Vec<u8>) -> io::Result<bool> {
    content.by_ref().take(START).read_to_end(bytes)?;
    let limit = match Format::by_start(bytes) {
        Some(Format::Floppy(_)) => MAX_FILE,
        // A program may be a ZIP that unpacks itself.
        None if !bytes.starts_with(b"MZ") => MAX_FILE,
        _ => MAX_INNER_ARCHIVE,
    };
    let most = size.unwrap_or(limit);
    if most > limit {
        return Ok(false);
    }
    bytes.try_reserve_exact(size.unwrap_or(0) as usize)?;
    let rest = most.saturating_sub(bytes.len() as u64);
    content.by_ref().take(rest).read_to_end(bytes)?;
    // Reading on to the end is what checks the checksum.
    let is_all = content.read(&mut [0])? == 0;
    match size {
        Some(size) if !is_all || size != bytes.len() as u64 => {
            Err(io::Error::other("its size is not what the archive says"))
        }
        _ => Ok(is_all),
    }
}
