//! The song as WAV files, and an animation as an animated PNG. Neither can be packed again.

use std::ops::Range;
use std::time::Duration;

use torchlit_assets::failure::Failure;
use torchlit_formats::animation::{Animation, Frame, Source, Step};
use torchlit_formats::song::Song;
use torchlit_formats::{Image, Palette};

use crate::folder::Files;
use crate::wav::to_wav;

pub fn extract_song(song: &Song) -> Files {
    let (mut whole, repeated) = song.performance();
    whole.samples.extend(repeated.samples);
    let mut files = Files::from([("song.wav".into(), to_wav(&whole))]);
    files.extend(
        (1..)
            .zip(&song.parts)
            .map(|(number, part)| (format!("part-{number}.wav"), to_wav(part))),
    );

    let line = |(place, part): (usize, &usize)| {
        let mark = if song.repeat_from == Some(place) {
            "  # repeats from here"
        } else {
            ""
        };
        format!("part-{}.wav{mark}\n", part + 1)
    };
    files.insert(
        "score.txt".into(),
        song.score
            .iter()
            .enumerate()
            .map(line)
            .collect::<String>()
            .into(),
    );
    files
}

/// The frames as the DOS player shows them, with its loops written out.
pub fn shown(animation: &Animation) -> impl Iterator<Item = &Frame> {
    animation.steps.iter().filter_map(|step| match *step {
        Step::Frame(index) => animation.frames.get(index),
        _ => None,
    })
}

pub fn extract_animation(animation: &Animation) -> Result<Files, Failure> {
    let png = to_apng(animation)
        .map_err(|error| Failure::new(format!("no picture can be made of it: {error}")))?;
    let mut files = Files::from([("animation.png".into(), png)]);
    let (mut time, mut cues) = (Duration::ZERO, String::new());
    let name = |index: usize| match &animation.sounds[index] {
        Source::Item(number) => format!(
            "item {number} of GRAPHICS.DAT, at {} Hz",
            Animation::SOUND_RATE
        ),
        Source::Embedded(_) => format!("sound-{}.wav", index + 1),
    };
    for &step in &animation.steps {
        match step {
            Step::Frame(index) => time += animation.frames[index].duration(),
            Step::Sound(index) => {
                cues += &format!("{:7.2} s  {}\n", time.as_secs_f32(), name(index))
            }
            _ => {}
        }
    }
    if !cues.is_empty() {
        files.insert("sounds.txt".into(), cues.into());
    }
    for (index, source) in animation.sounds.iter().enumerate() {
        if let Source::Embedded(sound) = source {
            files.insert(name(index), to_wav(sound));
        }
    }
    Ok(files)
}

/// An animated PNG has one palette for all its frames, so this one is in full colour.
fn to_apng(animation: &Animation) -> Result<Vec<u8>, png::EncodingError> {
    let mut canvas = Animation::canvas();
    let (width, height) = (usize::from(canvas.width), usize::from(canvas.height));
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width as u32, height as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_filter(png::Filter::NoFilter);
    encoder.set_animated(shown(animation).count() as u32, 0)?;
    let mut writer = encoder.write_header()?;
    let mut last_palette: Option<Palette> = None;
    for frame in shown(animation) {
        let (before, palette) = (canvas.clone(), frame.palette());
        frame.paint(&mut canvas);
        let same_colours = last_palette.replace(palette) == Some(palette);
        let [columns, rows] = if same_colours {
            changed(&before, &canvas)
        } else {
            [0..width, 0..height]
        };
        let mut colours = Vec::new();
        for row in canvas.pixels.chunks(width).take(rows.end).skip(rows.start) {
            row[columns.clone()]
                .iter()
                .for_each(|&colour| colours.push(palette[usize::from(colour)]));
        }
        writer.reset_frame_position()?;
        writer.set_frame_dimension(columns.len() as u32, rows.len() as u32)?;
        writer.set_frame_position(columns.start as u32, rows.start as u32)?;
        writer.set_frame_delay(
            frame.duration().as_millis().try_into().unwrap_or(u16::MAX),
            1000,
        )?;
        writer.write_image_data(colours.as_flattened())?;
    }
    writer.finish()?;
    Ok(file)
}

/// The columns and rows that hold every difference, or one pixel if there is none.
fn changed(before: &Image, after: &Image) -> [Range<usize>; 2] {
    let width = usize::from(after.width);
    let rows = before
        .pixels
        .chunks(width)
        .zip(after.pixels.chunks(width))
        .enumerate();
    let spans = rows
        .filter(|(_, (old, new))| old != new)
        .filter_map(|(y, (old, new))| {
            let differs = |&x: &usize| old[x] != new[x];
            Some([
                (0..width).find(differs)?..(0..width).rfind(differs)? + 1,
                y..y + 1,
            ])
        });
    let join = |a: &Range<usize>, b: &Range<usize>| a.start.min(b.start)..a.end.max(b.end);
    spans
        .reduce(|a, b| [join(&a[0], &b[0]), join(&a[1], &b[1])])
        .unwrap_or([0..1, 0..1])
}
