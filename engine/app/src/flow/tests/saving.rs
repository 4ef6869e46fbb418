//! No way of stopping, and no bad file, loses a game.

use super::*;
use crate::saves::RECENT;

#[test]
fn closing_the_window_saves_and_continue_is_the_first_choice() {
    let mut player = Player::with_champion();
    player.press("E W");
    player.app.close();
    player.wait(0.0);
    assert!(player.has_quit);
    let (party, played) = (player.game().party().clone(), player.now.as_secs());

    let mut player = Player::at_entrance(player.home);
    player.hold("Enter", 0.0);
    assert_eq!(player.game().party().place, party.place);
    assert_eq!(player.game().party().champions, party.champions);
    let companion = player.app.session.as_ref().unwrap().companion();
    assert!((3..=played).contains(&companion.played_seconds));
}

#[test]
fn the_game_saves_itself_every_few_minutes() {
    let mut player = Player::with_champion();
    player.wait(185.0);
    assert_eq!(player.kinds(), [SaveKind::Automatic]);
}

#[test]
fn restarting_passes_over_the_quick_saves_of_a_lost_fight() {
    let mut player = Player::with_champion();
    player.press("F5");
    let good = player.slots().remove(0);
    player.doom();
    for _ in 0..3 * RECENT {
        player.app.save(SaveKind::Quick).unwrap();
    }
    assert!(player.slots().len() < 2 * RECENT);
    assert_eq!(player.app.latest(), Some(good));
}

#[test]
fn the_game_that_was_left_is_one_choice_away_however_often_the_key_was_pressed() {
    let mut player = Player::with_champion();
    player.press("F5 E W");
    let place = player.game().party().place;
    player.press("F9 F9 F9");
    assert_ne!(player.game().party().place, place);
    player.press("Escape Up Up Up Enter");
    assert_eq!(player.game().party().place, place);
    assert!(player.app.is_in_play());
}

#[test]
fn a_game_that_cannot_be_saved_is_left_only_by_saying_so() {
    let mut player = Player::with_champion();
    player.press("F5 E W");
    let place = player.game().party().place;
    player.home.is_full.set(true);
    player.press("F9 F9");
    player.app.close();
    player.app.close();
    player.wait(1.0);
    assert!(!player.has_quit && player.game().party().place == place);
    player.press("Enter");
    assert!(player.app.is_in_play(), "it asks once");
    player.press("F9 Down Enter");
    assert_ne!(player.game().party().place, place);
}

#[test]
fn a_save_is_named_in_the_list_and_says_what_last_happened() {
    let mut player = Player::with_champion();
    player.press("F5 Escape Down Down Enter Enter Down Down Enter Q 1 Enter");
    let saves = &player.app.setup.saves;
    let Companion { name, news, .. } = saves.read(&player.slots()[0]).unwrap().companion;
    assert_eq!((&*name, &*news), ("Q1", "BRANNOC JOINED"));
}

#[test]
fn a_failed_save_is_reported_and_play_goes_on() {
    let mut player = Player::with_champion();
    player.home.is_full.set(true);
    player.press("F5");
    assert!(!player.app.is_in_play());
    player.press("Enter");
    assert!(player.app.is_in_play());

    player.app.close();
    player.wait(1.0);
    assert!(!player.has_quit, "the player must be asked first");
    player.press("Down Enter");
    assert!(player.has_quit);
}

#[test]
fn a_bad_save_leaves_the_game_alone_and_the_one_before_is_offered() {
    let mut player = Player::with_champion();
    let facing = player.game().party().facing;
    player.press("F5 E F5 E");
    player.damage(&player.slots()[0]);
    let before = player.game().clone();
    player.hold("F9", 1.0);
    assert!(*player.game() == before);
    player.press("Enter");
    assert!(player.app.is_in_play() && player.game().party().facing == facing);
}

#[test]
fn the_list_exports_and_deletes_whatever_else_is_in_it() {
    let mut player = Player::with_champion();
    player.press("F5 F5");
    player.damage(&player.slots()[0]);
    let good = player.home.get(&player.slots()[1].path);

    player.press("Escape Down Down Enter");
    player.press("Down Enter Down Enter Enter");
    assert_eq!(
        player
            .home
            .get(player.saves_folder().join("for-dos/DMSAVE.DAT")),
        good
    );
    player.press("Up Enter Down Down Down Enter Down Enter");
    assert_eq!(player.slots().len(), 1);
    player.press("Enter Enter");
    assert!(player.app.is_in_play());
}

#[test]
fn a_crash_leaves_a_rescue_save_and_the_inputs_that_led_there() {
    struct Faulty;
    impl RecordingSink for Faulty {
        fn splice(&mut self, _: usize, _: &str) -> Result<(), Failure> {
            panic!("a fault in the program");
        }
    }
    let mut player = Player::with_champion();
    player.app.record_on(Box::new(Faulty));
    let crash = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| player.press("E")));
    assert!(crash.is_err());

    let [save, inputs] = player.app.rescue().unwrap().unwrap();
    let rescued = saves::decode(&player.home.get(save), Rules::DOS).unwrap();
    assert_eq!(rescued.now() + 1, player.game().now());
    // It ends with the tick that crashed, which the game here never got to.
    let inputs = player.home.text(inputs).replace("none", "stop");
    assert!(player.replay(&inputs) == *player.game());
    assert_eq!(player.kinds(), [SaveKind::Rescue]);
}

#[test]
fn leaving_tries_again_after_a_failed_save() {
    let mut player = Player::with_champion();
    player.home.is_full.set(true);
    player.app.close();
    player.home.is_full.set(false);
    player.press("Down Enter");
    assert!(player.has_quit);
    assert_eq!(player.kinds(), [SaveKind::Automatic]);
}

#[test]
fn the_game_saves_itself_on_a_change_of_level() {
    let mut player = Player::watching_walkthrough();
    while player.game().party().place.map == 0 {
        player.wait(0.2);
    }
    assert!(
        player.slots().is_empty(),
        "a script's game is not the player's"
    );
    player.press("Enter");
    assert_eq!(player.kinds(), [SaveKind::Automatic]);
}

#[test]
fn quick_load_takes_no_other_partys_save_even_if_it_has_the_same_id() {
    let mut player = Player::with_champion();
    player.press("F5");
    let changes: [fn(&mut Save); 2] = [
        |save| save.header.game_id ^= 1,
        |save| {
            save.header.game_id ^= 1;
            save.champions[0].name = save.champions[1].name;
        },
    ];
    for change in changes {
        player.edit(change);
        player.press("E");
        let party = player.game().party().facing;
        player.press("F9");
        assert_eq!(player.game().party().facing, party);
    }
}
