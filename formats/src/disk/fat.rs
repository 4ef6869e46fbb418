//! FAT12, the file system of the Atari ST's and the PC's floppies.
//!
//! Real Atari disks have a wrong count of sectors, no jump, no `55 AA` and any media byte, so none
//! of those is looked at.

use std::collections::{HashSet, VecDeque};
use std::ops::Range;

use super::{File, SECTOR, check_depth, path_in};
use crate::bytes::Reader;
use crate::{ByteOrder, Error, Result};

const ENTRY: usize = 32;
const FIRST_CLUSTER: usize = 2;
const END_OF_CHAIN: usize = 0xFF8;
const DELETED: u8 = 0xE5;
const LABEL: u8 = 1 << 3;
const FOLDER: u8 = 1 << 4;
const UNUSED_ATTRIBUTES: u8 = 0b1100_0000;

/// Where the boot sector says that things are, in bytes.
#[derive(Clone, Debug)]
pub(super) struct Volume {
    table: usize,
    /// The first cluster follows it.
    root: Range<usize>,
    cluster_size: usize,
    pub sectors_per_track: usize,
    pub sides: usize,
}

impl Volume {
    pub fn read(sectors: &[u8]) -> Result<Self> {
        let mut boot = Reader::new(sectors, ByteOrder::Little, "boot sector");
        let sector_size = usize::from(boot.seek(11).u16()?);
        let per_cluster = usize::from(boot.u8()?);
        let reserved = usize::from(boot.u16()?);
        let tables = usize::from(boot.u8()?);
        let root_entries = usize::from(boot.u16()?);
        let [per_table, sectors_per_track, sides] =
            boot.seek(22).get::<[u16; 3]>()?.map(usize::from);
        let is_sound = sector_size == SECTOR
            && [1, 2, 4, 8].contains(&per_cluster)
            && (1..=64).contains(&reserved)
            && (1..=2).contains(&tables)
            && (1..=1024).contains(&root_entries)
            && (1..=12).contains(&per_table);
        if !is_sound {
            return Err(boot.error_at(11, "it describes no floppy with files on it"));
        }
        let root = (reserved + tables * per_table) * SECTOR;
        Ok(Self {
            table: reserved * SECTOR,
            root: root..root + (root_entries * ENTRY).next_multiple_of(SECTOR),
            cluster_size: per_cluster * SECTOR,
            sectors_per_track,
            sides,
        })
    }

    pub fn list(&self, sectors: &[u8]) -> Result<Vec<File>> {
        let mut listing = Listing {
            volume: self,
            sectors,
            files: Vec::new(),
            folders: VecDeque::new(),
            seen: HashSet::new(),
        };
        listing.entries(&[], self.root.clone())?;
        while let Some((path, cluster)) = listing.folders.pop_front() {
            if let Err(error) = listing.folder(&path, cluster) {
                listing.files.push(File::unreadable(path, error));
            }
        }
        Ok(listing.files)
    }

    pub fn contents(&self, sectors: &[u8], mut cluster: usize, size: usize) -> Result<Vec<u8>> {
        let mut reader = Reader::new(sectors, ByteOrder::Little, "the file's data");
        let (mut bytes, mut seen) = (Vec::with_capacity(size), HashSet::new());
        while bytes.len() < size {
            if !seen.insert(cluster) {
                return Err(self.broken(cluster, "its chain of clusters loops"));
            }
            let length = self.cluster_size.min(size - bytes.len());
            bytes.extend(reader.seek(self.place(cluster)?.start).take(length)?);
            cluster = self.after(sectors, cluster)?;
        }
        Ok(bytes)
    }

    fn place(&self, cluster: usize) -> Result<Range<usize>> {
        if !(FIRST_CLUSTER..END_OF_CHAIN).contains(&cluster) {
            return Err(self.broken(0, "its chain of clusters ends too soon"));
        }
        let start = self.root.end + (cluster - FIRST_CLUSTER) * self.cluster_size;
        Ok(start..start + self.cluster_size)
    }

    fn after(&self, sectors: &[u8], cluster: usize) -> Result<usize> {
        let mut table = Reader::new(sectors, ByteOrder::Little, "allocation table");
        let word = usize::from(table.seek(self.link(cluster)).u16()?);
        Ok(word >> (4 * (cluster % 2)) & 0xFFF)
    }

    fn link(&self, cluster: usize) -> usize {
        self.table + cluster * 3 / 2
    }

    fn broken(&self, cluster: usize, problem: &str) -> Error {
        Error::damaged("allocation table", self.link(cluster), problem)
    }
}

struct Listing<'a> {
    volume: &'a Volume,
    sectors: &'a [u8],
    files: Vec<File>,
    /// Those that are still to be listed, each with its first cluster.
    folders: VecDeque<(Vec<String>, usize)>,
    /// The clusters of all folders so far. Each is read once, which bounds the work.
    seen: HashSet<usize>,
}

impl Listing<'_> {
    fn folder(&mut self, path: &[String], mut cluster: usize) -> Result<()> {
        loop {
            let place = self.volume.place(cluster)?;
            check_depth(path, place.start)?;
            if !self.seen.insert(cluster) {
                return Err(Error::damaged("directory", place.start, "it loops"));
            }
            cluster = self.volume.after(self.sectors, cluster)?;
            if !self.entries(path, place)? || cluster >= END_OF_CHAIN {
                return Ok(());
            }
        }
    }

    /// Tells whether more entries may follow these.
    fn entries(&mut self, folder: &[String], place: Range<usize>) -> Result<bool> {
        let mut reader = Reader::new(self.sectors, ByteOrder::Little, "directory");
        for offset in place.step_by(ENTRY) {
            let name: [u8; 11] = reader.seek(offset).array()?;
            let attributes = reader.u8()?;
            let cluster = usize::from(reader.seek(offset + 26).u16()?);
            let size = reader.u32()?;
            // Some disks have a sound boot sector, and a program where the directory should be.
            let is_noise =
                attributes & UNUSED_ATTRIBUTES != 0 || name.iter().any(u8::is_ascii_control);
            match name[0] {
                0 => return Ok(false),
                DELETED | b'.' => {}
                _ if attributes & LABEL != 0 || is_noise => {}
                _ => {
                    let path = path_in(folder, &dotted(&name));
                    if attributes & FOLDER != 0 {
                        self.folders.push_back((path, cluster));
                    } else {
                        let file = File::new(path, size, cluster, offset, self.sectors);
                        self.files.push(file);
                    }
                }
            }
        }
        Ok(true)
    }
}

fn dotted(name: &[u8; 11]) -> Vec<u8> {
    match [name[..8].trim_ascii_end(), name[8..].trim_ascii_end()] {
        [stem, []] => stem.to_vec(),
        parts => parts.join(&b'.'),
    }
}
