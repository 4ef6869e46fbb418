//! `torchlit run`, and starting from saved games.

use std::ffi::OsStr;
use std::fs;
use std::path::Path;

use torchlit_formats::save::Save;
use torchlit_kit::reference;

use crate::harness::{Picture, Sandbox};

/// In the adventure, this takes the first champion.
const RECRUIT: &str = "tick\tmeaning\n1\tmove_forward\n2\tmove_forward\n3\tturn_left\n\
    4\ttouch_wall\n5\tresurrect\n";

fn run(sandbox: &Sandbox, line: &str) {
    sandbox.run(format!("run {line}").split(' ')).succeeds();
}

fn ticks_traced(sandbox: &Sandbox) -> Vec<u32> {
    let trace = String::from_utf8(sandbox.read("trace.tsv")).unwrap();
    let ticks = trace
        .lines()
        .skip(1)
        .map(|row| row.split('\t').next().unwrap().parse());
    ticks.collect::<Result<_, _>>().unwrap()
}

#[test]
fn it_writes_what_it_is_asked_to_and_nothing_else() {
    let sandbox = Sandbox::new();
    sandbox.write("in.txt", RECRUIT);
    run(
        &sandbox,
        "--inputs in.txt --trace trace.tsv --shot shot.png --save out.sav",
    );
    assert_eq!(fs::read_dir(sandbox.path("")).unwrap().count(), 4);
    assert_eq!(ticks_traced(&sandbox), [0, 1, 2, 3, 4, 5]);
    let shot = Picture::from_png(&sandbox.read("shot.png"));
    assert_eq!((shot.width, shot.height), (320, 200));
    let save = Save::read(&sandbox.read("out.sav")).unwrap();
    assert_eq!(save.members()[0].name.to_string(), "BRANNOC");

    run(&sandbox, "--load out.sav --ticks 3 --trace trace.tsv");
    assert_eq!(ticks_traced(&sandbox), [6, 7, 8]);
}

#[test]
fn drawing_changes_nothing_in_the_trace() {
    let sandbox = Sandbox::new();
    sandbox.write("in.txt", RECRUIT);
    run(&sandbox, "--inputs in.txt --ticks 40 --trace plain.tsv");
    run(
        &sandbox,
        "--inputs in.txt --ticks 40 --trace drawn.tsv --draw",
    );
    assert_eq!(sandbox.read("plain.tsv"), sandbox.read("drawn.tsv"));
}

#[test]
fn the_smooth_view_is_drawn_at_any_size_and_changes_nothing_in_the_trace() {
    let sandbox = Sandbox::new();
    sandbox.write("in.txt", RECRUIT);
    run(&sandbox, "--inputs in.txt --trace plain.tsv");
    let smooth = "--inputs in.txt --view smooth --size 480X270";
    run(
        &sandbox,
        &format!("{smooth} --draw --trace smooth.tsv --shot shot.png"),
    );
    assert_eq!(sandbox.read("plain.tsv"), sandbox.read("smooth.tsv"));
    run(&sandbox, &format!("{smooth} --film film.png --ticks 3"));
    run(&sandbox, "--view smooth --shot usual.png");
    let sizes = ["shot.png", "film.png", "usual.png"].map(|name| {
        let picture = Picture::from_png(&sandbox.read(name));
        (picture.width, picture.height)
    });
    assert_eq!(sizes, [(480, 270), (480, 270), (1280, 800)]);
}

/// The saves hold the generator's state, so they are equal only if every draw on the way was.
#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn every_tick_of_the_recorded_playthrough_can_be_drawn_and_changes_nothing() {
    let sandbox = Sandbox::new();
    for line in ["--save plain.sav", "--save drawn.sav --draw"] {
        let mut torchlit = sandbox.torchlit();
        torchlit.arg("run").arg(reference::path("data/dos34"));
        torchlit
            .arg("--dungeon")
            .arg(reference::path("data/atari-dm/dungeon.dat"));
        torchlit
            .arg("--inputs")
            .arg(reference::path("oracle/dm-playthrough/inputs.txt"));
        torchlit.args(["--rules", "csbwin"]).args(line.split(' '));
        assert!(torchlit.status().unwrap().success());
    }
    let drawn = sandbox.read("drawn.sav");
    assert!(Save::read(&drawn).unwrap().globals.time > 148_000);
    assert!(drawn == sandbox.read("plain.sav"));
}

