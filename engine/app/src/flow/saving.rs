//! Saving and loading: by hand, by a key, and unasked.

use std::path::PathBuf;

use torchlit_assets::failure::Failure;
use torchlit_game::Game;
use torchlit_game::recording::{Input, Line};
use torchlit_screen::interface::Dialog;
use torchlit_screen::sequences::Sequence;

use super::App;
use crate::library::{Owner, Setup};
use crate::pages::{self, Intent, Question};
use crate::play::{Session, Start};
use crate::saves::{
    Companion, Condition, SaveFile, SaveKind, SaveSlot, decode, encode, is_worth_saving,
};

const NOT_SAVED: &str = "THE GAME WAS NOT SAVED";
/// How many older saves are tried in the search for one to offer instead of a bad one.
const FALLBACKS: usize = 20;

impl App {
    pub(super) fn save(&mut self, kind: SaveKind) -> Result<(), Failure> {
        let (game, save, companion) = self.as_save()?;
        let slot = self.setup.saves.add(kind, game, &save, &companion)?;
        log::info!("saved {}", slot.path.display());
        if let Some(Session { game, marks, .. }) = &mut self.session {
            marks.note_save(game, slot, companion.standing.as_ref());
        }
        Ok(())
    }

    /// Which game is in progress, its save, and what goes with that.
    pub(super) fn as_save(&mut self) -> Result<(u32, Vec<u8>, Companion), Failure> {
        let session = self.session.as_mut().filter(|it| is_worth_saving(&it.game));
        let session = session.ok_or_else(|| Failure::new("There is no party to save."))?;
        let save = encode(&session.game)?;
        // Nothing that would be refused may push out an older save.
        let reloaded = decode(&save, session.game.rules())?;
        let companion = Companion {
            standing: Some(session.marks.trail.standing(&reloaded)),
            ..session.companion()
        };
        Ok((session.game.id(), save, companion))
    }

    pub(super) fn complain_of_saving(&mut self, title: &str, failure: &Failure) {
        log::warn!("{title}: {failure}");
        let rows = [("OK", Intent::Back)].into_iter().chain(self.way_out());
        self.open_page(pages::notice(title, &failure.to_string(), rows));
    }

    /// A browser can download what it cannot store.
    fn way_out(&self) -> Option<(&'static str, Intent)> {
        let browser = self.players_session().and(self.host.browser());
        browser.map(|_| ("DOWNLOAD IT", Intent::Export))
    }

    /// Saves on a change of level, and every few minutes.
    pub(super) fn save_if_due(&mut self) {
        let Some(session) = self
            .session
            .as_mut()
            .filter(|it| it.is_players() && it.game.can_save())
        else {
            return;
        };
        let played = session.played();
        if session.marks.take_due(&session.game, played) {
            self.keep_game();
        }
    }

    /// Saves the game unless it is saved already. Play goes on whether or not that works.
    pub(super) fn keep_game(&mut self) {
        if let Err(failure) = self.save_if_changed() {
            // A player who has read the cause once is not stopped for it every few minutes.
            match std::mem::replace(&mut self.autosave_has_failed, true) {
                false => self.complain_of_saving("THE AUTOMATIC SAVE FAILED", &failure),
                true => self.announce("THE AUTOMATIC SAVE FAILED"),
            }
        }
    }

    /// Saves a game that is about to be left, and tells whether to go on. If saving fails the
    /// player is asked, and may `insist`.
    pub(super) fn save_before(&mut self, insist: Intent) -> bool {
        let Err(failure) = self.save_if_changed() else {
            return true;
        };
        log::warn!("{failure}");
        if self.insists {
            return true;
        }
        let rows = [
            ("STAY", Intent::Back),
            ("LEAVE WITHOUT SAVING", Intent::Insist(Box::new(insist))),
        ];
        let text = failure.to_string();
        self.pages.pop_if(|page| page.title() == Some(NOT_SAVED));
        let rows = rows.into_iter().chain(self.way_out());
        self.open_page(pages::notice(NOT_SAVED, &text, rows));
        false
    }

