//! Past each limit there is a message, and little memory is needed to get to it.

use std::io::{Cursor, Write};
use std::os::unix::fs::symlink;

use torchlit_kit::containers::{Floppy, fat, gzip, seven_zip, zip};
use zip::write::SimpleFileOptions;

use crate::harness::Sandbox;

const MB: usize = 1 << 20;
const MEMORY_IN_MB: u32 = 200;

#[track_caller]
fn refused(sandbox: &Sandbox, arguments: &str, words: &[&str]) {
    (sandbox.run_capped(MEMORY_IN_MB, arguments)).fails_saying(words);
}

/// Text that takes the most room when it is parsed as TOML or JSON.
fn long_list(megabytes: usize) -> String {
    format!("[{}0]", "0,".repeat(megabytes * MB / 2))
}

#[test]
fn an_endless_file() {
    for command in ["run --load", "run --dungeon", "run --inputs", "inspect"] {
        let words = ["/dev/zero", "limit of 64 MB"];
        refused(&Sandbox::new(), &format!("{command} /dev/zero"), &words);
    }
}

#[test]
fn a_script_that_is_too_wide_or_too_long() {
    let sandbox = Sandbox::new();
    sandbox.write("wide", format!("tick\tmeaning\n1\t{}", "a ".repeat(MB)));
    let words = ["line 2", "200 characters"];
    refused(&sandbox, "run --inputs wide", &words);
    sandbox.write("long", "tick\tmeaning\n4294967295\tcast");
    refused(&sandbox, "run --inputs long", &["100000000 ticks"]);
}

#[test]
fn a_huge_companion_is_left_out() {
    let sandbox = Sandbox::new();
    sandbox.run(["run", "--save", "game.sav"]).succeeds();
    sandbox.write("game.json", format!("{{\"x\":{}}}", long_list(20)));
    (sandbox.run_capped(MEMORY_IN_MB, "run --load game.sav")).succeeds();
}

#[test]
fn too_much_text_to_pack() {
    let sandbox = Sandbox::new();
    let text = format!("x = {}", long_list(3));
    sandbox.write("pictures/graphics.toml", &text);
    refused(&sandbox, "pack pictures out", &["graphics.toml", "1 MB"]);
    sandbox.write("maze/dungeon.toml", "format = 1\nlevels = ['a', 'b']");
    sandbox.write("maze/a.toml", &text);
    sandbox.write("maze/b.toml", &text);
    refused(&sandbox, "pack maze out", &["b.toml", "4 MB"]);
}

#[test]
fn folders_that_hold_themselves() {
    let sandbox = Sandbox::new();
    sandbox.write("loop/note", "");
    for name in 0..9 {
        symlink(".", sandbox.path(format!("loop/{name}"))).unwrap();
    }
    refused(&sandbox, "run loop", &["100000 files"]);
}

#[test]
fn a_file_is_found_six_folders_down_and_no_further() {
    let sandbox = Sandbox::new();
    sandbox.write("top/1/2/3/4/5/6/7/note", "");
    let save = "top/1/2/3/4/5/6/7/game.sav";
    sandbox.run(["run", "--save", save]).succeeds();
    refused(&sandbox, "inspect top", &["no file that Torchlit knows"]);
    sandbox.run(["inspect", "top/1"]).succeeds();
}

#[test]
fn a_zip_that_unpacks_to_four_gigabytes() {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file("0", SimpleFileOptions::default()).unwrap();
    zip.write_all(&vec![b' '; 4 * MB]).unwrap();
    for name in 1..1024 {
        zip.deep_copy_file("0", &name.to_string()).unwrap();
    }
    let sandbox = Sandbox::new();
    sandbox.write("bomb.zip", zip.finish().unwrap().into_inner());
    refused(&sandbox, "run bomb.zip", &["bomb.zip", "2048 MB"]);
}

#[test]
fn a_zip_that_declares_millions_of_files() {
    const ENTRIES: u64 = 3_000_000;
    let length = 64 * ENTRIES;
    let numbers = |numbers: [u64; 4]| numbers.map(u64::to_le_bytes).concat();
    let end = [
        &b"PK\x06\x06"[..],
        &44_u64.to_le_bytes(),
        &[45, 0, 45, 0, 0, 0, 0, 0, 0, 0, 0, 0],
        &numbers([ENTRIES, ENTRIES, length - ENTRIES, ENTRIES]),
        b"PK\x06\x07\0\0\0\0",
        &length.to_le_bytes(),
        b"\x01\0\0\0PK\x05\x06\0\0\0\0",
        &[0xFF; 12],
        &[0; 2],
    ];
    let sandbox = Sandbox::new();
    let path = sandbox.write("many.zip", b"PK\x03\x04");
    let mut file = std::fs::File::options().append(true).open(path).unwrap();
    // The directory itself is a hole in the file, since it must not be read at all.
    file.set_len(length).unwrap();
    file.write_all(&end.concat()).unwrap();
    refused(&sandbox, "run many.zip", &["many.zip", "100000 files"]);
}

#[test]
fn archives_that_multiply_each_other() {
    let copies = |bytes: &[u8]| {
        let names = Vec::from_iter((0..60).map(|it| it.to_string()));
        zip(&Vec::from_iter(
            names.iter().map(|name| (name.as_str(), bytes)),
        ))
    };
    let sandbox = Sandbox::new();
    sandbox.write("bomb.zip", copies(&copies(&copies(b""))));
    refused(&sandbox, "run bomb.zip", &["bomb.zip", "100000 files"]);
}

#[test]
fn a_gzip_that_unpacks_to_more_than_any_archive_may() {
    let sandbox = Sandbox::new();
    let inner = [&b"PK\x03\x04"[..], &vec![0; 65 * MB]].concat();
    sandbox.write("bomb.gz", gzip(&inner));
    refused(&sandbox, "run bomb.gz", &["no usable pictures"]);
}

#[test]
fn containers_without_end() {
    let sandbox = Sandbox::new();
    let deep = (0..50).fold(Vec::from(*b"core"), |inner, _| seven_zip(&[("in", &inner)]));
    sandbox.write("deep.7z", deep);
    refused(&sandbox, "run deep.7z", &["inside 3 others"]);

    // Cluster 3 is the folder's, and its one entry is made to lead there again.
    let mut image = fat(Floppy::ATARI, &[("A/B", b"text")]);
    let entry = Floppy::ATARI.cluster(3);
    (image[entry + 11], image[entry + 26]) = (0x10, 3);
    sandbox.write("loop.st", image);
    refused(&sandbox, "run loop.st", &["A/B", "it loops"]);
}

#[test]
fn a_folder_of_more_game_files_than_there_is_memory_for() {
    let sandbox = Sandbox::new();
    let graphics = torchlit_adventure::graphics().unwrap().write();
    let first = sandbox.write("all/GRAPHICS.DAT", &graphics);
    let dungeon = torchlit_adventure::dungeon().unwrap().write().unwrap();
    sandbox.write("all/DUNGEON.DAT", dungeon);
    for copy in 0..=MEMORY_IN_MB as usize * MB / graphics.len() {
        symlink(&first, sandbox.path(format!("all/{copy}.dat"))).unwrap();
    }
    sandbox.run_capped(MEMORY_IN_MB, "run all").succeeds();
}
