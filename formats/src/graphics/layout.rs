//! The DOS game's table of zones: the numbered places on the screen.

use std::collections::BTreeSet;

use crate::bytes::{Reader, Writer, stored};
use crate::error::fit;
use crate::{ByteOrder, Error, Result};

const SIGNATURE: u16 = 0xFC0D;
/// More would not fit in an item.
const MOST_ZONES: usize = 8190;
/// Real chains have at most a handful of parents.
pub(super) const DEEPEST: usize = 32;

stored! {
    /// One zone as stored. [`Layout::zone`] works out where it is.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct ZoneRecord {
        /// 9 is a size. 0 to 8 are a point with that anchor, and 10 to 18 attach to that anchor of
        /// the parent's box. The anchors are the centre, the corners clockwise from the top left,
        /// then the middles of the sides clockwise from the top.
        kind: u16,
        /// The zone that it is placed in, or 0.
        parent: u16,
        /// Its x, or a size's width.
        x: i16,
        /// Its y, or a size's height.
        y: i16,
    }
}

/// Zones with consecutive numbers.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ZoneRange {
    /// The number of the first.
    pub first: u16,
    /// At least one record.
    pub records: Vec<ZoneRecord>,
}

/// All the zones.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Layout {
    /// The ranges, in no particular order.
    pub ranges: Vec<ZoneRange>,
}

impl Layout {
    /// A zone's record.
    pub fn record(&self, zone: u16) -> Option<ZoneRecord> {
        (self.ranges.iter()).find_map(|range| {
            range
                .records
                .get(usize::from(zone.checked_sub(range.first)?))
                .copied()
        })
    }

    /// Every zone's number and record, in file order.
    pub fn records(&self) -> impl Iterator<Item = (u16, ZoneRecord)> {
        (self.ranges.iter())
            .flat_map(|range| (range.first..=u16::MAX).zip(range.records.iter().copied()))
    }

    /// Adds a zone, to the last range if its number follows on.
    pub fn push(&mut self, zone: u16, record: ZoneRecord) {
        match self.ranges.last_mut() {
            Some(range) if usize::from(range.first) + range.records.len() == zone.into() => {
                range.records.push(record)
            }
            _ => self.ranges.push(ZoneRange {
                first: zone,
                records: vec![record],
            }),
        }
    }

    pub(super) fn read(bytes: &[u8], order: ByteOrder) -> Result<Self> {
        let mut reader = Reader::new(bytes, order, "layout");
        if reader.u16()? != SIGNATURE {
            return Err(reader.error_at(0, "the signature is not 0xFC0D"));
        }
        let count = reader.u16()?;
        let mut layout = Self::default();
        for [first, last] in reader.list::<[u16; 2]>(count.into())? {
            let more = (last.checked_sub(first))
                .ok_or_else(|| reader.error(format!("zones {first} to {last} run backward")))?;
            layout.ranges.push(ZoneRange {
                first,
                records: reader.list(usize::from(more) + 1)?,
            });
        }
        reader.finish()?;
        layout.check()?;
        Ok(layout)
    }

    pub(super) fn write(&self, order: ByteOrder) -> Result<Vec<u8>> {
        fit::<u16>(self.records().count(), MOST_ZONES, "zones")?;
        self.check().map_err(Error::unwritten)?;
        let ranges = || self.ranges.iter().filter(|range| !range.records.is_empty());
        let mut writer = Writer::new(order);
        writer.u16(SIGNATURE);
        writer.u16(fit(ranges().count(), u16::MAX.into(), "zone ranges")?);
        for range in ranges() {
            let last = usize::from(range.first) + range.records.len() - 1;
            writer.put(&[range.first, fit(last, u16::MAX.into(), "zone number")?]);
        }
        ranges().for_each(|range| writer.list(&range.records));
        Ok(writer.bytes)
    }

    fn check(&self) -> Result<()> {
        let mut seen = BTreeSet::new();
        for (index, (zone, record)) in self.records().enumerate() {
            let mut chain = std::iter::successors(Some(record), |record| {
                self.record(record.parent).filter(|_| record.parent != 0)
            });
            let problem = if !seen.insert(zone) {
                "it is given twice".into()
            } else if record.kind > 18 {
                format!("there is no kind {}", record.kind)
            } else if record.parent != 0 && self.record(record.parent).is_none() {
                format!("its parent, zone {}, does not exist", record.parent)
            } else if chain.nth(DEEPEST).is_some() {
                "its parents form a loop".into()
            } else {
                continue;
            };
            let offset = 4 + 4 * self.ranges.len() + 8 * index;
            return Err(Error::damaged(format!("zone {zone}"), offset, problem));
        }
        Ok(())
    }
}
