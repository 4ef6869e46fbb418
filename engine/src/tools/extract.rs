//! `torchlit extract`: any supported file as pictures, sounds and text.

use std::fs;
use std::io::Cursor;
use std::path::{Path, PathBuf};

use torchlit_adventure as adventure;
use torchlit_assets::containers::Format;
use torchlit_assets::failure::{Failure, InFile};
use torchlit_workshop::contents::Contents;
use torchlit_workshop::dungeon_text::Purpose;
use torchlit_workshop::folder::Files;
use torchlit_workshop::{dungeon_text, floppy, ftl, graphics, hints, media, save, tng};

use super::pack::{MANIFESTS, is_read};
use super::terminal::print;
use crate::storage::disk::{container_at, read_anywhere};
use crate::storage::output::Outputs;

#[derive(Debug, clap::Args)]
pub struct Extract {
    /// A dungeon, graphics, saved game, song, animation, hint file, FTL container, thing list or floppy image
    file: PathBuf,
    /// The folder to write to; it is made if need be
    dir: PathBuf,
    /// Replace files that DIR already has
    #[arg(short, long)]
    force: bool,
}

pub fn extract(Extract { file, dir, force }: Extract) -> Result<(), Failure> {
    let (files, faults) = unpack(&file).in_file(&file)?;
    check_for_remains(&dir, &files)?;
    (Outputs::new(force).reading([&file])).fill(&dir, files.iter())?;
    print(&format!(
        "Wrote {} to {}\n",
        if files.len() == 1 {
            "1 file".into()
        } else {
            format!("{} files", files.len())
        },
        dir.display()
    ))?;
    if faults.is_empty() {
        return Ok(());
    }
    let failure = Failure::in_file(&file, "not all of its files could be read");
    Err(faults.into_iter().fold(failure, Failure::with_detail))
}

/// The files to write, and what is wrong with those of a floppy that are left out.
fn unpack(file: &Path) -> Result<(Files, Vec<Failure>), Failure> {
    let (format, bytes) = match container_at(file) {
        Some(Format::Floppy(_)) | None => match read_anywhere(file)? {
            Some(bytes) => (
                Format::of(&mut Cursor::new(&bytes)).in_file(file)?,
                Some(bytes),
            ),
            None => (None, None),
        },
        archive => (archive, None),
    };
    match (format, bytes) {
        (None, Some(bytes)) => Ok((files_of(Contents::read(&bytes).in_file(file)?)?, Vec::new())),
        (Some(Format::Floppy(_)), Some(image)) => floppy::extract(&image),
        (Some(Format::Foreign(foreign)), _) => Err(foreign.refusal()),
        _ => Err(
            Failure::new("this holds several files, and `extract` takes one").advise(format!(
                "`torchlit inspect` lists them. Name one as {}.",
                file.join("NAME").display()
            )),
        ),
    }
}

/// What another file has left in the folder would be packed with this one, or instead of it.
fn check_for_remains(dir: &Path, files: &Files) -> Result<(), Failure> {
    let would_be_packed = |name: &str| {
        let is_item = files.contains_key(graphics::MANIFEST) && graphics::digits(name).is_some();
        let is_manifest = MANIFESTS.iter().any(|it| it.eq_ignore_ascii_case(name));
        let is_packable = MANIFESTS.iter().any(|&it| files.contains_key(it));
        (is_item && is_read(Path::new(name)) || is_manifest && is_packable)
            && !files.contains_key(name)
    };
    let mut entries = fs::read_dir(dir).into_iter().flatten().flatten();
    match entries.find(|entry| would_be_packed(&entry.file_name().to_string_lossy())) {
        Some(entry) => Err(Failure::in_file(
            &entry.path(),
            "`pack` would mix this with the new files, so nothing was written",
        )
        .advise("Name another folder, or move it away.")),
        None => Ok(()),
    }
}

/// Every name is of our own making: none holds anything from the file but a number.
fn files_of(contents: Contents) -> Result<Files, Failure> {
    Ok(match contents {
        Contents::Dungeon(dungeon) => {
            let mut files = dungeon_text::extract(&dungeon, Purpose::NewGame);
            files.extend(dungeon_text::plans(&dungeon, &adventure::font()?));
            files
        }
        Contents::Save(save) => {
            let mut files = save::extract(&save);
            files.extend(dungeon_text::plans(&save.dungeon, &adventure::font()?));
            files
        }
        Contents::Graphics(file) => graphics::extract(&file).map_err(Failure::new)?,
        Contents::Song(song) => media::extract_song(&song),
        Contents::Animation(animation) => media::extract_animation(&animation)?,
        Contents::Hints(file) => hints::extract(&file),
        Contents::Ftl(module) => ftl::extract(module)?,
        Contents::Tng(list) => tng::extract(&list, &adventure::font()?),
    })
}
