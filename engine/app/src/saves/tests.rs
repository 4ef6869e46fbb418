use std::rc::Rc;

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

#[test]
fn each_kind_and_each_game_rotates_by_itself() {
    let (home, saves) = store(Vec::new());
    saves
        .add(SaveKind::Automatic, 1, &[99], &played(0))
        .unwrap();
    for turn in 0..10 {
        for kind in [
            SaveKind::Manual,
            SaveKind::Quick,
            SaveKind::Automatic,
            SaveKind::Peril,
        ] {
            saves.add(kind, 2, &[turn], &played(0)).unwrap();
        }
    }
    assert_eq!(contents(&saves, SaveKind::Manual).len(), 10);
    assert_eq!(contents(&saves, SaveKind::Quick), [9, 8, 7]);
    assert_eq!(contents(&saves, SaveKind::Peril), [9, 8]);
    assert_eq!(
        contents(&saves, SaveKind::Automatic),
        [9, 8, 7, 6, 5, 4, 3, 2, 99]
    );
    assert_eq!(
        home.files_in(&saves.location()).len(),
        2 * saves.slots().len()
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
    assert_eq!(saves.read(&slot).unwrap().companion, played(60));

    let companion = CompanionFile::path(&slot.path);
    let anothers = home.get(CompanionFile::path(&other.path));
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
    assert!(path.ends_with("DMSAVE.DAT"));
    assert_eq!(home.get(&path), b"second");
    assert_eq!(home.get(path.with_extension("BAK")), b"first");
}
