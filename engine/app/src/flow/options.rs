//! Taking up the player's settings, and keeping the changes.

use torchlit_assets::edition::Language;
use torchlit_assets::sound::Cue;
use torchlit_game::Sound;

use super::{App, Output};
use crate::input::Key;
use crate::pages::{self, Intent};
use crate::preferences::window_file::{self, WindowShape};
use crate::preferences::{keyboard_file, pads_file, settings_file};
use crate::settings::Settings;

impl App {
    pub fn settings(&self) -> &Settings {
        &self.preferences.settings
    }

    /// Reads the settings or, for a new player, writes them out so that there is a file to edit.
    pub fn greet(&mut self) {
        let defaults = Settings::default();
        if !self.preferences.is_first_run {
            self.read_settings();
        } else if let Err(failure) = settings_file::change(&*self.host, &defaults, &defaults) {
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
        self.preferences.settings = settings;
        self.take_up_language();
        self.outputs.push(self.volume());
        self.idle_until = None;
    }

    /// Takes up the file, if it has changed. A mistake in it leaves the settings as they are.
    pub fn read_settings(&mut self) {
        let read = settings_file::read(&*self.host);
        let on_file = read.clone().map(Option::unwrap_or_default);
        if std::mem::replace(&mut self.preferences.on_file, on_file.clone()) == on_file {
            return;
        }
        match read {
            Ok(settings) => self.use_settings(settings.unwrap_or_default()),
            Err(failure) => self.explain("YOUR SETTINGS WERE NOT READ", [failure]),
        }
    }

    pub(super) fn change_settings(&mut self, settings: Settings) {
        let before = self.settings().clone();
        let has_new_volume = settings.sound.effects != before.sound.effects;
        let outcome = settings_file::change(&*self.host, &before, &settings);
        self.use_settings(settings);
        if has_new_volume && !self.music_is_playing {
            self.play(Cue::near(Sound::Switch));
        }
        match outcome {
            Ok(()) => {
                log::debug!("settings saved");
                let on_file = settings_file::read(&*self.host).ok().flatten();
                self.preferences.on_file = Ok(on_file.unwrap_or_default());
            }
            Err(failure) if !std::mem::replace(&mut self.preferences.has_complained, true) => {
                self.explain("CHANGED FOR NOW, BUT NOT SAVED", [failure]);
            }
            Err(failure) => log::warn!("{failure}"),
        }
    }

    pub(super) fn take_up_language(&mut self) {
        if let Some(language) = self.settings().language {
            self.setup.speak(language);
        }
    }

    /// Asks, if there is a choice and the player has never made one.
    pub(super) fn offer_languages(&mut self) {
        if self.settings().language.is_none() && !self.setup.translations.is_empty() {
            self.carry_out(Intent::Open(pages::language));
        }
    }

    pub(super) fn choose_language(&mut self, language: Language) {
        self.pages.pop();
        let mut settings = self.settings().clone();
        settings.language = Some(language);
        self.change_settings(settings);
    }

    pub(super) fn volume(&self) -> Output {
        let sound = self.settings().sound;
        let volume = if self.music_is_playing {
            sound.music
        } else {
            sound.effects
        };
        // Squared, equal steps sound about equal.
        Output::Volume(volume.fraction().powi(2))
    }

    /// The desktop, and not the game, has put the window into full screen or taken it out.
    pub fn follow_full_screen(&mut self, is_full: bool) {
        let mut settings = self.settings().clone();
        if std::mem::replace(&mut settings.picture.full_screen, is_full) != is_full {
            self.change_settings(settings);
        }
    }

    pub fn window_shape(&self) -> Option<WindowShape> {
        window_file::read(&*self.host)
    }

    pub fn keep_window_shape(&self, shape: WindowShape) {
        if let Err(failure) = window_file::write(&*self.host, shape) {
            log::warn!("{failure}");
        }
    }

    pub(super) fn read_corrections(&mut self) {
        match pads_file::read(&*self.host) {
            Ok(corrections) => *self.input.corrections() = corrections,
            Err(failure) => log::warn!("{failure}"),
        }
    }

    /// Notes what keys type by themselves on the player's keyboard.
    pub fn learn_keys(&mut self, keys: impl IntoIterator<Item = (Key, char)>) {
        let mut is_news = false;
        for (key, typed) in keys {
            is_news |= self.input.layout.learn(key, typed);
        }
        if is_news && let Err(failure) = keyboard_file::write(&*self.host, &self.input.layout) {
            log::warn!("{failure}");
        }
    }
}
