//! The three sound codings. Each begins with a big-endian count of samples.

use super::nibbles::{self, NibbleReader};
use crate::bytes::{Reader, Writer};
use crate::error::fit;
use crate::{ByteOrder, Result};

fn read_count(bytes: &[u8]) -> Result<usize> {
    Reader::new(bytes, ByteOrder::Big, "sample count")
        .u16()
        .map(usize::from)
}

fn write_count(samples: &[u8]) -> Result<Writer> {
    let mut writer = Writer::new(ByteOrder::Big);
    writer.u16(fit(samples.len(), u16::MAX.into(), "samples")?);
    Ok(writer)
}

/// SND3, the DOS effects: plain unsigned bytes.
pub(crate) fn decode_plain(bytes: &[u8]) -> Result<Vec<u8>> {
    let count = read_count(bytes)?;
    Ok(Reader::new(bytes, ByteOrder::Big, "samples")
        .seek(2)
        .take(count)?
        .to_vec())
}

pub(crate) fn encode_plain(samples: &[u8]) -> Result<Vec<u8>> {
    let mut writer = write_count(samples)?;
    writer.raw(samples);
    Ok(writer.bytes)
}

/// The shortest repeat in SND1.
const LEAST_REPEAT: usize = 3;

/// SND1, the Atari effects: levels 1 to 15, and repeats. A level is widened to 16 times itself.
pub(crate) fn decode_levels(bytes: &[u8]) -> Result<Vec<u8>> {
    let count = read_count(bytes)?;
    let mut stream = NibbleReader::new(bytes, 2, "samples");
    let mut samples = Vec::with_capacity(count);
    let mut last = 0x80;
    while samples.len() < count {
        let repeat = match stream.nibble() {
            // Three real sounds end one sample early.
            Err(_) if samples.len() + 1 == count => 1,
            Err(error) => return Err(error),
            Ok(0) => match read_repeat(&mut stream, count) {
                Err(_) if samples.len() + 1 == count => 1,
                repeat => repeat?,
            },
            Ok(level) => {
                last = level << 4;
                1
            }
        };
        samples.resize((samples.len() + repeat).min(count), last);
    }
    Ok(samples)
}

fn read_repeat(stream: &mut NibbleReader, limit: usize) -> Result<usize> {
    let mut repeat = 0;
    loop {
        let nibble = stream.number(1)?;
        repeat = limit.min(repeat << 3 | nibble & 7);
        if nibble & 8 == 0 {
            return Ok(repeat + LEAST_REPEAT);
        }
    }
}

pub(crate) fn encode_levels(samples: &[u8]) -> Result<Vec<u8>> {
    let mut writer = write_count(samples)?;
    let levels: Vec<u8> = samples
        .iter()
        .map(|sample| (sample.saturating_add(8) >> 4).max(1))
        .collect();
    let mut stream = Vec::new();
    for run in levels.chunk_by(PartialEq::eq) {
        let Some(repeat) = run.len().checked_sub(1 + LEAST_REPEAT) else {
            stream.extend(run);
            continue;
        };
        stream.extend([run[0], 0]);
        for group in (0..=repeat.max(1).ilog2() / 3).rev() {
            stream.push((repeat >> (3 * group) & 7) as u8 | if group > 0 { 8 } else { 0 });
        }
    }
    writer.bytes.extend(nibbles::join(&stream));
    Ok(writer.bytes)
}

/// SND8, the music: differences of one nibble, or of a byte after the nibble 8.
pub(crate) fn decode_differences(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut stream = NibbleReader::new(bytes, 2, "samples");
    let mut sample = 0x80_u8;
    (0..read_count(bytes)?)
        .map(|_| {
            sample = sample.wrapping_add(match stream.nibble()? {
                8 => stream.number(2)? as u8,
                negative @ 9.. => negative | 0xF0,
                positive => positive,
            });
            Ok(sample)
        })
        .collect()
}
