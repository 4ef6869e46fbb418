//! The real window, under Xvfb.

use std::fs;
use std::path::PathBuf;

use torchlit_formats::save::Save;
use torchlit_kit::reference;

use crate::harness::{Display, Picture, Sandbox, Window, wait_for};

const PORTRAIT: (u32, u32) = (112, 82);
const RESURRECT: (u32, u32) = (130, 115);
const REINCARNATE: (u32, u32) = (190, 115);

/// Each key is pressed once the one before has been obeyed, so that no queue can overflow.
fn walk(window: &mut Window, keys: &str) {
    for key in keys.split(' ') {
        window.keys(key);
        window.await_log(if "qe".contains(key) {
            ": turn_"
        } else {
            ": move_"
        });
    }
}

fn click(window: &mut Window, (x, y): (u32, u32), logged: &str) {
    window.click(x, y, 1);
    window.await_log(logged);
}

fn enter(window: &mut Window) {
    window.keys("space");
    window.await_log("at the entrance");
    click(window, (250, 52), "playing");
}

fn await_save(window: &mut Window) -> Save {
    let line = window.await_log("saved /");
    let path = PathBuf::from(line.split_once("saved ").unwrap().1);
    Save::read(&fs::read(path).unwrap()).unwrap()
}

/// Where the picture is in the window, this checks it in every pixel but the pointer's.
fn shows(window: &Window, frame: &Picture, [left, top, across, down]: [u32; 4]) -> Option<()> {
    let shot = window.screenshot();
    let pixels = (0..shot.height).flat_map(|y| (0..shot.width).map(move |x| (x, y)));
    let mut pixels = pixels.map(|(x, y)| {
        (
            shot.at(x, y),
            x.wrapping_sub(left) / across,
            y.wrapping_sub(top) / down,
        )
    });
    pixels
        .all(|(shown, x, y)| match (x, y) {
            (319, 199) => true,
            (..320, ..200) => shown == frame.at(x, y),
            _ => shown == [0; 3],
        })
        .then_some(())
}

#[test]
fn with_no_display_the_message_points_to_run() {
    let finished = Sandbox::new().run(["--adventure"]);
    finished.fails_saying(&["no display", "torchlit run"]);
}

#[test]
fn a_screenshot_is_the_frame_scaled_and_clicks_are_exact_in_every_corner() {
    let sandbox = Sandbox::new();
    sandbox
        .run("run --shot frame.png --save start.sav".split(' '))
        .succeeds();
    let frame = Picture::from_png(&sandbox.read("frame.png"));
    // `run` draws no lessons.
    sandbox.write("home/settings.toml", "[controls]\nhints = false\n");
    let display = Display::new(1700, 1300);
    for (options, size, place) in [
        ("--load start.sav", "1700 1200", [50, 0, 5, 6]),
        (
            "--load start.sav --square-pixels",
            "700 500",
            [30, 50, 2, 2],
        ),
    ] {
        let mut torchlit = sandbox.torchlit();
        torchlit
            .args(options.split(' '))
            .env("WINIT_X11_SCALE_FACTOR", "2");
        let mut window = display.open(&sandbox, &mut torchlit);
        window.xdotool(&format!(
            "windowmove WINDOW 0 0 windowsize --sync WINDOW {size}"
        ));
        let [x, y] = [place[0] + 320 * place[2] - 1, place[1] + 200 * place[3] - 1];
        window.xdotool(&format!("mousemove --window WINDOW {x} {y}"));
        wait_for("the frame in the window", || shows(&window, &frame, place));

        // The innermost of a corner pixel's window pixels, and then its neighbour's outermost.
        let [left, top, across, down] = place;
        for (column, x) in [
            (0, across - 1),
            (1, across),
            (318, 319 * across - 1),
            (319, 319 * across),
        ] {
            for (row, y) in [
                (0, down - 1),
                (1, down),
                (198, 199 * down - 1),
                (199, 199 * down),
            ] {
                window.xdotool(&format!(
                    "mousemove --window WINDOW {} {} click 1",
                    left + x,
                    top + y
                ));
                let logged = window.await_log("Left Pressed");
                assert!(
                    logged.contains(&format!("x: {column}, y: {row} ")),
                    "{logged}"
                );
            }
        }
    }
}

#[test]
fn a_recorded_game_is_saved_on_quitting_replays_and_continues() {
    let sandbox = Sandbox::new();
    let display = Display::new(400, 300);
    let mut window = display.open(
        &sandbox,
        sandbox.torchlit().args(["--record", "played.txt"]),
    );
    enter(&mut window);
    walk(&mut window, "w w q");
    click(&mut window, PORTRAIT, "touch_wall");
    click(&mut window, RESURRECT, "resurrect");
    walk(&mut window, "e w");
    window.keys("Escape Up Return");
    let left = await_save(&mut window);
    assert_eq!(window.await_exit(), Some(0));
    assert_eq!((left.globals.x, left.members().len()), (4, 1));

    sandbox
        .run("run --inputs played.txt --save replayed.sav".split(' '))
        .succeeds();
    assert!(Save::read(&sandbox.read("replayed.sav")).unwrap() == left);

    let mut window = display.open(&sandbox, &mut sandbox.torchlit());
    window.keys("space");
    window.await_log("at the entrance");
    window.keys("Return");
    walk(&mut window, "e");
    window.terminate();
    let found = await_save(&mut window);
    assert_eq!(window.await_exit(), Some(0));
    assert_eq!(
        (found.globals.x, found.champions[0].inventory),
        (4, left.champions[0].inventory)
    );
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn the_dos_game_is_played_saved_and_resumed() {
    let sandbox = Sandbox::new();
    let display = Display::new(400, 300);
    let data = reference::path("data/dos34");
    let mut window = display.open(&sandbox, sandbox.torchlit().arg(&data));
    enter(&mut window);
    walk(
        &mut window,
        "w w w w a q w w q w w w w w d e w e w a q w e w q w e w w w w w e w w e",
    );
    click(&mut window, PORTRAIT, "touch_wall");
    click(&mut window, RESURRECT, "resurrect");
    walk(&mut window, "e w w q w w q");
    click(&mut window, PORTRAIT, "touch_wall");
    click(&mut window, REINCARNATE, "reincarnate");
    window.keys("a d a");
    click(&mut window, (206, 151), "name_ok");
    click(&mut window, (32, 18), ": slot 0 1");

    window.keys("alt+s");
    window.await_log("DiskDialog");
    window.click(59, 145, 1);
    let saved = await_save(&mut window);
    window.await_log("DiskDialog");
    click(&mut window, (166, 145), "Credits");
    window.keys("space");
    assert_eq!(window.await_exit(), Some(0));
    assert_eq!(saved.members()[1].name.to_string(), "ADA");
    assert!(saved.globals.hand.thing().is_some());

    // The data is remembered.
    let mut window = display.open(&sandbox, &mut sandbox.torchlit());
    window.keys("space");
    window.await_log("at the entrance");
    click(&mut window, (250, 84), "Ready");
    window.keys("F5");
    let found = await_save(&mut window);
    assert!(found.champions == saved.champions && found.dungeon == saved.dungeon);
    let state =
        |Save { globals, .. }: Save| (globals.x, globals.y, globals.direction, globals.hand);
    assert_eq!(state(found), state(saved));
}
