//! Floppy images of the Atari ST, the PC and the Amiga. They are only read.
//!
//! A [`Disk`] lists its files, and reads one only when asked: a protected disk has files that lie
//! on unreadable sectors, and those must not keep the others from being read.
//!
//! ```
//! use torchlit_formats::disk::Disk;
//!
//! fn list(image: &[u8]) -> torchlit_formats::Result<()> {
//!     let disk = Disk::read(image)?;
//!     for file in disk.files() {
//!         println!("{}: {} bytes", file.path.join("/"), disk.contents(file)?.len());
//!     }
//!     Ok(())
//! }
//!
//! assert!(list(b"no floppy").is_err());
//! ```

mod amiga;
mod fat;
mod msa;
mod stx;

use std::borrow::Cow;
use std::fmt::{self, Display};

use crate::{Error, Result};

const SECTOR: usize = 512;
/// No drive steps further than this.
const MOST_TRACKS: usize = 86;
/// An extra-density floppy has this many sectors to a track.
const MOST_SECTORS: usize = 36;
const DEEPEST_FOLDER: usize = 16;

/// The ways in which a floppy is kept in a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// The sectors of an Atari ST or DOS floppy, in order: `.st`, `.img` or `.ima`.
    Sectors,
    /// An Atari ST floppy, packed by the Magic Shadow Archiver.
    Msa,
    /// An Atari ST floppy with its copy protection, as Pasti keeps it.
    Stx,
    /// The sectors of an Amiga floppy.
    Adf,
}

impl Format {
    /// Tells the format from the first sector's worth of a file.
    pub fn of(start: &[u8]) -> Option<Self> {
        if start.starts_with(stx::SIGNATURE) {
            Some(Self::Stx)
        } else if msa::is_msa(start) {
            Some(Self::Msa)
        } else if amiga::is_adf(start) {
            Some(Self::Adf)
        } else {
            fat::Volume::read(start).is_ok().then_some(Self::Sectors)
        }
    }
}

impl Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Sectors => "Atari ST or DOS floppy image",
            Self::Msa => "MSA floppy image",
            Self::Stx => "STX floppy image",
            Self::Adf => "Amiga floppy image",
        })
    }
}

/// A file on a disk, or a folder that could not be listed to its end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    /// The folders that lead to it, then its name. They are as the disk has them, so a name may
    /// be unsafe in a path.
    pub path: Vec<String>,
    /// How many bytes it is said to have. This is never more than the disk has.
    pub size: usize,
    /// Its first cluster or its header's block, or why it cannot be read.
    start: Result<usize>,
}

impl File {
    fn unreadable(path: Vec<String>, error: Error) -> Self {
        Self {
            path,
            size: 0,
            start: Err(error),
        }
    }

    fn new(path: Vec<String>, size: u32, start: usize, entry: usize, image: &[u8]) -> Self {
        let size = size as usize;
        if size > image.len() {
            let problem =
                format!("its {size} bytes are more than the image has: is that cut short?");
            return Self::unreadable(path, Error::damaged("directory", entry, problem));
        }
        let start = Ok(start);
        Self { path, size, start }
    }
}

/// A floppy whose folders have been read.
#[derive(Clone, Debug)]
pub struct Disk<'a> {
    sectors: Cow<'a, [u8]>,
    /// An Amiga's has none.
    volume: Option<fat::Volume>,
    files: Vec<File>,
}

impl<'a> Disk<'a> {
    /// Reads an image of any [`Format`].
    pub fn read(image: &'a [u8]) -> Result<Self> {
        let sectors = match Format::of(image) {
            Some(Format::Adf) => {
                return Ok(Self {
                    sectors: image.into(),
                    volume: None,
                    files: amiga::list(image)?,
                });
            }
            Some(Format::Msa) => Cow::Owned(msa::sectors(image)?),
            Some(Format::Stx) => Cow::Owned(stx::sectors(image)?),
            Some(Format::Sectors) | None => Cow::Borrowed(image),
        };
        let volume = fat::Volume::read(&sectors)?;
        Ok(Self {
            files: volume.list(&sectors)?,
            volume: Some(volume),
            sectors,
        })
    }

    /// The files of every folder, those nearest to the root first.
    pub fn files(&self) -> &[File] {
        &self.files
    }

    /// Reads one of [`files`](Self::files).
    pub fn contents(&self, file: &File) -> Result<Vec<u8>> {
        let start = file.start.clone()?;
        match &self.volume {
            Some(volume) => volume.contents(&self.sectors, start, file.size),
            None => amiga::contents(&self.sectors, start, file.size),
        }
    }
}

/// The path of something in `folder`. The Amiga's names are Latin-1, and the others' mostly ASCII.
fn path_in(folder: &[String], name: &[u8]) -> Vec<String> {
    let name = name.iter().copied().map(char::from).collect();
    folder.iter().cloned().chain([name]).collect()
}

fn check_depth(folder: &[String], offset: usize) -> Result<()> {
    if folder.len() > DEEPEST_FOLDER {
        let problem = format!("its folders are more than {DEEPEST_FOLDER} deep");
        return Err(Error::damaged("directory", offset, problem));
    }
    Ok(())
}
