//! Reading with a limit, and writing so that a crash leaves the old file or the new.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;
use std::time::Duration;

use tempfile::{NamedTempFile, PersistError};
use torchlit_assets::failure::{Failure, InFile};

const MEGABYTE: u64 = 1 << 20;
/// The script of a whole game, our largest real file, is under 4 MB.
const MAX_FILE: u64 = 64 * MEGABYTE;
/// Starts the name of a file that is still being written.
const UNFINISHED: &str = ".torchlit-";
/// After this long, no running copy can still be writing an unfinished file.
const ABANDONED: Duration = Duration::from_hours(24);

pub fn read_file(path: &Path) -> Result<Vec<u8>, Failure> {
    File::open(path)
        .and_then(|file| read_at_most(file, MAX_FILE))
        .in_file(path)
}

/// Counts what arrives, since a pipe states no size and a ZIP may state a false one.
pub fn read_at_most(source: impl Read, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit {
        let cause = format!("it is larger than the limit of {} MB", limit / MEGABYTE);
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, cause));
    }
    Ok(bytes)
}

/// Replaces a file in one step, once the new bytes are safely on the disk.
pub fn replace_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Renaming over a pipe or a device would destroy it.
    if fs::metadata(path).is_ok_and(|existing| !existing.is_file()) {
        return fs::write(path, bytes);
    }
    // Through a link, it is the target that is replaced.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    stage(&path, bytes, |staged| staged.persist(&path))
}

/// Like [`replace_atomically`], but fails if the file exists.
pub fn create_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    stage(path, bytes, |staged| match staged.persist_noclobber(path) {
        // Some shared folders have neither links nor a rename that refuses to replace.
        Err(refused) if refused.error.kind() != io::ErrorKind::AlreadyExists && !path.exists() => {
            refused.file.persist(path)
        }
        outcome => outcome,
    })
}

/// Removes what a crash left half written in a folder. Failing to loses nothing.
pub fn sweep(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        let is_ours = entry.file_name().to_string_lossy().starts_with(UNFINISHED);
        if is_ours && age().is_some_and(|age| age > ABANDONED) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// Finds out whether a file could be written there, and leaves nothing.
pub fn probe(path: &Path) -> io::Result<()> {
    unfinished_in(path.parent().unwrap_or(path)).map(drop)
}

fn unfinished_in(folder: &Path) -> io::Result<NamedTempFile> {
    // Opened by hand: the wrapper's errors would name the temporary file, and its files are for
    // the owner's eyes only.
    tempfile::Builder::new()
        .prefix(UNFINISHED)
        .make_in(folder, |name| File::create_new(name))
}

fn stage(
    path: &Path,
    bytes: &[u8],
    rename: impl FnOnce(NamedTempFile) -> Result<File, PersistError>,
) -> io::Result<()> {
    let path = std::path::absolute(path)?;
    let folder = path.parent().unwrap_or(&path);
    let mut staged = unfinished_in(folder)?;
    staged.as_file_mut().write_all(bytes)?;
    staged.as_file().sync_all()?;
    rename(staged)?;
    // This makes the rename last. Windows and some file systems cannot sync a folder.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_replaced_and_nothing_is_left_beside_it() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game.sav");
        replace_atomically(&path, b"old").unwrap();
        replace_atomically(&path, b"new").unwrap();
        assert_eq!(read_file(&path).unwrap(), b"new");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[cfg(unix)]
    #[test]
    fn a_link_stays_a_link() {
        let folder = tempfile::tempdir().unwrap();
        let (target, link) = (folder.path().join("target"), folder.path().join("link"));
        fs::write(&target, b"old").unwrap();
        std::os::unix::fs::symlink(&target, &link).unwrap();
        replace_atomically(&link, b"new").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(target).unwrap(), b"new");
    }

    #[test]
    fn an_endless_source_is_refused() {
        let error = read_at_most(io::repeat(0), MEGABYTE).unwrap_err();
        assert_eq!(error.to_string(), "it is larger than the limit of 1 MB");
    }
}
