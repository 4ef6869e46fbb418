//! What a player might do next, at random.

use torchlit_game::Spell;
use torchlit_game::recording::Input;

use crate::{Rng, pick};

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
