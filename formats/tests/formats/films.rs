//! The music and the animations.

use torchlit_formats::animation::{Animation, Step};
use torchlit_formats::song::Song;

use crate::reference;

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn the_song_plays_its_first_part_once_and_repeats_the_rest() {
    let (once, repeated) = Song::read(&reference::data("dos34/DATA/SONG.DAT"))
        .unwrap()
        .performance();
    assert_eq!(
        (once.samples.len(), repeated.samples.len()),
        (6372, 476_494 - 6372)
    );
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn the_ending_makes_ten_passes_of_one_loop_and_one_of_the_other() {
    let ending = Animation::read(&reference::data("dos34/END")).unwrap();
    let mut showings = vec![0; ending.frames.len()];
    for step in ending.steps {
        if let Step::Frame(index) = step {
            showings[index] += 1;
        }
    }
    showings.dedup();
    assert_eq!(showings, [1, 10, 9, 1, 0]);
}
