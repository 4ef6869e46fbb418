//! The files that the application keeps, changed. `scripts/fuzz` makes these run long.

use torchlit_game::recording::Replay;
use torchlit_kit::games::seeds::{MOMENTS, WALKTHROUGH};
use torchlit_kit::{bytes, fuzz, pick, text};

use super::*;
use crate::backup::Backup;
use crate::explored::Explored;
use crate::library::Library;
use crate::preferences::{keyboard_file, window_file};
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

#[test]
fn backup() {
    let mut player = Player::with_champion();
    player.press("F5");
    let sound = player.export();
    fuzz("backup", 100, |rng| {
        let home = MemoryHost::new();
        home.put("backup.zip", bytes::mutated(&sound, rng));
        matches!(Backup::at(&*home, Path::new("backup.zip")), Ok(Some(_)))
    });
}

/// The list of games, and what is known of the controllers, the keyboard and the window.
#[test]
fn home_folder() {
    let mut player = Player::with_champion();
    player.has_game_at("games", 0);
    player.drops("games");
    let (home, path) = (player.home.clone(), Library::file(&*player.home));
    let stored = |name| {
        let text = std::fs::read_to_string(releases::fixture("home-0.2.0").join(name));
        (path.with_file_name(name), text.unwrap())
    };
    let mut files = Vec::from(["controllers.json", "keyboard.json", "window.json"].map(stored));
    files.push((path.clone(), home.text(&path)));
    fuzz("home folder", 40, |rng| {
        let (path, sound) = pick(&files, rng);
        let changed = text::mutated(sound, rng);
        home.put(path, changed.as_bytes());
        window_file::read(&*home);
        player.app.input.layout = keyboard_file::read(&*home);
        player.app.read_corrections();
        player.app.carry_out(Intent::Open(pages::games));
        player.hold("Down", 0.0);
        player.app.pages.clear();
        home.put(path, sound.as_bytes());
        serde_json::from_str::<serde_json::Value>(&changed).is_ok()
    });
}
