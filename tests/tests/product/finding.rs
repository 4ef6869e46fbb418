//! The game is found however its files are laid out, and a wrong layout is explained.

use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;

use torchlit_kit::reference;
use zip::write::SimpleFileOptions;

use crate::harness::{Finished, Sandbox};

struct Files {
    graphics: Vec<u8>,
    dungeon: Vec<u8>,
}

impl Files {
    fn adventure() -> Self {
        let sandbox = Sandbox::new();
        let sources = Path::new(env!("CARGO_MANIFEST_DIR")).join("../engine/adventure");
        let [graphics, dungeon] = ["graphics", "dungeon"].map(|part| {
            sandbox
                .run([Path::new("pack"), &sources.join(part), Path::new(part)])
                .succeeds();
            sandbox.read(part)
        });
        Self { graphics, dungeon }
    }

    fn originals() -> Self {
        let [graphics, dungeon] = ["GRAPHICS", "DUNGEON"]
            .map(|name| fs::read(reference::path(&format!("data/dos34/DATA/{name}.DAT"))).unwrap());
        Self { graphics, dungeon }
    }

    /// Lays out `name=content|...`, where a `!` in a name leads into a ZIP, and runs on `path`.
    fn run(&self, layout: &str, path: &str) -> (Sandbox, Finished) {
        let sandbox = Sandbox::new();
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        let mut zip_name = None;
        for (name, content) in layout.split('|').map(|file| file.split_once('=').unwrap()) {
            let bytes = self.content(content);
            if let Some((outer, inner)) = name.split_once('!') {
                zip.start_file(inner, SimpleFileOptions::default()).unwrap();
                zip.write_all(&bytes).unwrap();
                zip_name = Some(outer);
            } else {
                let path = sandbox.write(name, bytes);
                let mut permissions = path.metadata().unwrap().permissions();
                permissions.set_readonly(name.contains("read-only"));
                fs::set_permissions(path, permissions).unwrap();
            }
        }
        if let Some(name) = zip_name {
            let bytes = zip.finish().unwrap().into_inner();
            let length = if name.contains("cut") {
                bytes.len() / 2
            } else {
                bytes.len()
            };
            sandbox.write(name, &bytes[..length]);
        }
        let finished = sandbox.run(["run", path, "--shot", "first.png"]);
        (sandbox, finished)
    }

    fn content(&self, name: &str) -> Vec<u8> {
        match name {
            "G" => self.graphics.clone(),
            "D" => self.dungeon.clone(),
            "half G" => self.graphics[..self.graphics.len() / 2].to_vec(),
            "half D" => self.dungeon[..self.dungeon.len() / 2].to_vec(),
            "760 items" => [
                &self.graphics[..2],
                &760_u16.to_le_bytes(),
                &self.graphics[4..],
            ]
            .concat(),
            "other D" => {
                let mut other = torchlit_formats::dungeon::Dungeon::read(&self.dungeon).unwrap();
                other.start.direction = (other.start.direction + 1) % 4;
                other.write().unwrap()
            }
            text => match text.strip_prefix("reference ") {
                Some(path) => fs::read(reference::path(path)).unwrap(),
                None => text.into(),
            },
        }
    }

    fn first_frame(&self, layout: &str, path: &str) -> Vec<u8> {
        let (sandbox, finished) = self.run(layout, path);
        assert_eq!(finished.status, Some(0), "{layout}: {}", finished.stderr);
        assert!(!sandbox.path("home").exists());
        sandbox.read("first.png")
    }
}

const USUAL: &str = "DM/DATA/GRAPHICS.DAT=G|DM/DATA/DUNGEON.DAT=D|DM/DM.EXE=MZ";

#[rustfmt::skip]
const LAYOUTS: [(&str, &str); 21] = [
    (USUAL, "DM/DATA"),
    (USUAL, "DM/"),
    (USUAL, "."),
    (USUAL, "DM/DATA/DUNGEON.DAT"),
    (USUAL, "DM/DATA/GRAPHICS.DAT"),
    (USUAL, "DM/DM.EXE"),
    ("dm/data/graphics.dat=G|dm/data/Dungeon.Dat=D", "dm"),
    ("flat/GRAPHICS.DAT=G|flat/DUNGEON.DAT=D", "flat"),
    ("games/dos/rpg/DM/DATA/GRAPHICS.DAT=G|games/dos/rpg/DM/DATA/DUNGEON.DAT=D", "games"),
    ("Mes jeux/Maître (1992)/GRAPHICS.DAT=G|Mes jeux/Maître (1992)/DUNGEON.DAT=D", "Mes jeux"),
    ("dm/pictures.bin=G|dm/DUNGEON (1).DAT=D", "dm"),
    ("dm/DUNGEON.DAT=G|dm/GRAPHICS.DAT=D", "dm"),
    ("read-only/GRAPHICS.DAT=G|read-only/DUNGEON.DAT=D", "read-only"),
    ("dm/GRAPHICS.DAT=G|dm/DUNGEON.DAT=D|dm/README.TXT=hello|dm/EMPTY=|dm/SONG.DAT=damaged", "dm"),
    ("dm/GRAPHICS.DAT=G|dm/DUNGEON.DAT=D|dm/DUNGEON.BAK=other D", "dm"),
    ("all/a fan's/DUNGEON.DAT=other D|all/dm/GRAPHICS.DAT=G|all/dm/DUNGEON.DAT=D", "all"),
    ("dm.zip!GRAPHICS.DAT=G|dm.zip!DUNGEON.DAT=D", "dm.zip"),
    ("DM.ZIP!Dungeon Master/data/graphics.dat=G|DM.ZIP!Dungeon Master/data/dungeon.dat=D", "DM.ZIP"),
    ("dm.zip!__MACOSX/._DUNGEON.DAT=other D|dm.zip!GRAPHICS.DAT=G|dm.zip!x=D", "dm.zip"),
    ("download!DM\\DATA\\GRAPHICS.DAT=G|download!DM\\DATA\\DUNGEON.DAT=D", "download"),
    ("Downloads/dm.zip!GRAPHICS.DAT=G|Downloads/dm.zip!DUNGEON.DAT=D", "Downloads"),
];