    pub(super) fn save_if_changed(&mut self) -> Result<(), Failure> {
        match self.players_session() {
            Some(session) if !session.marks.is_saved(&session.game) => {
                self.save(SaveKind::Automatic)
            }
            _ => Ok(()),
        }
    }

    /// Whether closing now, with no further save, would lose nothing.
    pub fn is_saved(&self) -> bool {
        (self.players_session()).is_none_or(|it| it.marks.is_saved(&it.game))
    }

    /// The game in progress, if there is anything in it to lose.
    fn players_session(&self) -> Option<&Session> {
        (self.session.as_ref()).filter(|it| it.is_players() && is_worth_saving(&it.game))
    }

    /// Notes the save of the game that is being left, so that the menu can offer the way back.
    pub(super) fn note_leaving(&mut self, next: Option<&SaveSlot>) {
        let Some(marks) = self.players_session().map(|it| &it.marks) else {
            return;
        };
        // Loading twice running must not hide the game that was really being played.
        if !marks.is_untouched || self.left.is_none() || self.left.as_ref() == next {
            let last = marks.trail.newest_first().next().cloned();
            self.left = last;
        }
    }

    /// Tells whether it worked. If not, the game in progress is untouched.
    pub(super) fn load(&mut self, slot: &SaveSlot) -> bool {
        let file = self.setup.saves.read(slot);
        let owner =
            (file.as_ref().ok()).map(|it| self.setup.owner_of(&*self.host, it, Some(&slot.path)));
        match (owner, &file) {
            (Some(Owner::Other(pick)), Ok(file)) => {
                self.awaited_save = Some((pick.clone(), slot.clone(), file.clone()));
                self.switch_to(pick);
                false
            }
            (owner, _) => self.load_here(slot, file, owner == Some(Owner::Unknown)),
        }
    }

    /// With the present pictures. A stray's dungeon takes the place of the present one.
    pub(super) fn load_here(
        &mut self,
        slot: &SaveSlot,
        file: Result<SaveFile, Failure>,
        is_stray: bool,
    ) -> bool {
        let Setup { rules, art, .. } = &self.setup;
        let start = |file: SaveFile| {
            let start = Start::from_file(file.clone(), slot.clone(), *rules, art)?;
            let edited = match is_stray {
                true => None,
                false => start.brought_up_to_date(&self.setup.dungeon, art)?,
            };
            Ok((edited.unwrap_or(start), file))
        };
        let (start, file) = match file.and_then(start) {
            Ok(opened) => opened,
            Err(failure) => {
                self.refuse(slot, failure);
                return false;
            }
        };
        let is_on_file = self.players_session().is_some_and(|it| {
            let last = it.marks.trail.newest_first().next();
            it.marks.is_untouched && last.is_some_and(|last| self.setup.saves.has(last))
        });
        if !is_on_file && !self.save_before(Intent::Load(slot.clone())) {
            return false;
        }
        self.note_leaving(Some(slot));
        let trail = (self.session.as_ref()).and_then(|it| it.marks.trail.up_to(slot));
        if is_stray {
            self.setup.adopt(&self.host, &file);
            self.left = None;
        }
        log::info!("loaded {}", slot.path.display());
        self.begin(start);
        if let Some(Session { game, marks, .. }) = &mut self.session {
            trail.into_iter().for_each(|trail| marks.trail = trail);
            if self.setup.saves.slots().first() == Some(slot) {
                marks.count_as_saved(game);
            }
        }
        true
    }

    fn refuse(&mut self, slot: &SaveSlot, failure: Failure) {
        log::warn!("{}: {failure}", slot.path.display());
        let slots = self.setup.saves.slots();
        let older = slots.iter().skip_while(|it| *it != slot).skip(1);
        let mut older = older.filter(|it| it.game == slot.game).take(FALLBACKS);
        let backup = older.find(|it| self.open(it).is_ok());
        let backup = backup.map(|it| ("LOAD THE ONE BEFORE", Intent::Load(it.clone())));
        let text = format!("{}\n{failure}", slot.file_name());
        let rows = backup.into_iter().chain([("BACK", Intent::Back)]);
        self.open_page(pages::notice("THIS SAVE WILL NOT LOAD", &text, rows));
    }

