//! The header, and where it puts each section.

use super::map::Descriptor;
use super::{Start, ThingKind, ThingRef};
use crate::bytes::{Reader, stored};
use crate::checksum::byte_sum;
use crate::{ByteOrder, Error, Result};

pub(super) const START_OFFSET: usize = 8;
const COUNTS_OFFSET: usize = 12;
const HEADER_SIZE: usize = 44;

stored! {
    pub(super) struct Header {
        ornament_seed: u16,
        map_data_length: u16,
        map_count: u8,
        padding: u8,
        text_words: u16,
        start: Start,
        first_thing_slots: u16,
        counts: [u16; 16],
    }
}

/// The header and the map descriptors, which together fix every offset.
pub(crate) struct Outline {
    pub(super) header: Header,
    pub(super) descriptors: Vec<Descriptor>,
}

impl Outline {
    pub(crate) fn read(bytes: &[u8], order: ByteOrder) -> Result<Self> {
        let mut reader = Reader::new(bytes, order, "header");
        let header: Header = reader.get()?;
        if header.map_count == 0 {
            return Err(reader.error_at(4, "there are no maps"));
        }
        for kind in ThingKind::ALL {
            let (count, limit) = (header.counts[kind as usize], kind.capacity());
            if usize::from(count) > limit {
                let problem = format!("{count} {kind} records are more than the {limit} allowed");
                return Err(Error::damaged(
                    "header",
                    COUNTS_OFFSET + 2 * kind as usize,
                    problem,
                ));
            }
        }
        let descriptors = reader
            .enter("map descriptors")
            .list(header.map_count.into())?;
        Ok(Self {
            header,
            descriptors,
        })
    }

    pub(super) fn column_table(&self) -> usize {
        HEADER_SIZE + Descriptor::SIZE * self.descriptors.len()
    }

    pub(super) fn columns(&self) -> usize {
        self.descriptors.iter().map(Descriptor::width).sum()
    }

    pub(super) fn first_things(&self) -> usize {
        self.column_table() + 2 * self.columns()
    }

    /// The offset of the first record after the tables of the kinds that pass `earlier`.
    fn after_tables(&self, earlier: impl Fn(ThingKind) -> bool) -> usize {
        let header = &self.header;
        let tables = ThingKind::ALL.into_iter().filter(|&kind| earlier(kind));
        self.first_things()
            + 2 * (usize::from(header.first_thing_slots) + usize::from(header.text_words))
            + tables
                .map(|kind| kind.record_size() * usize::from(header.counts[kind as usize]))
                .sum::<usize>()
    }

    pub(super) fn record(&self, thing: ThingRef) -> usize {
        self.after_tables(|kind| kind < thing.kind)
            + thing.kind.record_size() * usize::from(thing.index)
    }

    pub(super) fn map_data(&self) -> usize {
        self.after_tables(|_| true)
    }

    /// Whether it accounts for the file, or at least its maps for their data.
    pub(super) fn is_plausible(&self, bytes: &[u8], order: ByteOrder) -> bool {
        let maps: usize = self.descriptors.iter().map(Descriptor::data_length).sum();
        let stated = usize::from(self.header.map_data_length);
        let fits_file = || {
            [self.length(), self.length() + 2].contains(&bytes.len())
                || bytes
                    .split_at_checked(self.length())
                    .is_some_and(|(body, rest)| rest.starts_with(&order.word_bytes(byte_sum(body))))
        };
        self.descriptors[0].offset == 0 && (maps == stated || maps < stated && fits_file())
    }

    /// Dungeon Master II has the same sections. But it fills the descriptors' unused words, with
    /// the pictures to load in the low bits, and has several sets of walls and an eighth kind of square.
    pub(super) fn is_sequel(&self, bytes: &[u8]) -> bool {
        let first = &self.descriptors[0];
        let squares = self.descriptors.iter().flat_map(|map| {
            let start = self.map_data() + usize::from(map.offset);
            bytes.iter().skip(start).take(map.area())
        });
        let has_eighth_kind = squares.filter(|&square| square >> 5 == 7).count() > first.width();
        let lists_pictures = first.unused[0] & 0x7F != 0 && first.shape.wall_set != 0;
        first.unused != [0; 2] && (has_eighth_kind || lists_pictures)
    }

    /// The length of the dungeon without its checksum.
    pub(super) fn length(&self) -> usize {
        self.map_data() + usize::from(self.header.map_data_length)
    }
}
