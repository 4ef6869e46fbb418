//! LHA, tar and gzip, which have no directory and are read from the front.

use std::io::{self, Read};
use std::path::Path;

use delharc::LhaDecodeReader;
use flate2::read::GzDecoder;

use super::budget::{MAX_INNER_ARCHIVE, Stop};
use super::inside::Inside;
use super::{Format, Source};

pub(super) fn lha(source: &mut dyn Source, inside: &mut Inside) -> Result<(), Stop> {
    let damaged = |cause| Stop::damaged(Format::Lha, io::Error::from(cause));
    let mut archive = LhaDecodeReader::new(source).map_err(damaged)?;
    loop {
        inside.spend(1, 0)?;
        let header = archive.header();
        let (name, size) = (header.parse_pathname_to_str(), header.original_size);
        let is_file = !header.is_directory() && !name.ends_with('/');
        if let Some(path) = inside.wanted(&name).filter(|_| is_file) {
            let method = header.compression.escape_ascii().to_string();
            let content = match archive.is_decoder_supported() {
                true => Ok(Checked(&mut archive)),
                false => Err(Stop::unpack_it(format_args!(
                    "its method, {method}, cannot be read in place"
                ))),
            };
            inside.file(path, Some(size), content)?;
        }
        if !archive.seek_next_file().map_err(damaged)? {
            return Ok(());
        }
    }
}

/// A file of an LHA archive, which fails at its end if its checksum is wrong.
struct Checked<'a, 's>(&'a mut LhaDecodeReader<&'s mut dyn Source>);

impl Read for Checked<'_, '_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.0.is_empty() {
            self.0.crc_check()?;
        }
        self.0.read(buffer)
    }
}

pub(super) fn tar(source: &mut dyn Source, inside: &mut Inside) -> Result<(), Stop> {
    let damaged = |cause| Stop::damaged(Format::Tar, cause);
    // The library holds a long name in memory, whatever its length.
    if source.seek(io::SeekFrom::End(0)).map_err(damaged)? > MAX_INNER_ARCHIVE {
        let limit = MAX_INNER_ARCHIVE >> 20;
        let cause = format!(
            "this {} is larger than the limit of {limit} MB",
            Format::Tar
        );
        return Err(Stop::unpack_it(cause));
    }
    source.rewind().map_err(damaged)?;
    let mut archive = tar::Archive::new(source);
    for entry in archive.entries_with_seek().map_err(damaged)? {
        inside.spend(1, 0)?;
        let entry = entry.map_err(damaged)?;
        let path = inside.wanted(&String::from_utf8_lossy(&entry.path_bytes()));
        if let Some(path) = path.filter(|_| entry.header().entry_type().is_file()) {
            inside.file(path, Some(entry.size()), Ok(entry))?;
        }
    }
    Ok(())
}

/// The one file is named after the archive, since the name that it may keep is often missing.
pub(super) fn gzip(source: &mut dyn Source, inside: &mut Inside) -> Result<(), Stop> {
    let stem = Path::new(inside.path.file_stem().unwrap_or_default());
    let ending = inside
        .path
        .extension()
        .unwrap_or_default()
        .to_ascii_lowercase();
    let name = match ending.to_str() {
        Some("adz") => stem.with_added_extension("adf"),
        Some("tgz") => stem.with_added_extension("tar"),
        _ => stem.to_owned(),
    };
    match inside.wanted(&name.to_string_lossy()) {
        Some(path) => inside.file(path, None, Ok(GzDecoder::new(source))),
        None => Ok(()),
    }
}
