//! Which games a heap of files makes. No disk is involved.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use torchlit_assets::choose::{self, Candidates, FoundGame, Wanted};
use torchlit_assets::containers::{InMemory, Progress};
use torchlit_assets::edition::Language;
use torchlit_assets::game_files::GameFiles;
use torchlit_formats::dungeon::{Dungeon, Map};
use torchlit_formats::save::Save;
use torchlit_game::Campaign;
use torchlit_kit::containers::{Floppy, fat, msa, seven_zip};
use torchlit_kit::reference;

static PICTURES: LazyLock<Vec<u8>> =
    LazyLock::new(|| torchlit_adventure::graphics().unwrap().write());

/// Those of one size have the same outline, and each variant other bytes.
fn maze(size: u8, variant: u16) -> Dungeon {
    Dungeon {
        maps: vec![Map::new(size, size)],
        first_thing_slots: variant,
        ..Dungeon::default()
    }
}

fn dungeon(size: u8, variant: u16) -> Vec<u8> {
    maze(size, variant).write().unwrap()
}

fn save(size: u8, time: u32) -> Vec<u8> {
    let mut save = Save::new(maze(size, 0));
    save.globals.time = time;
    save.write().unwrap()
}

fn tree(files: &[(&str, &[u8])]) -> InMemory {
    files.iter().copied().collect()
}

fn games(tree: &InMemory, path: &str) -> Vec<FoundGame> {
    let progress = Progress::default();
    let mut candidates = Candidates::new(tree, &progress, Wanted::default());
    candidates.look_at(Path::new(path)).unwrap();
    candidates.games().unwrap()
}

fn names(games: &[FoundGame]) -> Vec<String> {
    games.iter().map(FoundGame::name).collect()
}

fn open(tree: &InMemory, path: &str, wanted: Wanted) -> GameFiles {
    choose::open(tree, Path::new(path), None, wanted).unwrap()
}

fn saves(files: &GameFiles) -> Vec<&str> {
    files
        .saves
        .iter()
        .map(|it| it.0.to_str().unwrap())
        .collect()
}

#[test]
fn each_dungeon_is_a_game_with_the_nearest_pictures_and_copies_count_once() {
    let disk = msa(&[("GRAPHICS.DAT", &PICTURES), ("DUNGEON.DAT", &dungeon(5, 0))]);
    let tree = tree(&[
        (
            "all/disks.7z",
            &seven_zip(&[("Vault.msa", &disk), ("copy.msa", &disk)]),
        ),
        ("all/Keep v1.2/DATA/GRAPHICS.DAT", &PICTURES),
        ("all/Keep v1.2/DATA/DUNGEON.DAT", &dungeon(4, 0)),
        ("all/Keep v1.2/DATA/DUNGEON.BAK", &dungeon(4, 1)),
        ("all/fans/Tower.dat", &dungeon(6, 0)),
    ]);
    let games = games(&tree, "all");
    assert_eq!(names(&games), ["Keep v1.2", "Tower", "Vault"]);
    let pictures = games[2].location().pictures;
    assert_eq!(pictures, Path::new("all/disks.7z/Vault.msa/GRAPHICS.DAT"));
}

#[test]
fn translations_are_one_game_with_one_folder_of_saves() {
    let tree = tree(&[
        ("dm/GRAPHICS.DAT", &PICTURES),
        ("dm/DUNGEON.DAT", &dungeon(4, 0)),
        ("dm/DungeonG.DAT", &dungeon(4, 2)),
        ("dm/DUNGEONF.DAT", &dungeon(4, 1)),
    ]);
    assert_eq!(games(&tree, "dm").len(), 1);
    let opened = |path, language| {
        let files = open(
            &tree,
            path,
            Wanted {
                language,
                ..Wanted::default()
            },
        );
        let languages = files.translations.iter().map(|(language, _)| *language);
        assert!(languages.eq(Language::ALL));
        assert_eq!(files.dungeon_name, choose::saves_name(&dungeon(4, 0)));
        (files.language, files.dungeon.first_thing_slots)
    };
    assert_eq!(opened("dm", None), (Language::English, 0));
    assert_eq!(opened("dm", Some(Language::German)), (Language::German, 2));
    assert_eq!(opened("dm/DUNGEONF.DAT", None), (Language::French, 1));
}

#[test]
fn a_save_goes_to_its_own_dungeon_even_from_another_disk() {
    let tree = tree(&[
        ("all/a/DATA/GRAPHICS.DAT", &PICTURES),
        ("all/a/DATA/DUNGEON.DAT", &dungeon(4, 0)),
        ("all/a/DMSAVE.BAK", &save(4, 1)),
        ("all/a/DMSAVE.DAT", &save(4, 2)),
        ("all/b/DUNGEON.DAT", &dungeon(5, 0)),
        (
            "all/saves.st",
            &fat(
                Floppy::ATARI,
                &[("A.DAT", &save(4, 3)), ("B.DAT", &save(5, 4))],
            ),
        ),
    ]);
    let files = open(&tree, "all", Wanted::default());
    assert_eq!(
        saves(&files),
        ["all/a/DMSAVE.DAT", "all/saves.st/A.DAT", "all/a/DMSAVE.BAK"]
    );
    let others = Vec::from_iter(games(&tree, "all").iter().map(|it| it.location().others));
    assert_eq!(
        others,
        ["all/saves.st/A.DAT", "all/saves.st/B.DAT"].map(|it| [PathBuf::from(it)])
    );
}

