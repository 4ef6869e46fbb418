//! What the original did not have: settings, screenshots, captions, and choosing a game.

mod desk;
pub mod toolbar;

use std::path::{Path, PathBuf};

use torchlit_game::Sound;

pub use desk::{Desk, Listed, Opened};

use super::intents::Intent;
use super::{App, Output, pages};
use crate::input::{Key, Request};
use crate::settings::Settings;
use crate::sound::Cue;

pub struct Comforts {
    pub desk: Box<dyn Desk>,
    pub settings: Settings,
    /// What the file held when it was last read, or what was wrong with it.
    on_file: Result<Settings, String>,
    /// There was no settings file, so the player is taken for a new one.
    pub is_first_run: bool,
    /// There is one voice, and its volume is that of what it plays.
    pub music_is_playing: bool,
    has_complained: bool,
}

impl Comforts {
    pub fn new(desk: Box<dyn Desk>) -> Self {
        Self {
            is_first_run: desk.read_settings() == Ok(None),
            desk,
            settings: Settings::default(),
            on_file: Ok(Settings::default()),
            music_is_playing: false,
            has_complained: false,
        }
    }

    pub fn volume(&self) -> Output {
        let sound = self.settings.sound;
        let volume = if self.music_is_playing {
            sound.music
        } else {
            sound.effects
        };
        // Squared, equal steps sound about equal.
        Output::Volume(volume.fraction().powi(2))
    }
}

impl App {
    pub fn settings(&self) -> &Settings {
        &self.comforts.settings
    }

    /// Reads the settings or, for a new player, writes them out so that there is a file to edit.
    pub fn greet(&mut self) {
        let defaults = Settings::default();
        if !self.comforts.is_first_run {
            self.read_settings();
        } else if let Err(failure) = self.comforts.desk.change_settings(&defaults, &defaults) {
            log::warn!("{failure}");
        }
    }

    /// Applies settings for this run, without saving them.
    pub fn use_settings(&mut self, settings: Settings) {
        log::debug!("{settings:?}");
        self.input.bindings = settings.bindings();
        if settings.picture != self.settings().picture {
            self.outputs.push(Output::Picture(settings.picture));
        }
        self.comforts.settings = settings;
        self.outputs.push(self.comforts.volume());
        self.idle_until = None;
    }

    /// Takes up the file, if it has changed. A mistake in it leaves the settings as they are.
    pub fn read_settings(&mut self) {
        let read = self.comforts.desk.read_settings();
        let on_file = (read.clone().map(Option::unwrap_or_default)).map_err(|it| it.to_string());
        if std::mem::replace(&mut self.comforts.on_file, on_file.clone()) == on_file {
            return;
        }
        match read {
            Ok(settings) => self.use_settings(settings.unwrap_or_default()),
            Err(failure) => self.explain("YOUR SETTINGS WERE NOT READ", &failure.to_string()),
        }
    }

    pub(super) fn change_settings(&mut self, settings: Settings) {
        let before = self.settings().clone();
        let has_new_volume = settings.sound.effects != before.sound.effects;
        let outcome = self.comforts.desk.change_settings(&before, &settings);
        self.use_settings(settings);
        if has_new_volume && !self.comforts.music_is_playing {
            self.play(Cue::near(Sound::Switch));
        }
        match outcome {
            Ok(()) => {
                log::debug!("settings saved");
                let on_file = self.comforts.desk.read_settings().ok().flatten();
                self.comforts.on_file = Ok(on_file.unwrap_or_default());
            }
            Err(failure) if !std::mem::replace(&mut self.comforts.has_complained, true) => {
                self.explain("CHANGED FOR NOW, BUT NOT SAVED", &failure.to_string());
            }
            Err(failure) => log::warn!("{failure}"),
        }
    }

    /// Notes what keys type by themselves on the player's keyboard.
    pub fn learn_keys(&mut self, keys: impl IntoIterator<Item = (Key, char)>) {
        let mut is_news = false;
        for (key, typed) in keys {
            is_news |= self.input.layout.learn(key, typed);
        }
        if is_news && let Err(failure) = self.comforts.desk.keep_layout(&self.input.layout) {
            log::warn!("{failure}");
        }
    }

    /// Opens the map or the journal, or says why not.
    pub(super) fn consult(&mut self, request: Request) {
        let aids = self.settings().aids();
        match request {
            Request::Map if aids.map => self.carry_out(Intent::Open(pages::map)),
            Request::Map => self.announce("THE MAP IS SWITCHED OFF"),
            _ if aids.journal => self.carry_out(Intent::Open(pages::journal)),
            _ => self.announce("THE JOURNAL IS SWITCHED OFF"),
        }
    }

    pub(super) fn take_screenshot(&mut self) {
        let png = self.screenshot().to_png();
        match self.comforts.desk.keep_screenshot(&png) {
            Ok(path) => self.announce(format!("SCREENSHOT KEPT AS {}", path.display())),
            Err(failure) => self.complain("NO SCREENSHOT WAS TAKEN", &failure),
        }
    }

    /// Something was dropped on the window.
    pub fn receive(&mut self, path: PathBuf) {
        self.idle_until = None;
        self.carry_out(Intent::Switch(Some(path)));
    }

    /// Leaves this game, saved, for another. If that cannot be played, this one goes on.
    pub(super) fn switch_to(&mut self, game: Option<&Path>) {
        let opened = match self.comforts.desk.open(game) {
            Ok(opened) => opened,
            Err(failure) => {
                return self.explain("THAT CANNOT BE PLAYED", &within(game, &failure.to_string()));
            }
        };
        if !self.save_before(Intent::Switch(game.map(Path::to_owned))) {
            return;
        }
        self.record();
        (self.setup, self.rewinding) = (opened.setup, None);
        self.outputs.push(Output::Silence);
        self.show_entrance(opened.opening);
        log::debug!("switched to {game:?}");
        if let Err(failure) = self.comforts.desk.remember(game) {
            self.complain("IT WILL NOT BE REMEMBERED", &failure);
        }
        if !opened.remarks.is_empty() {
            self.explain(
                "ABOUT THESE FILES",
                &within(game, &opened.remarks.join("\n")),
            );
        }
    }

    /// Shows the games that are known, under the reason why the last one is not being played.
    pub fn offer_games(&mut self, reason: &str) {
        self.carry_out(Intent::Open(pages::games));
        self.explain("YOUR GAME WAS NOT FOUND", reason);
    }

    fn explain(&mut self, title: &str, text: &str) {
        log::warn!("{title}: {text}");
        self.idle_until = None;
        // An indented line goes with the one before. Any other starts a paragraph.
        let text = text.replace('\n', "\n\n").replace("\n\n ", "\n");
        self.open_page(pages::long_notice(title, &text));
    }
}

/// Names the files in `text` from the game's folder on, which leaves room for what is said of them.
fn within(game: Option<&Path>, text: &str) -> String {
    let folder = game.map(|game| game.join("").display().to_string());
    folder.map_or(text.to_owned(), |folder| text.replace(&folder, ""))
}
