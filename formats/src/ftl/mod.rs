//! FTL containers (0x6160): the loadable 68000 modules of the Amiga releases, such as `KAOS.FTL`.
//!
//! This follows published descriptions. No real container was available to test it on.
//!
//! ```
//! use torchlit_formats::ftl::Module;
//!
//! let module = Module { code: vec![0x4E, 0x75], code_packed: true, exports: vec![0], ..Module::default() };
//! assert_eq!(Module::read(&module.write()?)?, module);
//! # Ok::<(), torchlit_formats::Error>(())
//! ```

mod read;
mod write;

use crate::ByteOrder;
use crate::bytes::stored;

pub(crate) const MAGIC: u16 = 0x6160;
const VERSION: [u8; 4] = [0, 2, 1, 0];
const HEADER_SIZE: usize = 20;
const ENTRY_SIZE: usize = 12;
const MOST_HUNKS: usize = 100;
/// All that a 68000 can address.
const MEMORY: usize = 1 << 24;

const DESCRIPTION: u16 = 0x10;
const DATA: u16 = 0x11;
const CODE: u16 = 0x12;
/// Where the description's own checksum is within it.
const DESCRIPTION_SUM_OFFSET: usize = 34;

/// A module, with its hunks unpacked. Lengths and checksums are worked out on writing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Module {
    /// The memory needed for the jump table and the uninitialised data.
    pub memory: u32,
    /// The length of the jump table in memory.
    pub jump_table_length: u32,
    /// The offset of the jump table from the data base.
    pub jump_table_offset: u32,
    /// The size of the stack.
    pub stack_size: u32,
    /// The offset into the code of each exported function.
    pub exports: Vec<u32>,
    /// The initialised data, where a module's pictures, sounds and texts are.
    pub data: Vec<u8>,
    /// The offsets, from the end of the data, of the addresses that the loader fixes.
    pub relocations: Vec<i16>,
    /// The 68000 code.
    pub code: Vec<u8>,
    /// Whether the code is stored packed.
    pub code_packed: bool,
    /// The ids of the description, data and code hunks. The Amiga loader is said to need 1.
    pub ids: [u16; 3],
    /// The ten header bytes that no loader reads; the last four are a date, twice.
    pub stamp: [u8; 10],
    /// Words of unknown meaning: two in the description, and the first of the data hunk.
    pub unknown: [u16; 3],
    /// Hunks of any other type, as stored.
    pub other_hunks: Vec<Hunk>,
}

/// A hunk as stored.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hunk {
    /// Its type.
    pub kind: u16,
    /// Its id.
    pub id: u16,
    /// Its contents.
    pub bytes: Vec<u8>,
}

impl Default for Module {
    fn default() -> Self {
        Self {
            memory: 0,
            jump_table_length: 0,
            jump_table_offset: 0,
            stack_size: 0,
            exports: Vec::new(),
            data: Vec::new(),
            relocations: Vec::new(),
            code: Vec::new(),
            code_packed: false,
            ids: [1; 3],
            stamp: [0, 7, 0, 1, 4, 1, 0, 0, 0, 0],
            unknown: [1, 0, 0],
            other_hunks: Vec::new(),
        }
    }
}

stored! {
    struct Header {
        magic: u16,
        checksum: u16,
        version: [u8; 4],
        stamp: [u8; 10],
        hunks: u16,
    }
}

stored! {
    #[derive(Clone, Copy)]
    struct Entry {
        kind: u16,
        id: u16,
        offset: u32,
        length: u32,
    }
}

stored! {
    struct Description {
        memory: u32,
        data_length: u32,
        jump_table_length: u32,
        jump_table_offset: u32,
        stack_size: u32,
        code_length: u32,
        data_hunk_length: u32,
        unknown: u16,
        code_packed: u16,
        unread: u16,
        checksum: u16,
        code_checksum: u16,
        data_checksum: u16,
    }
}

/// The checksum of the header and the table after it: each byte, weighted by its place.
fn header_sum(bytes: &[u8]) -> u16 {
    let (header, table) = bytes.split_at(HEADER_SIZE);
    let weighted = header
        .iter()
        .zip(0..)
        .skip(4)
        .chain(table.iter().zip((1..=256).cycle()));
    weighted.fold(0, |sum: u16, (&byte, weight)| {
        sum.wrapping_add(u16::from(byte) * weight)
    })
}

/// The sum of the description's words, but for the one that holds it.
fn description_sum(hunk: &[u8]) -> u16 {
    let others = ByteOrder::Big
        .words(hunk)
        .enumerate()
        .filter(|(place, _)| 2 * place != DESCRIPTION_SUM_OFFSET);
    others.fold(0, |sum, (_, word)| sum.wrapping_add(word))
}
