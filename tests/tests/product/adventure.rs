//! The built-in adventure, played by the program from start to end.

use std::io::Cursor;

use crate::harness::{Picture, Sandbox};

const WALKTHROUGH: &str = include_str!("../../../engine/adventure/walkthrough.txt");

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("in.txt", WALKTHROUGH);
    sandbox
}

#[test]
fn the_walkthrough_ends_the_game_at_the_lamp_as_it_always_did() {
    let sandbox = sandbox();
    sandbox
        .run("run --inputs in.txt --ticks 5000 --trace out.tsv".split(' '))
        .succeeds();
    let trace = String::from_utf8(sandbox.read("out.tsv")).unwrap();
    let last: Vec<&str> = trace.lines().last().unwrap().split('\t').collect();
    assert_eq!(
        last[0],
        WALKTHROUGH
            .lines()
            .last()
            .unwrap()
            .split('\t')
            .next()
            .unwrap()
    );
    assert_eq!(last[3..6], ["2", "9", "8"]);
    // As release 0.1.0 wrote it. Players' recordings need the adventure to play the same for ever.
    assert_eq!(
        torchlit_formats::sha256(trace.as_bytes()),
        "54e040762bff7ebf0fbbc8b671d294d78c55df24291992407334a46fd4cf11d6"
    );
}

#[test]
fn a_film_starts_at_its_tick_and_keeps_the_games_time() {
    let sandbox = sandbox();
    sandbox
        .run("run --inputs in.txt --ticks 3 --shot first.png".split(' '))
        .succeeds();
    sandbox
        .run("run --inputs in.txt --ticks 6 --film film.png --film-from 3".split(' '))
        .succeeds();
    let file = sandbox.read("film.png");
    let (shot, film) = (
        Picture::from_png(&sandbox.read("first.png")),
        Picture::from_png(&file),
    );
    assert_eq!((film.width, film.height), (960, 720));
    assert!((0..320).all(|x| film.at(3 * x, 360) == shot.at(x, 100)));

    let mut reader = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let mut delays = Vec::new();
    while reader.next_frame(&mut pixels).is_ok() {
        delays.push(reader.info().frame_control.unwrap().delay_num);
    }
    assert!(delays.len() > 1);
    assert!(
        (870..=880).contains(&delays.iter().sum::<u16>()),
        "{delays:?}"
    );

    let late = sandbox.run("run --ticks 2 --film film.png --film-from 9".split(' '));
    late.fails_saying(&["film.png", "before the film's first tick"]);
}
