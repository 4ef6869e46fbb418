//! What earlier releases stored. Never write a fixture again: when a format grows, add another.

use std::fs;

use super::*;
use crate::input::{Control, Device, KeyboardLayout};
use crate::saves::RECENT;
use crate::settings::View;

pub(super) fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../../tests/fixtures")
        .join(name)
}

fn copy_folder(from: &Path, to: &Path, home: &MemoryHost) {
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        match entry.path().is_dir() {
            true => copy_folder(&entry.path(), &to.join(entry.file_name()), home),
            false => home.put(to.join(entry.file_name()), fs::read(entry.path()).unwrap()),
        }
    }
}

#[test]
fn the_first_releases_save_opens_whole_and_has_all_its_pictures() {
    let mut player = Player::newcomer();
    let path = fixture("0.1.0.sav");
    for file in [path.clone(), path.with_extension("json")] {
        player.home.put(&file, fs::read(&file).unwrap());
    }
    assert!(player.app.load(&SaveSlot {
        path,
        kind: SaveKind::Brought,
        game: None
    }));
    let names = player
        .game()
        .party()
        .champions
        .iter()
        .map(|it| it.name.as_str());
    assert_eq!(Vec::from_iter(names), ["BRANNOC", "ZOE"]);
    assert_eq!(
        player
            .app
            .session
            .as_ref()
            .unwrap()
            .companion()
            .played_seconds,
        72
    );
    let missing = torchlit_screen::view::missing_art(player.game(), &player.app.setup.art);
    assert!(missing.is_empty(), "{missing:?}");
}

#[test]
fn the_first_releases_home_folder_opens_whole_and_stays_so() {
    let home = MemoryHost::new();
    copy_folder(&fixture("home-0.1.0"), Path::new("home"), &home);
    let before = home.files.borrow().clone();
    let mut player = Player::at_entrance(home.clone());
    assert!(player.app.pages.is_empty(), "there is no complaint");

    let settings = player.app.settings();
    assert!(settings.sound.music.get() == 40 && settings.aids.captions);
    let keys = player
        .app
        .input
        .labels_of(Control::QuickSave, Device::Keyboard);
    assert_eq!(keys.len(), 2);
    let last = library::Library::read(&*home)
        .last()
        .map(library::Entry::pick);
    assert_eq!(last, Some(library::Pick::At("/home/player/vault".into())));

    let kinds = [SaveKind::Automatic, SaveKind::Manual, SaveKind::Quick];
    assert_eq!(player.kinds(), kinds);
    player.hold("Enter", 0.0);
    let session = player.app.session.as_ref().unwrap();
    let (companion, party) = (session.companion(), session.game.party());
    assert_eq!((party.champions.len(), companion.played_seconds), (4, 11));
    assert_eq!(companion.explored.chart.note(party.place), Some("hi"));
    let stored = home.text(player.slots()[0].path.with_extension("json"));
    let stored: serde_json::Value = serde_json::from_str(&stored).unwrap();
    let read = serde_json::to_value(&companion).unwrap();
    assert_eq!(read["journal"], stored["journal"]);
    assert_eq!(read["map"][0]["rows"], stored["map"][0]["rows"]);

    for kind in [SaveKind::Automatic, SaveKind::Quick].repeat(2 * RECENT) {
        player.app.save(kind).unwrap();
    }
    for (path, (bytes, _)) in before {
        assert!(home.get(&path) == bytes, "{path:?}");
    }
}

#[test]
fn the_second_releases_home_folder_opens_whole() {
    let home = MemoryHost::new();
    copy_folder(&fixture("home-0.2.0"), Path::new("home"), &home);
    let mut player = Player::at_entrance(home.clone());
    assert!(player.app.pages.is_empty(), "there is no complaint");

    assert_eq!(player.app.settings().picture.view, View::Smooth);
    assert_eq!(player.app.window_shape().map(|it| it.width), Some(1000));
    assert_ne!(player.app.input.layout, KeyboardLayout::default());
    let corrections = player.app.input.corrections().values();
    assert!(corrections.map(|it| it.len()).eq([2]));
    let library = library::Library::read(&*home);
    let names = library.games.iter().map(library::Entry::name);
    assert!(names.eq(["The Vault by Wren"]));
    assert!(library.known().all(|it| it.picture.picture().is_some()));

    use SaveKind::{Automatic, Manual, Quick};
    assert_eq!(
        player.kinds(),
        [Automatic, Automatic, Manual, Automatic, Quick]
    );
    player.hold("Enter", 0.0);
    let companion = player.app.session.as_ref().unwrap().companion();
    let place = player.game().party().place;
    assert_eq!(companion.explored.chart.note(place), Some("hi"));
    assert_eq!(companion.played_seconds, 7);
}
