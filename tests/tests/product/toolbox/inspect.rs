use std::process::Stdio;

use serde_json::{Value, json};
use torchlit_formats::sha256;

use super::{dungeon, module, save, things};
use crate::harness::{Finished, Sandbox};

fn inspect(bytes: &[u8], options: &[&str]) -> Finished {
    let sandbox = Sandbox::new();
    sandbox.write("misleading.png", bytes);
    sandbox.run([&["inspect", "misleading.png"], options].concat())
}

fn json_of(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

#[test]
fn a_file_is_told_by_its_content() {
    for (kind, bytes, words) in [
        ("dungeon", dungeon().write().unwrap(), "little-endian"),
        ("save", save("MIRA"), "MIRA: health"),
        ("ftl", module().write().unwrap(), "code hunk: 0x06B7, right"),
        ("tng", things(2, true), "imp 2"),
    ] {
        let text = inspect(&bytes, &[]).succeeds();
        assert!(
            text.contains(words) && text.contains(&sha256(&bytes)),
            "{text}"
        );
        let object = json_of(&inspect(&bytes, &["--json"]).succeeds());
        assert_eq!(
            (&object["kind"], &object["sha256"]),
            (&json!(kind), &json!(sha256(&bytes)))
        );
    }
}

#[test]
fn the_json_of_a_thing_list_has_raw_numbers_and_names() {
    let object = json_of(&inspect(&things(1, false), &["--json"]).succeeds());
    let fields = |thing: &Value| {
        json!(["x", "y", "z", "type", "subtype", "owner", "name", "level"].map(|key| &thing[key]))
    };
    assert_eq!(
        fields(&object["things"][0]),
        json!([640, 896, 256, 5, 23, 1, "imp", 3])
    );
    assert_eq!(
        fields(&object["things"][1]),
        json!([0, 0, 0, 1, 161, 7, "object 161", null])
    );
}

#[test]
fn a_damaged_save_shows_every_checksum_and_names_the_wrong_one() {
    let mut bytes = save("MIRA");
    bytes[2410..2440].fill(0x55);
    let finished = inspect(&bytes, &[]);
    assert_eq!(
        (
            finished.stdout.matches(", right").count(),
            finished.stdout.matches("WRONG").count()
        ),
        (6, 1)
    );
    finished.fails_saying(&[
        "misleading.png",
        "damaged saved game",
        "champions and party at offset 2400",
    ]);

    let finished = inspect(&bytes, &["--json"]);
    assert_eq!(json_of(&finished.stdout)["checksums"][3]["right"], false);
    finished.fails_saying(&["checksum"]);
}

#[test]
fn cut_empty_and_unknown_files_fail_with_the_cause() {
    inspect(&things(20, false)[..100], &[]).fails_saying(&["thing 5 of 21 at offset 86"]);
    inspect(&dungeon().write().unwrap()[..70], &[]).fails_saying(&["map data at offset 66"]);
    inspect(b"", &[]).fails_saying(&["empty"]);
    inspect(b"Dear diary, today I met a mummy.", &[]).fails_saying(&["unknown file", "offset 0"]);
    Sandbox::new()
        .run(["inspect", "absent"])
        .fails_saying(&["absent"]);
}

#[test]
fn a_folder_gets_a_line_for_each_file() {
    let sandbox = Sandbox::new();
    sandbox.write("game/notes.txt", "hello");
    sandbox
        .run(["inspect", "game"])
        .fails_saying(&["no file that Torchlit knows"]);
    sandbox.write("game/DATA/a", dungeon().write().unwrap());
    sandbox.write("game/film", vec![0; 5 << 20]);
    let text = sandbox.run(["inspect", "game"]).succeeds();
    let lines: Vec<Vec<&str>> = text
        .lines()
        .map(|line| line.split_whitespace().skip(1).take(2).collect())
        .collect();
    assert_eq!(
        lines,
        [
            &["dungeon", "(little-endian"][..],
            &["too", "large"],
            &["unknown"]
        ]
    );

    sandbox.write("game/cut", &save("MIRA")[..3000]);
    let finished = sandbox.run(["inspect", "game", "--json"]);
    assert_eq!(json_of(&finished.stdout)["files"][1]["kind"], "save");
    finished.fails_saying(&["1 file is damaged"]);
}

#[test]
fn a_zip_gets_a_line_for_each_file_with_no_control_characters() {
    let sandbox = Sandbox::new();
    let mut zip = zip::ZipWriter::new(std::fs::File::create(sandbox.path("pack")).unwrap());
    for (name, bytes) in [
        ("../up/\x1B[2J\n.tng", things(1, false)),
        ("game.sav", save("\x1B[31m\x07")),
    ] {
        zip.start_file(name, zip::write::SimpleFileOptions::default())
            .unwrap();
        std::io::Write::write_all(&mut zip, &bytes).unwrap();
    }
    zip.finish().unwrap();
    assert_eq!(
        sandbox.run(["inspect", "pack"]).succeeds().lines().count(),
        2
    );
    for text in [
        sandbox.run(["inspect", "pack"]).succeeds(),
        sandbox.run(["inspect", "pack", "--json"]).succeeds(),
        inspect(&save("\x1B[31m\u{9b}"), &[]).succeeds(),
        inspect(&save("\x1B[31m\u{9b}"), &["--json"]).succeeds(),
    ] {
        assert!(
            (text.contains("\\u001b[") || text.contains("_[2J_.tng"))
                && text.chars().all(|c| c == '\n' || !c.is_control()),
            "{text:?}"
        );
    }
}

#[test]
fn a_reader_that_stops_early_is_no_error() {
    let sandbox = Sandbox::new();
    sandbox.write("many.tng", things(5000, false));
    let mut command = sandbox.torchlit();
    command
        .args(["inspect", "many.tng", "--json"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    drop(child.stdout.take());
    let finished = Finished::from(child.wait_with_output().unwrap());
    assert_eq!((finished.status, finished.stderr.as_str()), (Some(0), ""));
}
