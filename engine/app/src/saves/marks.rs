//! When and where a game in progress was last saved.

use std::time::Duration;

use torchlit_game::Game;

use super::{SaveKind, SaveSlot};

const BETWEEN_AUTOMATIC_SAVES: Duration = Duration::from_mins(3);

pub struct SaveMarks {
    /// What to go back to after a death.
    pub restart: Option<SaveSlot>,
    /// The tick of the newest save, if no command has been given since.
    saved: Option<u32>,
    /// The tick at which the player last saved or loaded.
    by_hand: u32,
    leaving: Option<u32>,
    map: u8,
    automatic_at: Option<Duration>,
}

impl SaveMarks {
    pub fn new(game: &Game, loaded: Option<SaveSlot>) -> Self {
        Self {
            restart: loaded.filter(|slot| slot.kind != SaveKind::Peril),
            saved: None,
            leaving: None,
            by_hand: game.now(),
            map: game.party().place.map,
            automatic_at: None,
        }
    }

    pub fn note_change(&mut self) {
        self.saved = None;
    }

    pub fn note_save(&mut self, game: &Game, slot: SaveSlot) {
        self.saved = Some(game.now());
        if !matches!(slot.kind, SaveKind::Automatic | SaveKind::Peril) {
            self.by_hand = game.now();
        }
        if slot.kind != SaveKind::Peril {
            self.restart = Some(slot);
        }
    }

    pub fn ticks_since_saved_by_hand(&self, game: &Game) -> u32 {
        game.now().abs_diff(self.by_hand)
    }

    /// Whether an automatic save is due. It is not due again, whatever comes of the attempt.
    pub fn take_due(&mut self, game: &Game, played: Duration) -> bool {
        let (map, last) = (
            game.party().place.map,
            *self.automatic_at.get_or_insert(played),
        );
        let is_due = map != self.map || played >= last + BETWEEN_AUTOMATIC_SAVES;
        if is_due {
            (self.map, self.automatic_at) = (map, Some(played));
        }
        is_due
    }

    pub fn is_saved(&self, game: &Game) -> bool {
        self.saved == Some(game.now())
    }

    /// Tells whether the player has tried to leave in this tick before.
    pub fn note_leaving(&mut self, game: &Game) -> bool {
        self.leaving.replace(game.now()) == Some(game.now())
    }
}
