//! How the window gets on with the desktop around it.

use std::process::Command;
use std::thread::sleep;
use std::time::Duration;

use crate::harness::{Display, Owned, Pad, Sandbox, Window, wait_for};

/// The program, about to go straight into play.
fn playing(sandbox: &Sandbox) -> Command {
    sandbox
        .run("run --force --save start.sav".split(' '))
        .succeeds();
    let mut torchlit = sandbox.torchlit();
    torchlit.args(["--adventure", "--load", "start.sav"]);
    torchlit
}

fn window_manager(display: &Display) -> Owned {
    let manager = display.start("openbox", &["--sm-disable"]);
    wait_for("the window manager", || {
        let root = display.tool("xprop", &["-root"]);
        String::from_utf8_lossy(&root)
            .contains("_NET_SUPPORTING_WM_CHECK")
            .then_some(())
    });
    manager
}

fn await_size(window: &Window, size: (u32, u32)) {
    wait_for("the window's size", || {
        (window.size() == size).then_some(())
    });
}

#[test]
fn the_window_opens_at_the_size_that_it_was_left_at_and_ctrl_q_quits_at_once() {
    let (sandbox, display) = (Sandbox::new(), Display::new(1024, 768));
    let window = display.open(&sandbox, &mut playing(&sandbox));
    window.xdotool("windowsize --sync WINDOW 810 590");
    window.keys("ctrl+q");
    assert_eq!(window.await_exit(), Some(0));
    assert_eq!(
        display.open(&sandbox, &mut playing(&sandbox)).size(),
        (810, 590)
    );

    let small = Display::new(640, 480);
    assert_eq!(
        small.open(&sandbox, &mut playing(&sandbox)).size(),
        (640, 480)
    );
}

#[test]
fn the_click_that_brings_the_window_back_presses_nothing() {
    const CONTINUE: (u32, u32) = (50, 55);
    let (sandbox, display) = (Sandbox::new(), Display::new(1024, 768));
    let _manager = window_manager(&display);
    let mut window = display.open(&sandbox, &mut playing(&sandbox));
    let _other = display.start("xmessage", &["-geometry", "+0+0", "another window"]);
    window.await_log("opening a menu");
    window.click(CONTINUE.0, CONTINUE.1, 1);
    window.await_log("Left Released");
    window.keys("F12");
    window.await_log("SCREENSHOT");
    assert!(!String::from_utf8_lossy(&sandbox.read("window.log")).contains("] Play"));
    window.click(CONTINUE.0, CONTINUE.1, 1);
    window.await_log("] Play");
}

#[test]
fn full_screen_that_the_desktop_sets_is_followed() {
    let (sandbox, display) = (Sandbox::new(), Display::new(1024, 768));
    let _manager = window_manager(&display);
    let mut window = display.open(&sandbox, &mut playing(&sandbox));
    let size = window.size();
    display.tool("wmctrl", &["-r", "Torchlit", "-b", "add,fullscreen"]);
    window.await_log("full screen: true");
    window.keys("F11");
    window.await_log("full screen: false");
    await_size(&window, size);
}

#[test]
fn keys_that_the_desktop_has_swapped_are_honoured_and_its_own_chords_left_alone() {
    let (sandbox, display) = (Sandbox::new(), Display::new(640, 480));
    let mut window = display.open(&sandbox, &mut playing(&sandbox));
    // The server takes up xdotool's keyboard at its first key.
    window.keys("super+w q");
    assert!(window.await_log("] tick ").contains("turn_left"));
    display.tool("setxkbmap", &["-option", "caps:swapescape"]);
    let (escape_key, caps_lock_key) = ("9", "66");
    window.keys(&format!("{escape_key} {escape_key} {escape_key} e"));
    window.await_log("turn_right");
    window.keys(caps_lock_key);
    window.await_log("opening a menu");
}

#[test]
fn play_by_pad_puts_off_the_screen_saver() {
    let (sandbox, display, mut pad) = (Sandbox::new(), Display::new(640, 480), Pad::new());
    let mut window = display.open(&sandbox, pad.attach(&mut playing(&sandbox)));
    let idle_milliseconds = || {
        let printed = String::from_utf8(display.tool("xprintidle", &[])).unwrap();
        printed.trim().parse::<u64>().unwrap()
    };
    sleep(Duration::from_secs(2));
    let before = idle_milliseconds();
    wait_for("the desktop to count a press as activity", || {
        pad.tap("LB");
        window.await_log("turn_left");
        (idle_milliseconds() < before).then_some(())
    });
}

#[test]
fn the_picture_is_the_same_with_a_graphics_driver_and_without() {
    let (sandbox, display) = (Sandbox::new(), Display::new(700, 500));
    let shots = [
        ("vulkan", "drawing with llvmpipe"),
        ("", "drawing with no graphics driver"),
    ]
    .map(|(backend, said)| {
        let mut torchlit = playing(&sandbox);
        match backend {
            "" => torchlit
                .env("VK_ICD_FILENAMES", "none")
                .env("__EGL_VENDOR_LIBRARY_FILENAMES", "none"),
            _ => torchlit
                .env("WGPU_BACKEND", backend)
                .env("WGPU_ADAPTER_NAME", "llvmpipe"),
        };
        let window = display.open(&sandbox, torchlit.arg("--square-pixels"));
        assert!(String::from_utf8_lossy(&sandbox.read("window.log")).contains(said));
        window.xdotool("mousemove --window WINDOW 600 399");
        wait_for("a picture", || {
            let shot = window.screenshot();
            let arrows = Vec::from_iter(
                (250..330)
                    .flat_map(|y| (470..636).map(move |x| (x, y)))
                    .map(|(x, y)| shot.at(x, y)),
            );
            arrows.iter().any(|&it| it != [0; 3]).then_some(arrows)
        })
    });
    assert!(shots[0] == shots[1]);
}

#[test]
fn a_failure_at_a_start_from_the_desktop_is_shown_in_a_window() {
    let (sandbox, display) = (Sandbox::new(), Display::new(640, 480));
    let mut torchlit = sandbox.torchlit();
    let window = display.open(
        &sandbox,
        torchlit.args(["--from-desktop", "--load", "Nowhere.sav"]),
    );
    let log = String::from_utf8(sandbox.read("window.log")).unwrap();
    assert!(
        log.contains("THAT COULD NOT BE STARTED: Nowhere.sav"),
        "{log}"
    );
    window.keys("ctrl+q");
    assert_eq!(window.await_exit(), Some(1));
}
