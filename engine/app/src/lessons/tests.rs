use std::collections::BTreeSet;

use torchlit_game::Rules;
use torchlit_game::recording::{Input, Replay, Script};
use torchlit_kit::games::seeds::WALKTHROUGH;
use torchlit_screen::interface::text;

use super::*;

#[test]
fn every_lesson_fits_on_a_line() {
    for lesson in &LESSONS {
        for words in [lesson.hint, lesson.by_pointer] {
            assert!(text::width(words) < 316, "{words}");
        }
    }
}

#[test]
fn the_keyboard_has_a_way_to_do_each() {
    let input = InputState::default();
    for lesson in &LESSONS {
        assert!(!lesson.presses(&input).is_empty(), "{}", lesson.hint);
    }
}

#[test]
fn a_player_who_wins_has_met_the_lessons_and_is_left_with_none() {
    let script: Script = WALKTHROUGH.parse().unwrap();
    let dungeon = torchlit_adventure::dungeon().unwrap();
    let mut game = Game::new(&dungeon, Rules::DOS, script.seed().unwrap()).unwrap();
    let mut replay = Replay::new(script, &game);
    let (mut lessons, mut met) = (Lessons::default(), BTreeSet::new());
    while !replay.is_finished() && !game.fate().is_over() {
        game.tick();
        met.extend(lessons.due(&game));
        while let Some(input) = replay.next_due(&game) {
            input.apply(&mut game);
            if let Input::Command(command) = input {
                lessons.notice(&game, command);
            }
            met.extend(lessons.due(&game));
        }
    }
    let unmet = (0..LESSONS.len()).filter(|number| !met.contains(number));
    assert_eq!(
        Vec::from_iter(unmet.map(|number| LESSONS[number].hint)),
        // This crew meets its first clam round a corner, and always has a light.
        [
            "IT IS TOO FAR OFF FOR A BLADE.",
            "A TORCH IN HAND WOULD HELP. SO WOULD TWO RUNES."
        ]
    );
    assert_eq!(lessons.due(&game), None);
}