    fn open(&self, slot: &SaveSlot) -> Result<Start, Failure> {
        let file = self.setup.saves.read(slot)?;
        Start::from_file(file, slot.clone(), self.setup.rules, &self.setup.art)
    }

    /// At the entrance, "this game" is the one that CONTINUE leads to.
    pub(super) fn quick_load(&mut self) {
        let slots = self.setup.saves.slots();
        let game = match &self.session {
            Some(session) => Some(session.game.id()),
            None => self.setup.newest_save().and_then(|slot| slot.game),
        };
        let mut quick = (slots.iter()).filter(|it| it.kind == SaveKind::Quick && it.game == game);
        match quick.find(|slot| !self.is_of_another_party(slot)) {
            Some(slot) if self.load(slot) => self.announce("QUICK SAVE LOADED"),
            Some(_) => {}
            None => self.announce("THIS GAME HAS NO QUICK SAVE"),
        }
    }

    /// Games that began from one seed, or from one save, share their id.
    fn is_of_another_party(&self, slot: &SaveSlot) -> bool {
        let differs = |present: &Game| {
            let saved = decode(&self.setup.saves.read(slot).ok()?.save, present.rules()).ok()?;
            let (ours, theirs) = (present.party(), saved.party());
            let mut both = ours.members().filter(|&who| ours.candidate() != Some(who));
            Some(both.any(|who| theirs.get(who).is_some_and(|it| it.name != ours[who].name)))
        };
        (self.session.as_ref()).is_some_and(|it| differs(&it.game) == Some(true))
    }

    /// Where RESUME leads or, after a death, RESTART: the last save on the way there that gives
    /// the party a chance.
    pub(super) fn latest(&self) -> Option<SaveSlot> {
        let Some(session) = &self.session else {
            return self.setup.newest_save();
        };
        let slots = self.setup.saves.slots();
        let others = slots
            .iter()
            .filter(|it| it.game == Some(session.game.id()) && !self.is_of_another_party(it));
        let mut doomed = None;
        for slot in session.marks.trail.newest_first().chain(others) {
            let Ok(file) = self.setup.saves.read(slot) else {
                continue;
            };
            let Ok(game) = decode(&file.save, session.game.rules()) else {
                continue;
            };
            let known = file.companion.standing.map(|it| it.condition);
            if game.now() <= session.game.now()
                && known.unwrap_or_else(|| Condition::of(&game)) != Condition::Peril
            {
                return Some(slot.clone());
            }
            doomed.get_or_insert(slot);
        }
        doomed.cloned()
    }

    pub(super) fn resume(&mut self) -> bool {
        let slot = self.latest();
        // This is what is left to see if there is nothing to load.
        self.show_entrance(Sequence::entrance());
        match slot {
            Some(slot) if self.load(&slot) => return true,
            // It has led to another game's files.
            Some(_) if self.session.is_some() || self.awaited_save.is_some() => {}
            Some(_) => self.ask(Question::told(Dialog::damaged())),
            None => self.ask(Question::told(Dialog::no_save())),
        }
        false
    }

    /// After a panic: keeps the last sound state and the inputs that led there, and tells where.
    ///
    /// The game itself may have been stopped half way, so its state is rebuilt from its history.
    pub fn rescue(&self) -> Result<Option<[PathBuf; 2]>, Failure> {
        let Some(session) = &self.session else {
            return Ok(None);
        };
        let tick = session.game.now();
        let Some(game) = session.history.game_at(tick.saturating_sub(1)) else {
            return Ok(None);
        };
        let saves = &self.setup.saves;
        let slot = saves.add(
            SaveKind::Rescue,
            game.id(),
            &encode(&game)?,
            &session.companion(),
        )?;
        let script = format!(
            "{}{}\n",
            session.history.script(),
            Line {
                tick,
                input: Input::Nothing
            }
        );
        let inputs = saves.attach_inputs(&slot, &script)?;
        Ok(Some([slot.path, inputs]))
    }
}
