//! A game of the original's, played on the screen that ships.

use std::time::Duration;

use torchlit_formats::save::Save;
use torchlit_game::recording::Input;
use torchlit_game::{Game, Rules};

use crate::art::Art;
use crate::frame::Frame;
use crate::play::PlayScreen;
use crate::samples::dos_art;

pub struct Sitting {
    pub game: Game,
    art: &'static Art,
    screen: PlayScreen,
    /// It stands still unless a test moves it.
    pub now: Duration,
}

impl Sitting {
    pub fn new(game: Game) -> Self {
        Self::with_art(game, dos_art())
    }

    pub fn with_art(mut game: Game, art: &'static Art) -> Self {
        game.set_portraits(art.portraits());
        Self {
            game,
            art,
            screen: PlayScreen::new(),
            now: Duration::ZERO,
        }
    }

    pub fn resume(save: &Save) -> Self {
        Self::new(Game::load(save, Rules::DOS).unwrap())
    }

    pub fn tick(&mut self) {
        // The original's flicker starts from where the tick's events leave the rules' generator.
        let mut ahead = self.game.clone();
        ahead.run_events();
        self.screen.seed_flicker(ahead.to_save().globals.random);
        self.screen
            .tick(&mut self.game, Some(self.art), self.now, &mut ());
        // The view's colours depend on what was on the screen before.
        self.frame();
    }

    pub fn apply(&mut self, input: Input) {
        self.screen.obey(&mut self.game, input, self.now, &mut ());
    }

    pub fn frame(&mut self) -> Frame {
        self.screen.draw(&self.game, self.art, self.now).clone()
    }
}
