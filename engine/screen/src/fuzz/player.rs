//! Random play, drawn.

use std::time::Duration;

use torchlit_formats::save::Save;
use torchlit_game::Game;
use torchlit_kit::games::moves::any_inputs;
use torchlit_kit::{Rng, pick};

use crate::art::Art;
use crate::frame::Frame;
use crate::play::PlayScreen;
use crate::smooth::window::{Layers, Layout, Window};
use crate::smooth::{Alone, Style};
use crate::view::missing_art;

pub const TICKS: u32 = 200;
/// Ticks cost little unless they are drawn, so play goes on for this many more.
const UNDRAWN_TICKS: u32 = 800;

/// A frame of the smooth view costs as much as fifty of the classic one.
const TICKS_TO_A_SMOOTH_FRAME: u32 = 7;
const TICK: Duration = Duration::from_millis(220);

#[derive(Clone, Copy, PartialEq)]
pub enum Sight {
    Classic,
    /// Over the classic one, as in play.
    Smooth,
}

pub fn play(mut game: Game, art: &Art, rng: &mut Rng) {
    missing_art(&game, art);
    let sight = *pick(&[Sight::Classic, Sight::Classic, Sight::Smooth], rng);
    play_for(&mut game, (art, sight), rng, TICKS, UNDRAWN_TICKS);
    reload(&game);
}

/// Stops early if the game ends.
pub fn play_for(
    game: &mut Game,
    (art, sight): (&Art, Sight),
    rng: &mut Rng,
    drawn: u32,
    undrawn: u32,
) {
    game.set_portraits(art.portraits());
    let (mut screen, mut window, mut frame) = (PlayScreen::new(), Window::default(), Frame::new());
    screen.set_smooth(
        (sight == Sight::Smooth).then_some(Style::full(TICK)),
        game,
        art,
    );
    let layout = Layout::for_window(rng.i32(320..440), rng.i32(200..440));
    for tick in 0..drawn + undrawn {
        let now = TICK * tick;
        let painted = (tick < drawn).then_some(art);
        screen.tick(game, painted, now, &mut ());
        for input in any_inputs(rng) {
            screen.obey(game, input, now, &mut ());
        }
        if tick < drawn {
            frame.copy_of(screen.draw(game, art, now));
            if let Some(view) = screen
                .smooth_mut()
                .filter(|_| tick % TICKS_TO_A_SMOOTH_FRAME == 0)
            {
                let moment = now + TICK.mul_f32(rng.f32());
                window.compose(
                    (view, art, moment),
                    &layout,
                    Layers::of(game, &frame),
                    &Alone,
                );
            }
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
