//! The real window, on an X server of the test's own, worked by xdotool.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use super::{Picture, Sandbox, wait_for};

/// A process that ends with the test, however that ends.
pub struct Owned(pub Child);

impl Drop for Owned {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Display {
    name: String,
    server: Owned,
}

impl Display {
    pub fn new(width: u32, height: u32) -> Self {
        // The server picks a free number, and prints it once it is ready.
        let mut server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-noreset", "-nolisten", "tcp"])
            .args(["-screen", "0", &format!("{width}x{height}x24")])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .map(Owned)
            .expect("Xvfb is needed; scripts/test installs it");
        let mut number = String::new();
        let mut output = BufReader::new(server.0.stdout.take().unwrap());
        output.read_line(&mut number).unwrap();
        Self {
            name: format!(":{}", number.trim()),
            server,
        }
    }

    /// Ends the server under its windows, as logging off does.
    pub fn shut_down(&self) {
        self.tool("sh", &["-c", &format!("kill {}", self.server.0.id())]);
    }

    /// Runs an X program on this display, and gives what it printed.
    #[track_caller]
    pub fn tool(&self, program: &str, arguments: &[&str]) -> Vec<u8> {
        let mut command = Command::new(program);
        command.args(arguments).env("DISPLAY", &self.name);
        let output = command.output().unwrap();
        let complaint = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success(), "{command:?}: {complaint}");
        output.stdout
    }

    /// Starts an X program on this display, which runs until it is dropped.
    pub fn start(&self, program: &str, arguments: &[&str]) -> Owned {
        let mut command = Command::new(program);
        command.args(arguments).env("DISPLAY", &self.name);
        Owned(
            command
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .spawn()
                .unwrap(),
        )
    }

    /// Starts `torchlit`, a command from `sandbox`, and waits for its first frame.
    pub fn open(&self, sandbox: &Sandbox, torchlit: &mut Command) -> Window<'_> {
        let log = sandbox.path("window.log");
        let program = torchlit
            .env("DISPLAY", &self.name)
            .env("RUST_LOG", "torchlit=debug")
            .stderr(File::create(&log).unwrap())
            .spawn()
            .unwrap();
        let mut window = Window {
            display: self,
            program: Owned(program),
            id: String::new(),
            log,
            log_read: 0,
        };
        window.await_log("first frame");
        let search = ["search", "--sync", "--onlyvisible", "--name", "^Torchlit$"];
        let id = String::from_utf8(self.tool("xdotool", &search)).unwrap();
        window.id = id.trim().to_owned();
        // With no window manager, nothing else would give it the keyboard.
        self.tool("xdotool", &["windowfocus", "--sync", &window.id]);
        window
    }
}

pub struct Window<'a> {
    display: &'a Display,
    program: Owned,
    id: String,
    log: PathBuf,
    log_read: usize,
}

impl Window<'_> {
    /// Runs xdotool. `WINDOW` in the command stands for this window.
    #[track_caller]
    pub fn xdotool(&self, command: &str) -> String {
        let command = command.replace("WINDOW", &self.id);
        let words: Vec<&str> = command.split_whitespace().collect();
        String::from_utf8(self.display.tool("xdotool", &words)).unwrap()
    }

    /// Presses and releases keys, named as X names them: `"w Up alt+s"`.
    pub fn keys(&self, names: &str) {
        self.xdotool(&format!("key {names}"));
    }

    /// Clicks on a pixel of the 320x200 frame, which must fill the window. Button 1 is the left.
    pub fn click(&self, x: u32, y: u32, button: u8) {
        let (width, height) = self.size();
        let (x, y) = ((2 * x + 1) * width / 640, (2 * y + 1) * height / 400);
        self.xdotool(&format!("mousemove --window WINDOW {x} {y} click {button}"));
    }

    pub fn size(&self) -> (u32, u32) {
        let geometry = self.xdotool("getwindowgeometry WINDOW");
        let size = geometry.split_whitespace().last().unwrap();
        let (width, height) = size.split_once('x').unwrap();
        (width.parse().unwrap(), height.parse().unwrap())
    }

    pub fn screenshot(&self) -> Picture {
        let arguments = ["-silent", "-window", &self.id, "-quality", "10", "png24:-"];
        Picture::from_png(&self.display.tool("import", &arguments))
    }

    /// Waits for a line of the log that holds `text`, later than the last one waited for.
    #[track_caller]
    pub fn await_log(&mut self, text: &str) -> String {
        wait_for(&format!("{text:?} in the log"), || {
            let ended = self.program.0.try_wait().unwrap();
            let log = fs::read_to_string(&self.log).unwrap_or_default();
            let mut read = self.log_read;
            for line in log.get(read..)?.split_inclusive('\n') {
                read += line.len();
                if line.contains(text) && line.ends_with('\n') {
                    self.log_read = read;
                    return Some(line.trim_end().to_owned());
                }
            }
            assert!(ended.is_none(), "it ended before {text:?}:\n{log}");
            None
        })
    }

    /// Asks the program to end, as the system does when it shuts down.
    pub fn terminate(&self) {
        self.signal("TERM");
    }

    pub fn signal(&self, name: &str) {
        let command = format!("kill -{name} {}", self.program.0.id());
        self.display.tool("sh", &["-c", &command]);
    }

    /// Waits for the program to end by itself, and gives its exit status.
    pub fn await_exit(mut self) -> Option<i32> {
        wait_for("the program to end", || self.program.0.try_wait().unwrap()).code()
    }
}
