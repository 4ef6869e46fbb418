//! Simulated controllers, which the program finds through udev as it would real ones.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

const PRELOAD: &str = "libumockdev-preload.so.0";
pub const KEY: u8 = 1;
pub const AXIS: u8 = 3;

/// What the kernel tells of a controller.
#[derive(Clone, Debug)]
pub struct Model {
    /// The bus, the vendor, the product and the version.
    pub identity: [u16; 4],
    pub buttons: Vec<u16>,
    /// Each with its least and its greatest value.
    pub axes: Vec<(u16, i32, i32)>,
}

impl Model {
    pub fn xbox_360() -> Self {
        let sticks = [0, 1, 3, 4].map(|axis| (axis, -32768, 32767));
        let others = [(2, 0, 255), (5, 0, 255), (16, -1, 1), (17, -1, 1)];
        Self {
            identity: [3, 0x45E, 0x28E, 0x114],
            buttons: [0x130, 0x131, 0x133, 0x134, 0x136, 0x137]
                .into_iter()
                .chain(0x13A..0x13F)
                .collect(),
            axes: [sticks, others].concat(),
        }
    }
}

/// Those that are added are plugged in to begin with. Most orders are for the first.
pub struct Pad {
    simulator: Child,
    answers: BufReader<ChildStdout>,
    devices: String,
}

impl Pad {
    pub fn new() -> Self {
        Self::of(&[Model::xbox_360()])
    }

    pub fn of(models: &[Model]) -> Self {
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
        (models.iter().enumerate()).for_each(|(number, model)| pad.add(number, model));
        pad
    }

    pub fn add(&mut self, number: usize, model: &Model) {
        let list = |numbers: &[u16]| Vec::from_iter(numbers.iter().map(u16::to_string)).join(",");
        let axes = (model.axes.iter()).map(|(code, least, most)| format!("{code}:{least}:{most}"));
        let (identity, buttons) = (list(&model.identity), list(&model.buttons));
        let axes = Vec::from_iter(axes).join(",");
        self.order(&format!("{number} add {identity} {buttons} {axes}"));
    }

    /// Sets a button or an axis to each of the values, all at once.
    pub fn send(&mut self, number: usize, kind: u8, code: u16, values: &[i32]) {
        let values = Vec::from_iter(values.iter().map(i32::to_string)).join(" ");
        self.order(&format!("{number} {kind} {code} {values}"));
    }

    /// Lets a program see this controller, and no real one.
    pub fn attach<'a>(&self, program: &'a mut Command) -> &'a mut Command {
        program
            .env("LD_PRELOAD", PRELOAD)
            .env("UMOCKDEV_DIR", &self.devices)
    }

    pub fn plug_in(&mut self) {
        self.order("0 plug");
    }

    pub fn unplug(&mut self) {
        self.order("0 unplug");
    }

    /// Presses and releases buttons, named as on an Xbox controller: `"Up A RT"`.
    pub fn tap(&mut self, names: &str) {
        for name in names.split(' ') {
            // Both at once, so that a busy machine cannot make a long press of it.
            let (kind, code, pressed) = evdev(name);
            self.send(0, kind, code, &[pressed, 0]);
        }
    }

    pub fn set(&mut self, name: &str, is_down: bool) {
        let (kind, code, pressed) = evdev(name);
        self.send(0, kind, code, &[if is_down { pressed } else { 0 }]);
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
fn evdev(name: &str) -> (u8, u16, i32) {
    match name {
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
    }
}
