//! The one error of every reader and writer.

use std::fmt::Display;

/// The result of reading or writing a file.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a file could not be read or written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The bytes break the rules of their format.
    #[error("{part} at offset {offset}: {problem}")]
    Damaged {
        /// The part of the file, such as `map 3`.
        part: String,
        /// Where, in bytes from the start of the file, or of the unpacked data if `part` says so.
        offset: usize,
        /// What is wrong there.
        problem: String,
    },
    /// The file is of a kind that is recognised but cannot be read. The text names the kind.
    #[error("this is {0}, which is not supported")]
    Unsupported(String),
    /// A value that the format cannot hold.
    #[error("{part}: {problem}")]
    Invalid {
        /// The value, such as `map 3`.
        part: String,
        /// Why it cannot be stored.
        problem: String,
    },
}

impl Error {
    pub(crate) fn damaged(part: impl Display, offset: usize, problem: impl Display) -> Self {
        Self::Damaged {
            part: part.to_string(),
            offset,
            problem: problem.to_string(),
        }
    }

    pub(crate) fn invalid(part: impl Display, problem: impl Display) -> Self {
        Self::Invalid {
            part: part.to_string(),
            problem: problem.to_string(),
        }
    }

    /// Restates an error from a piece that begins `start` bytes into a larger file.
    pub(crate) fn within(self, piece: impl Display, start: usize) -> Self {
        match self {
            Self::Damaged {
                part,
                offset,
                problem,
            } => Self::damaged(format!("{piece}, {part}"), start + offset, problem),
            Self::Invalid { part, problem } => Self::invalid(format!("{piece}, {part}"), problem),
            other => other,
        }
    }

    /// Restates a reader's check for values that are not in a file yet.
    pub(crate) fn unwritten(self) -> Self {
        match self {
            Self::Damaged { part, problem, .. } => Self::Invalid { part, problem },
            other => other,
        }
    }
}

/// Converts a count or a length for a field that holds at most `limit`.
pub(crate) fn fit<T: TryFrom<usize>>(value: usize, limit: usize, what: impl Display) -> Result<T> {
    T::try_from(value)
        .ok()
        .filter(|_| value <= limit)
        .ok_or_else(|| Error::invalid(what, format!("{value} is more than the {limit} that fit")))
}
