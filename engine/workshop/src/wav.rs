//! Sounds as WAV files.

use std::io::{Cursor, ErrorKind};

use hound::{SampleFormat, WavSpec, WavWriter};
use symphonia::core::errors::{Error, Result as Decoded};
use symphonia::core::formats::FormatReader;
use symphonia::core::io::MediaSourceStream;
use symphonia::default::formats::WavReader;
use symphonia::default::get_codecs;
use torchlit_assets::failure::Failure;
use torchlit_formats::Sound;

use crate::folder::Member;

const SILENCE: u8 = 0x80;
/// In samples. A file that claims more is only saying that it does not know.
const LONGEST_STATED: u64 = 1 << 26;
/// A file with no samples is smaller than this.
const LONGEST_HEADER: usize = 1024;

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
    let (own_rate, mono) = read_levels(file.bytes).map_err(|error| {
        file.blame(format!("it is not a sound WAV ({error})"))
            .advise("Save it as a WAV of plain samples.")
    })?;
    let (from, to) = (u64::from(own_rate.max(1)), u64::from(rate));
    let count = mono.len() as u64 * to / from;
    if count > u16::MAX.into() {
        let seconds = f64::from(u16::MAX) / f64::from(rate);
        return Err(file
            .blame(format!(
                "it is longer than the {seconds:.1} seconds that fit"
            ))
            .advise("Shorten it."));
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

fn mean(levels: &[f32]) -> f32 {
    levels.iter().sum::<f32>() / levels.len() as f32
}

/// The rate, and every sample from −1 to 1 with the channels mixed.
fn read_levels(bytes: &[u8]) -> Decoded<(u32, Vec<f32>)> {
    let stream = MediaSourceStream::new(Box::new(Cursor::new(bytes)), Default::default());
    let mut reader = WavReader::try_new(stream, Default::default())?;
    let track = reader.tracks().first();
    let form = track.and_then(|track| track.codec_params.as_ref()?.audio());
    let form = form.ok_or(Error::Unsupported("no sound in it"))?;
    let (rate, stated) = (
        form.sample_rate.unwrap_or(0),
        track.and_then(|it| it.num_frames),
    );
    let mut decoder = get_codecs().make_audio_decoder(form, &Default::default())?;
    let (mut mono, mut levels) = (Vec::new(), Vec::<f32>::new());
    loop {
        let packet = match reader.next_packet() {
            Ok(Some(packet)) => packet,
            // A recorder that cannot go back to fill in the length states none, or a huge one.
            Err(Error::IoError(error)) if error.kind() == ErrorKind::UnexpectedEof => break,
            other => {
                other?;
                break;
            }
        };
        let sound = decoder.decode(&packet)?;
        sound.copy_to_vec_interleaved(&mut levels);
        mono.extend(
            levels
                .chunks(sound.spec().channels().count().max(1))
                .map(mean),
        );
    }
    match stated {
        Some(stated) if (mono.len() as u64) < stated && stated < LONGEST_STATED => {
            Err(Error::DecodeError("it is cut short"))
        }
        Some(0) if bytes.len() > LONGEST_HEADER => {
            Err(Error::DecodeError("it gives its length as 0"))
        }
        _ => Ok((rate, mono)),
    }
}
