//! MSA: an Atari ST floppy's tracks, each as it is or with its runs packed.

use super::{MOST_SECTORS, MOST_TRACKS, SECTOR};
use crate::bytes::Reader;
use crate::{ByteOrder, Result};

const SIGNATURE: usize = 0x0E0F;
/// Followed by a byte and a count.
const RUN: u8 = 0xE5;

struct Header {
    track_size: usize,
    /// Each side of a track counts.
    tracks: usize,
}

impl Header {
    fn read(reader: &mut Reader) -> Result<Self> {
        let [signature, sectors, last_side, first, last] =
            reader.get::<[u16; 5]>()?.map(usize::from);
        let is_sound = signature == SIGNATURE
            && (1..=MOST_SECTORS).contains(&sectors)
            && last_side <= 1
            && (first..MOST_TRACKS).contains(&last);
        if !is_sound {
            return Err(reader.error_at(0, "it describes no floppy"));
        }
        Ok(Self {
            track_size: sectors * SECTOR,
            tracks: (last - first + 1) * (last_side + 1),
        })
    }
}

pub(super) fn is_msa(start: &[u8]) -> bool {
    Header::read(&mut Reader::new(start, ByteOrder::Big, "header")).is_ok()
}

pub(super) fn sectors(image: &[u8]) -> Result<Vec<u8>> {
    let mut reader = Reader::new(image, ByteOrder::Big, "header");
    let Header { track_size, tracks } = Header::read(&mut reader)?;
    let mut sectors = Vec::with_capacity(tracks * track_size);
    for number in 0..tracks {
        let start = reader.enter(format!("track {number}")).offset();
        let length = usize::from(reader.u16()?);
        let stored = reader.take(length)?;
        if length == track_size {
            sectors.extend(stored);
        } else {
            let problem = format!("it does not unpack to {track_size} bytes");
            let track = unpack(stored, track_size);
            sectors.extend(track.ok_or_else(|| reader.error_at(start, problem))?);
        }
    }
    Ok(sectors)
}

fn unpack(mut packed: &[u8], size: usize) -> Option<Vec<u8>> {
    let mut track = Vec::with_capacity(size);
    while track.len() <= size {
        packed = match *packed {
            [] => return (track.len() == size).then_some(track),
            [RUN, byte, high, low, ref rest @ ..] => {
                let count = usize::from(u16::from_be_bytes([high, low]));
                track.resize(track.len() + count, byte);
                rest
            }
            [RUN, ..] => return None,
            [byte, ref rest @ ..] => {
                track.push(byte);
                rest
            }
        };
    }
    None
}
