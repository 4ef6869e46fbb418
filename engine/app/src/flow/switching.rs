//! Leaving one game's files for another's.

use std::path::PathBuf;

use torchlit_assets::choose::Wanted;
use torchlit_assets::failure::Failure;

use super::{App, Output};
use crate::library::{self, Library, Pick, Search, Thumbnail};
use crate::pages::{self, Intent};

const REFUSED: &str = "THAT CANNOT BE PLAYED";

impl App {
    /// Files or folders were dropped on the window together.
    pub fn receive(&mut self, paths: Vec<PathBuf>) {
        self.idle_until = None;
        let pick = match <[PathBuf; 1]>::try_from(paths) {
            Ok([path]) if self.receive_party(&path) => return,
            Ok([path]) => Pick::At(path),
            Err(paths) if paths.is_empty() => return,
            Err(paths) => Pick::Among(paths),
        };
        self.pages
            .pop_if(|page| page.title() == Some(pages::SEARCHING));
        self.carry_out(Intent::Switch(pick));
    }

    pub(super) fn switch_to(&mut self, pick: Pick) {
        if matches!(&pick, Pick::At(path) if self.import(path)) {
            return;
        }
        match Search::start(&*self.host, pick, Wanted::default()) {
            Ok(search) => self.await_search(search),
            Err(failure) => self.explain(REFUSED, [failure]),
        }
    }

    /// Shows how far a search has got, and then plays what it finds.
    pub fn await_search(&mut self, search: Search) {
        match search.is_over() {
            true => self.play_found(&search),
            false => self.open_page(pages::searching(search, self.now)),
        }
    }

    /// Leaves this game, saved, for the other. If that cannot be played, this one goes on.
    pub(super) fn play_found(&mut self, search: &Search) {
        let pick = &search.pick;
        let awaited = self.awaited_save.take().filter(|(of, ..)| of == pick);
        let shortened =
            |failure: Failure| pick.path().into_iter().fold(failure, Failure::relative_to);
        let opened = search
            .take(&*self.host)
            .and_then(|find| library::open(&self.host, find, self.setup.rules));
        let (opened, games) = match opened {
            Ok(opened) => opened,
            Err(failure) => return self.explain(REFUSED, [shortened(failure)]),
        };
        let again = awaited
            .as_ref()
            .map(|(_, slot, _)| Intent::Load(slot.clone()));
        if !self.save_before(again.unwrap_or(Intent::Switch(pick.clone()))) {
            return;
        }
        self.record();
        self.keep_picture();
        (self.setup, self.session) = (opened.setup, None);
        self.left = None;
        self.take_up_language();
        self.outputs.push(Output::Silence);
        self.show_entrance(opened.opening);
        self.muster_victors();
        log::debug!("switched to {pick:?}");
        if let Err(failure) = library::remember(&*self.host, pick, games) {
            self.complain("IT WILL NOT BE REMEMBERED", &failure);
        }
        match awaited {
            Some((_, slot, file)) => _ = self.load_here(&slot, Ok(file), false),
            None => self.mention(opened.remarks.into_iter().map(shortened).collect()),
        }
    }

    /// Tells what was chosen or passed over among a game's files, if anything.
    pub fn mention(&mut self, remarks: Vec<Failure>) {
        if !remarks.is_empty() {
            self.explain("ABOUT THESE FILES", remarks);
        }
    }

    /// The list of games shows each where it was left.
    pub(super) fn keep_picture(&self) {
        let session = self
            .session
            .as_ref()
            .filter(|it| it.is_players() && !self.setup.has_other_dungeon);
        let Some(picture) = session.and_then(|it| Thumbnail::of_view(&it.game, &self.setup.art))
        else {
            return;
        };
        let source = self.setup.source.as_ref();
        if let Err(failure) = Library::change(&*self.host, |it| it.set_picture(source, picture)) {
            log::warn!("{failure}");
        }
    }

    /// Shows the games that are known, under the reason why the last one is not being played.
    pub fn offer_games(&mut self, reason: Failure) {
        self.carry_out(Intent::Open(pages::games));
        self.explain("YOUR GAME WAS NOT FOUND", [reason]);
    }
}
