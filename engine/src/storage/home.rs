//! The player's own folders.

use std::path::{Path, PathBuf};

use directories::ProjectDirs;

use crate::failure::Failure;

/// Where settings and saves go. The folders are made when something is first written.
#[derive(Clone, Debug)]
pub struct Home {
    pub settings: PathBuf,
    pub saves: PathBuf,
    pub screenshots: PathBuf,
}

impl Home {
    /// `TORCHLIT_HOME` if it is set, and otherwise the platform's usual folders.
    pub fn find() -> Result<Self, Failure> {
        if let Some(home) = std::env::var_os("TORCHLIT_HOME").filter(|home| !home.is_empty()) {
            return Ok(Self::at(Path::new(&home)));
        }
        let usual = ProjectDirs::from("", "", "Torchlit").ok_or_else(|| {
            Failure::new("there is no home folder to keep saves in")
                .advise("Set TORCHLIT_HOME to a folder of your choice.")
        })?;
        Ok(Self {
            settings: usual.config_dir().to_owned(),
            saves: usual.data_dir().join("saves"),
            screenshots: usual.data_dir().join("screenshots"),
        })
    }

    pub fn at(folder: &Path) -> Self {
        Self {
            settings: folder.to_owned(),
            saves: folder.join("saves"),
            screenshots: folder.join("screenshots"),
        }
    }
}
