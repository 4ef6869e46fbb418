//! 7z. The files of one block can only be unpacked in order, the unwanted among them too.

use std::path::PathBuf;

use sevenz_rust2::{Archive, ArchiveEntry, BlockDecoder, Error, Password};

use super::budget::{LOCKED, MAX_FILE, Stop};
use super::inside::Inside;
use super::{Format, Source};

/// Room for a list of files that was packed with a dictionary of 16 MB.
const HEADER_KB: usize = 17 << 10;
/// Room for the dictionary of 7-Zip's strongest preset, 256 MB.
const DICTIONARY_KB: usize = 257 << 10;

pub(super) fn read(mut source: &mut dyn Source, inside: &mut Inside) -> Result<(), Stop> {
    let password = Password::empty();
    let archive =
        Archive::read_with_memory_limit(&mut source, &password, HEADER_KB).map_err(stop)?;
    inside.afford(archive.files.len(), 0)?;
    inside.spend(archive.files.len(), 0)?;

    let mut blocks = vec![Vec::new(); archive.blocks.len()];
    for (file, block) in archive
        .files
        .iter()
        .zip(&archive.stream_map.file_block_index)
    {
        let path = inside.wanted(&file.name).filter(|_| !file.is_directory);
        match (block.filter(|_| file.has_stream), path) {
            (Some(block), path) => blocks[block].push((path, file.size)),
            (None, Some(path)) => inside.file(path, Some(0), Ok(std::io::empty()))?,
            (None, None) => {}
        }
    }
    for files in &mut blocks {
        while files.pop_if(|(path, _)| path.is_none()).is_some() {}
        // The last is not unpacked to its end if it proves too large.
        files
            .last_mut()
            .into_iter()
            .for_each(|(_, cost)| *cost = MAX_FILE.min(*cost));
    }
    let files = blocks.iter().flatten();
    inside.afford(0, files.clone().map(|it| it.1).fold(0, u64::saturating_add))?;
    inside.expect(files.filter(|(path, _)| path.is_some()).count());

    for (index, files) in blocks.into_iter().enumerate().filter(|it| !it.1.is_empty()) {
        let block = BlockDecoder::new_with_memory_limit(
            1,
            DICTIONARY_KB,
            index,
            &archive,
            &password,
            &mut source,
        );
        read_block(block, files, inside)?;
    }
    Ok(())
}

/// `files` ends with the last one that is wanted. Each has what it costs to get past it.
fn read_block(
    block: BlockDecoder<&mut dyn Source>,
    files: Vec<(Option<PathBuf>, u64)>,
    inside: &mut Inside,
) -> Result<(), Stop> {
    let (mut files, mut outcome) = (files.into_iter(), Ok(()));
    let decoded = block.for_each_entries(&mut |entry: &ArchiveEntry, content| {
        if let Some((path, cost)) = entry.has_stream.then(|| files.next()).flatten() {
            let is_read = path.is_some() && entry.size <= MAX_FILE;
            outcome = inside.spend(0, if is_read { 0 } else { cost });
            if let (Ok(()), Some(path)) = (&outcome, path) {
                outcome = inside.file(path, Some(entry.size), Ok(content));
            }
        }
        Ok(outcome.is_ok() && files.len() > 0)
    });
    outcome.and(decoded.map(drop).map_err(stop))
}

fn stop(error: Error) -> Stop {
    match error {
        Error::UnsupportedCompressionMethod(method) if method.contains("AES") => {
            Stop::unpack_it(LOCKED)
        }
        Error::UnsupportedCompressionMethod(method) => Stop::unpack_it(format_args!(
            "its method, {method}, cannot be read in place"
        )),
        Error::MaxMemLimited { max_kb, .. } => Stop::unpack_it(format_args!(
            "it needs more than the limit of {} MB to be read in place",
            max_kb >> 10
        )),
        Error::Other(cause) | Error::Unsupported(cause) => Stop::damaged(Format::SevenZip, cause),
        Error::Io(cause, _) => Stop::damaged(Format::SevenZip, cause),
        _ => Stop::damaged(Format::SevenZip, error),
    }
}
