//! The games that have been found, so that they need not be named again: `games.json`.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use torchlit_assets::choose::Location;
use torchlit_assets::failure::{Failure, InFile};

use super::{Entry, KnownGame, Pick, Thumbnail};
use crate::host::Host;

const VERSION: u32 = 2;
/// Room for thousands of games with their pictures.
const MAX_LIST: u64 = 64 << 20;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Library {
    version: u32,
    /// The one played last comes first.
    pub games: Vec<Entry>,
    /// The built-in adventure has been chosen since.
    adventure_is_last: bool,
    pub adventure_picture: Thumbnail,
    /// The files of a utility disk whose game disk has not been seen yet.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub spare: Vec<PathBuf>,
    /// Version 1 kept only what had been named.
    #[serde(skip_serializing)]
    paths: Vec<PathBuf>,
}

impl Library {
    /// A list that cannot be read counts as empty, but [`change`](Self::change) keeps it.
    pub fn read(host: &dyn Host) -> Self {
        let read = Self::bytes(host).and_then(|bytes| Self::parse(&bytes).map_err(Failure::new));
        read.inspect_err(|failure| log::warn!("{failure}"))
            .unwrap_or_default()
    }

    /// Reads the list again first, since another copy of the program may have changed it.
    pub fn change(host: &dyn Host, change: impl FnOnce(&mut Self)) -> Result<(), Failure> {
        let (path, bytes) = (Self::file(host), Self::bytes(host)?);
        let version = serde_json::from_slice(&bytes).map_or(0, |it: Versioned| it.version);
        if version > VERSION {
            let cause = "a later version of Torchlit wrote this list, so it is left as it is";
            return Err(Failure::in_file(&path, cause));
        }
        let before = match Self::parse(&bytes) {
            Ok(library) => library,
            Err(_) => {
                let aside = path.with_file_name(format!(
                    "games-damaged-{:08x}.json",
                    crc32fast::hash(&bytes)
                ));
                host.replace(&aside, &bytes).in_file(&aside)?;
                Self::default()
            }
        };
        let mut after = before.clone();
        change(&mut after);
        if after == before {
            return Ok(());
        }
        after.version = VERSION;
        let json = serde_json::to_vec_pretty(&after).in_file(&path)?;
        host.replace(&path, &json).in_file(&path)
    }

    /// None for the built-in adventure.
    pub fn last(&self) -> Option<&Entry> {
        self.games.first().filter(|_| !self.adventure_is_last)
    }

    pub fn known(&self) -> impl Iterator<Item = &KnownGame> {
        self.games.iter().filter_map(|entry| entry.game.as_ref())
    }

    pub fn has(&self, files: &Location) -> bool {
        self.known().any(|game| game.files.is_same_game(files))
    }

    /// Every file that it names, which may lie in an archive.
    pub fn files(&self) -> impl Iterator<Item = &PathBuf> {
        let locations = self.known().map(|game| &game.files);
        let files =
            locations.flat_map(|it| [&it.pictures, &it.dungeon].into_iter().chain(&it.others));
        files.chain(&self.spare)
    }

    /// Makes it the game that the next start opens.
    pub fn put_first(&mut self, pick: &Pick) {
        self.adventure_is_last = *pick == Pick::Adventure;
        if let Some(index) = self.position(pick) {
            self.games[..=index].rotate_right(1);
        }
    }

    /// Lists the games that were found at `path`, or brings their entries up to date.
    pub fn add(&mut self, path: &Path, games: Vec<KnownGame>, is_gone: impl Fn(&Entry) -> bool) {
        let unopened = self.position(&Pick::At(path.to_owned()));
        let mut name = unopened.and_then(|index| self.games.remove(index).name);
        let mut at = unopened.unwrap_or(self.games.len());
        for mut game in games {
            let has_moved = |entry: &Entry| {
                entry.game.as_ref().is_some_and(|it| it.is_copy_of(&game)) && is_gone(entry)
            };
            let listed = self.position(&Pick::Known(game.files.clone()));
            if let Some(index) = listed.or_else(|| self.games.iter().position(has_moved)) {
                let entry = &mut self.games[index];
                if let Some(old) = entry.game.take() {
                    game.inherit(old);
                }
                if listed.is_none() {
                    entry.path = path.to_owned();
                }
                entry.game = Some(game);
            } else {
                let (path, name, game) = (path.to_owned(), name.take(), Some(game));
                self.games.insert(at, Entry { path, name, game });
                at += 1;
            }
        }
    }

    pub fn remove(&mut self, pick: &Pick) {
        self.games.retain(|entry| !entry.pick().is_same(pick));
    }

    /// An empty name brings back the game's own.
    pub fn rename(&mut self, pick: &Pick, name: &str) {
        if let Some(index) = self.position(pick) {
            self.games[index].name = Some(name.trim().to_owned()).filter(|it| !it.is_empty());
        }
    }

    /// Without files, it is the built-in adventure's.
    pub fn set_picture(&mut self, files: Option<&Location>, picture: Thumbnail) {
        let Some(files) = files else {
            self.adventure_picture = picture;
            return;
        };
        let mut games = self.games.iter_mut().filter_map(|it| it.game.as_mut());
        if let Some(game) = games.find(|it| it.files.is_same_game(files)) {
            game.picture = picture;
        }
    }

    fn position(&self, pick: &Pick) -> Option<usize> {
        self.games.iter().position(|it| it.pick().is_same(pick))
    }

    fn bytes(host: &dyn Host) -> Result<Vec<u8>, Failure> {
        let path = Self::file(host);
        match host.read(&path, MAX_LIST) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(b"{}".into()),
            outcome => outcome.in_file(&path),
        }
    }

    fn parse(bytes: &[u8]) -> serde_json::Result<Self> {
        let mut library: Self = serde_json::from_slice(bytes)?;
        let unopened = library.paths.drain(..).map(|path| Entry {
            path,
            name: None,
            game: None,
        });
        library.games.extend(unopened);
        Ok(library)
    }

    pub fn file(host: &dyn Host) -> PathBuf {
        host.home().settings.join("games.json")
    }
}

#[derive(Deserialize)]
struct Versioned {
    version: u32,
}
