//! A simulated controller, which the program finds through udev as it would a real one.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

const PRELOAD: &str = "libumockdev-preload.so.0";
const KEY: u8 = 1;
const AXIS: u8 = 3;

/// It is plugged in to begin with.
pub struct Pad {
    simulator: Child,
    answers: BufReader<ChildStdout>,
    devices: String,
}

impl Pad {
    pub fn new() -> Self {
        // Only Debian's own Python has its bindings for umockdev.
        let mut simulator = Command::new("/usr/bin/python3")
            .args(["-c", include_str!("pad.py")])
            .env("LD_PRELOAD", PRELOAD)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .expect("Python and umockdev are needed; scripts/test installs them");
        let answers = BufReader::new(simulator.stdout.take().unwrap());
        let mut pad = Self {
            simulator,
            answers,
            devices: String::new(),
        };
        pad.devices = pad.answer();
        pad
    }

    /// Lets a program see this controller, and no real one.
    pub fn attach<'a>(&self, program: &'a mut Command) -> &'a mut Command {
        program
            .env("LD_PRELOAD", PRELOAD)
            .env("UMOCKDEV_DIR", &self.devices)
    }

    pub fn plug_in(&mut self) {
        self.order("plug");
    }

    pub fn unplug(&mut self) {
        self.order("unplug");
    }

    /// Presses and releases buttons, named as on an Xbox controller: `"Up A RT"`.
    pub fn tap(&mut self, names: &str) {
        for name in names.split(' ') {
            // Both at once, so that a busy machine cannot make a long press of it.
            let (input, pressed) = evdev(name);
            self.order(&format!("{input} {pressed} 0"));
        }
    }

    pub fn set(&mut self, name: &str, is_down: bool) {
        let (input, pressed) = evdev(name);
        self.order(&format!("{input} {}", if is_down { pressed } else { 0 }));
    }

    fn order(&mut self, line: &str) {
        writeln!(self.simulator.stdin.as_ref().unwrap(), "{line}").unwrap();
        self.answer();
    }

    fn answer(&mut self) -> String {
        let mut line = String::new();
        assert!(
            self.answers.read_line(&mut line).unwrap() > 0,
            "the simulated pad has stopped"
        );
        line.trim_end().to_owned()
    }
}

/// Waiting closes its input, and then it clears up after itself.
impl Drop for Pad {
    fn drop(&mut self) {
        let _ = self.simulator.wait();
    }
}

/// The type and code of a button's events, and its value while it is pressed.
fn evdev(name: &str) -> (String, i32) {
    let (kind, code, value) = match name {
        "A" => (KEY, 0x130, 1),
        "B" => (KEY, 0x131, 1),
        "X" => (KEY, 0x133, 1),
        "Y" => (KEY, 0x134, 1),
        "LB" => (KEY, 0x136, 1),
        "RB" => (KEY, 0x137, 1),
        "View" => (KEY, 0x13A, 1),
        "Menu" => (KEY, 0x13B, 1),
        "LT" => (AXIS, 2, 255),
        "RT" => (AXIS, 5, 255),
        "Left" => (AXIS, 16, -1),
        "Right" => (AXIS, 16, 1),
        "Up" => (AXIS, 17, -1),
        "Down" => (AXIS, 17, 1),
        "StickUp" => (AXIS, 1, -32768),
        _ => panic!("no button is called {name}"),
    };
    (format!("{kind} {code}"), value)
}
