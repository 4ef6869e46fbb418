//! The container of numbered items that GRAPHICS.DAT and SONG.DAT share.

use crate::bytes::{Reader, Writer};
use crate::error::fit;
use crate::{ByteOrder, Result};

/// The first word of the DOS form, which also lists each item's first four bytes.
pub(crate) const SIGNATURE: u16 = 0x8001;

/// An item as stored.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Entry {
    pub bytes: Vec<u8>,
    pub unpacked_size: u16,
    /// The header's copy of the first four bytes.
    pub preview: [u8; 4],
}

impl Entry {
    pub fn new(bytes: Vec<u8>, unpacked_size: usize) -> Result<Self> {
        Ok(Self {
            unpacked_size: fit(unpacked_size, u16::MAX.into(), "bytes when encoded")?,
            preview: std::array::from_fn(|i| bytes.get(i).copied().unwrap_or(0)),
            bytes,
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Archive {
    pub order: ByteOrder,
    pub signed: bool,
    pub entries: Vec<Entry>,
    /// What follows the last item, which the game never reads.
    pub rest: Vec<u8>,
}

impl Archive {
    /// Reads a file that ends with its last item.
    pub fn read(bytes: &[u8], order: ByteOrder, signed: bool) -> Result<Self> {
        let archive = Self::read_with_rest(bytes, order, signed)?;
        let mut reader = Reader::new(bytes, order, "end of the items");
        reader.seek(bytes.len() - archive.rest.len()).finish()?;
        Ok(archive)
    }

    pub fn read_with_rest(bytes: &[u8], order: ByteOrder, signed: bool) -> Result<Self> {
        let mut reader = Reader::new(bytes, order, "header");
        if signed && reader.u16()? != SIGNATURE {
            return Err(reader.error_at(0, "the signature is not 0x8001"));
        }
        let count = reader.u16()?.into();
        let stored_sizes = reader.words(count)?;
        let unpacked_sizes = reader.words(count)?;
        let previews = if signed {
            reader.list(count)?
        } else {
            vec![[0; 4]; count]
        };
        let mut entries = Vec::with_capacity(count);
        for (number, preview) in previews.into_iter().enumerate() {
            reader.enter(format_args!("item {number}"));
            let bytes = reader.take(stored_sizes[number].into())?.to_vec();
            entries.push(Entry {
                bytes,
                unpacked_size: unpacked_sizes[number],
                preview,
            });
        }
        Ok(Self {
            order,
            signed,
            entries,
            rest: bytes[reader.offset()..].to_vec(),
        })
    }

    pub fn write(&self) -> Vec<u8> {
        let mut writer = Writer::new(self.order);
        if self.signed {
            writer.u16(SIGNATURE);
        }
        writer.u16(self.entries.len() as u16);
        self.entries
            .iter()
            .for_each(|entry| writer.u16(entry.bytes.len() as u16));
        self.entries
            .iter()
            .for_each(|entry| writer.u16(entry.unpacked_size));
        if self.signed {
            self.entries
                .iter()
                .for_each(|entry| writer.raw(&entry.preview));
        }
        self.entries
            .iter()
            .for_each(|entry| writer.raw(&entry.bytes));
        writer.raw(&self.rest);
        writer.bytes
    }

    /// Where an item starts in the file.
    pub fn offset(&self, number: usize) -> usize {
        let (fixed, each) = if self.signed { (4, 8) } else { (2, 4) };
        let earlier = self
            .entries
            .iter()
            .take(number)
            .map(|entry| entry.bytes.len());
        fixed + each * self.entries.len() + earlier.sum::<usize>()
    }
}
