//! The files that the application keeps, changed. `scripts/fuzz` makes these run long.

use torchlit_game::recording::Replay;
use torchlit_kit::games::seeds::{MOMENTS, WALKTHROUGH};
use torchlit_kit::{fuzz, pick, text};

use super::*;
use crate::explored::Explored;
use crate::settings::{Percent, Settings, TEMPLATE, edited};

#[test]
fn settings() {
    let in_full = toml::to_string(&Settings::default()).unwrap();
    let uncommented = TEMPLATE.lines().map(|line| match line.contains(" = ") {
        true => line.trim_start_matches(['#', ' ']),
        false => line,
    });
    let uncommented = Vec::from_iter(uncommented).join("\n");
    let files = [TEMPLATE, &in_full, &uncommented];
    fuzz("settings", 200, |rng| {
        let file = text::mutated(pick::<&str>(&files, rng), rng);
        let Ok(before) = Settings::parse(&file) else {
            return false;
        };
        let mut after = Settings::default();
        after.sound.music = Percent::new(rng.i32(0..100));
        after.aids.captions = rng.bool();
        let changed = edited(&file, &before, &after).unwrap();
        assert_eq!(Settings::parse(&changed), Ok(after), "{changed}");
        true
    });
}

/// All that the walkthrough finds out, and a note.
fn explored() -> Explored {
    let script: Script = WALKTHROUGH.parse().unwrap();
    let dungeon = adventure::dungeon().unwrap();
    let mut game = Game::new(&dungeon, Rules::DOS, script.seed().unwrap()).unwrap();
    let (mut replay, mut explored) = (Replay::new(script, &game), Explored::default());
    while !replay.is_finished() && !game.clock_is_stopped() {
        game.run_events();
        explored.look(&game);
        game.finish_tick();
        while let Some(deed) = replay.next_due(&game) {
            deed.apply(&mut game);
        }
        let effects = Vec::from_iter(game.effects());
        explored.watch(&game, None, &effects);
    }
    explored.chart.set_note(game.party().place, "THE LAMP");
    explored
}

#[test]
fn companion() {
    let sound = Companion {
        explored: explored(),
        ..Companion::default()
    };
    let file = serde_json::to_string_pretty(&sound).unwrap();
    let mut player = Player::newcomer();
    fuzz("companion", 30, |rng| {
        let Ok(companion) = serde_json::from_str(&text::mutated(&file, rng)) else {
            return false;
        };
        let save = pick(&MOMENTS, rng).write().unwrap();
        let start = Start::saved(save, Rules::DOS, &player.app.setup.art).unwrap();
        player.app.begin(Start { companion, ..start });
        for page in ["M", "J"] {
            player.hold(page, 0.0);
            for _ in 0..8 {
                let keys = ["Up", "Down", "Down", "Left", "Right", "Q", "E", "Enter"];
                player.hold(pick::<&str>(&keys, rng), 0.0);
            }
            player.hold("Escape", 0.0);
        }
        true
    });
}
