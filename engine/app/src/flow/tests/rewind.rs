//! Going back in time, and recordings that cross it.

use torchlit_screen::frame::VIEW_BOX;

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
    player.hold("Enter", 0.0);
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
    player.press("Backspace Escape");
    assert_eq!(player.game().fate(), Fate::Dead);
    player.hold("Backspace", 0.1);
    player.hold("Enter", 0.0);
    assert!(player.app.is_in_play() && player.game().fate() == Fate::Playing);
}

#[test]
fn the_past_is_shown_both_ways_and_nothing_is_given_up_until_the_player_says_so() {
    let view = |player: &Player| player.app.frame.canvas.part(VIEW_BOX).to_picture();
    let mut player = Player::with_champion();
    // The pointer is another shape over a page, so it keeps out of the view.
    player.click((300, 35));
    player.wait(5.0);
    let before_turning = view(&player);
    player.hold("E", 0.3);
    let (present, now) = (player.game().clone(), view(&player));
    player.hold("Backspace", 0.0);
    player.press("F10");
    player.wait(60.0);
    assert!(view(&player) == before_turning && *player.game() == present);
    player.hold("Right", 1.0);
    assert!(view(&player) == now);
    player.click((100, 173));
    player.hold("Escape", 0.0);
    assert!(player.app.is_in_play() && player.game().party() == present.party());

    let tick = player.game().now();
    player.hold("Backspace", 0.0);
    player.press("Left Left Right");
    player.hold("Enter", 0.0);
    assert_eq!(player.game().now(), tick - 8);
    player.assert_recording_replays();
}
