//! The limits of a search, and why one stops.

use std::fmt::Display;

use crate::failure::Failure;

const MEGABYTE: u64 = 1 << 20;
pub const MAX_FOLDERS_DOWN: usize = 6;
/// A floppy image in a ZIP in a 7z is three deep.
pub(super) const MAX_NESTING: usize = 3;
/// The games' largest file is 0.5 MB, and a floppy image is at most 3 MB.
pub const MAX_FILE: u64 = 4 * MEGABYTE;
/// An archive inside another is held in memory while it is gone through.
pub(super) const MAX_INNER_ARCHIVE: u64 = 64 * MEGABYTE;
/// These two leave room for 500 floppies of the largest kind, each in a ZIP of its own.
const MAX_ENTRIES: usize = 100_000;
const MAX_TOTAL: u64 = 2048 * MEGABYTE;

pub(super) const LOCKED: &str = "it is locked with a password";

/// Why a container was not read to its end.
pub(super) enum Stop {
    Damaged(Failure),
    /// It may be sound, but cannot be read here.
    Refused(Failure),
    /// The whole search is over.
    Ended(Failure),
}

impl Stop {
    pub fn damaged(what: impl Display, cause: impl Display) -> Self {
        let cause = format!("this {what} is damaged or incomplete ({cause})");
        Self::Damaged(Failure::new(cause).advise("Download or copy it again."))
    }

    /// For what another program could unpack.
    pub fn unpack_it(cause: impl Display) -> Self {
        let failure = Failure::new(cause.to_string());
        Self::Refused(failure.advise("Unpack it, and name the folder."))
    }
}

/// What a search may still do.
#[derive(Clone, Copy)]
pub(super) struct Budget {
    pub entries: usize,
    bytes: u64,
}

impl Budget {
    pub const FULL: Self = Self {
        entries: MAX_ENTRIES,
        bytes: MAX_TOTAL,
    };

    pub fn spend(&mut self, entries: usize, bytes: u64) -> Result<(), Stop> {
        *self = self.less(entries, bytes).map_err(Stop::Ended)?;
        Ok(())
    }

    pub fn less(self, entries: usize, bytes: u64) -> Result<Self, Failure> {
        let left = (self.entries.checked_sub(entries)).zip(self.bytes.checked_sub(bytes));
        let (entries, bytes) = left.ok_or_else(|| {
            let limit = format!("{MAX_ENTRIES} files or {} MB", MAX_TOTAL / MEGABYTE);
            Failure::new(format!("too much to search: the limit is {limit}"))
                .advise("Name a folder or an archive that holds less.")
        })?;
        Ok(Self { entries, bytes })
    }
}
