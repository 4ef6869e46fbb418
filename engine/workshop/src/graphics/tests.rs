use std::io::Cursor;

use torchlit_assets::colour::INTERFACE;
use torchlit_formats::graphics::{Font, Layout, ZoneRecord};
use torchlit_formats::{Image, Sound};

use super::*;

fn stripes() -> Image {
    Image {
        width: 16,
        height: 2,
        pixels: (0..32).map(|at| at % 16).collect(),
    }
}

fn sample() -> Graphics {
    let mut graphics = Graphics::new(Edition::Dos);
    let mut font = Font::default();
    font.glyphs[65] = [0x0E, 0x11, 0x1F, 0x11, 0x11, 0];
    let mut layout = Layout::default();
    layout.push(
        1,
        ZoneRecord {
            kind: 9,
            parent: 0,
            x: 320,
            y: 200,
        },
    );
    layout.push(
        7,
        ZoneRecord {
            kind: 1,
            parent: 1,
            x: -4,
            y: 33,
        },
    );
    for (number, item) in [
        // The credits' palette has three blacks, which must not run together.
        (5, Item::Image(stripes())),
        (26, Item::Image(stripes())),
        (
            671,
            Item::Sound(Sound {
                rate: 6000,
                samples: (0..=255).collect(),
            }),
        ),
        (
            694,
            Item::Names((0..199).map(|icon| format!("THING {icon}")).collect()),
        ),
        (695, Item::Font(font.into())),
        (696, Item::Layout(layout)),
        (697, Item::Data(vec![1, 2, 3])),
    ] {
        graphics.set(number, &item).unwrap();
    }
    graphics
}

fn pack_files(files: &Files) -> Result<Graphics, String> {
    pack(
        files
            .iter()
            .map(|(name, bytes)| (name.as_str(), bytes.as_slice())),
    )
    .map_err(|error| error.to_string())
}

fn with_file(name: &str, bytes: Vec<u8>) -> Result<Graphics, String> {
    pack_files(&Files::from([
        (MANIFEST.into(), b"format = 1\nedition = 'dos'".into()),
        (name.into(), bytes),
    ]))
}

fn rgb_png<const CHANNELS: usize>(colours: &[[u8; CHANNELS]]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, colours.len() as u32, 1);
    encoder.set_color(if CHANNELS == 4 {
        png::ColorType::Rgba
    } else {
        png::ColorType::Rgb
    });
    encoder
        .write_header()
        .unwrap()
        .write_image_data(colours.as_flattened())
        .unwrap();
    file
}

#[test]
fn a_sparse_set_comes_back_from_its_folder() {
    assert_eq!(pack_files(&extract(&sample()).unwrap()), Ok(sample()));
}

#[test]
fn the_text_files_survive_other_editors() {
    let resave = |(name, bytes): (String, Vec<u8>)| match String::from_utf8(bytes) {
        Ok(text) if name.ends_with("txt") || name.ends_with("toml") => {
            let text = if name == MANIFEST {
                text.to_uppercase()
            } else {
                text.to_lowercase()
            };
            (
                name.to_uppercase(),
                format!("\u{feff}{}", text.replace('\n', " \r\n\r\n")).into(),
            )
        }
        other => (
            name,
            other.map_or_else(|error| error.into_bytes(), String::into_bytes),
        ),
    };
    assert_eq!(
        pack_files(
            &extract(&sample())
                .unwrap()
                .into_iter()
                .map(resave)
                .collect()
        ),
        Ok(sample())
    );
}

#[test]
fn a_picture_keeps_its_colours_when_an_editor_reorders_or_drops_the_palette() {
    let picture = Image {
        width: 2,
        height: 1,
        pixels: vec![0, 1],
    };
    let colours = [INTERFACE[9], INTERFACE[4]];
    for png in [to_png(&picture, &colours), rgb_png(&colours)] {
        assert_eq!(
            with_file("26.png", png).unwrap().image(26).unwrap().pixels,
            [9, 4]
        );
    }
}

#[test]
fn a_colour_that_is_nearly_right_is_matched_and_transparency_is_the_key_colour() {
    let picture = Image {
        width: 3,
        height: 1,
        pixels: vec![0, 1, 2],
    };
    let wall = |png| {
        with_file("096-wall.png", png)
            .unwrap()
            .image(96)
            .unwrap()
            .pixels
    };
    let nearly = [[219, 146, 110], [64, 64, 64], INTERFACE[13]];
    assert_eq!(wall(to_png(&picture, &nearly)), [10, 12, 13]);
    assert_eq!(
        wall(rgb_png(&[[0; 4], [0, 0, 0, 255], [255; 4]])),
        [10, 0, 15]
    );

    let mut clear = Vec::new();
    let mut encoder = png::Encoder::new(&mut clear, 3, 1);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette([[255, 0, 255], INTERFACE[12], INTERFACE[13]].concat());
    encoder.set_trns(vec![0]);
    encoder
        .write_header()
        .unwrap()
        .write_image_data(&picture.pixels)
        .unwrap();
    assert_eq!(wall(clear.clone()), [10, 12, 13]);
    let mummy = with_file("613-mummy.png", clear)
        .unwrap()
        .image(613)
        .unwrap();
    assert_eq!(mummy.pixels, [4, 12, 13]);

    let stray = to_png(&picture, &[INTERFACE[10], INTERFACE[12], [255, 0, 255]]);
    let error = with_file("096-wall.png", stray).unwrap_err();
    assert!(
        error.starts_with("096-wall.png: the pixel at (2, 0) is #FF00FF"),
        "{error}"
    );
}

