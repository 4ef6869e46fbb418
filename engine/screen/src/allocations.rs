//! Drawing allocates nothing once its pictures are cached.

use std::time::Duration;

use torchlit_game::{Game, Rules};
use torchlit_kit::Rng;
use torchlit_kit::games::{moves, seeds};

use crate::art::Art;
use crate::frame::{Frame, VIEW_BOX};
use crate::interface::pointer;
use crate::play::PlayScreen;
use crate::samples::any_art;

/// Counts what it allocates to draw each state of some random play once more.
fn allocations(mut game: Game, art: &Art, mut rng: Rng) -> u64 {
    let (mut screen, mut frame, mut count) = (PlayScreen::new(), Frame::new(), 0);
    for _ in 0..15 {
        screen.tick(&mut game, None, Duration::ZERO, &mut ());
        for input in moves::any_inputs(&mut rng) {
            screen.obey(&mut game, input, Duration::ZERO, &mut ());
            let mut draw = || {
                screen.paint(&game, art);
                frame.copy_of(screen.draw(&game, art, Duration::MAX));
                pointer::draw(Some(&game), art, VIEW_BOX.centre(), &mut frame);
            };
            // Which inscription is spelled out can depend on the picture before.
            draw();
            draw();
            count += allocation_counter::measure(draw).count_total;
        }
    }
    count
}

#[test]
fn drawing_play_again_allocates_nothing() {
    for (save, seed) in seeds::saves().iter().zip(0..) {
        let mut rng = Rng::with_seed(seed);
        let (game, art) = (Game::load(save, Rules::DOS).unwrap(), any_art(&mut rng));
        // Explosions flicker between pictures, so it takes a rehearsal to cache them all.
        allocations(game.clone(), art, rng.clone());
        assert_eq!(allocations(game, art, rng), 0, "from save {seed}");
    }
}
