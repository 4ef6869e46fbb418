//! Running the program in a folder of its own.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::time::{Duration, Instant};

use tempfile::TempDir;

const PROGRAM: &str = env!("CARGO_BIN_EXE_torchlit-under-test");
/// Long enough for a machine that is very busy; only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(120);

/// An empty working folder, whose `home` is the program's `TORCHLIT_HOME`.
pub struct Sandbox(TempDir);

impl Sandbox {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    /// Writes a file, and the folders above it.
    pub fn write(&self, name: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, bytes).unwrap();
        path
    }

    pub fn read(&self, name: impl AsRef<Path>) -> Vec<u8> {
        let path = self.path(name);
        fs::read(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
    }

    /// The program, cut off from the display, speakers and settings of whoever runs the tests.
    pub fn torchlit(&self) -> Command {
        self.isolate(Command::new(PROGRAM))
    }

    /// Runs the program with this much memory, and so little processor time that a hang fails.
    #[cfg(target_os = "linux")]
    pub fn run_capped(&self, megabytes: u32, arguments: &str) -> Finished {
        let mut capped = self.isolate(Command::new("prlimit"));
        capped.args([&format!("--data={}", megabytes << 20), "--cpu=60", PROGRAM]);
        capped.args(arguments.split(' ')).output().unwrap().into()
    }

    fn isolate(&self, mut command: Command) -> Command {
        command
            .current_dir(self.0.path())
            .env("TORCHLIT_HOME", self.path("home"))
            .env("ALSA_CONFIG_PATH", self.path("no-speakers"))
            .env(
                "DBUS_SESSION_BUS_ADDRESS",
                format!("unix:path={}", self.path("bus").display()),
            )
            .env_remove("SDL_GAMECONTROLLERCONFIG")
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY")
            .env_remove("WAYLAND_SOCKET")
            .env_remove("RUST_LOG");
        command
    }

    pub fn run(&self, arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Finished {
        self.torchlit().args(arguments).output().unwrap().into()
    }
}

/// How a run of the program ended.
#[derive(Debug)]
pub struct Finished {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Finished {
    fn from(output: Output) -> Self {
        Self {
            status: output.status.code(),
            stdout: String::from_utf8_lossy(&output.stdout).into_owned(),
            stderr: String::from_utf8_lossy(&output.stderr).into_owned(),
        }
    }
}

impl Finished {
    /// Requires exit status 0, and gives the standard output.
    #[track_caller]
    pub fn succeeds(self) -> String {
        assert_eq!(self.status, Some(0), "{}", self.stderr);
        self.stdout
    }

    /// Requires exit status 1, and a message that holds all of `words`.
    #[track_caller]
    pub fn fails_saying(self, words: &[&str]) {
        assert_eq!(self.status, Some(1), "{}", self.stderr);
        for word in words {
            assert!(self.stderr.contains(word), "no {word:?} in {}", self.stderr);
        }
    }
}

/// Asks until there is an answer.
#[track_caller]
pub fn wait_for<T>(what: &str, mut ask: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(answer) = ask() {
            return answer;
        }
        assert!(start.elapsed() < PATIENCE, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(50));
    }
}
