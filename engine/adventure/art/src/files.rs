//! The files of a graphics folder, as `torchlit pack` reads them.

use std::io::Cursor;

use crate::Result;
use crate::palette::Palette;
use crate::picture::Picture;
use crate::sound::RATE;

/// An indexed PNG. Only the indices reach the game; the palette and the key are for looking at.
pub fn png(picture: &Picture, palette: &Palette, key: Option<u8>) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(
        &mut bytes,
        picture.width.try_into()?,
        picture.height.try_into()?,
    );
    encoder.set_color(png::ColorType::Indexed);
    // Neighbouring indices are not neighbouring colours, so a filter would only make the file larger.
    encoder.set_compression(png::Compression::High);
    encoder.set_filter(png::Filter::NoFilter);
    encoder.set_palette(
        palette
            .iter()
            .flat_map(|rgb| rgb.to_be_bytes().into_iter().skip(1))
            .collect::<Vec<_>>(),
    );
    if let Some(key) = key {
        encoder.set_trns(
            (0..=key)
                .map(|colour| if colour == key { 0 } else { 255 })
                .collect::<Vec<u8>>(),
        );
    }
    encoder.write_header()?.write_image_data(&picture.pixels)?;
    Ok(bytes)
}

/// Mono, with unsigned 8-bit samples.
pub fn wav(samples: &[u8]) -> Result<Vec<u8>> {
    let spec = hound::WavSpec {
        channels: 1,
        sample_rate: RATE,
        bits_per_sample: 8,
        sample_format: hound::SampleFormat::Int,
    };
    let mut bytes = Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut bytes, spec)?;
    for sample in samples {
        writer.write_sample(sample.wrapping_sub(128).cast_signed())?;
    }
    writer.finalize()?;
    Ok(bytes.into_inner())
}

/// Whether two files hold the same. PNGs are compared by their pixels, because the bytes depend on
/// which compressor the build happens to include.
pub fn same(first: &[u8], second: &[u8]) -> bool {
    first == second || decoded(first).is_some_and(|picture| Some(picture) == decoded(second))
}

fn decoded(png: &[u8]) -> Option<(u32, Vec<u8>)> {
    let mut reader = png::Decoder::new(Cursor::new(png)).read_info().ok()?;
    let mut pixels = vec![0; reader.output_buffer_size()?];
    Some((reader.next_frame(&mut pixels).ok()?.width, pixels))
}
