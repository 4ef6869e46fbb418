//! The floppy readers, as a fuzzer with coverage guidance sees them.
//!
//! An input is a few tracks of an image. That of an Amiga disk is `DOS`, a byte, and then blocks
//! that each follow their number, since the root lies in the middle and has a checksum.

use torchlit_formats::disk::{Disk, Format};
use torchlit_kit::containers::{Amiga, Files, Floppy, adf, fat, mend_amiga_block, msa, stx};

const SECTOR: usize = 512;
const AMIGA_BLOCKS: usize = 1760;
/// Enough for the boot sector, the tables, the directory and the seeds' files.
const TRACKS: usize = 3;

/// Tells how many files could be read. It must never panic.
pub fn read_floppy(input: &[u8]) -> usize {
    let amiga = (Format::of(input) == Some(Format::Adf)).then(|| amiga_image(input));
    let image = amiga.as_deref().unwrap_or(input);
    let Ok(disk) = Disk::read(image) else {
        return 0;
    };
    let files = disk.files().iter();
    let read = files.filter_map(|file| Some((file.size, disk.contents(file).ok()?)));
    read.inspect(|(size, bytes)| assert_eq!(*size, bytes.len()))
        .count()
}

fn amiga_image(input: &[u8]) -> Vec<u8> {
    let (signature, blocks) = input.split_at(4);
    let mut image = vec![0; AMIGA_BLOCKS * SECTOR];
    for [high, low, block @ ..] in blocks.as_chunks::<{ 2 + SECTOR }>().0 {
        let number = usize::from(u16::from_be_bytes([*high, *low])) % AMIGA_BLOCKS;
        image[number * SECTOR..][..SECTOR].copy_from_slice(block);
        mend_amiga_block(&mut image, number, &[]);
    }
    image[..4].copy_from_slice(signature);
    image
}

fn amiga_input(image: &[u8]) -> Vec<u8> {
    let blocks = (0_u16..).zip(image.chunks(SECTOR)).skip(1);
    let used = blocks.filter(|(_, block)| block.iter().any(|&byte| byte != 0));
    let numbered = used.flat_map(|(number, block)| [&number.to_be_bytes(), block].concat());
    image[..4].iter().copied().chain(numbered).collect()
}

/// A sound input of each format, with its name.
pub fn seeds() -> [(&'static str, Vec<u8>); 5] {
    let files: Files = &[("A.TXT", b"text"), ("DATA/DEEP/B", &[0xE5; 1100])];
    let (mut sectors, mut msa, mut stx) = (fat(Floppy::ATARI, files), msa(files), stx(files));
    sectors.truncate(TRACKS * 9 * SECTOR);
    // The number of the last track of two sides, and the count of tracks.
    (msa[9], stx[10]) = (TRACKS as u8 / 2, TRACKS as u8);
    stx.truncate((TRACKS * 9 + 1) * SECTOR);
    [
        ("st", sectors),
        ("msa", msa),
        ("stx", stx),
        ("ofs", amiga_input(&adf(Amiga::Old, files))),
        ("ffs", amiga_input(&adf(Amiga::Fast, files))),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_seed_gets_past_the_checks() {
        for (name, seed) in seeds() {
            assert_eq!(read_floppy(&seed), 2, "{name}");
        }
    }
}
