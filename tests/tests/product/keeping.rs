//! In the real window, no way of leaving a game loses it.

use std::fs;

use torchlit_formats::save::Save;

use crate::harness::{Display, Sandbox, Window};

const UPPER: &str = r##"grid = "# # # #\n# . > #\n# # # #"
[[square]]
at = [1, 0]
things = [{ sensor = "portrait", portrait = 2, ornament = "mirror" }]
[[square]]
at = [1, 1]
things = [{ champion = "WREN" }]
[[champion]]
name = "WREN"
sex = "female"
health = 80
stamina = 70
"##;

/// Two levels in `d`, and one champion before the stairs in `early.sav` and `late.sav`.
fn stairs() -> Sandbox {
    let sandbox = Sandbox::new();
    let manifest = "format = 1\nlevels = ['a', 'b']\nstart = [1, 1]\nfacing = 'north'";
    sandbox.write("d/dungeon.toml", manifest);
    sandbox.write("d/a.toml", UPPER);
    sandbox.write("d/b.toml", r##"grid = "# # # #\n# . < #\n# # # #""##);
    sandbox.write(
        "wake.txt",
        "tick\tmeaning\n2\ttouch_wall\n4\tresurrect\n6\tturn_right\n",
    );
    for command in [
        "pack d d.dat",
        "run --dungeon d.dat --inputs wake.txt --save early.sav",
        "run --dungeon d.dat --load early.sav --ticks 3000 --save late.sav",
    ] {
        sandbox.run(command.split(' ')).succeeds();
    }
    sandbox
}

fn play(sandbox: &Sandbox, arguments: &str, signal: &str, act: impl FnOnce(&mut Window)) {
    let display = Display::new(1024, 768);
    let mut window = display.open(sandbox, sandbox.torchlit().args(arguments.split(' ')));
    act(&mut window);
    window.signal(signal);
    assert_eq!(window.await_exit(), Some(0));
}

/// The folder and the clock of every save.
fn kept(sandbox: &Sandbox) -> Vec<(String, u32)> {
    let folders = fs::read_dir(sandbox.path("home/saves")).unwrap().flatten();
    let files = folders.flat_map(|folder| fs::read_dir(folder.path()).unwrap().flatten());
    let saves = files.filter_map(|file| {
        let save = Save::read(&fs::read(file.path()).unwrap()).ok()?;
        let folder = file.path().parent()?.file_name()?.display().to_string();
        Some((folder, save.globals.time))
    });
    saves.collect()
}

fn furthest(sandbox: &Sandbox) -> u32 {
    kept(sandbox).iter().map(|(_, clock)| *clock).max().unwrap()
}

#[test]
fn playing_on_from_an_old_save_keeps_the_furthest() {
    let sandbox = stairs();
    play(&sandbox, "--dungeon d.dat --load late.sav", "TERM", |_| {});
    play(
        &sandbox,
        "--dungeon d.dat --load early.sav",
        "TERM",
        |window| {
            // Each turn on stairs changes the level.
            for key in ["w"].into_iter().chain(["q"; 60]) {
                window.keys(key);
                window.await_log("saved /");
            }
        },
    );
    assert!(kept(&sandbox).len() < 62 && furthest(&sandbox) >= 3000);
}

#[test]
fn quick_load_saves_first() {
    let sandbox = stairs();
    play(
        &sandbox,
        "--dungeon d.dat --load early.sav",
        "INT",
        |window| {
            window.keys("F5");
            window.await_log("QUICK SAVED");
        },
    );
    play(
        &sandbox,
        "--dungeon d.dat --load late.sav",
        "TERM",
        |window| {
            window.keys("F9");
            window.await_log("QUICK SAVE LOADED");
        },
    );
    assert!(furthest(&sandbox) >= 3000);
}

#[test]
fn closing_the_terminal_saves_with_the_dungeon_that_the_save_holds() {
    let sandbox = stairs();
    play(&sandbox, "--adventure --load late.sav", "HUP", |_| {});
    let [(folder, 3000..)] = &kept(&sandbox)[..] else {
        panic!("{:?}", kept(&sandbox));
    };
    assert!(folder.starts_with("dungeon-"), "{folder}");
}

#[test]
fn the_display_going_away_saves() {
    let (sandbox, display) = (stairs(), Display::new(1024, 768));
    let arguments = "--dungeon d.dat --load late.sav".split(' ');
    let mut window = display.open(&sandbox, sandbox.torchlit().args(arguments));
    window.keys("q");
    window.await_log("after a key");
    display.shut_down();
    window.await_exit();
    assert!(furthest(&sandbox) >= 3000);
}
