use std::fs;

use torchlit_formats::ByteOrder;
use torchlit_formats::dungeon::{Dungeon, Encoding};
use torchlit_formats::ftl::Module;
use torchlit_formats::save::Save;
use torchlit_formats::tng::ThingList;

use super::{dungeon, module, save, things};
use crate::harness::{Picture, Sandbox};

/// A sandbox with the file `in`, extracted to the folder `dir`.
fn extracted(bytes: &[u8]) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("in", bytes);
    sandbox.run(["extract", "in", "dir"]).succeeds();
    sandbox
}

fn packed(sandbox: &Sandbox, options: &[&str]) -> Vec<u8> {
    sandbox
        .run([&["pack", "dir", "out", "--force"], options].concat())
        .succeeds();
    sandbox.read("out")
}

fn edit(sandbox: &Sandbox, name: &str, from: &str, to: &str) {
    let text = String::from_utf8(sandbox.read(name)).unwrap();
    assert!(text.contains(from), "{text}");
    sandbox.write(name, text.replace(from, to));
}

#[test]
fn thing_lists_and_containers_come_back_byte_for_byte() {
    for bytes in [
        things(3, false),
        things(3, true),
        vec![0, 0],
        module().write().unwrap(),
    ] {
        assert_eq!(packed(&extracted(&bytes), &[]), bytes);
    }
}

#[test]
fn a_thing_list_is_edited_as_a_table_and_shown_as_a_plan() {
    let sandbox = extracted(&things(1, false));
    let [red, green, blue] = Picture::from_png(&sandbox.read("dir/things.png")).at(34, 38);
    assert!(blue > 200 && red < 150 && green < 150);
    edit(
        &sandbox,
        "dir/things.csv",
        "imp,blue,2.5",
        "Dragon,Heroes,40",
    );
    let list = ThingList::read(&packed(&sandbox, &["--compress"])).unwrap();
    assert_eq!(
        (
            list.packed,
            list.things[0].subtype,
            list.things[0].owner,
            list.things[0].x
        ),
        (true, 0x11, 4, 40 * 256)
    );
}

#[test]
fn a_container_gives_its_hunks_unpacked() {
    let sandbox = extracted(&module().write().unwrap());
    assert_eq!(
        [sandbox.read("dir/code.bin"), sandbox.read("dir/data.bin")],
        [module().code, module().data]
    );
    sandbox.write("dir/code.bin", [1, 2, 3]);
    sandbox
        .run(["pack", "dir", "out"])
        .fails_saying(&["code", "odd number of bytes"]);
    assert_eq!(
        Module::read(&packed(&sandbox, &["--no-compress"]))
            .unwrap()
            .code,
        [1, 2, 3]
    );
}

#[test]
fn a_dungeon_is_packed_in_the_order_and_compression_asked_for() {
    let sandbox = extracted(&dungeon().write().unwrap());
    assert!(Picture::from_png(&sandbox.read("dir/level-00.png")).width > 0);
    assert_eq!(
        Dungeon::read(&packed(&sandbox, &[])).unwrap().encoding,
        Encoding::default()
    );
    let atari = Dungeon::read(&packed(
        &sandbox,
        &["--byte-order", "big", "--compress", "--dungeon-id", "13"],
    ))
    .unwrap();
    assert_eq!(
        atari.encoding,
        Encoding {
            order: ByteOrder::Big,
            checksum: true,
            compressed_id: Some(13)
        }
    );
    assert_eq!(atari.maps, dungeon().maps);
}

#[test]
fn an_edited_save_is_a_valid_save() {
    let sandbox = extracted(&save("MIRA"));
    edit(
        &sandbox,
        "dir/save.toml",
        "health = [5, 5]",
        "health = [70, 90]",
    );
    edit(&sandbox, "dir/save.toml", "at = [0, 0]", "at = [2, 1]");
    let save = Save::read(&packed(&sandbox, &[])).unwrap();
    assert_eq!((save.members()[0].health.maximum, save.globals.x), (90, 2));
    sandbox
        .run(["pack", "dir", "out", "--compress"])
        .fails_saying(&["--compress does not apply"]);
}

#[test]
fn extract_overwrites_only_when_told_to() {
    let sandbox = extracted(&things(1, false));
    sandbox.write("dir/things.csv", "my edits");
    fs::remove_file(sandbox.path("dir/things.toml")).unwrap();
    sandbox
        .run(["extract", "in", "dir"])
        .fails_saying(&["things.csv", "--force"]);
    assert_eq!(
        (
            sandbox.read("dir/things.csv"),
            sandbox.path("dir/things.toml").exists()
        ),
        (b"my edits".into(), false)
    );
    sandbox.run(["extract", "in", "dir", "--force"]).succeeds();
    assert_eq!(packed(&sandbox, &[]), things(1, false));
}

#[cfg(unix)]
#[test]
fn extract_does_not_follow_a_link_out_of_its_folder() {
    let sandbox = extracted(&things(1, false));
    let outside = sandbox.write("outside", "precious");
    fs::remove_file(sandbox.path("dir/things.csv")).unwrap();
    std::os::unix::fs::symlink(outside, sandbox.path("dir/things.csv")).unwrap();
    sandbox.run(["extract", "in", "dir", "--force"]).succeeds();
    assert_eq!(sandbox.read("outside"), b"precious");
}

#[test]
fn a_failure_leaves_things_as_they_were() {
    let sandbox = extracted(&things(1, false));
    sandbox.write("out", "old");
    edit(&sandbox, "dir/things.csv", "imp", "gnome");
    sandbox
        .run(["pack", "dir", "out", "--force"])
        .fails_saying(&["things.csv:2", "gnome"]);
    sandbox
        .run(["pack", ".", "out"])
        .fails_saying(&["nothing to pack"]);
    assert_eq!(sandbox.read("out"), b"old");

    sandbox
        .run(["extract", "out", "new"])
        .fails_saying(&["unknown file"]);
    assert!(!sandbox.path("new").exists());
}

#[test]
fn extract_refuses_a_folder_that_pack_would_take_for_something_else() {
    let sandbox = extracted(&save("MIRA"));
    sandbox.write("dungeon", dungeon().write().unwrap());
    sandbox
        .run(["extract", "dungeon", "dir", "--force"])
        .fails_saying(&["save.toml", "nothing was written"]);
}
