//! Reading a dungeon in any of its encodings.

use super::check::Checker;
use super::header::Outline;
use super::map::column_table;
use super::{COMPRESSED, Dungeon, Encoding, Leftovers, Link, Map, Records};
use crate::bytes::Reader;
use crate::checksum::{Audit, byte_sum};
use crate::codec::common_bytes;
use crate::{ByteOrder, Error, Result};

const COMPRESSED_HEADER: usize = 8;
const CSBWIN_MARK: &[u8] = b" Extended Features";

/// Whether the bytes begin like a dungeon, sound or not.
pub(crate) fn is_dungeon(bytes: &[u8]) -> bool {
    bytes.starts_with(CSBWIN_MARK)
        || ByteOrder::BOTH.into_iter().any(|order| {
            bytes.starts_with(&order.word_bytes(COMPRESSED))
                || Outline::read(bytes, order)
                    .is_ok_and(|outline| outline.is_plausible(bytes.len()))
        })
}

impl Dungeon {
    /// Reads a dungeon in either byte order, plain or compressed, and checks that it makes sense:
    /// every list ends, and every reference, text, teleporter and the start lead somewhere.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        Self::read_audited(bytes, &mut Audit::strict())
    }

    pub(crate) fn read_audited(bytes: &[u8], audit: &mut Audit) -> Result<Self> {
        if bytes.starts_with(CSBWIN_MARK) {
            return Err(Error::Unsupported(
                "a dungeon or saved game in CSBWin's extended format".into(),
            ));
        }
        let compressed = |order: &ByteOrder| bytes.starts_with(&order.word_bytes(COMPRESSED));
        match ByteOrder::BOTH.into_iter().find(compressed) {
            Some(order) => Self::read_compressed(bytes, order, audit),
            None => Self::read_plain(bytes, likely_order(bytes), audit),
        }
    }

    fn read_compressed(bytes: &[u8], order: ByteOrder, audit: &mut Audit) -> Result<Self> {
        let mut reader = Reader::new(bytes, order, "compression header");
        let length = reader.seek(2).u32()?;
        let id = reader.u16()?;
        let plain = common_bytes::unpack(&bytes[COMPRESSED_HEADER..], length as usize)
            .map_err(|error| error.within("compressed data", COMPRESSED_HEADER))?;
        let mut dungeon = Self::read_plain(&plain, order, audit)
            .map_err(|error| error.within("unpacked data", 0))?;
        dungeon.encoding.compressed_id = Some(id);
        Ok(dungeon)
    }

    fn read_plain(bytes: &[u8], order: ByteOrder, audit: &mut Audit) -> Result<Self> {
        let outline = Outline::read(bytes, order)?;
        if outline.is_sequel(bytes) {
            return Err(Error::Unsupported("a dungeon of Dungeon Master II".into()));
        }
        let dungeon = Self::read_sections(bytes, order, &outline, audit)?;
        Checker::new(&dungeon, &outline).check_all()?;
        Ok(dungeon)
    }

    /// Reads everything after the outline, without checking where the references lead.
    pub(crate) fn read_sections(
        bytes: &[u8],
        order: ByteOrder,
        outline: &Outline,
        audit: &mut Audit,
    ) -> Result<Self> {
        let header = &outline.header;
        let mut reader = Reader::new(bytes, order, "column table");
        let columns = reader
            .seek(outline.column_table())
            .words(outline.columns())?;
        let heads: Vec<Link> = reader
            .enter("first-thing table")
            .list(header.first_thing_slots.into())?;
        let text_data = reader.enter("text data").words(header.text_words.into())?;
        let records = Records::read(&mut reader, &header.counts)?;
        reader
            .enter("map data")
            .take(header.map_data_length.into())?;

        let (body, end) = (&bytes[..reader.offset()], reader.offset());
        let checksum = reader.enter("end of the dungeon").remaining() > 0;
        if checksum {
            let stored = reader.u16()?;
            reader.finish()?;
            audit.verify("dungeon data", end, stored, byte_sum(body))?;
        }

        let mut heads = heads.into_iter();
        let maps = read_maps(body, outline, &mut heads)?;
        if let Some(column) = columns
            .iter()
            .zip(column_table(&maps))
            .position(|(&a, b)| a != b)
        {
            let offset = outline.column_table() + 2 * column;
            return Err(Error::damaged(
                "column table",
                offset,
                "it disagrees with the squares",
            ));
        }
        let mut spare_slots: Vec<Link> = heads.collect();
        while spare_slots.pop_if(|slot| *slot == Link::NONE).is_some() {}

        Ok(Self {
            encoding: Encoding {
                order,
                checksum,
                compressed_id: None,
            },
            ornament_seed: header.ornament_seed,
            start: header.start,
            maps,
            records,
            text_data,
            first_thing_slots: header.first_thing_slots,
            leftovers: Leftovers {
                padding: header.padding,
                unused_counts: [11, 12, 13].map(|kind| header.counts[kind]),
                spare_slots,
            },
        })
    }
}

/// Nothing marks the byte order, so take the one whose header best explains the file's length.
fn likely_order(bytes: &[u8]) -> ByteOrder {
    let misfit = |order| {
        Outline::read(bytes, order)
            .map_or(usize::MAX, |outline| outline.length().abs_diff(bytes.len()))
    };
    if misfit(ByteOrder::Big) < misfit(ByteOrder::Little) {
        ByteOrder::Big
    } else {
        ByteOrder::Little
    }
}

fn read_maps(
    body: &[u8],
    outline: &Outline,
    heads: &mut impl Iterator<Item = Link>,
) -> Result<Vec<Map>> {
    let start = |index: usize| {
        (outline.descriptors.get(index)).map_or(body.len(), |map| {
            outline.map_data() + usize::from(map.offset)
        })
    };
    let mut maps = Vec::new();
    for (index, descriptor) in outline.descriptors.iter().enumerate() {
        let mut reader = Reader::new(body, ByteOrder::Little, format!("map {index}"));
        let mut map = Map::read(reader.seek(start(index)), descriptor, heads)?;
        map.padding = body
            .get(reader.offset()..start(index + 1))
            .unwrap_or_default()
            .to_vec();
        maps.push(map);
    }
    Ok(maps)
}
