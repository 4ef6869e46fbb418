//! Floppy images, written from the formats' descriptions and sharing nothing with their readers.

use std::collections::BTreeMap;

use super::Files;

const SECTOR: usize = 512;

/// The files of a folder, and what is in each of its folders.
type Split<'a> = (
    Vec<(&'a str, &'a [u8])>,
    BTreeMap<&'a str, Vec<(&'a str, &'a [u8])>>,
);

fn split<'a>(files: Files<'a>) -> Split<'a> {
    let (mut here, mut folders): Split = Default::default();
    for &(path, bytes) in files {
        match path.split_once('/') {
            Some((folder, rest)) => folders.entry(folder).or_default().push((rest, bytes)),
            None => here.push((path, bytes)),
        }
    }
    (here, folders)
}

fn put(image: &mut [u8], at: usize, bytes: &[u8]) {
    image[at..][..bytes.len()].copy_from_slice(bytes);
}

/// The shape of a floppy with a FAT.
#[derive(Clone, Copy)]
pub struct Floppy {
    sides: usize,
    sectors_per_track: usize,
    sectors_per_cluster: usize,
    sectors_per_table: usize,
    root_entries: usize,
}

impl Floppy {
    /// 720 KB.
    pub const ATARI: Self = Self {
        sides: 2,
        sectors_per_track: 9,
        sectors_per_cluster: 2,
        sectors_per_table: 3,
        root_entries: 112,
    };
    /// 1.44 MB.
    pub const DOS: Self = Self {
        sides: 2,
        sectors_per_track: 18,
        sectors_per_cluster: 1,
        sectors_per_table: 9,
        root_entries: 224,
    };

    /// Where the root directory is.
    pub fn root(self) -> usize {
        (1 + 2 * self.sectors_per_table) * SECTOR
    }

    /// Where a cluster is. They are numbered from 2.
    pub fn cluster(self, number: usize) -> usize {
        self.root() + 32 * self.root_entries + (number - 2) * self.sectors_per_cluster * SECTOR
    }

    /// Makes `next` the cluster that follows `cluster`.
    pub fn link(image: &mut [u8], cluster: usize, next: usize) {
        let (at, shift) = (SECTOR + cluster * 3 / 2, 4 * (cluster % 2));
        let word = u16::from_le_bytes([image[at], image[at + 1]]) & !(0xFFF << shift);
        put(image, at, &(word | (next as u16) << shift).to_le_bytes());
    }
}

/// An `.st` or `.img` file. Clusters are given out in order, and a folder's come after its files'.
pub fn fat(floppy: Floppy, files: Files) -> Vec<u8> {
    let mut image = vec![0; 80 * floppy.sides * floppy.sectors_per_track * SECTOR];
    (image[13], image[16]) = (floppy.sectors_per_cluster as u8, 2);
    for (at, word) in [
        (11, SECTOR),
        (14, 1),
        (17, floppy.root_entries),
        (22, floppy.sectors_per_table),
        (24, floppy.sectors_per_track),
        (26, floppy.sides),
    ] {
        put(&mut image, at, &(word as u16).to_le_bytes());
    }
    let root = directory(floppy, &mut image, &mut 2, files);
    put(&mut image, floppy.root(), &root);
    image
}

fn directory(floppy: Floppy, image: &mut [u8], free: &mut usize, files: Files) -> Vec<u8> {
    let (here, folders) = split(files);
    let mut all: Vec<_> = here.iter().map(|it| (it.0, 0, it.1.to_vec())).collect();
    for (name, files) in folders {
        all.push((name, 0x10, directory(floppy, image, free, &files)));
    }
    let mut entries = Vec::new();
    for (name, attributes, bytes) in all {
        let (stem, ending) = name.split_once('.').unwrap_or((name, ""));
        entries.extend(format!("{stem:8}{ending:3}").bytes().chain([attributes]));
        entries.extend([0; 14].into_iter().chain((*free as u16).to_le_bytes()));
        entries.extend(
            if attributes == 0 {
                bytes.len() as u32
            } else {
                0
            }
            .to_le_bytes(),
        );
        let mut pieces = bytes.chunks(floppy.sectors_per_cluster * SECTOR).peekable();
        while let Some(piece) = pieces.next() {
            put(image, floppy.cluster(*free), piece);
            Floppy::link(image, *free, pieces.peek().map_or(0xFFF, |_| *free + 1));
            *free += 1;
        }
    }
    entries
}

