use std::process::{Command, Stdio};

use tempfile::TempDir;
use torchlit_formats::save::Save;
use torchlit_game::{Game, Rules};

use super::*;
use crate::app::encode;
use crate::fuzz::seeds::MOMENTS;

fn shelf() -> (TempDir, SaveFolder) {
    let home = TempDir::new().unwrap();
    let shelf = SaveFolder::new(home.path().join("saves"), Vec::new());
    (home, shelf)
}

fn played(played_seconds: u64) -> Companion {
    let mut companion = Companion::default();
    companion.played_seconds += played_seconds;
    companion
}

fn contents(shelf: &SaveFolder, kind: Kind) -> Vec<u8> {
    let slots = shelf.slots().into_iter().filter(|slot| slot.kind == kind);
    slots
        .map(|slot| shelf.read(&slot).unwrap().save[0])
        .collect()
}

#[test]
fn each_kind_and_each_game_rotates_by_itself() {
    let (_home, shelf) = shelf();
    shelf.add(Kind::Automatic, 1, &[99], &played(0)).unwrap();
    for turn in 0..10 {
        for kind in [Kind::Manual, Kind::Quick, Kind::Automatic, Kind::Peril] {
            shelf.add(kind, 2, &[turn], &played(0)).unwrap();
        }
    }
    assert_eq!(contents(&shelf, Kind::Manual).len(), 10);
    assert_eq!(contents(&shelf, Kind::Quick), [9, 8, 7]);
    assert_eq!(contents(&shelf, Kind::Peril), [9, 8]);
    assert_eq!(
        contents(&shelf, Kind::Automatic),
        [9, 8, 7, 6, 5, 4, 3, 2, 99]
    );
    assert_eq!(shelf.files().count(), 2 * shelf.slots().len());
}

#[test]
fn a_save_loads_whatever_became_of_its_companion() {
    let (_home, shelf) = shelf();
    let slot = shelf.add(Kind::Manual, 1, b"save", &played(60)).unwrap();
    let other = shelf.add(Kind::Manual, 1, b"other", &played(5)).unwrap();
    assert_eq!(shelf.read(&slot).unwrap().companion, played(60));

    let companion = CompanionFile::path(&slot.path);
    let anothers = fs::read(CompanionFile::path(&other.path)).unwrap();
    for damage in [&b""[..], b"{\"version\": 1, \"sa", b"\xff\xfe", &anothers] {
        fs::write(&companion, damage).unwrap();
        let stored = shelf.read(&slot).unwrap();
        assert_eq!(
            (&stored.save[..], stored.companion),
            (&b"save"[..], played(0))
        );
    }
    fs::remove_file(companion).unwrap();
    assert!(!shelf.read(&slot).unwrap().date.is_empty());
}

#[test]
fn saves_from_elsewhere_come_last_and_the_originals_are_left_alone() {
    let (home, mut shelf) = shelf();
    let original = home.path().join("DMSAVE.DAT");
    fs::write(&original, [3]).unwrap();
    shelf.originals.push((original.clone(), vec![3]));
    shelf.add(Kind::Manual, 1, &[1], &played(0)).unwrap();
    fs::write(shelf.folder.join("A FRIEND'S.DAT"), [2]).unwrap();
    fs::write(shelf.folder.join("notes.txt"), [0]).unwrap();

    assert_eq!(shelf.slots()[0].kind, Kind::Manual);
    assert_eq!(contents(&shelf, Kind::Brought), [2, 3]);
    assert!(shelf.remove(&shelf.slots()[2]).is_err());
    assert!(original.exists());
}

#[test]
fn an_export_keeps_the_one_before() {
    let (_home, shelf) = shelf();
    shelf.export(b"first").unwrap();
    let path = shelf.export(b"second").unwrap();
    assert!(path.ends_with("DMSAVE.DAT"));
    assert_eq!(fs::read(&path).unwrap(), b"second");
    assert_eq!(fs::read(path.with_extension("BAK")).unwrap(), b"first");
}

#[test]
fn two_writers_at_once_lose_nothing() {
    let (_home, shelf) = shelf();
    std::thread::scope(|scope| {
        for writer in [0, 20] {
            let shelf = &shelf;
            scope.spawn(move || {
                for turn in writer..writer + 20 {
                    let companion = played(turn.into());
                    shelf.add(Kind::Manual, 1, &[turn], &companion).unwrap();
                }
            });
        }
    });
    let mut turns = Vec::new();
    for slot in shelf.slots() {
        let stored = shelf.read(&slot).unwrap();
        assert_eq!(stored.companion, played(stored.save[0].into()));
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
        let shelf = SaveFolder::new(folder.into(), Vec::new());
        let mut game = load(&fs::read(shelf.folder.join(EXPORT)).unwrap());
        for _ in 0..1000 {
            game.run_events();
            game.finish_tick();
            let (save, companion) = (encode(&game).unwrap(), played(game.now().into()));
            shelf.add(Kind::Quick, 1, &save, &companion).unwrap();
            shelf.export(&save).unwrap();
            eprint!(".");
        }
        return;
    }

    let (_home, shelf) = shelf();
    shelf.export(&MOMENTS[0].write().unwrap()).unwrap();
    let this_test = std::thread::current().name().unwrap().to_owned();
    let mut last_export = 0;
    for kill in 0..200 {
        let mut victim = Command::new(std::env::current_exe().unwrap())
            .args(["--exact", &this_test, "--nocapture"])
            .env(VICTIM, &shelf.folder)
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        io::Read::read_exact(victim.stderr.as_mut().unwrap(), &mut [0]).unwrap();
        std::thread::sleep(Duration::from_micros(kill * 7919 % 10_000));
        victim.kill().unwrap();
        victim.wait().unwrap();

        let export = clock(&fs::read(shelf.folder.join(EXPORT)).unwrap());
        assert!(export > last_export);
        last_export = export;
        let saves = Vec::from_iter(shelf.slots().iter().map(|slot| shelf.read(slot).unwrap()));
        assert!(clock(&saves[0].save) >= export);
        for stored in saves {
            assert_eq!(stored.companion, played(clock(&stored.save)));
        }
    }
}
