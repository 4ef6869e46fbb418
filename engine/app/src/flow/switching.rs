//! Leaving one game's files for another's.

use std::path::{Path, PathBuf};

use torchlit_assets::failure::Failure;

use super::{App, Output};
use crate::library::{self, KnownGames};
use crate::pages::{self, Intent};

impl App {
    /// Something was dropped on the window.
    pub fn receive(&mut self, path: PathBuf) {
        self.idle_until = None;
        self.carry_out(Intent::Switch(Some(path)));
    }

    /// Leaves this game, saved, for another. If that cannot be played, this one goes on.
    pub(super) fn switch_to(&mut self, game: Option<&Path>) {
        let shortened = |failure: Failure| game.into_iter().fold(failure, Failure::relative_to);
        let opened = match library::open(&self.host, game, self.setup.rules) {
            Ok(opened) => opened,
            Err(failure) => return self.explain("THAT CANNOT BE PLAYED", [shortened(failure)]),
        };
        if !self.save_before(Intent::Switch(game.map(Path::to_owned))) {
            return;
        }
        self.record();
        (self.setup, self.rewinding, self.left) = (opened.setup, None, None);
        self.outputs.push(Output::Silence);
        self.show_entrance(opened.opening);
        log::debug!("switched to {game:?}");
        if let Err(failure) = KnownGames::remember(&*self.host, game) {
            self.complain("IT WILL NOT BE REMEMBERED", &failure);
        }
        if !opened.remarks.is_empty() {
            self.explain(
                "ABOUT THESE FILES",
                opened.remarks.into_iter().map(shortened),
            );
        }
    }

    /// Shows the games that are known, under the reason why the last one is not being played.
    pub fn offer_games(&mut self, reason: Failure) {
        self.carry_out(Intent::Open(pages::games));
        self.explain("YOUR GAME WAS NOT FOUND", [reason]);
    }
}
