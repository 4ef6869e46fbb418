//! Adding a backup to what is here. Nothing that is here is replaced.

use std::collections::{HashMap, VecDeque};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use torchlit_assets::failure::{Failure, InFile};

use super::{Backup, MAX_CONTENTS, PADS, SAVES, SETTINGS};
use crate::host::Host;

/// So many files are written between two pictures.
const AT_A_TIME: usize = 20;

pub struct Restoring {
    waiting: VecDeque<(PathBuf, Vec<u8>)>,
    restored: Restored,
}

#[derive(Clone, Debug, Default)]
pub struct Restored {
    pub new_saves: usize,
    /// Those that were here already.
    pub known_saves: usize,
    /// The backup's `settings.toml`.
    pub settings: Option<Vec<u8>>,
    /// Why it stopped short.
    pub failure: Option<Failure>,
}

/// The other files in a folder of saves each go with the save of the same name.
fn is_save(path: &Path) -> bool {
    !(path.extension()).is_some_and(|it| it == "json" || it == "txt")
}

impl Restoring {
    pub fn new(Backup(mut files): Backup, host: &dyn Host) -> Self {
        let (home, settings) = (host.home(), files.remove(SETTINGS));
        let pads = files.remove(PADS).map(|it| (home.settings.join(PADS), it));
        let saves = files.into_iter().filter_map(|(name, bytes)| {
            Some((
                home.saves.join(Path::new(&name).strip_prefix(SAVES).ok()?),
                bytes,
            ))
        });
        let mut saves = Vec::from_iter(saves);

        // Another save that has the same name here stays, and this one gets its checksum added.
        let clashes = saves.iter().filter(|(path, bytes)| {
            is_save(path)
                && host
                    .read(path, MAX_CONTENTS)
                    .is_ok_and(|here| here != *bytes)
        });
        let checksums: HashMap<PathBuf, u32> = (clashes
            .map(|(path, bytes)| (path.with_extension(""), crc32fast::hash(bytes))))
        .collect();
        for (path, _) in &mut saves {
            if let Some(checksum) = checksums.get(&path.with_extension("")) {
                let [stem, ending] =
                    [path.file_stem(), path.extension()].map(Option::unwrap_or_default);
                let name = format!("{}-{checksum:08x}.{}", stem.display(), ending.display());
                path.set_file_name(name);
            }
        }
        // As when saving, no save is ever seen without its companion.
        saves.sort_by_cached_key(|(path, _)| (path.with_extension(""), is_save(path)));
        Self {
            waiting: saves.into_iter().chain(pads).collect(),
            restored: Restored {
                settings,
                ..Restored::default()
            },
        }
    }

    pub fn files_left(&self) -> usize {
        self.waiting.len()
    }

    /// Writes some more, and tells what came of it all once that is over.
    pub fn go_on(&mut self, host: &dyn Host) -> Option<Restored> {
        for _ in 0..AT_A_TIME {
            let Some((path, bytes)) = self.waiting.front() else {
                return Some(self.restored.clone());
            };
            let count = usize::from(is_save(path));
            match host.create(path, bytes) {
                Ok(()) => self.restored.new_saves += count,
                Err(it) if it.kind() == ErrorKind::AlreadyExists => {
                    self.restored.known_saves += count
                }
                Err(it) if it.kind() == ErrorKind::WouldBlock => return None,
                refused => {
                    self.restored.failure = refused.in_file(path).err();
                    self.waiting.clear();
                }
            }
            self.waiting.pop_front();
        }
        None
    }
}
