//! The music and the animations.

use torchlit_formats::animation::{Animation, Source, Step};
use torchlit_formats::song::Song;

use crate::{reference, samples};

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

#[test]
fn a_song_is_its_parts_in_the_order_of_its_score() {
    let (once, repeated) = Song::read(&samples::song()).unwrap().performance();
    assert_eq!(
        (once.samples, repeated.samples.len(), once.rate),
        (vec![129, 127, 148], 3, 11_126)
    );
}

#[test]
fn a_loop_is_closed_by_a_frame_of_its_own() {
    use Step::{Frame, Sound};
    let animation = Animation::read(&samples::animation()).unwrap();
    let again = [Frame(3), Sound(0), Frame(2)];
    assert_eq!(
        animation.steps,
        [
            &[Frame(0), Frame(1), Sound(0), Frame(2)][..],
            &again,
            &again
        ]
        .concat()
    );
    assert!(matches!(&animation.sounds[0], Source::Embedded(sound) if sound.samples == [128, 127]));
}

#[test]
fn a_frame_leaves_the_pixels_that_it_skips() {
    let frames = Animation::read(&samples::animation()).unwrap().frames;
    let mut canvas = Animation::canvas();
    frames[..3]
        .iter()
        .for_each(|frame| frame.paint(&mut canvas));
    assert_eq!(canvas.pixels[..4], [5, 5, 2, 5]);
    assert_eq!(
        (frames[2].palette()[5], frames[2].duration().as_millis()),
        ([255, 142, 12], 110)
    );
}
