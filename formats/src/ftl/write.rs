//! Writing an FTL container.

use super::{
    CODE, DATA, DESCRIPTION, DESCRIPTION_SUM_OFFSET, Description, ENTRY_SIZE, Entry, HEADER_SIZE,
    Header, MAGIC, MEMORY, MOST_HUNKS, Module, VERSION, description_sum, header_sum,
};
use crate::bytes::Writer;
use crate::checksum::byte_sum;
use crate::codec::{common_words, zero_runs};
use crate::error::fit;
use crate::{ByteOrder, Result};

impl Module {
    /// The file: the description, the data, the code, then any other hunks.
    pub fn write(&self) -> Result<Vec<u8>> {
        let data = self.data_hunk()?;
        let description = self.description_hunk(&data)?;
        let code = if self.code_packed {
            common_words::pack(&self.code)?
        } else {
            self.code.clone()
        };
        let mut hunks = vec![
            (DESCRIPTION, self.ids[0], &description),
            (DATA, self.ids[1], &data),
            (CODE, self.ids[2], &code),
        ];
        hunks.extend(
            self.other_hunks
                .iter()
                .map(|hunk| (hunk.kind, hunk.id, &hunk.bytes)),
        );

        let mut writer = Writer::new(ByteOrder::Big);
        writer.put(&Header {
            magic: MAGIC,
            checksum: 0,
            version: VERSION,
            stamp: self.stamp,
            hunks: fit(hunks.len(), MOST_HUNKS, "hunks")?,
        });
        let mut offset = (HEADER_SIZE + ENTRY_SIZE * hunks.len()) as u32;
        for &(kind, id, bytes) in &hunks {
            let length = fit(bytes.len(), MEMORY, "bytes of a hunk")?;
            writer.put(&Entry {
                kind,
                id,
                offset,
                length,
            });
            offset += length;
        }
        let checksum = header_sum(&writer.bytes);
        writer.bytes[2..4].copy_from_slice(&checksum.to_be_bytes());
        hunks.iter().for_each(|(_, _, bytes)| writer.raw(bytes));
        Ok(writer.bytes)
    }

    fn data_hunk(&self) -> Result<Vec<u8>> {
        let packed = zero_runs::pack(&self.data)?;
        let mut writer = Writer::new(ByteOrder::Big);
        writer.u16(self.unknown[2]);
        writer.list(&[packed.len() as u32, 2 * self.relocations.len() as u32]);
        writer.raw(&packed);
        writer.list(&self.relocations);
        Ok(writer.bytes)
    }

    fn description_hunk(&self, data_hunk: &[u8]) -> Result<Vec<u8>> {
        let mut writer = Writer::new(ByteOrder::Big);
        writer.put(&Description {
            memory: self.memory,
            data_length: fit(self.data.len(), MEMORY, "bytes of data")?,
            jump_table_length: self.jump_table_length,
            jump_table_offset: self.jump_table_offset,
            stack_size: self.stack_size,
            code_length: fit(self.code.len(), MEMORY, "bytes of code")?,
            data_hunk_length: data_hunk.len() as u32,
            unknown: self.unknown[0],
            code_packed: self.code_packed.into(),
            unread: self.unknown[1],
            checksum: 0,
            code_checksum: byte_sum(&self.code),
            data_checksum: byte_sum(data_hunk),
        });
        writer.list(&self.exports);
        let checksum = description_sum(&writer.bytes);
        writer.bytes[DESCRIPTION_SUM_OFFSET..][..2].copy_from_slice(&checksum.to_be_bytes());
        Ok(writer.bytes)
    }
}
