//! From the entrance to the end, and the pace in between.

use super::*;

#[test]
fn the_game_keeps_the_originals_pace_and_stands_still_under_a_menu() {
    let mut player = Player::with_champion();
    let before = player.game().now();
    player.wait(22.0);
    assert!((100..=101).contains(&(player.game().now() - before)));

    player.hold("Escape", 0.0);
    let paused = player.game().now();
    assert_eq!(player.app.next_change(), Duration::MAX);
    player.wait(3600.0);
    player.hold("Escape", 0.0);
    assert_eq!(player.game().now(), paused + 1);
}

#[test]
fn a_turn_shows_at_once_and_an_unchanged_frame_is_not_shown_again() {
    let mut player = Player::with_champion();
    player.now = player.app.next_change();
    assert!(!player.app.advance(player.now));
    let before = player.app.frame().clone();
    player.hold("E", 0.0);
    assert!(*player.app.frame() != before);
}

#[test]
fn losing_the_focus_pauses() {
    let mut player = Player::with_champion();
    let tick = player.game().now();
    player.app.feed(Event::FocusLost, player.now);
    player.wait(5.0);
    assert_eq!(player.game().now(), tick);
}

#[test]
fn resuming_with_no_save_says_so_and_leads_back_to_the_entrance() {
    let mut player = Player::newcomer();
    player.press("R");
    assert_eq!(player.app.pages.len(), 1);
    player.press("Enter Q");
    assert!(player.has_quit && player.slots().is_empty());
}

#[test]
fn the_disk_dialog_saves_and_the_resume_gem_loads() {
    let mut player = Player::with_champion();
    player.press("Alt+S");
    player.click((59, 145));
    let saved = player.game().clone();
    player.click((166, 145));
    player.press("Space");
    assert!(player.has_quit);
    assert_eq!(player.kinds(), [SaveKind::Manual]);

    let mut player = Player::at_entrance(player.home);
    player.click((250, 84));
    player.wait(1.0);
    assert_eq!(player.game().now(), saved.now() + 1);
    assert_eq!(player.game().party().champions, saved.party().champions);
    player.press("Enter");
    assert!(player.app.is_in_play());
}

#[test]
fn death_offers_to_restart_from_the_last_save() {
    let mut player = Player::with_champion();
    player.press("F5");
    player.doom();
    while player.game().fate() != Fate::Dead {
        player.wait(1.0);
    }
    player.wait(9.0);
    player.click((160, 147));
    player.press("Enter");
    assert!(player.app.is_in_play() && player.game().party().champions[0].health.current > 1);
}

#[test]
fn a_script_can_be_paused_hurried_and_taken_over() {
    let mut player = Player::newcomer();
    let Setup { dungeon, art, .. } = &player.app.setup;
    let script = "tick\tmeaning\n2\tmove_forward\n5000\tturn_left\n"
        .parse()
        .ok();
    let start = Start::new_game(dungeon, Rules::DOS, 0, art).unwrap();
    player.app.begin(Start { script, ..start });
    player.press("W Space");
    let tick = player.game().now();
    player.press("Right Right");
    assert_eq!(
        (player.game().now(), player.game().party().place.x),
        (tick, 2)
    );

    player.hold("Space", 0.0);
    player.wait(2.2);
    assert!(player.game().now() > tick + 38);
    player.press("Enter W");
    assert_eq!(player.game().party().place.x, 3);
    player.assert_recording_replays();
}

impl Player {
    pub(super) fn watching_walkthrough() -> Self {
        let mut player = Self::newcomer();
        let script: Script = torchlit_kit::games::seeds::WALKTHROUGH.parse().unwrap();
        let Setup { dungeon, art, .. } = &player.app.setup;
        let start = Start::new_game(dungeon, Rules::DOS, script.seed().unwrap(), art).unwrap();
        player.app.begin(Start {
            script: Some(script),
            ..start
        });
        player
    }
}

#[test]
fn a_won_game_leads_through_the_homecoming_and_the_credits_to_the_entrance() {
    let mut player = Player::watching_walkthrough();
    while player.app.is_in_play() {
        player.now += Duration::from_millis(250);
        player.wait(0.0);
    }
    assert!(player.game().fate().is_won());
    player.assert_recording_replays();
    for _ in 0..3 {
        player.wait(2.0);
        player.hold("X", 0.0);
    }
    assert!(player.app.interlude.as_ref().unwrap().is_at_entrance());
}
