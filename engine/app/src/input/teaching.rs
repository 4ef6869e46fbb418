//! What a lesson must know of the device in use.

use torchlit_game::Game;
use torchlit_screen::interface::Hint;

use super::{Control, InputState, Layer};

impl InputState {
    /// Not if hints are turned off, nor in the middle of a shortcut, whose own hints need the room.
    pub(crate) fn has_room_for_lessons(&self, game: &Game) -> bool {
        self.bindings.hints && !Control::Cancel.is_live(self.play.layer(game))
    }

    /// How the player presses a place on the screen, unless they play by keys or buttons.
    pub(crate) fn pointing_verb(&self) -> Option<&'static str> {
        (!self.has_focus()).then_some(if self.is_by_touch { "TAP" } else { "CLICK" })
    }

    /// Nothing if the device cannot give `controls` there.
    pub(crate) fn hint_in(&self, layer: Layer, controls: &[Control], text: &str) -> Option<Hint> {
        self.labels(layer).hint(controls, text)
    }
}
