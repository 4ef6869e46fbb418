//! The player's own folders and clock, as the program's host.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::Duration;
use std::{io, thread};

use chrono::{DateTime, Local, NaiveDateTime, Utc};
use directories::ProjectDirs;
use torchlit_app::host::{Home, Host, Listed, Work};
use torchlit_assets::failure::{Failure, InFile};

use super::files::{create_atomically, replace_atomically, sweep};
use super::{browse, disk, read_at_most};

/// An ordinary search is over in this time, and then needs no progress display.
const A_MOMENT: Duration = Duration::from_millis(150);

pub struct Desktop {
    home: Home,
}

impl Desktop {
    /// At `TORCHLIT_HOME` if it is set, and otherwise in the platform's usual folders.
    pub fn find() -> Result<Self, Failure> {
        if let Some(home) = std::env::var_os("TORCHLIT_HOME").filter(|home| !home.is_empty()) {
            let home = Path::new(&home);
            return Ok(Self::at(&std::path::absolute(home).in_file(home)?));
        }
        let usual = ProjectDirs::from("", "", "Torchlit").ok_or_else(|| {
            Failure::new("there is no home folder to keep saves in")
                .advise("Set TORCHLIT_HOME to a folder of your choice.")
        })?;
        let home = Home {
            settings: usual.config_dir().to_owned(),
            saves: usual.data_dir().join("saves"),
            screenshots: usual.data_dir().join("screenshots"),
            backups: usual.data_dir().join("backups"),
        };
        Ok(Self { home })
    }

    pub fn at(folder: &Path) -> Self {
        Self {
            home: Home::at(folder),
        }
    }
}

impl Host for Desktop {
    fn home(&self) -> &Home {
        &self.home
    }

    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        read_at_most(File::open(path)?, limit)
    }

    fn create(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        ready_folder_of(path)?;
        create_atomically(path, bytes)
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        ready_folder_of(path)?;
        replace_atomically(path, bytes)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }

    fn files_in(&self, folder: &Path) -> Vec<PathBuf> {
        contents(folder).filter(|it| it.is_file()).collect()
    }

    fn folders_in(&self, folder: &Path) -> Vec<PathBuf> {
        contents(folder).filter(|it| it.is_dir()).collect()
    }

    fn modified(&self, path: &Path) -> Option<DateTime<Utc>> {
        Some(path.metadata().ok()?.modified().ok()?.into())
    }

    fn now(&self) -> DateTime<Utc> {
        Utc::now()
    }

    fn local_time(&self, moment: DateTime<Utc>) -> NaiveDateTime {
        moment.with_timezone(&Local).naive_local()
    }

    fn full_path(&self, path: &Path) -> io::Result<PathBuf> {
        disk::full_path(path)
    }

    fn with_files(&self, work: Work) {
        let (working, ended) = mpsc::channel::<()>();
        thread::spawn(move || {
            work(&disk::Disk);
            drop(working);
        });
        let _ = ended.recv_timeout(A_MOMENT);
    }

    fn browse(&self, folder: Option<&Path>) -> Result<Vec<Listed>, Failure> {
        folder.map_or_else(|| Ok(browse::places()), browse::contents)
    }
}

fn contents(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.map(|it| it.path())
}

fn ready_folder_of(file: &Path) -> io::Result<()> {
    let folder = file.parent().unwrap_or(file);
    sweep(folder);
    // A file in the folder's way must not be taken for a file of the name that was asked for.
    fs::create_dir_all(folder).map_err(|error| match error.kind() {
        io::ErrorKind::AlreadyExists => io::ErrorKind::NotADirectory.into(),
        _ => error,
    })
}
