//! Random play, drawn.

use std::time::Duration;

use torchlit_formats::save::Save;
use torchlit_fuzz::{Rng, pick};
use torchlit_game::recording::Input;
use torchlit_game::{Game, Spell};

use crate::app::PlayScreen;
use crate::screen::art::Art;
use crate::screen::view::missing_art;

pub const TICKS: u32 = 200;
/// Ticks cost little unless they are drawn, so play goes on for this many more.
const UNDRAWN_TICKS: u32 = 800;

/// Lines of a script that belong together, so that play gets somewhere. `@` is one champion, and
/// `%` any slot.
const MOVES: [&str; 27] = [
    "move_forward",
    "move_forward",
    "move_forward",
    "move_left",
    "move_back",
    "turn_left, touch_wall, door_button",
    "turn_right, knock, touch_wall, use_fountain",
    "take 0, take 1, take 2, take 3, take 4",
    "take 0, take 1, take 2, take 3, slot @ 1",
    "drop 0",
    "drop 2",
    "drop_in_alcove",
    "slot @ 0, throw left",
    "throw right",
    "action_menu @, action 0",
    "action_menu @, action 1",
    "action_menu @, action 2",
    "action_menu @",
    "inventory_open @, slot @ %, look",
    "inventory_open @, slot @ %, consume, release, slot @ 1",
    "inventory_open @, show_food",
    "release, inventory_close, leader @, caster @",
    "formation_pick @, formation_drop 2",
    "sleep",
    "reincarnate, name_key 65, name_key 13, name_key 66",
    "wake, release, name_ok, resurrect, inventory_close",
    "wake, release, inventory_close",
];

pub fn any_inputs(rng: &mut Rng) -> Vec<Input> {
    let meanings = any_move(rng);
    meanings.split(", ").map(|it| it.parse().unwrap()).collect()
}

fn any_move(rng: &mut Rng) -> String {
    if rng.u8(..10) == 0 {
        let runes = pick(&Spell::ALL, rng).runes().iter();
        let runes = runes.map(|rune| format!("rune {}, ", rune.column()));
        return format!("rune {}, {}cast", rng.u8(..6), String::from_iter(runes));
    }
    (pick(&MOVES, rng).replace('@', &rng.u8(..4).to_string()))
        .replace('%', &rng.u8(..38).to_string())
}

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
        game.run_events();
        screen.observe(game, None, now);
        if tick < drawn {
            screen.paint_if_visible(game, art);
        }
        game.finish_tick();
        screen.observe(game, None, now);
        for input in any_inputs(rng) {
            input.apply(game);
            screen.observe(game, Some(input), now);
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
