//! Saves on a real disk, with other processes at work on it.

use std::path::Path;
use std::process::{Command, Stdio};
use std::rc::Rc;
use std::time::Duration;
use std::{fs, io};

use tempfile::TempDir;
use torchlit_app::saves::{Companion, SaveKind, SaveStore, encode};
use torchlit_formats::save::Save;
use torchlit_game::{Game, Rules};
use torchlit_kit::games::seeds::MOMENTS;

use super::Desktop;

fn store(folder: &Path) -> SaveStore {
    SaveStore::new(Rc::new(Desktop::at(folder)), folder.to_owned(), Vec::new())
}

fn played(played_seconds: u64) -> Companion {
    let mut companion = Companion::default();
    companion.played_seconds += played_seconds;
    companion
}

#[test]
fn two_writers_at_once_lose_nothing() {
    let home = TempDir::new().unwrap();
    let saves = store(home.path());
    std::thread::scope(|scope| {
        for writer in [0, 20] {
            let folder = home.path();
            scope.spawn(move || {
                let saves = store(folder);
                for turn in writer..writer + 20 {
                    let companion = played(turn.into());
                    saves.add(SaveKind::Manual, 1, &[turn], &companion).unwrap();
                }
            });
        }
    });
    let mut turns = Vec::new();
    for slot in saves.slots() {
        let stored = saves.read(&slot).unwrap();
        assert_eq!(stored.companion.played_seconds, u64::from(stored.save[0]));
        turns.push(stored.save[0]);
    }
    turns.sort();
    assert_eq!(turns, Vec::from_iter(0..40));
}

/// The test starts itself again as the process that saves, with this naming the folder.
const VICTIM: &str = "TORCHLIT_TEST_SAVE_INTO";
const EXPORT: &str = "for-dos/DMSAVE.DAT";

#[test]
fn being_killed_while_saving_leaves_the_old_save_or_the_new() {
    let load = |save: &[u8]| Game::load(&Save::read(save).unwrap(), Rules::DOS).unwrap();
    let clock = |save: &[u8]| u64::from(load(save).now());
    if let Some(folder) = std::env::var_os(VICTIM) {
        let saves = store(Path::new(&folder));
        let mut game = load(&fs::read(saves.location().join(EXPORT)).unwrap());
        for _ in 0..1000 {
            game.tick();
            let (save, companion) = (encode(&game).unwrap(), played(game.now().into()));
            saves.add(SaveKind::Quick, 1, &save, &companion).unwrap();
            saves.export(&save).unwrap();
            eprint!(".");
        }
        return;
    }

    let home = TempDir::new().unwrap();
    let saves = store(home.path());
    saves.export(&MOMENTS[0].write().unwrap()).unwrap();
    let this_test = std::thread::current().name().unwrap().to_owned();
    let mut last_export = 0;
    for kill in 0..200 {
        let mut victim = Command::new(std::env::current_exe().unwrap())
            .args(["--exact", &this_test, "--nocapture"])
            .env(VICTIM, saves.location())
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        io::Read::read_exact(victim.stderr.as_mut().unwrap(), &mut [0]).unwrap();
        std::thread::sleep(Duration::from_micros(kill * 7919 % 10_000));
        victim.kill().unwrap();
        victim.wait().unwrap();

        let export = clock(&fs::read(saves.location().join(EXPORT)).unwrap());
        assert!(export > last_export);
        last_export = export;
        let kept = Vec::from_iter(saves.slots().iter().map(|slot| saves.read(slot).unwrap()));
        assert!(clock(&kept[0].save) >= export);
        for stored in kept {
            assert_eq!(stored.companion.played_seconds, clock(&stored.save));
        }
    }
}
