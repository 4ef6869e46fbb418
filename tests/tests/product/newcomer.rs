//! A new player's first evening, in the real window and with nothing but its menus.

use std::io::{Cursor, Write};
use std::path::Path;

use torchlit_formats::save::Save;
use zip::write::SimpleFileOptions;

use crate::harness::{Display, Sandbox, Window};

fn zipped_adventure(sandbox: &Sandbox) -> Vec<u8> {
    let sources = Path::new(env!("CARGO_MANIFEST_DIR")).join("../engine/adventure");
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for part in ["graphics", "dungeon"] {
        let pack = [Path::new("pack"), &sources.join(part), Path::new(part)];
        sandbox.run(pack).succeeds();
        let name = format!("dm/data/{part}.dat");
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(&sandbox.read(part)).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn press(window: &mut Window, keys: &str, logged: &str) -> String {
    window.keys(keys);
    window.await_log(logged)
}

fn saved_path(line: &str) -> &Path {
    Path::new(line.split_once("saved ").unwrap().1)
}

/// Starts a new game, and looks at its first champion, with these keys for forward and left.
fn meet_champion(window: &mut Window, forward: &str, left: &str) {
    press(window, "e", "playing");
    press(window, forward, ": move_forward");
    press(window, forward, ": move_forward");
    press(window, left, ": turn_left");
    window.click(112, 82, 1);
    window.await_log("touch_wall");
}

#[test]
fn from_a_zip_in_the_downloads_to_continuing_with_a_new_key_and_a_note() {
    let sandbox = Sandbox::new();
    sandbox.write("user/Downloads/Maître.zip", zipped_adventure(&sandbox));
    let display = Display::new(400, 300);
    let start = || {
        let mut torchlit = sandbox.torchlit();
        torchlit
            .env("HOME", sandbox.path("user"))
            .env_remove("XDG_CONFIG_HOME");
        let mut window = display.open(&sandbox, &mut torchlit);
        press(&mut window, "x", "at the entrance");
        window
    };
    let mut window = start();
    let (choose_a_game, find, downloads) = ("Down Down Return", "Down Return", "Return");
    window.keys(&[choose_a_game, find, downloads].join(" "));
    press(&mut window, "m Return", "Maître.zip");
    press(&mut window, "x", "at the entrance");
    let controls = "Up Up Up Return";
    window.keys(controls);
    press(&mut window, "Return Return k", "settings saved");
    window.keys("Escape");
    meet_champion(&mut window, "k", "q");
    window.click(130, 115, 1);
    window.await_log("resurrect");
    press(&mut window, "m Return h i Return", "Note");
    press(&mut window, "m Escape Up Return", "saved /");
    assert_eq!(window.await_exit(), Some(0));

    let mut window = start();
    assert!(press(&mut window, "Return", "loaded /").contains("/dungeon-"));
    press(&mut window, "e", ": turn_right");
    press(&mut window, "k", ": move_forward");
    let line = press(&mut window, "F5", "saved /");
    let companion = std::fs::read(saved_path(&line).with_extension("json")).unwrap();
    let companion: serde_json::Value = serde_json::from_slice(&companion).unwrap();
    assert_eq!(companion["map"][0]["notes"].to_string(), r#"[[3,2,"hi"]]"#);
}

#[test]
fn an_azerty_keyboard_walks_by_position_and_types_by_letter() {
    let sandbox = Sandbox::new();
    let display = Display::new(400, 300);
    display.tool("setxkbmap", &["fr"]);
    let mut window = display.open(&sandbox, &mut sandbox.torchlit());
    let labels = String::from_utf8(sandbox.read("home/keyboard.json")).unwrap();
    for label in [r#""W":"Z""#, r#""Q":"A""#, r#""Semicolon":"M""#] {
        assert!(labels.contains(label), "{labels}");
    }
    press(&mut window, "x", "at the entrance");
    // X's numbers for the keys at W and Q of a US keyboard.
    meet_champion(&mut window, "25", "24");
    window.click(190, 115, 1);
    window.await_log("reincarnate");
    window.keys("z a m q w");
    window.click(206, 151, 1);
    window.await_log("name_ok");
    let line = press(&mut window, "F5", "saved /");
    let save = Save::read(&std::fs::read(saved_path(&line)).unwrap()).unwrap();
    assert_eq!(save.members()[0].name.to_string(), "ZAMQW");
}
