//! Checksums, and the record of them that a reader keeps.

use sha2::{Digest, Sha256};

use crate::{Error, Flaw, Result};

/// One checksum of a file, and what the data gives for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Checksum {
    /// What it covers.
    pub part: &'static str,
    /// The value in the file.
    pub stored: u16,
    /// The value that the data gives.
    pub actual: u16,
}

impl Checksum {
    /// Whether the two agree.
    pub fn is_right(&self) -> bool {
        self.stored == self.actual
    }
}

/// Notes each checksum and each flaw that a reader comes to.
pub(crate) struct Audit {
    pub seen: Vec<Checksum>,
    pub flaws: Vec<Flaw>,
    stops: bool,
}

impl Audit {
    /// Makes a wrong checksum an error.
    pub fn strict() -> Self {
        Self {
            seen: Vec::new(),
            flaws: Vec::new(),
            stops: true,
        }
    }

    /// Lets the reader go on to the later checksums.
    pub fn survey() -> Self {
        Self {
            seen: Vec::new(),
            flaws: Vec::new(),
            stops: false,
        }
    }

    /// Reads a piece that begins `start` bytes into the file, and restates its flaws and its error.
    pub fn within<T>(
        &mut self,
        piece: &str,
        start: usize,
        read: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let earlier = std::mem::take(&mut self.flaws);
        let outcome = read(self);
        let found = std::mem::replace(&mut self.flaws, earlier);
        self.flaws
            .extend(found.into_iter().map(|flaw| flaw.within(piece, start)));
        outcome.map_err(|error| error.within(piece, start))
    }

    pub fn verify(
        &mut self,
        part: &'static str,
        offset: usize,
        stored: u16,
        actual: u16,
    ) -> Result<()> {
        self.seen.push(Checksum {
            part,
            stored,
            actual,
        });
        if stored == actual || !self.stops {
            return Ok(());
        }
        let problem = format!("the checksum is {stored:#06X}, but the data gives {actual:#06X}");
        Err(Error::damaged(part, offset, problem))
    }
}

/// The sum of all bytes, modulo 65,536.
pub(crate) fn byte_sum(bytes: &[u8]) -> u16 {
    (bytes.iter()).fold(0, |sum, &byte| sum.wrapping_add(byte.into()))
}

/// A file's SHA-256, in lower-case hexadecimal.
pub fn sha256(bytes: &[u8]) -> String {
    Sha256::digest(bytes)
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect()
}
