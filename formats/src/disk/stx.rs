//! STX: an Atari ST floppy as its controller sees it, with the odd sectors that protect it.

use super::fat::Volume;
use super::{MOST_SECTORS, MOST_TRACKS, SECTOR};
use crate::bytes::Reader;
use crate::{ByteOrder, Error, Result};

pub(super) const SIGNATURE: &[u8] = b"RSY\0";
const VERSION: u16 = 3;
/// The size of the file's header, of a track's, and of a sector's descriptor.
const HEADER: usize = 16;
const HAS_DESCRIPTORS: u16 = 1;
const HAS_NO_DATA: u8 = 1 << 4;
const ORDINARY_SIZE: u8 = 2;

struct Sector<'a> {
    track: usize,
    side: usize,
    /// From 1.
    number: usize,
    bytes: &'a [u8],
}

/// The ordinary sectors in order, with zeros for those that are missing.
pub(super) fn sectors(image: &[u8]) -> Result<Vec<u8>> {
    let mut found = read_tracks(image)?;
    let boot = (found.iter()).find(|it| (it.track, it.side, it.number) == (0, 0, 1));
    let boot = boot.ok_or_else(|| Error::damaged("track 0", HEADER, "it has no boot sector"))?;
    let volume = Volume::read(boot.bytes)?;
    let (sides, per_track) = (volume.sides, volume.sectors_per_track);
    if sides > 2 || per_track > MOST_SECTORS {
        let problem = format!("no floppy has {sides} sides and {per_track} sectors to a track");
        return Err(Error::damaged("boot sector", 24, problem));
    }
    found.retain(|it| {
        it.track < MOST_TRACKS && it.side < sides && (1..=per_track).contains(&it.number)
    });
    let tracks = found.iter().map(|it| it.track + 1).max().unwrap_or(0);
    let mut sectors = vec![0; tracks * sides * per_track * SECTOR];
    // Of two sectors with one number, the first counts.
    for sector in found.iter().rev() {
        let index = (sector.track * sides + sector.side) * per_track + sector.number - 1;
        sectors[index * SECTOR..][..SECTOR].copy_from_slice(sector.bytes);
    }
    Ok(sectors)
}

fn read_tracks(image: &[u8]) -> Result<Vec<Sector<'_>>> {
    let mut reader = Reader::new(image, ByteOrder::Little, "header");
    let version = reader.seek(4).u16()?;
    if version != VERSION {
        let kind = format!("an STX floppy image of version {version}");
        return Err(Error::Unsupported(kind));
    }
    let tracks = reader.seek(10).u8()?;
    let (mut start, mut found) = (HEADER, Vec::new());
    for index in 0..tracks {
        let part = format!("track record {index}");
        let length = reader.enter(&part).seek(start).u32()? as usize;
        let record = reader.seek(start).take(length)?;
        read_track(record, &mut found).map_err(|error| error.within(part, start))?;
        start += length;
    }
    Ok(found)
}

fn read_track<'a>(record: &'a [u8], found: &mut Vec<Sector<'a>>) -> Result<()> {
    let mut reader = Reader::new(record, ByteOrder::Little, "sectors");
    let fuzzy_mask = reader.seek(4).u32()? as usize;
    let [count, flags] = reader.get::<[u16; 2]>()?;
    let place = usize::from(reader.seek(14).u8()?);
    let (track, side, count) = (place & 0x7F, place >> 7, usize::from(count));
    for index in 0..count {
        let (number, offset) = if flags & HAS_DESCRIPTORS == 0 {
            (index + 1, HEADER + index * SECTOR)
        } else {
            let descriptor = HEADER * (1 + index);
            let offset = reader.seek(descriptor).u32()? as usize;
            let [number, size, _, _, status] = reader.seek(descriptor + 10).array()?;
            if status & HAS_NO_DATA != 0 || size & 3 != ORDINARY_SIZE {
                continue;
            }
            let data = (HEADER * (1 + count)).saturating_add(fuzzy_mask);
            (usize::from(number), data.saturating_add(offset))
        };
        found.push(Sector {
            track,
            side,
            number,
            bytes: reader.seek(offset).take(SECTOR)?,
        });
    }
    Ok(())
}
