use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;

use super::*;
use crate::settings::Scaling;

impl Player {
    pub(super) fn export(&mut self) -> Vec<u8> {
        self.app.carry_out(Intent::Export);
        self.app.carry_out(Intent::Play);
        let backups = self.home.files_in(&self.home.home().backups);
        self.home.get(backups.last().unwrap())
    }

    /// Gives the title of what is said about it.
    fn import(&mut self, zip: &[u8]) -> Option<String> {
        self.home.put("Backup.ZIP", zip);
        self.app.receive(vec!["Backup.ZIP".into()]);
        self.wait(1.0);
        let title = self.app.pages.last()?.title()?.to_owned();
        self.press("Enter");
        Some(title)
    }

    fn kept(&self) -> Vec<(PathBuf, Vec<u8>)> {
        let files = self.home.files_in(&self.saves_folder()).into_iter();
        files.map(|it| (it.clone(), self.home.get(it))).collect()
    }

    fn set_scaling(&mut self, scaling: Scaling) {
        let mut settings = self.app.settings().clone();
        settings.picture.scaling = scaling;
        self.app.change_settings(settings);
    }
}

fn zip(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

const LABEL: (&str, &str) = ("torchlit-backup.json", r#"{"version":1}"#);

#[test]
fn a_backup_takes_the_game_in_progress_and_the_settings_to_another_machine() {
    let mut player = Player::with_champion();
    player.set_scaling(Scaling::Square);
    player.press("F5 E");
    let backup = player.export();

    let mut other = Player::newcomer();
    for _ in 0..2 {
        assert_eq!(other.import(&backup).unwrap(), "IMPORTED");
        assert_eq!(other.kept(), player.kept());
    }
    assert_eq!(other.app.settings(), player.app.settings());
    other.press("Enter");
    assert_eq!(other.game().party().facing, player.game().party().facing);

    // Settings that the player has made are not replaced.
    player.set_scaling(Scaling::FourByThree);
    other.import(&player.export());
    assert_eq!(other.app.settings().picture.scaling, Scaling::Square);
}

#[test]
fn an_import_replaces_nothing_and_writes_only_among_the_saves() {
    let mut player = Player::newcomer();
    let folder = player.saves_folder();
    player
        .home
        .put(folder.join("000001-save-0000000a.sav"), "ours");
    player
        .home
        .put(folder.join("000001-save-0000000a.json"), "our map");
    let before = player.home.files.borrow().len();
    player.import(&zip(&[
        ("top/torchlit-backup.json", LABEL.1),
        (
            "top/saves/the-cold-beacon/000001-save-0000000a.sav",
            "theirs",
        ),
        (
            "top/saves/the-cold-beacon/000001-save-0000000a.json",
            "their map",
        ),
        ("top/saves/../games.json", ""),
        ("top/saves/x/..\\..\\games.json", ""),
        ("top/games.json", ""),
    ]));
    let texts = player
        .kept()
        .into_iter()
        .map(|it| String::from_utf8(it.1).unwrap());
    assert_eq!(
        Vec::from_iter(texts),
        ["their map", "theirs", "our map", "ours"]
    );
    assert_eq!(player.home.files.borrow().len(), before + 3);
}

#[test]
fn a_backup_that_was_unpacked_is_taken_too() {
    let mut player = Player::newcomer();
    player
        .home
        .put(Path::new("unpacked").join(LABEL.0), LABEL.1);
    player
        .home
        .put("unpacked/saves/the-cold-beacon/DMSAVE.DAT", "save");
    player.app.receive(vec!["unpacked".into()]);
    player.wait(1.0);
    assert_eq!(player.kept()[0].1, b"save");
}

#[test]
fn a_damaged_or_later_backup_is_refused_whole() {
    let save = ("saves/the-cold-beacon/a.sav", "save");
    let mut damaged = zip(&[LABEL, save, ("saves/the-cold-beacon/b.sav", "save")]);
    let name = damaged.windows(5).position(|it| it == b"b.sav").unwrap();
    damaged[name + 6] ^= 1;
    for backup in [damaged, zip(&[(LABEL.0, r#"{"version":2}"#), save])] {
        let mut player = Player::newcomer();
        assert_eq!(player.import(&backup).unwrap(), "NOTHING WAS IMPORTED");
        assert_eq!(player.kept(), []);
    }
}

#[test]
fn an_import_that_runs_out_of_room_says_so() {
    let mut player = Player::newcomer();
    player
        .home
        .put("b.zip", zip(&[LABEL, ("saves/x/a.sav", "save")]));
    player.home.is_full.set(true);
    player.app.receive(vec!["b.zip".into()]);
    player.wait(1.0);
    assert_eq!(player.app.pages[0].title(), Some("NOT ALL WAS IMPORTED"));
}
