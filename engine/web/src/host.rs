//! The browser's storage and clock, as the program's host.

use std::collections::BTreeSet;
use std::io::{self, Cursor, ErrorKind};
use std::path::{Path, PathBuf};

use chrono::{DateTime, NaiveDateTime, TimeDelta, Utc};
use torchlit_app::host::{Browser, Home, Host, Listed, Work};
use torchlit_app::library::Library;
use torchlit_assets::containers::{InMemory, Node, Source, Tree};
use torchlit_assets::failure::Failure;

use crate::page::{self, Date};

/// Where the page puts what the player drops.
const LENT: &str = "/files/";

pub struct BrowserHost {
    home: Home,
}

impl Default for BrowserHost {
    fn default() -> Self {
        let home = Home::at(Path::new("/browser"));
        Self { home }
    }
}

fn name(path: &Path) -> &str {
    path.to_str().unwrap_or_default()
}

fn is_file(path: &Path) -> bool {
    page::modified(name(path)).is_some()
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    page::read(name(path)).ok_or(ErrorKind::NotFound.into())
}

/// At any depth.
fn files_under(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let paths = page::paths_from(&format!("{}/", name(folder)));
    paths.into_iter().map(PathBuf::from)
}

fn moment(milliseconds: f64) -> DateTime<Utc> {
    DateTime::from_timestamp_millis(milliseconds as i64).unwrap_or_default()
}

impl BrowserHost {
    /// Of what has been dropped, the browser stores just what the list of games needs.
    fn keep_games(&self) {
        let library = Library::read(self);
        let mut kept = BTreeSet::new();
        for path in library.files() {
            kept.extend(path.ancestors().find(|it| is_file(it)).map(Path::to_owned));
            // Its song, its films and its saves are looked for beside it, and in the folder above.
            let near = path.ancestors().skip(1).take(2);
            kept.extend(near.flat_map(|folder| self.files_in(folder)));
        }
        page::keep_games(kept.iter().map(|it| name(it).to_owned()).collect());
    }
}

impl Host for BrowserHost {
    fn home(&self) -> &Home {
        &self.home
    }

    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        Some(read(path)?)
            .filter(|bytes| bytes.len() as u64 <= limit)
            .ok_or(ErrorKind::FileTooLarge.into())
    }

    fn create(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        match is_file(path) {
            true => Err(ErrorKind::AlreadyExists.into()),
            false => self.replace(path, bytes),
        }
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let (kind, cause) = match page::write(name(path), bytes.to_vec()).as_str() {
            "done" => {
                if path == Library::file(self) {
                    self.keep_games();
                }
                return Ok(());
            }
            "busy" => (
                ErrorKind::WouldBlock,
                "the browser's storage is full, or busy",
            ),
            "full" => (ErrorKind::StorageFull, "the browser's storage is full"),
            _ => (
                ErrorKind::PermissionDenied,
                "the browser lets nothing be stored",
            ),
        };
        Err(io::Error::new(kind, cause))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        (page::remove(name(path)).then_some(())).ok_or(ErrorKind::NotFound.into())
    }

    fn files_in(&self, folder: &Path) -> Vec<PathBuf> {
        (files_under(folder).filter(|it| it.parent() == Some(folder))).collect()
    }

    fn folders_in(&self, folder: &Path) -> Vec<PathBuf> {
        let inner = files_under(folder).filter_map(|file| {
            let mut above = file.ancestors().skip(1);
            above
                .find(|it| it.parent() == Some(folder))
                .map(Path::to_owned)
        });
        Vec::from_iter(BTreeSet::from_iter(inner))
    }

    fn modified(&self, path: &Path) -> Option<DateTime<Utc>> {
        let of = |path: &Path| page::modified(name(path)).map(moment);
        of(path).or_else(|| files_under(path).filter_map(|it| of(&it)).max())
    }

    fn now(&self) -> DateTime<Utc> {
        moment(Date::now())
    }

    fn local_time(&self, moment: DateTime<Utc>) -> NaiveDateTime {
        let behind = Date::new(moment.timestamp_millis() as f64).minutes_behind_utc();
        let utc = moment.naive_utc();
        (utc.checked_sub_signed(TimeDelta::minutes(behind.into()))).unwrap_or(utc)
    }

    fn full_path(&self, path: &Path) -> io::Result<PathBuf> {
        match path.ancestors().any(is_file) || files_under(path).next().is_some() {
            true => Ok(path.to_owned()),
            false => Err(ErrorKind::NotFound.into()),
        }
    }

    fn with_files(&self, work: Work) {
        work(&Lent::now());
    }

    fn browse(&self, _: Option<&Path>) -> Result<Vec<Listed>, Failure> {
        Ok(Vec::new())
    }

    fn browser(&self) -> Option<&dyn Browser> {
        Some(self)
    }
}

impl Browser for BrowserHost {
    fn download(&self, name: &str, bytes: &[u8]) {
        page::download(name, bytes.to_vec());
    }

    fn ask_for_files(&self) {
        page::ask_for_files();
    }
}

/// The names of the player's files. Their bytes stay with the page until they are opened.
pub struct Lent(InMemory);

impl Lent {
    pub fn now() -> Self {
        Self(
            page::paths_from(LENT)
                .into_iter()
                .map(|it| (it, []))
                .collect(),
        )
    }
}

impl Tree for Lent {
    fn node(&self, path: &Path) -> io::Result<Node> {
        self.0.node(path)
    }

    fn list(&self, folder: &Path, most: usize) -> io::Result<Vec<PathBuf>> {
        self.0.list(folder, most)
    }

    fn open(&self, file: &Path) -> io::Result<Box<dyn Source + '_>> {
        Ok(Box::new(Cursor::new(read(file)?)))
    }
}
