//! Where a search looks.

use std::path::{Path, PathBuf};

use super::MAX_FOLDERS_DOWN;

/// A file, a folder or a container, which may itself lie in a container.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub(super) path: PathBuf,
    pub(super) folders_down: usize,
    pub(super) opens_containers: bool,
}

impl Place {
    /// All that is there, with what its containers hold.
    pub fn whole(path: impl Into<PathBuf>) -> Self {
        Self {
            path: path.into(),
            folders_down: MAX_FOLDERS_DOWN,
            opens_containers: true,
        }
    }

    /// The files that lie loose in a folder. With 0, none of its folders is entered.
    pub fn loose(folder: impl Into<PathBuf>, folders_down: usize) -> Self {
        Self {
            path: folder.into(),
            folders_down,
            opens_containers: false,
        }
    }

    /// Whether a file is here, or on the way here.
    pub fn wants(&self, file: &Path) -> bool {
        let is_near = |rest: &Path| rest.iter().count() <= self.folders_down + 1;
        self.opens(file) || file.strip_prefix(&self.path).is_ok_and(is_near)
    }

    pub(super) fn opens(&self, container: &Path) -> bool {
        self.path.starts_with(container)
            || self.opens_containers && container.starts_with(&self.path)
    }
}
