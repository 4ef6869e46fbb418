//! Doing what the player asks, from a key, a menu or a dialog.

use std::time::Duration;

use torchlit_assets::failure::Failure;
use torchlit_screen::interface::Dialog;
use torchlit_screen::sequences::Sequence;

use super::interlude::Interlude;
use super::{App, Output};
use crate::input::Request;
use crate::pages::{self, Intent, Page, Question};
use crate::saves::SaveKind;

/// The original asks before quitting if more ticks than this have passed since the last save.
const WORTH_SAVING: u32 = 100;
/// Saving and loading take no time to speak of. Their dialogs stay long enough to be read.
const A_GLANCE: Duration = Duration::from_millis(250);

impl App {
    pub(super) fn request(&mut self, request: Request) {
        match request {
            Request::Menu => self.carry_out(Intent::Open(pages::pause)),
            Request::PadLost => self.carry_out(Intent::Open(pages::pad_lost)),
            Request::SaveDialog => self.carry_out(Intent::DiskDialog),
            Request::QuickSave => self.carry_out(Intent::Save(SaveKind::Quick)),
            Request::QuickLoad => self.quick_load(),
            Request::Rewind if self.settings().aids().rewind => {
                self.carry_out(Intent::Open(pages::rewind))
            }
            Request::Rewind => self.announce("REWIND IS SWITCHED OFF"),
            Request::ToggleView => {
                let mut settings = self.settings().clone();
                settings.picture.view = settings.picture.view.other();
                self.change_settings(settings);
            }
            Request::ToggleFullScreen => {
                let mut settings = self.settings().clone();
                settings.picture.full_screen ^= true;
                self.change_settings(settings);
            }
            Request::Quit => self.carry_out(Intent::Quit),
            Request::Map | Request::Journal => self.consult(request),
            Request::Help => self.carry_out(Intent::Open(pages::help)),
            Request::Screenshot => self.take_screenshot(),
        }
    }

    /// Opens the map or the journal, or says why not.
    fn consult(&mut self, request: Request) {
        let aids = self.settings().aids();
        match request {
            Request::Map if self.setup.workbench.is_some() => {
                self.carry_out(Intent::Open(pages::makers_map))
            }
            Request::Map if aids.map => self.carry_out(Intent::Open(pages::map)),
            Request::Map => self.announce("THE MAP IS SWITCHED OFF"),
            _ if aids.journal => self.carry_out(Intent::Open(pages::journal)),
            _ => self.announce("THE JOURNAL IS SWITCHED OFF"),
        }
    }

