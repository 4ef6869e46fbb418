//! From the options that playing and `run` share to a game that is ready to start.

use std::path::{Path, PathBuf};

use torchlit_app::play::Start;
use torchlit_app::saves::{SaveFile, SaveSlot, read_save};
use torchlit_assets::choose::Wanted;
use torchlit_assets::failure::{Failure, InFile};
use torchlit_assets::game_files::GameFiles;
use torchlit_assets::text;
use torchlit_formats::dungeon::Dungeon;
use torchlit_game::recording::Script;
use torchlit_game::{Campaign, Rules};
use torchlit_screen::art::Art;

use super::arguments::{GameName, RulesName, StartOptions};
use crate::storage::output::Outputs;
use crate::storage::{Desktop, open_game, read_file, text_folder};
use crate::tools::terminal::warn;

impl StartOptions {
    pub fn rules(&self) -> Option<Rules> {
        self.rules.map(|name| match name {
            RulesName::Dos => Rules::DOS,
            RulesName::Csbwin => Rules::CSBWIN,
        })
    }

    pub fn wanted(&self) -> Wanted {
        let title = self.game.map(|game| match game {
            GameName::Dm => Campaign::DungeonMaster,
            GameName::Csb => Campaign::ChaosStrikesBack,
        });
        Wanted {
            title,
            language: self.language,
            ..Wanted::default()
        }
    }

    pub fn files(&self, path: Option<&Path>, wanted: Wanted) -> Result<GameFiles, Failure> {
        let is_dungeon = |path| read_file(path).is_ok_and(|it| Dungeon::read(&it).is_ok());
        let files = open_game(path, self.dungeon.as_deref(), wanted).map_err(|failure| {
            match self.dungeon.is_none() && path.is_some_and(is_dungeon) {
                true => failure.advise("Or name both: GAME --dungeon FILE"),
                false => failure,
            }
        })?;
        files.remarks.iter().for_each(warn);
        if let Some(asked) = self.language.filter(|&it| it != files.language) {
            let found = files.language;
            warn(Failure::new(format!(
                "this game is not in {asked}; playing it in {found}"
            )));
        }
        Ok(files)
    }

    /// The save that play begins from, and its own file if it has one. If it cannot be read,
    /// starting will say why.
    pub fn first_save(&self) -> Option<(SaveFile, Option<PathBuf>)> {
        let script = self.inputs.as_deref().and_then(|it| read_script(it).ok());
        if let Some(save) = script.and_then(|script| script.save) {
            let (companion, date) = Default::default();
            return Some((
                SaveFile {
                    save,
                    companion,
                    date,
                },
                None,
            ));
        }
        let path = self.load.as_deref()?;
        Some((save_at(path).ok()?, path.canonicalize().ok()))
    }

    /// Guards every file that these options read, and the game at `path`.
    pub fn outputs(&self, path: Option<&Path>) -> Outputs {
        let named = [&self.dungeon, &self.load, &self.party, &self.inputs];
        let texts = (self.dungeon.iter()).flat_map(|path| text_folder::files_of(path));
        let companion = self.load.iter().map(|save| save.with_extension("json"));
        Outputs::new(self.force)
            .playing(path)
            .reading(named.into_iter().flatten())
            .reading(texts.chain(companion))
    }

    /// The save that the script brings, else that of `--load`, else a new game. That has the
    /// script's seed, or 0, so that a script always plays the same.
    pub fn start(
        &self,
        dungeon: &Dungeon,
        first_save: Option<&[u8]>,
        art: &Art,
    ) -> Result<Start, Failure> {
        let Some(inputs) = &self.inputs else {
            return self.unscripted(dungeon, first_save, 0, art);
        };
        let mut script = read_script(inputs)?;
        let options = Self {
            rules: self.rules.or(script.rules.map(RulesName::of)),
            ..self.clone()
        };
        let start = match script.save.take() {
            Some(save) => {
                if let Some(unused) = &self.load {
                    let cause = format!(
                        "it brings its own saved game, so {} is not loaded",
                        unused.display()
                    );
                    warn(Failure::in_file(inputs, cause));
                }
                if self.at.is_some() {
                    warn(Failure::in_file(
                        inputs,
                        "it brings its own saved game, so --at does not apply",
                    ));
                }
                Start::saved(save, options.rules(), art).in_file(inputs)?
            }
            None => options.unscripted(dungeon, first_save, script.seed().unwrap_or(0), art)?,
        };
        let early = Vec::from_iter(script.commands_before_start(&start.game));
        if let [first, ..] = early[..] {
            let cause = format!(
                "the game starts at tick {}, so its commands up to then never run: {} in all, from \"{}\" at tick {} on",
                start.game.now(),
                early.len(),
                first.input,
                first.tick
            );
            warn(Failure::in_file(inputs, cause));
        }
        start.obeying(script).in_file(inputs)
    }

    fn unscripted(
        &self,
        dungeon: &Dungeon,
        first_save: Option<&[u8]>,
        seed: u32,
        art: &Art,
    ) -> Result<Start, Failure> {
        let start = match &self.load {
            Some(path) => self.load(path, art).inspect(|start| {
                let own = start.game.rules();
                if self.rules().is_some_and(|asked| asked != own) {
                    let cause =
                        format!("it was played by the {} rules, and keeps them", own.name());
                    warn(Failure::in_file(path, cause));
                }
            }),
            None => self.new_game(dungeon, first_save, seed, art),
        };
        self.tried(start?, dungeon, art)
    }

    pub fn new_game(
        &self,
        dungeon: &Dungeon,
        first_save: Option<&[u8]>,
        seed: u32,
        art: &Art,
    ) -> Result<Start, Failure> {
        let start = Start::beginning(dungeon, first_save, self.rules(), seed, art);
        match self.dungeon.as_ref().or(self.path.as_ref()) {
            Some(path) => start.in_file(path),
            None => start,
        }
    }

    fn load(&self, path: &Path, art: &Art) -> Result<Start, Failure> {
        let open = |path: &Path| {
            let slot = SaveSlot::at(&std::path::absolute(path).in_file(path)?);
            Start::from_file(save_at(path)?, slot, self.rules(), art).in_file(path)
        };
        open(path).map_err(|failure: Failure| {
            let backups = ["BAK", "bak"].map(|ending| path.with_extension(ending));
            match backups.iter().find(|backup| open(backup).is_ok()) {
                Some(backup) => {
                    failure.advise(format!("Its backup is sound: --load {}", backup.display()))
                }
                None => failure,
            }
        })
    }
}

impl RulesName {
    fn of(rules: Rules) -> Self {
        if rules == Rules::CSBWIN {
            Self::Csbwin
        } else {
            Self::Dos
        }
    }
}

pub fn save_at(path: &Path) -> Result<SaveFile, Failure> {
    read_save(&Desktop::at(Path::new("")), path)
}

fn read_script(path: &Path) -> Result<Script, Failure> {
    text::decode(&read_file(path)?)
        .in_file(path)?
        .parse::<Script>()
        .in_file(path)
}
