//! When and where a game in progress was last saved.

use std::time::Duration;

use torchlit_game::Game;

use super::trail::Trail;
use super::{SaveKind, SaveSlot, Standing};

const BETWEEN_AUTOMATIC_SAVES: Duration = Duration::from_mins(3);

pub struct SaveMarks {
    pub trail: Trail,
    /// The tick of the newest save, if no command has been given since.
    saved: Option<u32>,
    /// The tick at which the player last saved or loaded.
    by_hand: u32,
    /// Nothing has been done since the game was started or loaded.
    pub is_untouched: bool,
    map: u8,
    automatic_at: Option<Duration>,
}

impl SaveMarks {
    pub fn new(game: &Game, loaded: Option<SaveSlot>, standing: Option<&Standing>) -> Self {
        let mut trail = Trail::default();
        loaded
            .into_iter()
            .for_each(|it| trail.add(it, game, standing));
        Self {
            trail,
            saved: None,
            by_hand: game.now(),
            is_untouched: true,
            map: game.party().place.map,
            automatic_at: None,
        }
    }

    pub fn note_change(&mut self) {
        (self.saved, self.is_untouched) = (None, false);
    }

    pub fn note_rewind(&mut self, game: &Game) {
        self.note_change();
        self.trail.go_back_to(game.now());
    }

    pub fn note_save(&mut self, game: &Game, slot: SaveSlot, standing: Option<&Standing>) {
        self.count_as_saved(game);
        if slot.kind != SaveKind::Automatic {
            self.by_hand = game.now();
        }
        self.trail.add(slot, game, standing);
    }

    pub fn count_as_saved(&mut self, game: &Game) {
        self.saved = Some(game.now());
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
}