    pub(super) fn carry_out(&mut self, intent: Intent) {
        match &intent {
            Intent::Open(_) => log::debug!("opening a menu"),
            Intent::Muster(_) | Intent::SetOut(_) => log::debug!("a party for Chaos Strikes Back"),
            other => log::debug!("{other:?}"),
        }
        match intent {
            Intent::Nothing => {}
            Intent::Back => drop(self.pages.pop()),
            Intent::Play => self.pages.clear(),
            Intent::Open(page) => {
                let page = page(&self.top_page().0);
                self.open_page(page);
            }
            Intent::Entrance => {
                if self.save_before(Intent::Entrance) {
                    self.note_leaving(None);
                    self.show_entrance(Sequence::entrance());
                }
            }
            Intent::Enter => {
                self.pages.clear();
                self.interlude.iter_mut().for_each(Interlude::enter);
            }
            Intent::NewGame => {
                let seed = self.setup.seed ^ self.now.subsec_nanos();
                match self.setup.new_game(seed) {
                    Ok(start) => self.begin(start),
                    Err(failure) => {
                        self.show_entrance(Sequence::entrance());
                        self.complain("THIS DUNGEON CANNOT BE PLAYED", &failure);
                    }
                }
            }
            Intent::Resume => {
                if self.resume() {
                    self.ask(Question::passing(
                        Dialog::loading(),
                        self.now + A_GLANCE,
                        Intent::Ready,
                    ));
                }
            }
            Intent::Ready => self.ask(Question::new(Dialog::ready(), [Intent::Play])),
            Intent::Load(slot) => drop(self.load(&slot)),
            Intent::Save(kind) => match self.save(kind) {
                Ok(()) if kind == SaveKind::Quick => self.announce("QUICK SAVED"),
                Ok(()) => {
                    self.pages.clear();
                    self.announce("GAME SAVED");
                }
                Err(failure) => self.complain_of_saving("THE GAME WAS NOT SAVED", &failure),
            },
            Intent::Rewind { ticks } => {
                self.keep_game();
                if let Some(session) = &mut self.session {
                    session.rewind(ticks, &self.setup.art, self.now);
                }
                self.interlude = None;
                self.pages.clear();
            }
            Intent::Insist(intent) => {
                self.insists = true;
                self.carry_out(*intent);
                self.insists = false;
            }
            Intent::Cast(who, runes) => {
                self.carry_out(Intent::Play);
                let game = self.session.as_ref().map(|it| &it.game);
                return game
                    .into_iter()
                    .for_each(|it| self.input.cast(it, who, &runes));
            }
            Intent::TestPads => self.after_pad_test = Some(Intent::Nothing),
            Intent::Change(settings) => self.change_settings(*settings),
            Intent::Speak(language) => self.choose_language(language),
            Intent::Note(place, text) => {
                if let Some(session) = &mut self.session {
                    session.explored.chart.set_note(place, &text);
                    session.marks.note_change();
                }
            }
            Intent::Switch(pick) => self.switch_to(pick),
            Intent::Found(search) => self.play_found(&search),
            Intent::Jump(place) => self.jump_to(place),
            Intent::Grant(licence) => self.grant(licence),
            Intent::Muster(party) => self.muster(*party),
            Intent::SetOut(party) => self.set_out(&party),
            Intent::AfterVictory => self.offer_sequel(),
            Intent::AskForFiles => self.host.browser().iter().for_each(|it| it.ask_for_files()),
            Intent::Export => self.export(),
            Intent::Imported(restored) => self.finish_import(*restored),
            Intent::DiskDialog => {
                let answers = [Intent::Play, Intent::DiskSave, Intent::DiskQuit];
                self.ask(Question::new(Dialog::disk(), answers));
            }
            Intent::DiskSave => match self.save(SaveKind::Manual) {
                Ok(()) => self.ask(Question::passing(
                    Dialog::saving(),
                    self.now + A_GLANCE,
                    Intent::DiskDialog,
                )),
                Err(failure) => {
                    self.carry_out(Intent::DiskDialog);
                    self.complain_of_saving("THE GAME WAS NOT SAVED", &failure);
                    self.ask(Question::told(Dialog::save_failed()));
                }
            },
            Intent::DiskQuit => match &self.session {
                Some(session)
                    if session.marks.ticks_since_saved_by_hand(&session.game) > WORTH_SAVING =>
                {
                    self.ask(Question::new(
                        Dialog::not_saved(),
                        [Intent::Credits, Intent::DiskDialog],
                    ));
                }
                _ => self.carry_out(Intent::Credits),
            },
            Intent::Credits => {
                if self.save_before(Intent::Quit) {
                    self.interlude = Some(Interlude::new(Sequence::credits(), Intent::Quit));
                }
            }
            Intent::Quit if self.host.browser().is_some() => self.carry_out(Intent::Entrance),
            Intent::Quit => {
                if self.save_before(Intent::Quit) {
                    self.record();
                    self.keep_picture();
                    self.outputs.push(Output::Quit);
                }
            }
        }
        if self.is_in_play() {
            self.input.clear();
        }
    }

    pub(super) fn show_entrance(&mut self, sequence: Sequence) {
        self.record();
        self.keep_picture();
        self.session = None;
        self.pages.clear();
        // Who plays the adventure may yet be looking for the way to Dungeon Master.
        let is_new = self.preferences.is_first_run || self.setup.source.is_none();
        let is_open = is_new || !self.setup.saves.slots().is_empty();
        let menu = pages::start(&self.top_page().0);
        self.interlude = Some(Interlude::new(sequence, Intent::Quit).with_menu(menu, is_open));
    }

    pub(super) fn open_page(&mut self, page: Box<dyn Page>) {
        self.pages.push(page);
        self.banner = None;
    }

    pub(super) fn ask(&mut self, question: Question) {
        self.open_page(Box::new(question));
    }

    /// The same as [`complain`](Self::complain), for what takes the whole screen to say.
    pub fn explain(&mut self, title: &str, failures: impl IntoIterator<Item = Failure>) {
        let failures = Vec::from_iter(failures);
        let text = Vec::from_iter(failures.iter().flat_map(Failure::paragraphs)).join("\n\n");
        log::warn!("{title}: {text}");
        self.idle_until = None;
        self.open_page(pages::long_notice(title, &text));
    }

    /// Tells the player of a failure, and stops the clock until they have read it.
    pub fn complain(&mut self, title: &str, failure: &Failure) {
        log::warn!("{title}: {failure}");
        self.open_page(pages::notice(
            title,
            &failure.to_string(),
            [("OK", Intent::Back)],
        ));
    }
}
