//! The settings file, screenshots and the games that are known, in the player's own folders.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use torchlit_game::Rules;

use super::files::create_atomically;
use super::{
    GameFiles, Home, KnownGames, Media, SaveFolder, browse, read_text_file, write_atomically,
};
use crate::app::{Desk, Listed, Opened, Setup, Start};
use crate::failure::{Failure, InFile};
use crate::input::Layout;
use crate::screen::art::Art;
use crate::screen::sequences::Sequence;
use crate::settings::{self, Settings};
use crate::sound::Sounds;

const LEFT_ALONE: &str = "The file is left as it is until this is put right.";

#[derive(Clone, Debug)]
pub struct HomeDesk {
    pub home: Home,
    pub rules: Rules,
}

#[derive(Serialize, Deserialize)]
struct KeyboardFile {
    version: u32,
    keys: Layout,
}

impl HomeDesk {
    /// Readies files that were found at `source` for playing.
    pub fn prepare(&self, files: GameFiles, source: Option<&Path>) -> Opened {
        let saves = self.home.saves.join(files.dungeon_name);
        Opened {
            opening: match files.built_in {
                true => Sequence::opening_with_card(),
                false => Sequence::opening(files.title),
            },
            setup: Setup {
                art: Art::new(files.graphics),
                sounds: Sounds::new(files.song),
                dungeon: files.dungeon,
                rules: self.rules,
                ending: files.ending,
                shelf: Box::new(SaveFolder::new(saves, files.saves)),
                seed: chrono::Utc::now().timestamp_micros() as u32,
                source: source.and_then(|path| path.canonicalize().ok()),
                has_other_dungeon: false,
            },
            remarks: files.remarks,
        }
    }

    fn settings_text(&self) -> Result<Option<String>, Failure> {
        let path = self.settings_path();
        if !path.try_exists().in_file(&path)? {
            return Ok(None);
        }
        let text = String::from_utf8(read_text_file(&path)?);
        text.map(Some)
            .map_err(|_| Failure::in_file(&path, "this must be saved as UTF-8 text"))
    }

    fn keyboard_path(&self) -> PathBuf {
        self.home.settings.join("keyboard.json")
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), Failure> {
        fs::create_dir_all(&self.home.settings).in_file(&self.home.settings)?;
        write_atomically(path, bytes)
    }
}

impl Desk for HomeDesk {
    fn settings_path(&self) -> PathBuf {
        self.home.settings.join("settings.toml")
    }

    fn read_settings(&self) -> Result<Option<Settings>, Failure> {
        let parse = |text: String| Settings::parse(&text).in_file(&self.settings_path());
        (self.settings_text())
            .and_then(|text| text.map(parse).transpose())
            .map_err(|failure| failure.advise(LEFT_ALONE))
    }

    fn change_settings(&self, before: &Settings, after: &Settings) -> Result<(), Failure> {
        let (path, text) = (self.settings_path(), self.settings_text()?);
        let text = text.as_deref().unwrap_or(settings::TEMPLATE);
        let edited = settings::edited(text, before, after).in_file(&path);
        self.write(
            &path,
            edited.map_err(|it| it.advise(LEFT_ALONE))?.as_bytes(),
        )
    }

    /// A file that cannot be read counts as empty: it is rebuilt by typing.
    fn layout(&self) -> Layout {
        let bytes = read_text_file(&self.keyboard_path()).unwrap_or_default();
        serde_json::from_slice(&bytes)
            .map_or_else(|_| Layout::default(), |it: KeyboardFile| it.keys)
    }

    fn keep_layout(&self, layout: &Layout) -> Result<(), Failure> {
        let (path, keys) = (self.keyboard_path(), layout.clone());
        let json = serde_json::to_vec(&KeyboardFile { version: 1, keys });
        self.write(&path, &json.in_file(&path)?)
    }

    fn keep_screenshot(&self, png: &[u8]) -> Result<PathBuf, Failure> {
        let folder = &self.home.screenshots;
        fs::create_dir_all(folder).in_file(folder)?;
        let (day, mut number) = (chrono::Local::now().format("%F"), 0);
        loop {
            number += 1;
            let path = folder.join(format!("{day}-{number:03}.png"));
            if path.exists() {
                continue;
            }
            match create_atomically(&path, png) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                outcome => return outcome.in_file(&path).map(|()| path),
            }
        }
    }

    fn games(&self) -> Vec<Listed> {
        let paths = KnownGames::read(&self.home).paths;
        paths.into_iter().map(browse::listed).collect()
    }

    fn open(&self, game: Option<&Path>) -> Result<Opened, Failure> {
        let opened = self.prepare(GameFiles::open(game, None, Media::Wanted)?, game);
        // A dungeon that cannot be played is refused now, and not after the title.
        let Setup { dungeon, art, .. } = &opened.setup;
        Start::new_game(dungeon, self.rules, 0, art).in_file(game.unwrap_or(Path::new("")))?;
        Ok(opened)
    }

    fn remember(&self, game: Option<&Path>) -> Result<(), Failure> {
        KnownGames::remember(&self.home, game)
    }

    fn forget(&self, game: &Path) -> Result<(), Failure> {
        KnownGames::forget(&self.home, game)
    }

    fn browse(&self, folder: Option<&Path>) -> Result<Vec<Listed>, Failure> {
        folder.map_or_else(|| Ok(browse::places()), browse::contents)
    }
}
