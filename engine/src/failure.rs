//! What the player is told when something cannot be done.

use std::fmt::Display;
use std::path::Path;

/// A finished message: it names the file and the cause, and where it can, what to do.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Failure(String);

impl Failure {
    pub fn new(message: impl Display) -> Self {
        Self(message.to_string())
    }

    pub fn in_file(path: &Path, cause: impl Display) -> Self {
        Self(format!("{}: {cause}", path.display()))
    }

    /// Adds a line that says what to do about it.
    pub fn advise(self, advice: impl Display) -> Self {
        Self(format!("{}\n{advice}", self.0))
    }
}

/// Names the file that an error is about.
pub trait InFile<T> {
    fn in_file(self, path: &Path) -> Result<T, Failure>;
}

impl<T, E: Display> InFile<T> for Result<T, E> {
    fn in_file(self, path: &Path) -> Result<T, Failure> {
        self.map_err(|cause| Failure::in_file(path, cause))
    }
}
