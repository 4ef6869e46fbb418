//! The Amiga's old and fast file systems.
//!
//! Of the boot block only the first four bytes count: real disks have a wrong checksum there, and
//! no pointer to the root.

use std::collections::{HashSet, VecDeque};

use super::{File, SECTOR, check_depth, path_in};
use crate::bytes::Reader;
use crate::{ByteOrder, Error, Result};

const BLOCKS: usize = 1760;
const SLOTS: usize = 72;
const LONGEST_NAME: usize = 30;
/// A data block of the old file system begins with this many bytes that are not the file's.
const DATA_HEADER: usize = 24;

const HEADER: u32 = 2;
const DATA: u32 = 8;
const EXTENSION: u32 = 16;

const ROOT: i32 = 1;
const FOLDER: i32 = 2;
const FILE: i32 = -3;

pub(super) fn is_adf(start: &[u8]) -> bool {
    matches!(start, [b'D', b'O', b'S', 0..=7, ..])
}

/// The block of the root, a folder, a file's header or the continuation of one.
struct Node<'a> {
    offset: usize,
    used_slots: usize,
    slots: [u32; SLOTS],
    size: u32,
    name: &'a [u8],
    next_in_folder: u32,
    extension: u32,
    kind: i32,
}

impl<'a> Node<'a> {
    fn read(image: &'a [u8], number: u32, form: u32) -> Result<Self> {
        let (offset, bytes) = block(image, number)?;
        let (words, _) = bytes.as_chunks();
        let word = |at: usize| u32::from_be_bytes(words[at / 4]);
        let sum = (0..SECTOR).step_by(4).map(word).fold(0, u32::wrapping_add);
        if word(0) != form || sum != 0 {
            let problem = "it is no sound header of a file or a folder";
            return Err(Error::damaged(format!("block {number}"), offset, problem));
        }
        Ok(Self {
            offset,
            used_slots: word(8) as usize,
            slots: std::array::from_fn(|slot| word(24 + 4 * slot)),
            size: word(324),
            name: &bytes[433..][..usize::from(bytes[432]).min(LONGEST_NAME)],
            next_in_folder: word(496),
            extension: word(504),
            kind: word(508).cast_signed(),
        })
    }
}

fn block(image: &[u8], number: u32) -> Result<(usize, &[u8])> {
    let offset = (number as usize).saturating_mul(SECTOR);
    let mut reader = Reader::new(image, ByteOrder::Big, format_args!("block {number}"));
    Ok((offset, reader.seek(offset).take(SECTOR)?))
}

pub(super) fn list(image: &[u8]) -> Result<Vec<File>> {
    // The root is the middle block. Some images have a few tracks more than their disk uses.
    let is_high_density = image.len() >= 2 * BLOCKS * SECTOR;
    let middle = if is_high_density { BLOCKS } else { BLOCKS / 2 } as u32;
    let root = Node::read(image, middle, HEADER)?;
    if root.kind != ROOT {
        return Err(Error::damaged("root", root.offset, "it is not there"));
    }
    let mut listing = Listing {
        image,
        files: Vec::new(),
        folders: VecDeque::from([(Vec::new(), root.slots)]),
        seen: HashSet::from([middle]),
    };
    while let Some((folder, chains)) = listing.folders.pop_front() {
        // The other chains are still read after one that is broken.
        let errors = chains.map(|first| listing.chain(&folder, first).err());
        if let Some(error) = errors.into_iter().flatten().next() {
            listing.files.push(File::unreadable(folder, error));
        }
    }
    Ok(listing.files)
}

struct Listing<'a> {
    image: &'a [u8],
    files: Vec<File>,
    /// Those that are still to be listed, each with the first blocks of its chains.
    folders: VecDeque<(Vec<String>, [u32; SLOTS])>,
    seen: HashSet<u32>,
}

impl Listing<'_> {
    fn chain(&mut self, folder: &[String], mut number: u32) -> Result<()> {
        while number != 0 {
            let node = Node::read(self.image, number, HEADER)?;
            check_depth(folder, node.offset)?;
            if !self.seen.insert(number) {
                return Err(Error::damaged("directory", node.offset, "it loops"));
            }
            let path = path_in(folder, node.name);
            match node.kind {
                FOLDER => self.folders.push_back((path, node.slots)),
                FILE => {
                    let file = File::new(path, node.size, number as usize, node.offset, self.image);
                    self.files.push(file);
                }
                // A link.
                _ => {}
            }
            number = node.next_in_folder;
        }
        Ok(())
    }
}

pub(super) fn contents(image: &[u8], header: usize, size: usize) -> Result<Vec<u8>> {
    let is_fast = image[3] & 1 != 0;
    let mut node = Node::read(image, header as u32, HEADER)?;
    let (mut bytes, mut seen) = (Vec::with_capacity(size), HashSet::new());
    loop {
        let broken = |problem| Error::damaged("list of blocks", node.offset, problem);
        for &number in node.slots.iter().rev().take(node.used_slots) {
            if bytes.len() >= size {
                break;
            }
            if number == 0 || !seen.insert(number) {
                return Err(broken("it has a gap, or names a block twice"));
            }
            let (offset, block) = block(image, number)?;
            bytes.extend(if is_fast {
                block
            } else {
                old_data(block, offset)?
            });
        }
        if bytes.len() >= size {
            bytes.truncate(size);
            return Ok(bytes);
        }
        if node.extension == 0 || node.used_slots == 0 {
            return Err(broken("it ends before the file does"));
        }
        node = Node::read(image, node.extension, EXTENSION)?;
    }
}

fn old_data(block: &[u8], offset: usize) -> Result<&[u8]> {
    let [form, _, _, length]: [u32; 4] = Reader::new(block, ByteOrder::Big, "data").get()?;
    let data = block[DATA_HEADER..].get(..length as usize);
    data.filter(|data| form == DATA && !data.is_empty())
        .ok_or_else(|| Error::damaged("the file's data", offset, "this block holds none"))
}
