//! The picture of a game: the dungeon view, and the interface round it.

use std::time::Duration;

use torchlit_game::recording::Input;
use torchlit_game::{Effect, Game};

use crate::screen::art::Art;
use crate::screen::frame::Frame;
use crate::screen::interface::Interface;
use crate::screen::view::{Targets, View};

pub struct PlayScreen {
    view: View,
    interface: Interface,
    effects: Vec<Effect>,
}

impl PlayScreen {
    pub fn new() -> Self {
        Self {
            view: View::new(),
            interface: Interface::new(),
            effects: Vec::new(),
        }
    }

    /// Takes the effects of `input`, or of half a tick, out of the game, and passes them on.
    pub fn observe(&mut self, game: &mut Game, input: Option<Input>, now: Duration) -> &[Effect] {
        self.effects.clear();
        self.effects.extend(game.effects());
        let command = match input {
            Some(Input::Command(command)) => Some(command),
            _ => None,
        };
        self.interface.observe(game, command, &self.effects, now);
        &self.effects
    }

    pub fn paint(&mut self, game: &Game, art: &Art) {
        self.view.paint(game, art);
    }

    /// The view is painted between the halves of a tick, and stays as it is until the next.
    pub fn paint_if_visible(&mut self, game: &Game, art: &Art) {
        if game.view_is_visible() {
            self.paint(game, art);
        }
    }

    pub fn targets(&self) -> &Targets {
        self.view.targets()
    }

    pub fn next_change(&self, now: Duration) -> Option<Duration> {
        self.interface.next_change(now)
    }

    /// The whole screen, but for the pointer.
    pub fn draw(&mut self, game: &Game, art: &Art, now: Duration) -> &Frame {
        self.interface.draw(game, art, &mut self.view, now)
    }
}