/// An `.msa` file of [`Floppy::ATARI`]. A track is packed if that makes it shorter.
pub fn msa(files: Files) -> Vec<u8> {
    let mut file = [0x0E0F, 9, 1, 0, 79].map(u16::to_be_bytes).concat();
    for track in fat(Floppy::ATARI, files).chunks(9 * SECTOR) {
        let mut packed = Vec::new();
        for run in track.chunk_by(u8::eq) {
            if run.len() > 3 || run[0] == 0xE5 {
                packed.extend([[0xE5, run[0]], (run.len() as u16).to_be_bytes()].concat());
            } else {
                packed.extend(run);
            }
        }
        let stored = if packed.len() < track.len() {
            &packed
        } else {
            track
        };
        file.extend((stored.len() as u16).to_be_bytes());
        file.extend(stored);
    }
    file
}

/// An `.stx` file of [`Floppy::ATARI`]. The second side has descriptors, in reverse order.
pub fn stx(files: Files) -> Vec<u8> {
    let mut file = b"RSY\0\x03\0\xCC\xCC\xCC\xCC\xA0\xCC\xCC\xCC\xCC\xCC".to_vec();
    for (index, track) in fat(Floppy::ATARI, files).chunks(9 * SECTOR).enumerate() {
        let side = index as u8 % 2;
        let mut record = vec![0; 16];
        (record[8], record[10], record[14]) = (9, side, (index / 2) as u8 | side << 7);
        for sector in (0..9 * side).rev() {
            record.extend((u32::from(sector) * SECTOR as u32).to_le_bytes());
            record.extend([0, 0, 0, 0, 0, 0, sector + 1, 2, 0, 0, 0, 0]);
        }
        record.extend(track);
        let length = record.len() as u32;
        put(&mut record, 0, &length.to_le_bytes());
        file.extend(record);
    }
    file
}

/// The Amiga's two file systems.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Amiga {
    /// Each data block has a header.
    Old,
    /// Data blocks hold only data.
    Fast,
}

const ROOT: usize = 880;

/// An `.adf` file. Blocks are given out in order from 2, and a folder has all in one chain.
pub fn adf(system: Amiga, files: Files) -> Vec<u8> {
    let mut disk = AmigaDisk {
        system,
        image: vec![0; 2 * ROOT * SECTOR],
        last_used: 1,
    };
    put(&mut disk.image, 0, &[b'D', b'O', b'S', system as u8]);
    let first = disk.chain(files);
    disk.node(ROOT, "", &[(0, 2), (24, first), (508, 1)]);
    disk.image
}

/// Sets numbers in a header block of an `.adf` file, each at its offset, and then its checksum.
pub fn mend_amiga_block(image: &mut [u8], block: usize, numbers: &[(usize, usize)]) {
    let block = &mut image[block * SECTOR..][..SECTOR];
    for &(at, number) in numbers.iter().chain(&[(20, 0)]) {
        put(block, at, &(number as u32).to_be_bytes());
    }
    let words = block.as_chunks().0.iter().copied().map(u32::from_be_bytes);
    let checksum = words.fold(0, u32::wrapping_sub);
    put(block, 20, &checksum.to_be_bytes());
}

struct AmigaDisk {
    system: Amiga,
    image: Vec<u8>,
    last_used: usize,
}

impl AmigaDisk {
    fn claim(&mut self) -> usize {
        self.last_used += 1 + usize::from(self.last_used + 1 == ROOT);
        self.last_used
    }

    fn node(&mut self, block: usize, name: &str, numbers: &[(usize, usize)]) {
        let counted = [&[name.len() as u8], name.as_bytes()].concat();
        put(&mut self.image, block * SECTOR + 432, &counted);
        mend_amiga_block(&mut self.image, block, numbers);
    }

    /// Writes what a folder holds, and gives the block of the first entry.
    fn chain(&mut self, files: Files) -> usize {
        let ((here, folders), mut next) = (split(files), 0);
        for (name, files) in folders {
            let (block, first) = (self.claim(), self.chain(&files));
            self.node(block, name, &[(0, 2), (24, first), (496, next), (508, 2)]);
            next = block;
        }
        for (name, bytes) in here.into_iter().rev() {
            let block = self.claim();
            self.data(block, bytes);
            let kind = (-3_i32).cast_unsigned() as usize;
            self.node(
                block,
                name,
                &[(0, 2), (324, bytes.len()), (496, next), (508, kind)],
            );
            next = block;
        }
        next
    }

    fn data(&mut self, mut list: usize, bytes: &[u8]) {
        let header = if self.system == Amiga::Old { 24 } else { 0 };
        for (index, piece) in bytes.chunks(SECTOR - header).enumerate() {
            let slot = index % 72;
            if slot == 0 && index > 0 {
                let extension = self.claim();
                self.node(list, "", &[(504, extension)]);
                self.node(extension, "", &[(0, 16)]);
                list = extension;
            }
            let block = self.claim();
            self.node(list, "", &[(8, slot + 1), (308 - 4 * slot, block)]);
            put(&mut self.image, block * SECTOR + header, piece);
            if header > 0 {
                mend_amiga_block(&mut self.image, block, &[(0, 8), (12, piece.len())]);
            }
        }
    }
}
