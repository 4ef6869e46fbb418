//! Going back in time, and recordings that cross it.

use super::*;
use crate::play::ticks_in;
use torchlit_game::recording::{Line, Sequel};

#[test]
fn rewinding_gives_the_very_state_of_that_tick() {
    let mut player = Player::with_champion();
    let then = player.game().clone();
    player.press("E W W");
    player.wait(60.0);
    let ticks = player.game().now() - then.now();
    player.app.carry_out(Intent::Rewind { ticks });
    assert!(*player.game() == then);
}

#[test]
fn ten_minutes_can_be_rewound_even_of_sleep() {
    let mut player = Player::with_champion();
    let session = player.app.session.as_mut().unwrap();
    let span = 4 * ticks_in(600);
    for _ in 0..2 * span {
        session.game.tick();
        session.history.keep(&session.game);
    }
    let now = session.game.now();
    let earliest = session.history.game_at(0).unwrap().now();
    assert!((span..span + 1000).contains(&(now - earliest)));
}

#[test]
fn a_recording_replays_across_a_rewind_and_a_load() {
    let mut player = Player::with_champion();
    player.press("F5 E W W W");
    player.assert_recording_replays();

    let (tick, place) = (player.game().now(), player.game().party().place);
    player.hold("Backspace", 0.5);
    assert!(player.game().now() < tick && player.game().party().place != place);
    player.press("Q Q W");
    player.assert_recording_replays();

    player.press("F9 E E");
    player.assert_recording_replays();

    // Nothing that was played is gone, and the window plays it all the same way.
    let script: Script = player.recording.borrow().parse().unwrap();
    let steps = |lines: &[Line]| {
        lines
            .iter()
            .filter(|it| it.input.to_string() == "move_forward")
            .count()
    };
    assert!(steps(&script.lines) >= 3 && script.rewinds());
    assert!(matches!(script.sequels.back(), Some(Sequel::Game(loaded)) if loaded.save.is_some()));
    let mut watcher = Player::newcomer();
    watcher
        .app
        .begin(watcher.app.setup.scripted(script).unwrap());
    while !watcher.app.session.as_ref().unwrap().is_players() {
        watcher.wait(0.01);
    }
    assert!(watcher.game() == player.game());
}

#[test]
fn death_can_be_rewound_unless_that_is_switched_off() {
    let mut player = Player::with_champion();
    player.doom();
    while player.game().fate() != Fate::Dead {
        player.wait(1.0);
    }
    player.app.preferences.settings.aids.rewind = false;
    player.hold("Backspace", 0.1);
    assert_eq!(player.game().fate(), Fate::Dead);
    player.app.preferences.settings.aids.rewind = true;
    player.hold("Backspace", 0.1);
    assert!(player.app.is_in_play() && player.game().fate() == Fate::Playing);
}
