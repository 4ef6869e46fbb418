//! The tools on the original games' files.

use std::fs;
use std::io::Cursor;
use std::path::PathBuf;

use torchlit_formats::animation::Animation;
use torchlit_formats::graphics::Graphics;

use crate::harness::Sandbox;

fn data(name: &str) -> PathBuf {
    torchlit_kit::reference::path("data").join(name)
}

fn extracted(name: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox
        .run(["extract", data(name).to_str().unwrap(), "dir"])
        .succeeds();
    sandbox
}

fn repacked(name: &str) -> Vec<u8> {
    let sandbox = extracted(name);
    sandbox.run(["pack", "dir", "out"]).succeeds();
    sandbox.read("out")
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn every_thing_list_comes_back_byte_for_byte() {
    let names: Vec<_> = fs::read_dir(data("tng"))
        .unwrap()
        .map(|entry| entry.unwrap().file_name())
        .collect();
    assert_eq!(names.len(), 35);
    for name in names.iter().map(|name| format!("tng/{}", name.display())) {
        assert!(repacked(&name) == fs::read(data(&name)).unwrap(), "{name}");
    }
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn graphics_come_back_with_the_same_pixels_and_samples() {
    for name in [
        "dos34/DATA/GRAPHICS.DAT",
        "atari-dm/graphics.dat",
        "atari-csb/graphics.dat",
    ] {
        let [original, copy] = [fs::read(data(name)).unwrap(), repacked(name)]
            .map(|bytes| Graphics::read(&bytes).unwrap());
        for number in 0..original.edition().item_count() {
            assert!(
                copy.item(number).unwrap() == original.item(number).unwrap(),
                "{name}, item {number}"
            );
        }
    }
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn the_song_and_the_title_are_extracted_whole() {
    let wav = extracted("dos34/DATA/SONG.DAT").read("dir/song.wav");
    assert_eq!(
        (wav.len() - 44, &wav[24..28]),
        (476_494, &11_126_u32.to_le_bytes()[..])
    );

    let png = extracted("dos34/TITLE").read("dir/animation.png");
    let mut reader = png::Decoder::new(Cursor::new(png)).read_info().unwrap();
    let (mut shown, mut canvas, mut part) = (
        vec![[0; 3]; 64_000],
        Animation::canvas(),
        vec![0; 3 * 64_000],
    );
    for frame in Animation::read(&fs::read(data("dos34/TITLE")).unwrap())
        .unwrap()
        .frames
    {
        let size = reader.next_frame(&mut part).unwrap().buffer_size();
        let place = reader.info().frame_control.unwrap();
        for (at, colour) in (0..).zip(part[..size].as_chunks().0) {
            shown[((place.y_offset + at / place.width) * 320 + place.x_offset + at % place.width)
                as usize] = *colour;
        }
        frame.paint(&mut canvas);
        let palette = frame.palette();
        assert!(
            canvas
                .pixels
                .iter()
                .map(|&index| &palette[usize::from(index)])
                .eq(&shown)
        );
    }
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn the_dos_folder_is_recognised_and_other_games_are_named() {
    let inspect = |name: &str| Sandbox::new().run(["inspect", data(name).to_str().unwrap()]);
    assert_eq!(
        inspect("dos34")
            .succeeds()
            .matches("Dungeon Master 3.4 for DOS")
            .count(),
        5
    );
    inspect("dungeons/unsupported-dm2-demo.dat").fails_saying(&["Dungeon Master II"]);
    inspect("dungeons/unsupported-csbwin-extended.dat").fails_saying(&["CSBWin"]);
}
