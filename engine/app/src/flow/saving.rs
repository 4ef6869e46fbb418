//! Saving and loading: by hand, by a key, and unasked.

use std::path::PathBuf;

use torchlit_assets::failure::Failure;
use torchlit_game::recording::{Input, Line};
use torchlit_game::{Fate, Game};
use torchlit_screen::interface::Dialog;
use torchlit_screen::sequences::Sequence;

use super::App;
use crate::pages::{self, Intent, Question};
use crate::play::{Start, ticks_in};
use crate::saves::{SaveFile, SaveKind, SaveSlot, decode, encode, file_name, is_worth_saving};

/// A party that would not live this many seconds, if it did nothing, may be past saving.
const PERIL_SECONDS: u64 = 60;
/// How many older saves are tried in the search for one to offer instead of a bad one.
const FALLBACKS: usize = 20;

impl App {
    pub(super) fn save(&mut self, kind: SaveKind) -> Result<(), Failure> {
        let session = self.session.as_mut().filter(|it| is_worth_saving(&it.game));
        let session = session.ok_or_else(|| Failure::new("There is no party to save."))?;
        let save = encode(&session.game)?;
        // Nothing that would be refused may push out an older save.
        let reloaded = decode(&save, self.setup.rules)?;
        let kind = if kind == SaveKind::Automatic && is_in_peril(reloaded) {
            SaveKind::Peril
        } else {
            kind
        };
        let slot = self
            .setup
            .saves
            .add(kind, session.game.id(), &save, &session.companion())?;
        log::info!("saved {}", slot.path.display());
        session.marks.note_save(&session.game, slot);
        Ok(())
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
        if session.marks.take_due(&session.game, played)
            && let Err(failure) = self.save(SaveKind::Automatic)
        {
            // A player who has read the cause once is not stopped for it every few minutes.
            match std::mem::replace(&mut self.autosave_has_failed, true) {
                false => self.complain("THE AUTOMATIC SAVE FAILED", &failure),
                true => self.announce("THE AUTOMATIC SAVE FAILED"),
            }
        }
    }

    /// Saves a game that is about to be left, and tells whether to go on. If saving fails the
    /// player is asked once, and may `insist`.
    pub(super) fn save_before(&mut self, insist: Intent) -> bool {
        let Some(session) = &mut self.session else {
            return true;
        };
        if !session.is_players()
            || !is_worth_saving(&session.game)
            || session.marks.is_saved(&session.game)
        {
            return true;
        }
        let was_asked = session.marks.note_leaving(&session.game);
        let Err(failure) = self.save(SaveKind::Automatic) else {
            return true;
        };
        log::warn!("{failure}");
        if was_asked {
            return true;
        }
        let rows = [("STAY", Intent::Back), ("LEAVE WITHOUT SAVING", insist)];
        self.open_page(pages::notice(
            "THE GAME WAS NOT SAVED",
            &failure.to_string(),
            rows,
        ));
        false
    }

    /// Tells whether it worked. If not, the game in progress is untouched.
    pub(super) fn load(&mut self, slot: &SaveSlot) -> bool {
        let slots = self.setup.saves.slots();
        match self.open(slot) {
            Ok(start) => {
                log::info!("loaded {}", slot.path.display());
                self.begin(start);
                if let Some(session) = self
                    .session
                    .as_mut()
                    .filter(|_| slots.first() == Some(slot))
                {
                    session.marks.note_save(&session.game, slot.clone());
                }
                true
            }
            Err(failure) => {
                log::warn!("{}: {failure}", slot.path.display());
                let older = slots.iter().skip_while(|it| *it != slot).skip(1);
                let mut older = older.filter(|it| it.game == slot.game).take(FALLBACKS);
                let backup = older.find(|it| self.open(it).is_ok());
                let backup = backup.map(|it| ("LOAD THE ONE BEFORE", Intent::Load(it.clone())));
                let text = format!("{}\n{failure}", file_name(slot));
                let rows = backup.into_iter().chain([("BACK", Intent::Back)]);
                self.open_page(pages::notice("THIS SAVE WILL NOT LOAD", &text, rows));
                false
            }
        }
    }

    fn open(&self, slot: &SaveSlot) -> Result<Start, Failure> {
        let SaveFile {
            save, companion, ..
        } = self.setup.saves.read(slot)?;
        let start = Start::saved(save, self.setup.rules, &self.setup.art)?;
        Ok(Start {
            companion,
            slot: Some(slot.clone()),
            ..start
        })
    }

    pub(super) fn quick_load(&mut self) {
        match self
            .setup
            .saves
            .slots()
            .iter()
            .find(|slot| slot.kind == SaveKind::Quick)
        {
            Some(slot) if self.load(slot) => self.announce("QUICK SAVE LOADED"),
            Some(_) => {}
            None => self.announce("THERE IS NO QUICK SAVE"),
        }
    }

    /// Where RESUME leads, or after a death, RESTART.
    pub(super) fn latest(&self) -> Option<SaveSlot> {
        let mut slots = self.setup.saves.slots();
        let Some(session) = &self.session else {
            return slots.into_iter().next();
        };
        slots.retain(|slot| slot.game == Some(session.game.id()));
        slots.sort_by_key(|slot| slot.kind == SaveKind::Peril);
        let own = session
            .marks
            .restart
            .clone()
            .filter(|slot| self.setup.saves.read(slot).is_ok());
        own.or(slots.into_iter().next())
    }

    pub(super) fn resume(&mut self) -> bool {
        let slot = self.latest();
        // This is what is left to see if there is nothing to load.
        self.show_entrance(Sequence::entrance());
        match slot {
            Some(slot) if self.load(&slot) => return true,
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

fn is_in_peril(mut game: Game) -> bool {
    for _ in 0..ticks_in(PERIL_SECONDS) {
        game.run_events();
        game.finish_tick();
    }
    game.fate() == Fate::Dead
}