#[rustfmt::skip]
const MISTAKES: [(&str, &str, &[&str]); 12] = [
    (USUAL, "DN", &["DN", "No such file"]),
    ("dm/README.TXT=hello", "dm", &["no usable pictures", "or dungeon", "folders down"]),
    ("dm/GRAPHICS.DAT=G", "dm", &["no usable dungeon", "GRAPHICS.DAT: this one is fine"]),
    ("dm/DUNGEON.DAT=D", "dm/DUNGEON.DAT", &["no usable pictures", "beside this file", "--dungeon"]),
    ("dm/GRAPHICS.DAT=G|dm/DUNGEON.DAT=half D", "dm", &["no usable dungeon", "DUNGEON.DAT: "]),
    ("dm/GRAPHICS.DAT=half G|dm/DUNGEON.DAT=D", "dm", &["no usable pictures", "GRAPHICS.DAT: "]),
    ("dm/GRAPHICS.DAT=|dm/DUNGEON.DAT=D", "dm", &["no usable pictures", "GRAPHICS.DAT: header"]),
    ("dm/GRAPHICS.DAT=760 items|dm/DUNGEON.DAT=D", "dm", &["760 items"]),
    ("dm.zip!README.TXT=hello", "dm.zip", &["in this ZIP"]),
    ("cut.zip!GRAPHICS.DAT=G|cut.zip!DUNGEON.DAT=D", "cut.zip", &["damaged or incomplete"]),
    ("dm.zip=<html>Not found</html>", "dm.zip", &["not a ZIP"]),
    ("dm.rar=Rar!", "dm.rar", &["RAR archive", "Unpack"]),
];

fn check_layouts(files: &Files) {
    let expected = files.first_frame(USUAL, "DM");
    for (layout, path) in LAYOUTS {
        assert!(files.first_frame(layout, path) == expected, "{layout}");
    }
    let two = "dm/GRAPHICS.DAT=G|dm/DUNGEON.DAT=D|dm/fan.dat=other D";
    assert!(files.first_frame(two, "dm/fan.dat") != expected);
    let told = files.run(two, "dm").1.stderr;
    assert!(
        told.contains("found several") && told.contains("DUNGEON.DAT"),
        "{told}"
    );

    for (layout, path, words) in MISTAKES {
        files.run(layout, path).1.fails_saying(words);
    }
}

#[test]
fn the_adventures_files_are_found_in_every_ordinary_layout() {
    check_layouts(&Files::adventure());
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn the_originals_are_found_in_every_ordinary_layout() {
    check_layouts(&Files::originals());
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn fan_dungeons_play_and_other_games_are_named() {
    let files = Files::originals();
    let with =
        |name| format!("dm/GRAPHICS.DAT=G|dm/DUNGEON.DAT=reference data/dungeons/{name}.dat");
    for name in [
        "dm-plus",
        "fan-sequel",
        "imprisoned-again-2",
        "kid-atari",
        "pc98",
    ] {
        files.first_frame(&with(name), "dm");
    }
    files
        .run(&with("unsupported-dm2-demo"), "dm")
        .1
        .fails_saying(&["Dungeon Master II"]);
    files
        .run(&with("unsupported-csbwin-extended"), "dm")
        .1
        .fails_saying(&["CSBWin"]);
}

#[test]
fn a_zip_of_too_many_files_is_refused() {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for number in 0..=100_000 {
        zip.add_directory(number.to_string(), SimpleFileOptions::default())
            .unwrap();
    }
    let sandbox = Sandbox::new();
    sandbox.write("all.zip", zip.finish().unwrap().into_inner());
    sandbox
        .run(["run", "all.zip"])
        .fails_saying(&["all.zip", "the limit is 100000 files"]);
}
