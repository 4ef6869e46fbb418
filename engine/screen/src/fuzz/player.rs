//! Random play, drawn.

use std::time::Duration;

use torchlit_formats::save::Save;
use torchlit_game::Game;
use torchlit_kit::Rng;
use torchlit_kit::games::moves::any_inputs;

use crate::art::Art;
use crate::play::PlayScreen;
use crate::view::missing_art;

pub const TICKS: u32 = 200;
/// Ticks cost little unless they are drawn, so play goes on for this many more.
const UNDRAWN_TICKS: u32 = 800;

pub fn play(mut game: Game, art: &Art, rng: &mut Rng) {
    missing_art(&game, art);
    play_for(&mut game, art, rng, TICKS, UNDRAWN_TICKS);
    reload(&game);
}

/// Stops early if the game ends.
pub fn play_for(game: &mut Game, art: &Art, rng: &mut Rng, drawn: u32, undrawn: u32) {
    game.set_portraits(art.portraits());
    let mut screen = PlayScreen::new();
    for tick in 0..drawn + undrawn {
        let now = Duration::from_millis(220) * tick;
        let painted = (tick < drawn).then_some(art);
        screen.tick(game, painted, now, &mut ());
        for input in any_inputs(rng) {
            screen.obey(game, input, now, &mut ());
        }
        if tick < drawn {
            screen.draw(game, art, now);
        }
        if game.fate().is_over() {
            return;
        }
    }
}

/// Whatever state a game gets into, if it can be saved it must be possible to load it again.
pub fn reload(game: &Game) -> Option<Game> {
    game.can_save().then(|| {
        let file = game.to_save().write().expect("it can be saved");
        let save = Save::read(&file).expect("its save can be read");
        Game::load(&save, game.rules()).expect("its save can be loaded")
    })
}
