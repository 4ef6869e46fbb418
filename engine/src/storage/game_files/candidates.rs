//! Collecting the files at a path that might be the game's.

use std::path::{Path, PathBuf};

use torchlit_assets::failure::{Cause, Failure, InFile};
use torchlit_formats::{Kind, identify, release};

use crate::storage::read_file;
use crate::storage::search::{Found, MAX_DEPTH, Search, is_zip};

/// Names count for nothing, except to break a tie and to know a file that is past recognising.
const USUAL_NAMES: [(&str, Kind); 7] = [
    ("GRAPHICS.DAT", Kind::Graphics),
    ("DUNGEON.DAT", Kind::Dungeon),
    ("SONG.DAT", Kind::Song),
    ("TITLE", Kind::Animation),
    ("END", Kind::Animation),
    ("DMSAVE.DAT", Kind::Save),
    ("DMSAVE.BAK", Kind::Save),
];

pub struct Candidate {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
    kind: Kind,
    /// It is a file of a known release, unchanged.
    pub original: bool,
}

impl Candidate {
    pub fn has_usual_name(&self) -> bool {
        kind_by_name(&self.path) == Some(self.kind)
    }

    /// How many folders up and down it is to another file.
    pub fn steps_to(&self, other: &Path) -> usize {
        let [here, there] = [&self.path, other].map(|path| path.parent().unwrap_or(path));
        let shared = here.iter().zip(there).take_while(|(a, b)| a == b).count();
        here.iter().count() + there.iter().count() - 2 * shared
    }
}

#[derive(Default)]
pub struct Candidates {
    /// The path that the player gave, in the form that the candidates' paths have.
    pub named: PathBuf,
    pub named_is_zip: bool,
    candidates: Vec<Candidate>,
    /// The files that would have been of use, and why they are not.
    pub faults: Vec<(PathBuf, Failure)>,
}

impl Candidates {
    pub fn gather(path: &Path) -> Result<Self, Failure> {
        let named = path.canonicalize().in_file(path)?;
        let mut candidates = Self {
            named: named.clone(),
            named_is_zip: is_zip(path),
            ..Self::default()
        };
        if candidates.named_is_zip {
            Search::new(|found| candidates.add(found)).zip(&named)?;
            return Ok(candidates);
        }
        let (folder, depth) = match named.parent() {
            Some(folder) if !named.is_dir() => (folder, 1),
            _ => (&*named, MAX_DEPTH),
        };
        if !named.is_dir() {
            refuse_archives(path)?;
        }

        let mut search = Search::new(|found| candidates.add(found));
        let mut outcome = search.folder(folder, depth);
        // The title, the ending and the saved game lie beside the DATA folder.
        if folder
            .file_name()
            .is_some_and(|name| name.eq_ignore_ascii_case("DATA"))
        {
            let _ = search.folder(folder.parent().unwrap_or(folder), 0);
        }
        let zips = std::mem::take(&mut search.zips);
        if named.is_dir() && !candidates.has_a_game() {
            let mut search = Search::new(|found| candidates.add(found));
            let faults = zips
                .into_iter()
                .filter_map(|zip| Some((zip.clone(), search.zip(&zip).err()?)));
            let faults: Vec<_> = faults.collect();
            candidates.faults.extend(faults);
        }
        // The nearest files come first, so a search that was cut short may have found enough.
        if candidates.has_a_game() {
            outcome = Ok(());
        }
        outcome.map(|()| candidates)
    }

    fn add(&mut self, Found { path, bytes }: Found) {
        let by_name = kind_by_name(&path);
        match bytes {
            Ok(bytes) => {
                if let Some(kind) = identify(&bytes).or(by_name) {
                    let original = release(&bytes).is_some();
                    self.candidates.push(Candidate {
                        path,
                        bytes,
                        kind,
                        original,
                    });
                }
            }
            Err(failure) if by_name.is_some() => self.faults.push((path, failure)),
            Err(failure) => log::debug!("{failure}"),
        }
    }

    fn has_a_game(&self) -> bool {
        let has = |kind| self.candidates.iter().any(|file| file.kind == kind);
        has(Kind::Graphics) && has(Kind::Dungeon)
    }

    /// Takes out up to `limit` files of a kind that `read` accepts, and notes those that it refuses.
    pub fn sound<T, E: Cause>(
        &mut self,
        kind: Kind,
        limit: usize,
        read: impl Fn(&[u8]) -> Result<T, E>,
    ) -> Vec<(Candidate, T)> {
        let mut sound = Vec::new();
        for file in self
            .candidates
            .extract_if(.., |file| file.kind == kind)
            .take(limit)
        {
            match read(&file.bytes).in_file(&file.path) {
                Ok(content) => sound.push((file, content)),
                Err(failure) => self.faults.push((file.path, failure)),
            }
        }
        sound
    }

    /// The saves in a file's folder and the one above it, with backups last.
    pub fn saves_beside(&self, file: &Candidate) -> Vec<(PathBuf, Vec<u8>)> {
        let near = |save: &Path| {
            file.path
                .ancestors()
                .take(3)
                .any(|it| Some(it) == save.parent())
        };
        let saves = self
            .candidates
            .iter()
            .filter(|it| it.kind == Kind::Save && near(&it.path));
        let mut saves: Vec<_> = saves
            .map(|it| (it.path.clone(), it.bytes.clone()))
            .collect();
        saves.sort_by_key(|(path, _)| {
            !path
                .file_name()
                .is_some_and(|name| name.eq_ignore_ascii_case("DMSAVE.DAT"))
        });
        saves
    }
}

fn kind_by_name(path: &Path) -> Option<Kind> {
    let name = path.file_name()?;
    let usual = USUAL_NAMES
        .iter()
        .find(|(usual, _)| name.eq_ignore_ascii_case(usual));
    usual.map(|&(_, kind)| kind)
}

/// The game is often passed round in archives that we cannot open.
fn refuse_archives(path: &Path) -> Result<(), Failure> {
    const ARCHIVES: [(&[u8], &str); 3] = [
        (b"7z\xBC\xAF", "7z"),
        (b"Rar!", "RAR"),
        (b"\x1F\x8B", "gzip"),
    ];
    let bytes = read_file(path)?;
    if let Some((_, format)) = ARCHIVES.iter().find(|(start, _)| bytes.starts_with(start)) {
        let cause = format!("this is a {format} archive, and only ZIPs can be read in place");
        return Err(Failure::in_file(path, cause).advise("Unpack it, and name the folder."));
    }
    if path
        .extension()
        .is_some_and(|ending| ending.eq_ignore_ascii_case("zip"))
    {
        let cause = "this is not a ZIP, whatever its name says";
        return Err(Failure::in_file(path, cause).advise("Download or copy it again."));
    }
    Ok(())
}
