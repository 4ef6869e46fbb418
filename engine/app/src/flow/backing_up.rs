//! Exporting everything, and importing it.

use std::path::Path;
use std::rc::Rc;

use torchlit_assets::failure::Failure;
use torchlit_screen::sequences::Sequence;

use super::App;
use crate::backup::{Backup, Restored, Restoring};
use crate::host::Host;
use crate::host::memory::MemoryHost;
use crate::pages::{self, Intent};
use crate::saves::{SaveKind, SaveStore};
use crate::settings::Settings;

impl App {
    pub(super) fn export(&mut self) {
        let exported = self.backup().and_then(|backup| {
            let (zip, host) = (backup.to_zip().map_err(Failure::new)?, &*self.host);
            host.hand_over(&host.home().backups, "torchlit-backup-", "zip", &zip)
        });
        match exported {
            Ok(path) => {
                log::info!("exported {}", path.display());
                self.tell("EXPORTED", &format!("EVERYTHING IS IN\n{}", path.display()));
            }
            Err(failure) => self.complain("NOTHING WAS EXPORTED", &failure),
        }
    }

    /// With the game in progress, even where that cannot be saved.
    fn backup(&mut self) -> Result<Backup, Failure> {
        let is_saved = self.save_if_changed().is_ok();
        let backup = Backup::of(&*self.host, self.host.home())?;
        if is_saved {
            return Ok(backup);
        }
        let copy = MemoryHost::new();
        copy.clock.set(self.host.now());
        let mut restoring = Restoring::new(backup, &*copy);
        let restored = std::iter::repeat_with(|| restoring.go_on(&*copy))
            .flatten()
            .next();
        if let Some(settings) = restored.and_then(|it| it.settings) {
            let path = crate::preferences::settings_file::path(&*copy);
            copy.replace(&path, &settings).map_err(Failure::new)?;
        }
        let folder = self.setup.saves.location();
        let folder = copy
            .home()
            .saves
            .join(folder.file_name().unwrap_or_default());
        let (game, save, companion) = self.as_save()?;
        SaveStore::new(copy.clone(), folder, Vec::new()).add(
            SaveKind::Manual,
            game,
            &save,
            &companion,
        )?;
        Backup::of(&*copy, copy.home())
    }

    /// Tells whether `path` is a backup, and if so takes it in.
    pub(super) fn import(&mut self, path: &Path) -> bool {
        match Backup::at(&*self.host, path) {
            Ok(None) => return false,
            Ok(Some(backup)) => {
                // Afterwards this would be the newest save, and hide those that were brought.
                self.keep_game();
                let restoring = Restoring::new(backup, &*self.host);
                self.open_page(pages::importing(Rc::clone(&self.host), restoring));
            }
            Err(failure) => self.explain("NOTHING WAS IMPORTED", [failure]),
        }
        true
    }

    pub(super) fn finish_import(&mut self, restored: Restored) {
        let (new, known) = (restored.new_saves, restored.known_saves);
        log::info!("imported {new} saves");
        if self.session.is_none() {
            self.show_entrance(Sequence::entrance());
        }
        let mut text = format!("NEW SAVES: {new}\nHERE ALREADY: {known}");
        if let Some(failure) = restored.failure {
            return self.explain("NOT ALL WAS IMPORTED", [failure.advise(text)]);
        }
        self.read_corrections();
        text += restored.settings.map_or("", |it| self.adopt(&it));
        self.tell("IMPORTED", &text);
    }

    /// Takes a backup's settings unless the player has made some here, and says which it was.
    fn adopt(&mut self, file: &[u8]) -> &'static str {
        let full_screen = self.settings().picture.full_screen;
        let as_here = |mut settings: Settings| {
            settings.picture.full_screen = full_screen;
            settings
        };
        let text = torchlit_assets::text::decode(file).ok();
        match text
            .and_then(|text| Settings::parse(&text).ok())
            .map(as_here)
        {
            None => "\n\nITS SETTINGS COULD NOT BE READ.",
            Some(theirs) if theirs == *self.settings() => "",
            Some(theirs) if as_here(Settings::default()) == *self.settings() => {
                self.change_settings(theirs);
                "\n\nITS SETTINGS ARE NOW YOURS."
            }
            Some(_) => "\n\nYOUR SETTINGS HERE ARE KEPT.",
        }
    }

    fn tell(&mut self, title: &str, text: &str) {
        self.open_page(pages::notice(title, text, [("OK", Intent::Back)]));
    }
}
