use std::rc::Rc;

use chrono::TimeDelta;
use torchlit_kit::games::seeds::MOMENTS;

use super::companion::CompanionFile;
use super::*;
use crate::host::Host;
use crate::host::memory::MemoryHost;

fn store(originals: Vec<(PathBuf, Vec<u8>)>) -> (Rc<MemoryHost>, SaveStore) {
    let home = MemoryHost::new();
    (
        home.clone(),
        SaveStore::new(home, "saves".into(), originals),
    )
}

fn played(played_seconds: u64) -> Companion {
    let mut companion = Companion::default();
    companion.played_seconds += played_seconds;
    companion
}

fn contents(saves: &SaveStore, kind: SaveKind) -> Vec<u8> {
    let slots = saves.slots().into_iter().filter(|slot| slot.kind == kind);
    slots
        .map(|slot| saves.read(&slot).unwrap().save[0])
        .collect()
}

/// Adds a save that goes on from `from`, a minute later.
fn go_on(
    home: &MemoryHost,
    saves: &SaveStore,
    kind: SaveKind,
    from: &[&SaveSlot],
    tick: u32,
) -> SaveSlot {
    home.clock.set(home.now() + TimeDelta::minutes(1));
    let standing = Standing {
        tick,
        passes: from.iter().filter_map(|it| it.id()).collect(),
        ..Standing::default()
    };
    let with = Companion {
        standing: Some(standing),
        ..Companion::default()
    };
    saves.add(kind, 1, &tick.to_le_bytes(), &with).unwrap()
}

#[test]
fn a_hundred_hours_leave_a_small_folder_that_reaches_back_to_the_start() {
    let (home, saves) = store(Vec::new());
    let mut last = go_on(&home, &saves, SaveKind::Manual, &[], 0);
    // Every three minutes an automatic save, a quick one, and a try that is given up for that.
    for turn in 0..2000 {
        let auto = go_on(&home, &saves, SaveKind::Automatic, &[&last], turn * 820);
        let quick = go_on(&home, &saves, SaveKind::Quick, &[&auto], turn * 820 + 100);
        let tried = go_on(
            &home,
            &saves,
            SaveKind::Automatic,
            &[&quick],
            turn * 820 + 300,
        );
        last = go_on(
            &home,
            &saves,
            SaveKind::Quick,
            &[&quick, &tried],
            turn * 820 + 200,
        );
    }
    let slots = saves.slots();
    assert!(slots.len() < 140, "{}", slots.len());
    assert_eq!(home.files_in(&saves.location()).len(), 2 * slots.len());
    let ages = slots
        .iter()
        .map(|it| 8001 - Name::of(&it.path).unwrap().number);
    let ages = Vec::from_iter(ages);
    assert_eq!(ages[..60], Vec::from_iter(0..60));
    assert!(
        ages.windows(2)
            .skip(60)
            .all(|it| it[1] - it[0] <= it[0] / 3),
        "{ages:?}"
    );
}

#[test]
fn a_save_with_a_name_or_without_its_companion_is_never_tidied() {
    let (home, saves) = store(Vec::new());
    let named = go_on(&home, &saves, SaveKind::Quick, &[], 0);
    let plain = go_on(&home, &saves, SaveKind::Quick, &[&named], 1);
    let bare = go_on(&home, &saves, SaveKind::Quick, &[&plain], 2);
    let mut last = go_on(&home, &saves, SaveKind::Quick, &[&bare], 3);
    let other_window = SaveStore::new(home.clone(), saves.location(), Vec::new());
    other_window.set_name(&named, " THE WORMS ").unwrap();
    home.remove(&companion::path_beside(&bare.path)).unwrap();
    for tick in 4..100 {
        last = go_on(&home, &saves, SaveKind::Quick, &[&last], tick);
    }
    assert_eq!(
        [&named, &plain, &bare].map(|it| saves.has(it)),
        [true, false, true]
    );
    assert_eq!(saves.read(&named).unwrap().companion.name, "THE WORMS");
}

