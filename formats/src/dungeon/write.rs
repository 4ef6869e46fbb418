//! Writing a dungeon, with its column and first-thing tables rebuilt from the squares.

use super::check::Checker;
use super::header::{Header, Outline};
use super::map::column_table;
use super::{COMPRESSED, Dungeon, Link, ThingKind};
use crate::bytes::Writer;
use crate::checksum::byte_sum;
use crate::codec::common_bytes;
use crate::error::fit;
use crate::packed::Fits;
use crate::{ByteOrder, Error, Result};

const WORD: usize = u16::MAX as usize;

impl Dungeon {
    /// The file, as [`Dungeon::encoding`] says. A dungeon that [`Dungeon::read`] would refuse or
    /// have to mend is refused.
    pub fn write(&self) -> Result<Vec<u8>> {
        let order = self.encoding.order;
        let (plain, outline) = self.write_plain(order)?;
        let findings = Checker::new(self, &outline).check_all();
        findings.map_err(Error::unwritten)?.refuse()?;
        let Some(id) = self.encoding.compressed_id else {
            if ByteOrder::BOTH
                .iter()
                .any(|order| plain.starts_with(&order.word_bytes(COMPRESSED)))
            {
                return Err(Error::invalid(
                    "ornament seed",
                    "this one would mark the file as compressed",
                ));
            }
            return Ok(plain);
        };
        let mut writer = Writer::new(order);
        writer.u16(COMPRESSED);
        writer.u32(plain.len() as u32);
        writer.u16(id);
        writer.raw(&common_bytes::pack(&plain));
        Ok(writer.bytes)
    }

    /// The checksum that the file has, or would have.
    pub fn checksum(&self) -> Result<u16> {
        let (plain, outline) = self.write_plain(self.encoding.order)?;
        Ok(byte_sum(&plain[..outline.length()]))
    }

    /// The uncompressed form, without checking where the references lead.
    pub(crate) fn write_plain(&self, order: ByteOrder) -> Result<(Vec<u8>, Outline)> {
        let mut map_data = Vec::new();
        let mut descriptors = Vec::new();
        for (index, map) in self.maps.iter().enumerate() {
            let descriptor = map.write(&mut map_data);
            descriptors.push(descriptor.map_err(|error| error.within(format!("map {index}"), 0))?);
        }
        let heads = self.first_thing_table();
        let header = self.header(map_data.len(), heads.len())?;

        let mut writer = Writer::new(order);
        writer.put(&header);
        writer.list(&descriptors);
        writer.list(&column_table(&self.maps));
        writer.list(&heads);
        writer.list(&self.text_data);
        self.records.write(&mut writer)?;
        writer.raw(&map_data);
        if self.encoding.checksum {
            writer.u16(byte_sum(&writer.bytes));
        }
        Ok((
            writer.bytes,
            Outline {
                header,
                descriptors,
            },
        ))
    }

    fn first_thing_table(&self) -> Vec<Link> {
        let tiles = self.maps.iter().flat_map(|map| &map.tiles);
        let mut heads: Vec<Link> = tiles
            .filter(|tile| tile.has_list())
            .map(|tile| tile.first_thing)
            .collect();
        let slots = heads.len().max(self.first_thing_slots.into());
        heads.extend(&self.leftovers.spare_slots);
        heads.resize(slots, Link::NONE);
        heads
    }

    fn header(&self, map_data_length: usize, first_thing_slots: usize) -> Result<Header> {
        if let Some(problem) = self.start.overflow() {
            return Err(Error::invalid("start", problem));
        }
        let mut counts = [0; 16];
        counts[11..14].copy_from_slice(&self.leftovers.unused_counts);
        for kind in ThingKind::ALL {
            counts[kind as usize] = fit(
                self.records.count(kind),
                kind.capacity(),
                format!("{kind} records"),
            )?;
        }
        Ok(Header {
            ornament_seed: self.ornament_seed,
            map_data_length: fit(map_data_length, WORD, "bytes of map data")?,
            map_count: fit(self.maps.len(), u8::MAX.into(), "maps")?,
            padding: self.leftovers.padding,
            text_words: fit(self.text_data.len(), WORD, "words of text")?,
            start: self.start,
            first_thing_slots: fit(first_thing_slots, WORD, "squares with things")?,
            counts,
        })
    }
}
