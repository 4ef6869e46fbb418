//! The original's files, and games played from them.

use std::path::PathBuf;
use std::sync::LazyLock;
use std::time::Duration;

use torchlit_formats::graphics::Graphics;
use torchlit_formats::save::Save;
use torchlit_game::recording::Input;
use torchlit_game::{Game, Rules};

use crate::screen::art::Art;
use crate::screen::frame::Frame;
use crate::screen::interface::Interface;
use crate::screen::view::View;

pub fn path(within: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("TORCHLIT_REFERENCE").expect("TORCHLIT_REFERENCE is set"))
        .join(within)
}

/// A file of the reference folder.
pub fn read(within: &str) -> Vec<u8> {
    std::fs::read(path(within)).unwrap_or_else(|error| panic!("{within}: {error}"))
}

pub fn save(within: &str) -> Save {
    Save::read(&read(within)).unwrap_or_else(|error| panic!("{within}: {error}"))
}

pub fn dos_art() -> &'static Art {
    static ART: LazyLock<Art> =
        LazyLock::new(|| Art::new(Graphics::read(&read("data/dos34/DATA/GRAPHICS.DAT")).unwrap()));
    &ART
}

/// A game with its screen, stepped as the original steps it.
pub struct Session {
    pub game: Game,
    pub view: View,
    pub interface: Interface,
    /// It stands still unless a test moves it.
    pub now: Duration,
}

impl Session {
    pub fn new(mut game: Game) -> Self {
        game.set_portraits(dos_art().portraits());
        Self {
            game,
            view: View::new(),
            interface: Interface::new(),
            now: Duration::ZERO,
        }
    }

    pub fn resume(save: &Save) -> Self {
        Self::new(Game::load(save, Rules::DOS).unwrap())
    }

    pub fn tick(&mut self) {
        self.game.run_events();
        self.observe(None);
        if self.game.view_is_visible() {
            self.view.seed(self.game.random_state());
            self.view.paint(&self.game, dos_art());
        }
        self.game.finish_tick();
        self.observe(None);
        // The view's colours depend on what was on the screen before.
        self.frame();
    }

    pub fn apply(&mut self, input: Input) {
        input.apply(&mut self.game);
        self.observe(Some(input));
    }

    pub fn frame(&mut self) -> Frame {
        let frame = self
            .interface
            .draw(&self.game, dos_art(), &mut self.view, self.now);
        frame.clone()
    }

    fn observe(&mut self, input: Option<Input>) {
        let command = match input {
            Some(Input::Command(command)) => Some(command),
            _ => None,
        };
        let effects: Vec<_> = self.game.effects().collect();
        self.interface
            .observe(&self.game, command, &effects, self.now);
    }
}