#[test]
fn a_bad_file_is_named_with_its_cause() {
    let sandbox = Sandbox::new();
    run(&sandbox, "--save DMSAVE.BAK");
    sandbox.write("DMSAVE.DAT", &sandbox.read("DMSAVE.BAK")[..3000]);
    sandbox.write("in.txt", "tick\tmeaning\n1\tdance\n");
    for (line, words) in [
        (
            "--load DMSAVE.DAT",
            ["DMSAVE.DAT", "damaged", "--load DMSAVE.BAK"],
        ),
        ("--load in.txt", ["in.txt", "not a saved game", ""]),
        ("--inputs in.txt", ["in.txt", "line 2", "dance"]),
        (
            "--dungeon DMSAVE.BAK",
            ["DMSAVE.BAK", "a saved game", "--load"],
        ),
        (
            "--shot nowhere/shot.png",
            ["nowhere/shot.png", "No such file", ""],
        ),
    ] {
        sandbox
            .run(format!("run {line}").split(' '))
            .fails_saying(&words);
    }
}

/// The fixture was saved by version 0.1.0. Never save it again: add another beside it.
#[test]
fn the_first_releases_save_still_plays() {
    let sandbox = Sandbox::new();
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures");
    sandbox.write("old.sav", fs::read(fixtures.join("0.1.0.sav")).unwrap());
    run(&sandbox, "--load old.sav --ticks 100 --draw --save new.sav");
    let [old, new] = ["old.sav", "new.sav"].map(|name| Save::read(&sandbox.read(name)).unwrap());
    assert_eq!(new.globals.time, old.globals.time + 100);
    let party = |save: &Save| {
        let members = save.members().iter();
        members
            .map(|it| (it.name.to_string(), it.inventory, it.portrait.clone()))
            .collect::<Vec<_>>()
    };
    assert!(!old.members().is_empty() && party(&old) == party(&new));
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn every_save_of_the_dos_game_loads_and_plays_on() {
    let sandbox = Sandbox::new();
    let saves = fs::read_dir(reference::path("oracle-dos/saves"))
        .unwrap()
        .map(|it| it.unwrap().path());
    let saves: Vec<_> = saves
        .filter(|path| path.extension() == Some(OsStr::new("sav")))
        .collect();
    assert_eq!(saves.len(), 23);
    for save in saves {
        let mut torchlit = sandbox.torchlit();
        torchlit
            .arg("run")
            .arg(reference::path("data/dos34"))
            .arg("--load")
            .arg(&save);
        torchlit.args("--ticks 50 --draw --save out.sav --force".split(' '));
        assert!(torchlit.status().unwrap().success(), "{}", save.display());
        let [before, after] = [fs::read(save).unwrap(), sandbox.read("out.sav")]
            .map(|bytes| Save::read(&bytes).unwrap().globals.time);
        assert_eq!(after, before + 50);
    }
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn a_save_that_only_csbwin_can_play_is_named() {
    let save = reference::path("data/atari-csb/saves/csbwin-extended.dat");
    let finished = Sandbox::new().run([Path::new("run"), Path::new("--load"), &save]);
    finished.fails_saying(&["a saved game in CSBWin's extended format"]);
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn flawed_files_and_saves_of_the_atari_play_with_the_dos_pictures() {
    for (option, file) in [
        ("--dungeon", "dungeons-flawed/text-without-end.dat"),
        ("--dungeon", "dungeons-flawed/joined-lists.dat"),
        ("--load", "saves/halkgonzo-DMSAVE.DAT"),
        ("--load", "atari-dm10-saves/DMGAME.DAT"),
    ] {
        let (game, file) = (
            reference::path("data/dos34"),
            reference::path("data").join(file),
        );
        let line = [
            OsStr::new("run"),
            game.as_ref(),
            option.as_ref(),
            file.as_ref(),
        ];
        let rest = "--ticks 50 --draw".split(' ').map(OsStr::new);
        Sandbox::new().run(line.into_iter().chain(rest)).succeeds();
    }
}
