//! Reading a dungeon in any of its encodings.

use super::check::Checker;
use super::header::Outline;
use super::map::column_table;
use super::{COMPRESSED, Dungeon, Encoding, Leftovers, Link, Map, Records};
use crate::bytes::Reader;
use crate::checksum::{Audit, byte_sum};
use crate::codec::common_bytes;
use crate::{ByteOrder, Error, Flaw, Result, csbwin};

const COMPRESSED_HEADER: usize = 8;

/// Whether the bytes begin like a dungeon, sound or not.
pub(crate) fn is_dungeon(bytes: &[u8]) -> bool {
    csbwin::is_extended(bytes)
        || ByteOrder::BOTH.into_iter().any(|order| {
            bytes.starts_with(&order.word_bytes(COMPRESSED))
                || Outline::read(bytes, order)
                    .is_ok_and(|outline| outline.is_plausible(bytes, order))
        })
}

impl Dungeon {
    /// Reads a dungeon in either byte order, plain or compressed, and makes sure that it makes
    /// sense: every list and text ends, and every reference and the start lead somewhere.
    /// [`flaws`](crate::flaws) says what had to be mended for that.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        Self::read_audited(bytes, &mut Audit::strict())
    }

    pub(crate) fn read_audited(bytes: &[u8], audit: &mut Audit) -> Result<Self> {
        if csbwin::is_extended(bytes) {
            return Err(csbwin::unsupported(bytes, "a dungeon"));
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
        let mut dungeon = audit.within("unpacked data", 0, |audit| {
            Self::read_plain(&plain, order, audit)
        })?;
        dungeon.encoding.compressed_id = Some(id);
        Ok(dungeon)
    }

    fn read_plain(bytes: &[u8], order: ByteOrder, audit: &mut Audit) -> Result<Self> {
        let outline = Outline::read(bytes, order)?;
        if outline.is_sequel(bytes) {
            return Err(Error::Unsupported("a dungeon of Dungeon Master II".into()));
        }
        let mut dungeon = Self::read_sections(bytes, order, &outline, audit)?;
        let findings = Checker::new(&dungeon, &outline).check_all()?;
        audit.flaws.extend(findings.repair(&mut dungeon));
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

        let body = &bytes[..reader.offset()];
        let checksum = read_end(reader.enter("end of the dungeon"), body, audit)?;

        let mut maps = read_maps(body, outline)?;
        let expected = column_table(&maps);
        if let Some(column) = columns.iter().zip(&expected).position(|(a, b)| a != b) {
            let offset = outline.column_table() + 2 * column;
            let cause = Error::damaged("column table", offset, "it disagrees with the squares");
            audit.flaws.push(Flaw {
                cause,
                remedy: "it was followed, as the original does",
            });
        }
        let used = give_heads(&mut maps, &columns, &heads, outline, audit);
        let mut spare_slots = heads.get(used..).unwrap_or_default().to_vec();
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

/// Checks the word that follows the data, and says whether there is one. The original reads no further.
fn read_end(reader: &mut Reader, body: &[u8], audit: &mut Audit) -> Result<bool> {
    let has_checksum = reader.remaining() >= 2;
    if has_checksum {
        let (extra, stored) = (reader.remaining(), reader.u16()?);
        let verdict = audit.verify("dungeon data", body.len(), stored, byte_sum(body));
        if verdict.is_err() && extra > 2 {
            let problem = format!(
                "{extra} bytes follow where it should end, and they do not start with its checksum"
            );
            return Err(reader.error_at(body.len(), problem));
        }
        verdict?;
    }
    audit
        .flaws
        .extend(reader.finish().err().map(Flaw::passed_over));
    Ok(has_checksum)
}

/// Gives each square that has things the head of its list, and says how many squares those are.
fn give_heads(
    maps: &mut [Map],
    columns: &[u16],
    heads: &[Link],
    outline: &Outline,
    audit: &mut Audit,
) -> usize {
    let (mut columns, mut used) = (columns.iter(), 0);
    for (index, map) in maps.iter_mut().enumerate() {
        for (x, (tiles, &first)) in map
            .tiles
            .chunks_mut(map.height.into())
            .zip(&mut columns)
            .enumerate()
        {
            let listed = tiles
                .iter_mut()
                .enumerate()
                .filter(|(_, tile)| tile.has_list());
            for ((y, tile), slot) in listed.zip(usize::from(first)..) {
                used += 1;
                tile.first_thing = heads.get(slot).copied().unwrap_or(Link::NONE);
                if !tile.has_list() {
                    let cause = Error::damaged(
                        format!("square ({x}, {y}) of map {index}"),
                        outline.first_things() + 2 * slot,
                        "it has things, but no first-thing slot names them",
                    );
                    audit.flaws.push(Flaw {
                        cause,
                        remedy: "it is now empty",
                    });
                }
            }
        }
    }
    used
}

/// Nothing marks the byte order, so take the one whose header best explains the file.
fn likely_order(bytes: &[u8]) -> ByteOrder {
    let misfit = |order| {
        Outline::read(bytes, order).map_or((true, usize::MAX), |outline| {
            (
                !outline.is_plausible(bytes, order),
                outline.length().abs_diff(bytes.len()),
            )
        })
    };
    if misfit(ByteOrder::Big) < misfit(ByteOrder::Little) {
        ByteOrder::Big
    } else {
        ByteOrder::Little
    }
}

fn read_maps(body: &[u8], outline: &Outline) -> Result<Vec<Map>> {
    let start = |index: usize| {
        (outline.descriptors.get(index)).map_or(body.len(), |map| {
            outline.map_data() + usize::from(map.offset)
        })
    };
    let mut maps = Vec::new();
    for (index, descriptor) in outline.descriptors.iter().enumerate() {
        let mut reader = Reader::new(body, ByteOrder::Little, format!("map {index}"));
        let mut map = Map::read(reader.seek(start(index)), descriptor)?;
        map.padding = body
            .get(reader.offset()..start(index + 1))
            .unwrap_or_default()
            .to_vec();
        maps.push(map);
    }
    Ok(maps)
}
