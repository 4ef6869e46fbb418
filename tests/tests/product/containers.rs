//! Archives and floppy images, from the command line.

use std::os::unix::fs::symlink;

use torchlit_kit::containers::{
    Amiga, Files, Floppy, adf, fat, gzip, lha, msa, seven_zip, stx, tar, zip,
};

use crate::harness::Sandbox;

fn adventure() -> [Vec<u8>; 2] {
    let dungeon = torchlit_adventure::dungeon().unwrap().write().unwrap();
    [torchlit_adventure::graphics().unwrap().write(), dungeon]
}

#[test]
fn the_adventure_plays_the_same_from_every_container() {
    let [graphics, dungeon] = adventure();
    let files: Files = &[
        ("DATA/GRAPHICS.DAT", &graphics),
        ("DATA/DUNGEON.DAT", &dungeon),
    ];
    let sandbox = Sandbox::new();
    sandbox.run(["run", "--shot", "expected.png"]).succeeds();
    let whdload = lha(&[("DM/disk.1", &adf(Amiga::Fast, files))]);
    for (name, container) in [
        ("dm.exe", [&b"MZ"[..], &[0; 900], &zip(files)].concat()),
        ("dm.7z", seven_zip(files)),
        ("dm.lha", whdload),
        ("dm.tar.gz", gzip(&tar(files))),
        ("dm.adz", gzip(&adf(Amiga::Old, files))),
        ("dm.st", fat(Floppy::ATARI, files)),
        ("dm.img", fat(Floppy::DOS, files)),
        ("dm.msa", msa(files)),
        (
            "all.7z",
            seven_zip(&[("STX/dm.zip", &zip(&[("dm.stx", &stx(files))]))]),
        ),
    ] {
        sandbox.write(name, container);
        sandbox.run(["run", name, "--shot", "shot.png"]).succeeds();
        assert!(
            sandbox.read("shot.png") == sandbox.read("expected.png"),
            "{name}"
        );
    }
    sandbox.run(["run", "all.7z/STX/dm.zip"]).succeeds();
    (sandbox.run(["run", "all.7z/MSA"])).fails_saying(&["all.7z/MSA", "no such file"]);
}

#[test]
fn inspect_lists_what_is_inside_and_extract_unpacks_a_floppy() {
    let [_, dungeon] = adventure();
    let disk = msa(&[("DATA/DUNGEON.DAT", &dungeon), ("NOTE", b"hello")]);
    let sandbox = Sandbox::new();
    sandbox.write("all.zip", zip(&[("dm.msa", &disk), ("dm.ipf", b"CAPS")]));
    let listed = sandbox.run(["inspect", "all.zip"]).succeeds();
    for words in [
        "MSA floppy image",
        "dm.msa/DATA/DUNGEON.DAT  dungeon",
        "IPF floppy image",
    ] {
        assert!(listed.contains(words), "{listed}");
    }
    let json = sandbox
        .run(["inspect", "--json", "all.zip/dm.msa"])
        .succeeds();
    let json: serde_json::Value = serde_json::from_str(&json).unwrap();
    assert_eq!(
        [&json["kind"], &json["files"][0]["kind"]],
        ["floppy", "dungeon"]
    );
    let one = sandbox
        .run(["inspect", "all.zip/dm.msa/DATA/DUNGEON.DAT"])
        .succeeds();
    assert!(one.contains("Champions"), "{one}");

    (sandbox.run(["extract", "all.zip", "out"])).fails_saying(&["several files", "all.zip/NAME"]);
    sandbox.run(["extract", "all.zip/dm.msa", "out"]).succeeds();
    assert!(sandbox.read("out/DATA/DUNGEON.DAT") == dungeon);
    (sandbox.run(["extract", "all.zip/dm.msa", "out"])).fails_saying(&["--force"]);
}

#[test]
fn extract_writes_only_inside_its_folder_and_keeps_what_can_be_read() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "up.adf",
        adf(Amiga::Fast, &[("../../UP", b"1"), ("A/B", b"2")]),
    );
    sandbox.run(["extract", "up.adf", "deep/out"]).succeeds();
    assert_eq!(sandbox.read("deep/out/UP"), b"1");

    sandbox.write("linked/note", "");
    symlink(sandbox.path("deep"), sandbox.path("linked/A")).unwrap();
    (sandbox.run(["extract", "up.adf", "linked", "--force"])).fails_saying(&["in the way"]);

    let mut image = fat(Floppy::ATARI, &[("BAD", &[1; 3000]), ("GOOD", b"3")]);
    Floppy::link(&mut image, 2, 2);
    sandbox.write("loop.st", image);
    (sandbox.run(["extract", "loop.st", "some"])).fails_saying(&["BAD", "loops"]);
    assert_eq!(sandbox.read("some/GOOD"), b"3");
}
