//! Playing a dungeon from its text, while that is being written.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::Duration;

use torchlit_assets::failure::Failure;
use torchlit_assets::label::{Label, folder_name};
use torchlit_formats::dungeon::Dungeon;
use torchlit_game::{Licence, Place};
use torchlit_workshop::dungeon_text::{self, Verdict};

use crate::host::{Host, MAX_TEXT};

/// A change counts once two looks agree, so that no file is read half written.
const BETWEEN_LOOKS: Duration = Duration::from_millis(200);
/// A dungeon has up to 255 levels.
const MOST_FILES: usize = 300;
/// For how many ticks a sensor counts as having just fired.
const AFTERGLOW: u32 = 36;

/// Each text file of the folder, with a checksum of what it holds.
type Contents = Vec<(PathBuf, Option<u32>)>;

/// The folder that is watched, and what its maker has switched on.
pub struct Workbench {
    folder: PathBuf,
    seen: Contents,
    compiled: Option<Contents>,
    next_look: Duration,
    /// While there are any, the last good version plays on.
    pub mistakes: Vec<Failure>,
    pub doubts: Vec<Failure>,
    pub licence: Licence,
    /// Where sensors have fired and at which tick, the latest last.
    fired: Vec<(Place, u32)>,
}

impl Workbench {
    pub fn new(folder: PathBuf) -> Self {
        let mut licence = Licence::default();
        licence.watches_sensors = true;
        Self {
            folder,
            seen: Vec::new(),
            compiled: None,
            next_look: Duration::ZERO,
            mistakes: Vec::new(),
            doubts: Vec::new(),
            licence,
            fired: Vec::new(),
        }
    }

    /// Names the folder of its saves: no edit changes that, and no real game shares it.
    pub fn saves_name(&self) -> String {
        let name = self
            .folder
            .file_name()
            .unwrap_or_default()
            .to_string_lossy();
        folder_name(
            "workbench",
            &name,
            self.folder.as_os_str().as_encoded_bytes(),
        )
    }

    pub fn next_look(&self) -> Duration {
        self.next_look
    }

    pub fn put_off(&mut self, now: Duration) {
        self.next_look = now + BETWEEN_LOOKS;
    }

    /// The dungeon, if its files have changed and are sound. The first time, they count as changed.
    pub fn look(&mut self, host: &dyn Host, now: Duration) -> Option<Dungeon> {
        if now < self.next_look {
            return None;
        }
        self.put_off(now);
        let before = std::mem::replace(&mut self.seen, contents(host, &self.folder));
        if self.seen != before || self.compiled.as_ref() == Some(&self.seen) {
            return None;
        }
        self.compiled = Some(before);
        let Verdict {
            mut dungeon,
            mistakes,
            doubts,
        } = self.compile(host);
        (self.mistakes, self.doubts) = (mistakes, doubts);
        dungeon.iter_mut().for_each(Label::stamp);
        dungeon
    }

    pub fn note_fired(&mut self, place: Place, tick: u32) {
        self.fired
            .retain(|&(other, then)| other != place && is_recent(then, tick));
        self.fired.push((place, tick));
    }

    /// The squares whose sensors have just fired, the latest first.
    pub fn just_fired(&self, tick: u32) -> impl Iterator<Item = Place> {
        let recent = self
            .fired
            .iter()
            .rev()
            .filter(move |it| is_recent(it.1, tick));
        recent.map(|&(place, _)| place)
    }

    fn compile(&self, host: &dyn Host) -> Verdict {
        let files = || {
            self.seen
                .iter()
                .filter_map(|(path, _)| Some((path, path.file_name()?.to_str()?)))
        };
        let read = |wanted: &str| {
            let exact = files().find(|(_, name)| *name == wanted);
            let found =
                exact.or_else(|| files().find(|(_, name)| name.eq_ignore_ascii_case(wanted)));
            host.read(found.ok_or(ErrorKind::NotFound)?.0, MAX_TEXT)
        };
        dungeon_text::check_text(read, files().map(|(_, name)| name))
    }
}

fn is_recent(then: u32, tick: u32) -> bool {
    tick.checked_sub(then).is_some_and(|age| age <= AFTERGLOW)
}

/// What the files hold is compared, since a disk may keep their times to two seconds only.
fn contents(host: &dyn Host, folder: &Path) -> Contents {
    let mut files = host.files_in(folder);
    files.retain(|path| {
        path.extension()
            .is_some_and(|it| it.eq_ignore_ascii_case("toml"))
    });
    files.sort();
    let with_checksum = |path: PathBuf| {
        let checksum = host.read(&path, MAX_TEXT).map(|it| crc32fast::hash(&it));
        (path, checksum.ok())
    };
    files
        .into_iter()
        .take(MOST_FILES)
        .map(with_checksum)
        .collect()
}
