//! Reading an FTL container.

use super::{
    CODE, DATA, DESCRIPTION, Description, Entry, HEADER_SIZE, Header, Hunk, MAGIC, MEMORY,
    MOST_HUNKS, Module, VERSION, description_sum, header_sum,
};
use crate::bytes::Reader;
use crate::checksum::{Audit, byte_sum};
use crate::codec::{common_words, zero_runs};
use crate::{ByteOrder, Error, Result};

impl Module {
    /// Reads a container, unpacks its hunks and checks all four checksums.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        Self::read_audited(bytes, &mut Audit::strict())
    }

    pub(crate) fn read_audited(bytes: &[u8], audit: &mut Audit) -> Result<Self> {
        let (header, entries) = read_table(bytes, audit)?;
        let mut hunks = Vec::new();
        for (index, entry) in entries.iter().enumerate() {
            let mut reader = Reader::new(bytes, ByteOrder::Big, format!("hunk {index}"));
            hunks.push((
                *entry,
                reader
                    .seek(entry.offset as usize)
                    .take(entry.length as usize)?,
            ));
        }
        if hunks.iter().map(|(_, hunk)| hunk.len()).sum::<usize>() > bytes.len() {
            return Err(Error::damaged(
                "hunk table",
                HEADER_SIZE,
                "the hunks overlap",
            ));
        }
        let mut take = |kind: u16, name: &str| {
            let place = hunks.iter().position(|(entry, _)| entry.kind == kind);
            let missing = || {
                Error::damaged(
                    "hunk table",
                    HEADER_SIZE,
                    format!("there is no {name} hunk"),
                )
            };
            place.map(|place| hunks.remove(place)).ok_or_else(missing)
        };
        let (description, data, code) = (
            take(DESCRIPTION, "description")?,
            take(DATA, "data")?,
            take(CODE, "code")?,
        );

        let mut reader = hunk_reader(bytes, description.0, "description hunk");
        let start = reader.offset();
        let fields: Description = reader.get()?;
        audit.verify(
            "description hunk",
            start,
            fields.checksum,
            description_sum(description.1),
        )?;
        let mut module = Self {
            memory: fields.memory,
            jump_table_length: fields.jump_table_length,
            jump_table_offset: fields.jump_table_offset,
            stack_size: fields.stack_size,
            exports: reader.list(reader.remaining() / 4)?,
            code_packed: fields.code_packed != 0,
            ids: [description, data, code].map(|(entry, _)| entry.id),
            stamp: header.stamp,
            unknown: [fields.unknown, fields.unread, 0],
            other_hunks: (hunks.iter())
                .map(|(entry, bytes)| Hunk {
                    kind: entry.kind,
                    id: entry.id,
                    bytes: bytes.to_vec(),
                })
                .collect(),
            ..Self::default()
        };

        audit.verify(
            "data hunk",
            data.0.offset as usize,
            fields.data_checksum,
            byte_sum(data.1),
        )?;
        module.read_data(&mut hunk_reader(bytes, data.0, "data hunk"))?;

        let start = code.0.offset as usize;
        module.code = match module.code_packed {
            true => {
                common_words::unpack(code.1).map_err(|error| error.within("code hunk", start))?
            }
            false => code.1.to_vec(),
        };
        audit.verify(
            "code hunk",
            start,
            fields.code_checksum,
            byte_sum(&module.code),
        )?;
        Ok(module)
    }

    fn read_data(&mut self, reader: &mut Reader) -> Result<()> {
        self.unknown[2] = reader.u16()?;
        let [packed_length, relocations_length]: [u32; 2] = reader.get()?;
        let start = reader.offset();
        self.data = zero_runs::unpack(reader.take(packed_length as usize)?, MEMORY)
            .map_err(|error| error.within("data hunk", start))?;
        self.relocations = reader.list(relocations_length as usize / 2)?;
        Ok(())
    }
}

fn read_table(bytes: &[u8], audit: &mut Audit) -> Result<(Header, Vec<Entry>)> {
    let mut reader = Reader::new(bytes, ByteOrder::Big, "header");
    let header: Header = reader.get()?;
    if header.magic != MAGIC {
        return Err(reader.error_at(0, "it does not begin with 0x6160"));
    }
    if header.version != VERSION {
        return Err(reader.error_at(4, "the version is not 00 02 01 00"));
    }
    if usize::from(header.hunks) > MOST_HUNKS {
        return Err(reader.error_at(
            18,
            format!("{} hunks are more than {MOST_HUNKS}", header.hunks),
        ));
    }
    let entries = reader.enter("hunk table").list(header.hunks.into())?;
    audit.verify(
        "header",
        2,
        header.checksum,
        header_sum(&bytes[..reader.offset()]),
    )?;
    Ok((header, entries))
}

/// A reader of one hunk, which is known to lie within the file.
fn hunk_reader<'a>(bytes: &'a [u8], entry: Entry, name: &str) -> Reader<'a> {
    let start = entry.offset as usize;
    let mut reader = Reader::new(
        &bytes[..start + entry.length as usize],
        ByteOrder::Big,
        name,
    );
    reader.seek(start);
    reader
}