#[test]
fn the_dos_games_save_is_the_newest_once_it_has_been_written_again() {
    let moment = |index: usize| MOMENTS[index].write().unwrap();
    let (dos, id) = (PathBuf::from("DMSAVE.DAT"), MOMENTS[0].header.game_id);
    let (home, saves) = store(vec![(dos.clone(), moment(0))]);
    let later = |hours| home.clock.set(home.now() + TimeDelta::hours(hours));
    let newest = || saves.slots()[0].kind;
    let save = |index: usize| {
        let standing = Some(Standing {
            tick: MOMENTS[index].globals.time,
            ..Standing::default()
        });
        let with = Companion {
            standing,
            ..Companion::default()
        };
        saves
            .add(SaveKind::Manual, id, &moment(index), &with)
            .unwrap();
    };
    home.put(&dos, moment(0));
    save(3);
    later(1);
    home.put(&dos, moment(0));
    assert_eq!(newest(), SaveKind::Manual, "it was only copied");
    home.put(&dos, moment(3));
    assert_eq!(newest(), SaveKind::Manual, "it is our own export");
    home.put(&dos, moment(1));
    assert_eq!(newest(), SaveKind::Brought);
    assert_eq!(saves.read(&saves.slots()[0]).unwrap().save, moment(1));
    save(2);
    assert_eq!(newest(), SaveKind::Manual);
    later(-1000);
    home.put(&dos, moment(4));
    assert_eq!(
        newest(),
        SaveKind::Brought,
        "it has come further, whatever its date"
    );
}

#[test]
fn saves_that_name_no_others_go_by_date_unless_play_shows_it_wrong() {
    let newest = |saves: &[(u32, i64, u64)]| {
        let (home, store) = store(Vec::new());
        for (number, hours_ago, played) in saves {
            let date = home.now().timestamp() - 3600 * hours_ago;
            let file = CompanionFile::new(0, date, self::played(*played));
            let path = format!("saves/{number:06}-auto-00000001");
            home.put(format!("{path}.json"), serde_json::to_vec(&file).unwrap());
            home.put(format!("{path}.sav"), []);
        }
        Name::of(&store.slots()[0].path).unwrap().number
    };
    assert_eq!(newest(&[(40, 50, 100), (3, 1, 900)]), 3, "two machines");
    assert_eq!(newest(&[(1, 1, 100), (2, 50, 900)]), 2, "a slow clock");
    assert_eq!(newest(&[(1, -9000, 900), (2, 1, 100)]), 2, "a date to come");
    assert_eq!(
        newest(&[(1, 1, 900), (2, 400_000, 100)]),
        2,
        "a clock that was never set"
    );
}

#[test]
fn a_save_loads_whatever_became_of_its_companion() {
    let (home, saves) = store(Vec::new());
    let slot = saves
        .add(SaveKind::Manual, 1, b"save", &played(60))
        .unwrap();
    let other = saves
        .add(SaveKind::Manual, 1, b"other", &played(5))
        .unwrap();
    assert_eq!(saves.read(&slot).unwrap().companion.played_seconds, 60);

    let companion = companion::path_beside(&slot.path);
    let anothers = home.get(companion::path_beside(&other.path));
    for damage in [&b""[..], b"{\"version\": 1, \"sa", b"\xff\xfe", &anothers] {
        home.put(&companion, damage);
        let stored = saves.read(&slot).unwrap();
        assert_eq!(
            (&stored.save[..], stored.companion),
            (&b"save"[..], played(0))
        );
    }
    home.remove(&companion).unwrap();
    assert!(!saves.read(&slot).unwrap().date.is_empty());
}

#[test]
fn saves_from_elsewhere_come_last_and_the_originals_are_left_alone() {
    let original = PathBuf::from("DMSAVE.DAT");
    let (home, saves) = store(vec![(original.clone(), vec![3])]);
    home.put(&original, [3]);
    saves.add(SaveKind::Manual, 1, &[1], &played(0)).unwrap();
    home.put(saves.location().join("A FRIEND'S.DAT"), [2]);
    home.put(saves.location().join("notes.txt"), [0]);

    assert_eq!(saves.slots()[0].kind, SaveKind::Manual);
    assert_eq!(contents(&saves, SaveKind::Brought), [2, 3]);
    assert!(saves.remove(&saves.slots()[2]).is_err());
    assert_eq!(home.get(original), [3]);
}

#[test]
fn an_export_keeps_the_one_before() {
    let (home, saves) = store(Vec::new());
    saves.export(b"first").unwrap();
    let path = saves.export(b"second").unwrap();
    saves.export(b"second").unwrap();
    assert!(path.ends_with("DMSAVE.DAT"));
    assert_eq!(home.get(&path), b"second");
    assert_eq!(home.get(path.with_extension("BAK")), b"first");
}
