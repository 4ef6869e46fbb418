//! ZIP, in any method, and with anything before it.

use std::io::{self, Read, SeekFrom};

use flate2::CrcReader;
use memchr::memmem::rfind;
use ruzstd::decoding::StreamingDecoder;
use zip::result::ZipError;
use zip::{CompressionMethod, ZipArchive};

use super::budget::{Budget, LOCKED, MAX_FILE, Stop};
use super::inside::Inside;
use super::{Format, Source};

/// The records at the end, and the longest comment after them.
const TAIL: u64 = 66_000;

/// Whether a file that does not begin like a ZIP is one all the same, such as one that unpacks itself.
pub(super) fn ends(source: &mut dyn Source) -> bool {
    let (_, tail) = tail(source);
    rfind(&tail, b"PK\x05\x06").is_some()
        && (zip64_entries(&tail) > Budget::FULL.entries || ZipArchive::new(source).is_ok())
}

pub(super) fn read(source: &mut dyn Source, inside: &mut Inside) -> Result<(), Stop> {
    let (length, tail) = tail(source);
    // The library reads a whole directory before it tells how long that is.
    inside.afford(zip64_entries(&tail), 0)?;
    let mut archive = ZipArchive::new(source).map_err(stop)?;
    inside.afford(archive.len(), 0)?;
    inside.spend(archive.len(), 0)?;

    let (mut wanted, mut packed, mut unpacked) = (Vec::new(), 0_u64, 0);
    for index in 0..archive.len() {
        let entry = archive.by_index_data(index).map_err(stop)?;
        let name = entry.name().unwrap_or_default();
        if let Some(path) = inside.wanted(&name).filter(|_| entry.is_file()) {
            packed = packed.saturating_add(entry.compressed_size());
            unpacked += entry.size().min(MAX_FILE);
            wanted.push((index, path, entry.size()));
        }
    }
    // Files that share their bytes could make a small archive any amount of work.
    if packed > length {
        return Err(Stop::damaged(Format::Zip, "its files overlap"));
    }
    inside.afford(0, unpacked)?;
    inside.expect(wanted.len());
    for (index, path, size) in wanted {
        let content = content(&mut archive, index);
        inside.file(path, Some(size), content)?;
    }
    Ok(())
}

fn content<'a>(
    archive: &'a mut ZipArchive<&mut dyn Source>,
    index: usize,
) -> Result<Box<dyn Read + 'a>, Stop> {
    let entry = archive.by_index_data(index).map_err(stop)?;
    if entry.encrypted() {
        return Err(Stop::unpack_it(LOCKED));
    }
    if entry.compression() != CompressionMethod::ZSTD {
        return Ok(Box::new(archive.by_index(index).map_err(stop)?));
    }
    let crc = entry.crc32();
    let decoder = StreamingDecoder::new(archive.by_index_raw(index).map_err(stop)?);
    let decoder = decoder.map_err(|cause| Stop::damaged(Format::Zip, cause))?;
    Ok(Box::new(Checked(CrcReader::new(decoder), crc)))
}

/// Fails at its end unless that is its checksum.
struct Checked<R>(CrcReader<R>, u32);

impl<R: Read> Read for Checked<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self.0.read(buffer)? {
            0 if self.0.crc().sum() != self.1 => Err(io::Error::other("wrong checksum")),
            count => Ok(count),
        }
    }
}

fn stop(error: ZipError) -> Stop {
    match error {
        ZipError::UnsupportedArchive(_) | ZipError::CompressionMethodNotSupported(_) => {
            Stop::unpack_it(error)
        }
        _ => Stop::damaged(Format::Zip, error),
    }
}

/// A file's length and its last bytes. If they cannot be read, the library will say so.
fn tail(source: &mut dyn Source) -> (u64, Vec<u8>) {
    let (length, mut tail) = (source.seek(SeekFrom::End(0)).unwrap_or(0), Vec::new());
    let _ = source.seek(SeekFrom::Start(length.saturating_sub(TAIL)));
    let _ = source.take(TAIL).read_to_end(&mut tail);
    (length, tail)
}

/// How many entries a ZIP declares, if it has the extension that allows more than 65,535.
fn zip64_entries(tail: &[u8]) -> usize {
    const ENTRIES_OFFSET: usize = 32;
    let entries = rfind(tail, b"PK\x06\x07")
        .and_then(|locator| rfind(&tail[..locator], b"PK\x06\x06"))
        .and_then(|record| tail.get(record + ENTRIES_OFFSET..)?.first_chunk())
        .map_or(0, |entries| u64::from_le_bytes(*entries));
    entries.try_into().unwrap_or(usize::MAX)
}
