//! The player's saves and settings as one ZIP, to keep or to take to another machine.
//!
//! It holds `torchlit-backup.json`, `settings.toml`, `controllers.json` and `saves/DUNGEON/FILE`. The
//! games' own files are not in it, nor where they lie.

mod restoring;

use std::collections::BTreeMap;
use std::io::{self, Cursor, ErrorKind, Read, Write};
use std::path::Path;

use serde::{Deserialize, Serialize};
use torchlit_assets::failure::{Failure, InFile};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

pub use restoring::{Restored, Restoring};

use crate::host::{Home, Host};

const LABEL: &str = "torchlit-backup.json";
const VERSION: u32 = 1;
const SETTINGS: &str = "settings.toml";
const PADS: &str = "controllers.json";
const SAVES: &str = "saves";

/// Of the ZIP, and of all that is in it. That is some ten thousand saves.
const MAX_ZIP: u64 = 256 << 20;
const MAX_CONTENTS: u64 = 1024 << 20;

#[derive(Serialize, Deserialize)]
struct Label {
    version: u32,
}

/// Files by their names in the ZIP.
#[derive(Default)]
pub struct Backup(BTreeMap<String, Vec<u8>>);

impl Backup {
    /// All that is kept in `home`.
    pub fn of(host: &dyn Host, home: &Home) -> Result<Self, Failure> {
        let settings = [SETTINGS, PADS].map(|name| (name.to_owned(), home.settings.join(name)));
        let saves = host.folders_in(&home.saves).into_iter();
        let saves = saves
            .flat_map(|folder| host.files_in(&folder))
            .filter_map(|path| {
                let (folder, file) = (path.parent()?.file_name()?, path.file_name()?);
                Some((
                    format!("{SAVES}/{}/{}", folder.display(), file.display()),
                    path,
                ))
            });
        let (mut backup, mut room) = (Self::default(), MAX_CONTENTS);
        for (name, path) in settings
            .into_iter()
            .chain(saves)
            .filter(|it| belongs(&it.0))
        {
            match host.read(&path, room) {
                Err(error) if error.kind() == ErrorKind::NotFound => {}
                read => {
                    let bytes = read.in_file(&path)?;
                    room -= bytes.len() as u64;
                    backup.0.insert(name, bytes);
                }
            }
        }
        Ok(backup)
    }

    /// The backup at `path`, if that is one. Some browsers unpack what they download.
    pub fn at(host: &dyn Host, path: &Path) -> Result<Option<Self>, Failure> {
        if let Ok(Some(label)) = host.read_text_file(&path.join(LABEL)) {
            check(&label).in_file(path)?;
            return Self::of(host, &Home::at(path)).map(Some);
        }
        let is_zip = (path.extension()).is_some_and(|it| it.eq_ignore_ascii_case("zip"));
        let bytes = is_zip.then(|| host.read(path, MAX_ZIP).ok()).flatten();
        match ZipArchive::new(Cursor::new(bytes.unwrap_or_default())) {
            Ok(zip) => Self::unzip(zip).in_file(path),
            Err(_) => Ok(None),
        }
    }

    fn unzip(mut zip: ZipArchive<Cursor<Vec<u8>>>) -> Result<Option<Self>, Failure> {
        let names = Vec::from_iter(zip.file_names().flatten().map(String::from));
        // It may have been unpacked, and zipped again with its folder.
        let tops = names.iter().filter_map(|name| name.strip_suffix(LABEL));
        let Some(top) = tops.min_by_key(|top| top.len()) else {
            return Ok(None);
        };
        let mut room = MAX_CONTENTS;
        let mut read = |name: &str| {
            let damaged = |cause: &dyn std::fmt::Display| {
                Failure::new(format!("{name} is damaged ({cause})")).advise("Export it again.")
            };
            let file = zip.by_name(&format!("{top}{name}"));
            let (file, mut bytes) = (file.map_err(|it| damaged(&it))?, Vec::new());
            let size = file.size();
            room = (room.checked_sub(size))
                .ok_or_else(|| Failure::new("it holds more than a backup can: over 1 GB"))?;
            (file.take(size + 1).read_to_end(&mut bytes)).map_err(|it| damaged(&it))?;
            match bytes.len() as u64 == size {
                true => Ok(bytes),
                false => Err(damaged(&"it is not of the size that it says")),
            }
        };
        check(&read(LABEL)?)?;
        let wanted = names.iter().filter_map(|name| name.strip_prefix(top));
        let files = wanted.filter(|name| belongs(name));
        let files = files.map(|name| Ok((name.to_owned(), read(name)?)));
        files.collect::<Result<_, _>>().map(|it| Some(Self(it)))
    }

    pub fn to_zip(&self) -> io::Result<Vec<u8>> {
        let label = serde_json::to_vec(&Label { version: VERSION })?;
        let options = SimpleFileOptions::default().compression_method(CompressionMethod::Deflated);
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        let files = self.0.iter().map(|(name, bytes)| (name.as_str(), bytes));
        for (name, bytes) in [(LABEL, &label)].into_iter().chain(files) {
            zip.start_file(name, options)?;
            zip.write_all(bytes)?;
        }
        Ok(zip.finish()?.into_inner())
    }
}

fn check(label: &[u8]) -> Result<(), Failure> {
    match serde_json::from_slice(label) {
        Ok(Label { version: VERSION }) => Ok(()),
        Ok(_) => {
            Err(Failure::new("this backup is from a later Torchlit").advise("Update this one."))
        }
        Err(cause) => Err(Failure::new(format!("{LABEL} is damaged ({cause})"))),
    }
}

/// No other name is taken from a ZIP, so none can lead out of the player's folders.
fn belongs(name: &str) -> bool {
    let is_plain = |part: &str| {
        let is_odd = |letter: char| letter.is_control() || "\\:".contains(letter);
        !part.is_empty() && !part.starts_with('.') && !part.contains(is_odd)
    };
    match name.split('/').collect::<Vec<_>>()[..] {
        [SETTINGS | PADS] => true,
        [SAVES, dungeon, file] => is_plain(dungeon) && is_plain(file),
        _ => false,
    }
}