#[test]
fn a_release_with_a_save_and_no_dungeon_plays_from_the_save() {
    let release = |time| {
        tree(&[
            ("all/Quest/DATA/GRAPHICS.DAT", &PICTURES),
            ("all/Quest/DMSAVE.DAT", &save(4, time)),
            ("all/dm/GRAPHICS.DAT", &PICTURES),
            ("all/dm/DUNGEON.DAT", &dungeon(4, 0)),
        ])
    };
    assert_eq!(names(&games(&release(1), "all")), ["dm", "Quest"]);
    let [early, late] = [1, 2].map(|time| open(&release(time), "all/Quest", Wanted::default()));
    assert!(early.first_save == Some(save(4, 1)));
    assert_eq!(early.dungeon_name, late.dungeon_name);
}

#[test]
fn files_that_there_was_no_room_to_keep_are_read_again() {
    let mut tree = tree(&[
        ("all/z/GRAPHICS.DAT", &PICTURES),
        ("all/z/DUNGEON.DAT", &dungeon(4, 0)),
    ]);
    for time in 0..4000 {
        tree.0
            .insert(format!("all/z/{time}.sav").into(), save(4, time).into());
    }
    let files = open(&tree, "all", Wanted::default());
    assert!(files.graphics.write() == *PICTURES);
    assert_eq!(files.saves.len(), 200);
}

#[test]
fn asking_for_the_game_that_is_not_there_says_so() {
    let tree = tree(&[
        ("dm/GRAPHICS.DAT", &PICTURES),
        ("dm/DUNGEON.DAT", &dungeon(4, 0)),
    ]);
    let wanted = Wanted {
        title: Some(Campaign::ChaosStrikesBack),
        ..Wanted::default()
    };
    let failure = choose::open(&tree, Path::new("dm"), None, wanted)
        .err()
        .unwrap();
    assert!(
        failure.cause.contains("but not Chaos Strikes Back"),
        "{failure}"
    );
}

fn originals(files: &[&str]) -> InMemory {
    let read = |name: &&str| (name.to_string(), reference::read(&format!("data/{name}")));
    files.iter().map(read).collect()
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn each_real_disk_and_archive_is_one_game() {
    #[rustfmt::skip]
    let copies = [
        ("disks/dm10-original.stx", "Dungeon Master, Atari ST [English] 0"),
        ("disks/made-dm10.msa", "Dungeon Master, Atari ST [English] 0"),
        ("disks/dm10-copy-with-saves.st", "Dungeon Master, Atari ST [English] 2"),
        ("disks/made-dos-multi-1200k.ima", "Dungeon Master, DOS [English, French, German] 0"),
        ("disks/made-amiga36.adf", "Dungeon Master, Amiga [French, German] 0"),
        ("archives/made-disks.7z", "Dungeon Master, Atari ST [English] 0"),
        ("archives/dm-plus-implode.zip", "dm-plus-implode, DOS [English] 0"),
    ];
    for (path, expected) in copies {
        let [game] = &games(&originals(&[path]), path)[..] else {
            panic!("{path} holds several");
        };
        let (machine, languages) = (game.edition.machine, game.languages());
        assert_eq!(
            format!(
                "{}, {machine} {languages:?} {}",
                game.name(),
                game.save_count()
            ),
            expected
        );
        assert_eq!(game.saves_name() == "dungeon-master", game.is_original());
    }
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn an_atari_save_goes_with_the_dos_game() {
    let save = "atari-dm10-saves/DMGAME.DAT";
    let tree = originals(&["dos34/DATA/GRAPHICS.DAT", "dos34/DATA/DUNGEON.DAT", save]);
    assert_eq!(names(&games(&tree, "")), ["Dungeon Master"]);
    assert_eq!(saves(&open(&tree, "", Wanted::default())), [save]);
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn chaos_strikes_back_is_found_with_its_campaign_hints_and_parties() {
    let names = [
        "graphics.dat",
        "Dungeon.dat",
        "csbgame2.dat",
        "hcsb.hct",
        "saves/atari-dm.dat",
        "mini.dat",
    ];
    let paths = names.map(|name| format!("atari-csb/{name}"));
    let paths = paths.each_ref().map(String::as_str);
    for (count, campaign) in [(6, paths[5]), (5, paths[2])] {
        let tree = originals(&paths[..count]);
        assert_eq!(games(&tree, "atari-csb").len(), 1);
        let files = open(&tree, "atari-csb", Wanted::default());
        assert!(
            files.campaign.as_deref() == Some(&tree.0[Path::new(campaign)])
                && files.hints.is_some()
        );
        assert_eq!((saves(&files), files.parties.len()), (vec![paths[2]], 1));
    }
}
