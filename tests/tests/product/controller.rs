//! The real program with a simulated controller, and no keyboard or mouse.

use std::fs::{self, File};

use crate::harness::{AXIS, Display, KEY, Model, Owned, Pad, Sandbox, Window, wait_for};

/// Each press is made once the one before has had the effect that the log shows.
fn play(pad: &mut Pad, window: &mut Window, moves: &[(&str, &str)]) {
    for (buttons, logged) in moves {
        pad.tap(buttons);
        window.await_log(logged);
    }
}

#[test]
fn the_adventure_is_played_saved_loaded_and_left_by_pad() {
    let (sandbox, display, mut pad) = (Sandbox::new(), Display::new(640, 480), Pad::new());
    let mut window = display.open(&sandbox, pad.attach(&mut sandbox.torchlit()));
    let recruit_and_cast = [
        ("View", "at the entrance"),
        ("A", "playing"),
        ("Up", "move_forward"),
        ("StickUp", "move_forward"),
        ("LB", "turn_left"),
        ("A", "touch_wall"),
        ("Left A", "resurrect"),
        ("RB", "turn_right"),
        ("X Left A", "action 1"),
        // A light, of the least power.
        ("LT Left Left", "rune 0"),
        ("X", "rune 3"),
        ("RT", "cast"),
    ];
    play(&mut pad, &mut window, &recruit_and_cast);

    // A held stick waits for the gate to open, and stops at the door beyond it.
    pad.set("StickUp", true);
    (3..14).for_each(|_| drop(window.await_log("move_forward")));
    pad.set("StickUp", false);
    play(
        &mut pad,
        &mut window,
        &[("A", "door_button"), ("RT", "action 1")],
    );
    play(
        &mut pad,
        &mut window,
        &[("Menu", "opening a menu"), ("Down A", "saved /")],
    );

    pad.unplug();
    window.await_log("CONTROLLER UNPLUGGED");
    pad.plug_in();
    window.await_log("Connected");
    play(
        &mut pad,
        &mut window,
        &[("Down Down A A A", "playing"), ("Menu Up A", "Quit")],
    );
    assert_eq!(window.await_exit(), Some(0));
}

#[test]
fn without_a_display_the_pad_command_prints_each_press_and_its_controls() {
    let (sandbox, mut pad) = (Sandbox::new(), Pad::new());
    sandbox.write(
        "home/settings.toml",
        "[controls.pad]\nsleep = [\"RightTrigger\"]\n",
    );
    let mut command = sandbox.torchlit();
    let printed = sandbox.path("printed");
    pad.attach(&mut command)
        .arg("pad")
        .stdout(File::create(&printed).unwrap());
    let _program = Owned(
        command
            .stderr(File::create(sandbox.path("log")).unwrap())
            .spawn()
            .unwrap(),
    );
    let prints = |text: &str| {
        wait_for(text, || {
            fs::read_to_string(&printed)
                .unwrap()
                .contains(text)
                .then_some(())
        })
    };

    prints("controller 1: connected: Simulated pad (labels: Xbox; mapping: SDL, Xbox 360");
    pad.tap("RT StickUp");
    prints("RightTrigger: sleep, strike, recast, cast, throw_right, eat");
    prints("LeftY +1.00\ncontroller 1: LeftStickUp: forward, up");
    pad.unplug();
    prints("controller 1: disconnected");
}

#[test]
fn an_unknown_pad_is_put_right_in_the_test_and_plays_from_then_on() {
    let model = Model {
        identity: [3, 0x7E57, 0x7E57, 1],
        buttons: (0x120..0x128).collect(),
        axes: vec![(6, 0, 255), (7, 0, 255)],
    };
    let (sandbox, display, mut pad) = (Sandbox::new(), Display::new(640, 480), Pad::of(&[model]));
    let mut window = display.open(&sandbox, pad.attach(&mut sandbox.torchlit()).arg("pad"));
    pad.send(0, KEY, 0x125, &[1]);
    window.await_log("putting controller 0 right");
    pad.send(0, KEY, 0x125, &[0]);
    for (axis, end) in [(7, 255), (7, 0), (6, 0), (6, 255)] {
        window.await_log("asking for");
        pad.send(0, AXIS, axis, &[end, 127]);
    }
    // The lowest button passes over the triggers and the two sticks.
    for button in (0x120..0x128).chain([0x120; 3]) {
        window.await_log("asking for");
        pad.send(0, KEY, button, &[1, 0]);
    }
    window.await_log("REMEMBERED");
    pad.send(0, KEY, 0x121, &[1]);
    assert_eq!(window.await_exit(), Some(0));

    let mut window = display.open(&sandbox, pad.attach(&mut sandbox.torchlit()));
    for logged in ["at the entrance", "playing"] {
        pad.send(0, KEY, 0x120, &[1, 0]);
        window.await_log(logged);
    }
    pad.send(0, AXIS, 7, &[255, 127]);
    window.await_log("move_forward");
}
