//! The real program with a simulated controller, and no keyboard or mouse.

use std::fs::{self, File};

use crate::harness::{Display, Owned, Pad, Sandbox, Window, wait_for};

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
        ("A", "resurrect"),
        ("RB", "turn_right"),
        ("X X Y", "action 1"),
        // A light, of the least power.
        ("LT X LT", "rune 0"),
        ("A", "rune 3"),
        ("Menu", "cast"),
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
    window.await_log("opening a menu");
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
    prints("RightTrigger: sleep, strike, recast, rune_6, throw_right, eat");
    prints("LeftY +1.00\ncontroller 1: LeftStickUp: forward, up");
    pad.unplug();
    prints("controller 1: disconnected");
}
