//! No command writes over a file that could be missed.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::harness::{Finished, Sandbox};

const ROOM: &str = r#"grid = """
# # #
# . #
# # #
"""
[[square]]
at = [1, 0]
things = [{ sensor = "portrait", portrait = 2, ornament = "mirror" }]
[[square]]
at = [1, 1]
things = [{ champion = "WREN" }]
[[champion]]
name = "WREN"
sex = "female"
health = 8
stamina = 7
"#;
const WRITERS: [&str; 6] = [
    "pack d",
    "run --ticks 1 --save",
    "run --ticks 1 --trace",
    "run --ticks 1 --shot",
    "run --ticks 1 --film",
    "--adventure --record",
];

fn torchlit(sandbox: &Sandbox, line: &str) -> Finished {
    sandbox.run(line.split(' '))
}

/// A dungeon as text and packed, a script that recruits its champion, and the save that it gives.
fn workbench() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write(
        "d/dungeon.toml",
        "format = 1\nlevels = ['a']\nstart = [1, 1]",
    );
    sandbox.write("d/a.toml", ROOM);
    sandbox.write("wake.txt", "tick\tmeaning\n2\ttouch_wall\n4\tresurrect\n");
    torchlit(&sandbox, "pack d DUNGEON.DAT").succeeds();
    torchlit(
        &sandbox,
        "run --dungeon d --inputs wake.txt --save DMSAVE.DAT",
    )
    .succeeds();
    sandbox
}

fn all_files(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut files = BTreeMap::new();
    for path in fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()) {
        if path.is_dir() {
            files.extend(all_files(&path));
        } else {
            files.insert(path.clone(), fs::read(path).unwrap_or_default());
        }
    }
    files
}

#[track_caller]
fn refused(sandbox: &Sandbox, line: &str, words: &[&str]) {
    let before = all_files(&sandbox.path(""));
    torchlit(sandbox, line).fails_saying(words);
    assert!(all_files(&sandbox.path("")) == before, "{line} wrote");
}

#[test]
fn nothing_is_replaced_without_force() {
    let sandbox = workbench();
    torchlit(&sandbox, "extract DUNGEON.DAT text").succeeds();
    for writer in WRITERS {
        for victim in ["DUNGEON.DAT", "DMSAVE.DAT", "wake.txt", "text/level-00.png"] {
            refused(
                &sandbox,
                &format!("{writer} {victim}"),
                &[victim, "--force"],
            );
        }
    }
    for writer in &WRITERS[..5] {
        sandbox.write("old", "old");
        torchlit(&sandbox, &format!("{writer} old --force")).succeeds();
        assert_ne!(sandbox.read("old"), b"old");
    }
}

#[test]
fn a_trace_a_shot_and_a_film_replace_only_their_own_kind() {
    let sandbox = Sandbox::new();
    let line = "run --trace trace --shot shot --film film --ticks";
    torchlit(&sandbox, &format!("{line} 1")).succeeds();
    let first = sandbox.read("trace");
    torchlit(&sandbox, &format!("{line} 2")).succeeds();
    assert!(sandbox.read("trace").len() > first.len());
    for line in ["--shot film", "--film shot", "--trace shot", "--save trace"] {
        refused(&sandbox, &format!("run --ticks 1 {line}"), &["--force"]);
    }
}

#[test]
fn an_input_is_not_replaced_even_by_force() {
    let sandbox = workbench();
    fs::hard_link(sandbox.path("wake.txt"), sandbox.path("twin")).unwrap();
    sandbox.write("game/DATA/DUNGEON.DAT", sandbox.read("DUNGEON.DAT"));
    sandbox.write("out/level-00.toml", sandbox.read("DUNGEON.DAT"));
    for line in [
        "pack d d/dungeon.toml",
        "pack d ./d/../d/a.toml",
        "extract out/level-00.toml out",
        "run --dungeon d --trace d/a.toml",
        "run --dungeon d/a.toml --shot d/dungeon.toml",
        "run --inputs wake.txt --trace twin",
        "run --load DMSAVE.DAT --save d/../DMSAVE.DAT",
        "run --dungeon DUNGEON.DAT --save DUNGEON.DAT",
        "run game --save game/DATA/DUNGEON.DAT",
        "--inputs wake.txt --record ./wake.txt",
    ] {
        refused(&sandbox, &format!("{line} --force"), &["being read"]);
    }
}

#[test]
fn one_bad_name_stops_all_outputs_before_the_work() {
    let sandbox = workbench();
    for (names, cause) in [
        ("--trace x --shot x", "same file"),
        ("--trace x --save d/../x --force", "same file"),
        ("--trace x --save DMSAVE.DAT", "exists already"),
        ("--trace x --shot nowhere/x", "Make its folder"),
        ("--trace x --film d --force", "is a folder"),
        ("--trace x --save new/", "directory"),
    ] {
        // These ticks would take hours.
        let line = format!("run --ticks 99999999999 {names}");
        refused(&sandbox, &line, &[cause]);
    }
}

#[cfg(unix)]
#[test]
fn links_are_followed_and_devices_are_written() {
    let sandbox = workbench();
    let link = |target, name| std::os::unix::fs::symlink(target, sandbox.path(name)).unwrap();
    link("DMSAVE.DAT", "to-save");
    link("new", "to-new");
    refused(&sandbox, "run --save to-save", &["exists already"]);
    refused(
        &sandbox,
        "run --load DMSAVE.DAT --save to-save --force",
        &["being read"],
    );
    refused(&sandbox, "run --trace new --shot to-new", &["same file"]);
    torchlit(&sandbox, "run --save to-new").succeeds();
    assert!(sandbox.path("to-new").is_symlink() && sandbox.path("new").is_file());
    let line = "run --trace /dev/stdout --shot /dev/null --save /dev/null";
    assert_eq!(torchlit(&sandbox, line).succeeds().lines().count(), 2);
}

#[test]
fn a_dead_party_is_not_saved_but_is_traced() {
    let sandbox = workbench();
    let line = "run --load DMSAVE.DAT --ticks 1000000 --save dead.sav --trace trace";
    torchlit(&sandbox, line).fails_saying(&["dead.sav", "the party died at tick"]);
    assert!(!sandbox.path("dead.sav").exists() && sandbox.read("trace").len() > 1000);
}
