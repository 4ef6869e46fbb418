//! Sounds as WAV files.

use std::io::Cursor;

use hound::{SampleFormat, WavReader, WavSpec, WavWriter};
use torchlit_assets::failure::Failure;
use torchlit_formats::Sound;

use crate::folder::Member;

const SILENCE: u8 = 0x80;

pub fn to_wav(sound: &Sound) -> Vec<u8> {
    let spec = WavSpec {
        channels: 1,
        sample_rate: sound.rate,
        bits_per_sample: 8,
        sample_format: SampleFormat::Int,
    };
    let mut file = Cursor::new(Vec::new());
    let write = |mut writer: WavWriter<_>| {
        (sound.samples.iter())
            .try_for_each(|sample| writer.write_sample((sample ^ SILENCE) as i8))?;
        writer.finalize()
    };
    WavWriter::new(&mut file, spec)
        .and_then(write)
        .expect("a sound can be written to memory");
    file.into_inner()
}

/// Reads a WAV of any depth, rate and number of channels as a game sound at `rate`.
pub fn from_wav(file: Member, rate: u32) -> Result<Sound, Failure> {
    let (spec, levels) = read_levels(file.bytes)
        .map_err(|error| file.blame(format!("it is not a sound WAV of plain samples ({error})")))?;
    let mean = |levels: &[f32]| levels.iter().sum::<f32>() / levels.len() as f32;
    let mono: Vec<f32> = levels.chunks(spec.channels.into()).map(mean).collect();

    let (from, to) = (u64::from(spec.sample_rate.max(1)), u64::from(rate));
    let count = mono.len() as u64 * to / from;
    if count > u16::MAX.into() {
        let seconds = f64::from(u16::MAX) / f64::from(rate);
        return Err(file.blame(format!(
            "it is longer than the {seconds:.1} seconds that fit"
        )));
    }
    // Averaging all that falls within one new sample keeps high notes from folding down.
    let sample = |at: u64| {
        let [start, end] = [at, at + 1].map(|at| (at * from / to) as usize);
        (mean(&mono[start..end.max(start + 1)]) * 128.0 + 128.0).round() as u8
    };
    Ok(Sound {
        rate,
        samples: (0..count).map(sample).collect(),
    })
}

/// Every sample, from −1 to 1.
fn read_levels(bytes: &[u8]) -> hound::Result<(WavSpec, Vec<f32>)> {
    let reader = WavReader::new(bytes)?;
    let spec = reader.spec();
    let full = 2_f32.powi(i32::from(spec.bits_per_sample) - 1);
    let levels: hound::Result<Vec<f32>> = match spec.sample_format {
        SampleFormat::Float => reader.into_samples().collect(),
        SampleFormat::Int => reader
            .into_samples::<i32>()
            .map(|sample| Ok(sample? as f32 / full))
            .collect(),
    };
    Ok((spec, levels?))
}