#[test]
fn an_item_whose_file_was_renamed_is_missed() {
    let mut files = extract(&sample()).unwrap();
    let name = files
        .keys()
        .find(|it| it.starts_with("026"))
        .unwrap()
        .clone();
    let picture = files.remove(&name).unwrap();
    files.insert("faces.png".into(), picture);
    let error = pack_files(&files).unwrap_err();
    assert!(
        error.contains("no file for these items: 26\n  faces.png"),
        "{error}"
    );
    let manifest = String::from_utf8(files[MANIFEST].clone()).unwrap();
    files.insert(MANIFEST.into(), manifest.replace(" 26,", "").into());
    assert!(pack_files(&files).unwrap().is_empty(26));
}

/// One channel at the game's own rate. `size` is what the file says of its lengths.
fn wav(tag: u16, bits: u16, data: &[u8], chunk: &[u8], size: Option<[u32; 2]>) -> Vec<u8> {
    let mut body = b"WAVEfmt \x10\0\0\0".to_vec();
    let form = [tag, 1, 6000, 0, 750 * bits, 0, bits / 8, bits];
    body.extend(form.iter().flat_map(|word| word.to_le_bytes()));
    body.extend([chunk, b"data"].concat());
    let [whole, length] =
        size.unwrap_or([body.len() + 4 + data.len(), data.len()].map(|it| it as u32));
    [
        b"RIFF",
        &whole.to_le_bytes()[..],
        &body,
        &length.to_le_bytes(),
        data,
    ]
    .concat()
}

#[test]
fn a_wav_is_read_however_its_program_wrote_it() {
    let plain = 0x4000_i16.to_le_bytes().repeat(2000);
    let read = |wav| Ok::<_, String>(with_file("671.wav", wav)?.sound(671).unwrap().samples);
    for wav in [
        wav(3, 64, &0.5_f64.to_le_bytes().repeat(2000), b"", None),
        wav(3, 32, &0.5_f32.to_le_bytes().repeat(2000), b"", None),
        wav(1, 24, &[0, 0, 0x40].repeat(2000), b"", None),
        wav(1, 16, &plain, b"iXML\x03\0\0\0abc\0", None),
        wav(1, 16, &plain, b"", Some([u32::MAX; 2])),
        wav(1, 16, &plain, b"", Some([0x7FFF_F024, 0x7FFF_F000])),
    ] {
        assert_eq!(read(wav), Ok(vec![0xC0; 2000]));
    }
    let mut crowded = wav(1, 16, &plain, b"", None);
    crowded[22..24].fill(0xFF);
    assert!(read(crowded).unwrap_err().contains("channel"));
    let cut = read(wav(1, 16, &plain, b"", None)[..3000].to_vec());
    assert!(cut.unwrap_err().contains("cut short"));
    assert!(
        read(wav(1, 16, &plain, b"", Some([36, 0])))
            .unwrap_err()
            .contains("length")
    );
}

#[test]
fn a_sound_is_converted_to_the_rate_and_depth_of_the_game() {
    let spec = hound::WavSpec {
        channels: 2,
        sample_rate: 48_000,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut file = Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut file, spec).unwrap();
    [0x4000_i16, 0]
        .repeat(80)
        .into_iter()
        .for_each(|sample| writer.write_sample(sample).unwrap());
    writer.finalize().unwrap();
    let graphics = with_file("671-clang.wav", file.into_inner()).unwrap();
    assert_eq!(graphics.sound(671).unwrap().samples, [0xA0; 10]);
}

#[test]
fn a_mistake_names_its_file_and_cause() {
    for (name, bytes, cause) in [
        (
            "026-a.png",
            rgb_png(&[[0; 3], [255, 0, 255]]),
            "026-a.png: the pixel at (1, 0)",
        ),
        (
            "026-a.png",
            b"GIF89a".to_vec(),
            "026-a.png: it is not a sound PNG",
        ),
        (
            "026-a.png",
            rgb_png(&[[128; 4]]),
            "026-a.png: the pixel at (0, 0) is partly transparent",
        ),
        ("026-a.bmp", Vec::new(), "is for a picture, in a .png file"),
        ("026-a.bin", vec![9], "026-a.bin: item 26"),
        ("713-a.png", Vec::new(), "the last item is 712"),
        (
            "694-a.txt",
            b"TORCH\n".to_vec(),
            "it has 1 names, but the game needs 199",
        ),
        (
            "696-a.txt",
            b"1 9 0 320 200\n2 1 1\n".to_vec(),
            "696-a.txt:2: expected five",
        ),
        (
            "696-a.txt",
            b"1 1 2 0 0\n2 1 1 0 0\n".to_vec(),
            "zone 1: its parents form a loop",
        ),
        (
            MANIFEST,
            b"format = 2\nmore = true".to_vec(),
            "needs a later Torchlit",
        ),
    ] {
        let error = with_file(name, bytes).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn the_reference_lists_every_name_and_shows_each_sheet() {
    use crate::names::*;
    let page = include_str!("../../../../docs/dungeon-names.md");
    let page = Vec::from_iter(page.split_whitespace()).join(" ");
    let lists: [&[&str]; 6] = [
        &OBJECTS,
        &CREATURES,
        &WALL_ORNAMENTS,
        &FLOOR_ORNAMENTS,
        &DOOR_TYPES,
        &DOOR_ORNAMENTS,
    ];
    for list in lists.map(|names| names.join(", ")) {
        assert!(page.contains(&list), "{list}");
    }
    let sheets = names::sheets(&torchlit_adventure::graphics().unwrap().into());
    assert_eq!(sheets.len(), 5);
    assert!(
        sheets
            .keys()
            .all(|name| page.contains(&format!("(images/{name})")))
    );
}
