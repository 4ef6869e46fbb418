//! The screens before and after play.

use std::time::Duration;

use torchlit_assets::colour;
use torchlit_assets::sound::Sounds;
use torchlit_formats::animation::Animation;
use torchlit_game::Fate;

use super::{Capture, Sitting, dos_art, read, save};
use crate::frame::{Frame, Point, VIEW_BOX};
use crate::interface::pointer;
use crate::sequences::{Choice, ENTRANCE_POINTER, Sequence};
use crate::view;

fn frame_at(sequence: &mut Sequence, milliseconds: u64) -> Frame {
    sequence.advance(
        Duration::from_millis(milliseconds),
        dos_art(),
        &mut Vec::new(),
    );
    let mut frame = Frame::new();
    sequence.draw(dos_art(), &mut frame);
    frame
}

#[track_caller]
fn assert_shows(sequence: &mut Sequence, milliseconds: u64, capture: &str) {
    Capture::screen(capture).assert_matches(&frame_at(sequence, milliseconds));
}

fn play_to_the_end(name: &str) -> Sitting {
    let mut sitting = Sitting::resume(&save(&format!("oracle-dos/screens/{name}.sav")));
    while !sitting.game.fate().is_over() {
        assert!(sitting.game.now() < 200, "the game should have ended");
        sitting.tick();
    }
    sitting
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn the_title_plays_and_leads_to_the_entrance() {
    let mut sequence = Sequence::opening(Some(Animation::read(&read("data/dos34/TITLE")).unwrap()));
    frame_at(&mut sequence, 0);
    for frame in [1, 20, 40, 52] {
        assert_shows(&mut sequence, 55 * frame, &format!("title-{frame:02}"));
    }
    assert_shows(&mut sequence, 3000, "title-52");
    assert_shows(&mut sequence, 5000, "entrance");
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn the_entrance_shows_its_credits_and_takes_resume() {
    let mut sequence = Sequence::entrance();
    let mut frame = frame_at(&mut sequence, 0);
    pointer::draw(None, dos_art(), ENTRANCE_POINTER, &mut frame);
    Capture::screen("entrance-with-pointer").assert_matches(&frame);

    sequence.click(Point::new(260, 190));
    assert_shows(&mut sequence, 10, "credits");
    sequence.press(None);
    assert_shows(&mut sequence, 20, "entrance");
    sequence.press(Some(Choice::Resume));
    assert_shows(&mut sequence, 30, "entrance-resume-pressed");
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn the_doors_open_on_the_first_corridor() {
    let mut sequence = Sequence::entrance();
    sequence.click(ENTRANCE_POINTER);
    for (milliseconds, gap) in [(0, 0), (240, 32), (580, 80), (900, 124)] {
        assert_shows(&mut sequence, milliseconds, &format!("doors-{gap:03}"));
    }

    let corridor = view::first_corridor(dos_art());
    let colours: Vec<_> = corridor
        .pixels()
        .iter()
        .map(|&pixel| colour::INTERFACE[usize::from(pixel)])
        .collect();
    assert_eq!(corridor.width(), VIEW_BOX.width);
    assert!(colours == Capture::screen("entrance-behind-doors").colours("png"));
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn death_leads_to_the_end_the_offer_and_the_credits() {
    let mut sitting = play_to_the_end("dying");
    assert_eq!(sitting.game.fate(), Fate::Dead);
    let mut sequence = Sequence::death(&sitting.frame(), true);
    assert_shows(&mut sequence, 0, "death-scream");
    assert_shows(&mut sequence, 3420, "death-scream");
    assert_shows(&mut sequence, 3430, "death-the-end");
    assert_shows(&mut sequence, 7720, "death-offer");
    assert_shows(&mut sequence, 20_600, "credits");
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn a_winning_sensor_leads_to_the_roll_of_champions() {
    let sitting = play_to_the_end("winning");
    assert!(sitting.game.fate().is_won());
    assert_shows(&mut Sequence::roll(&sitting.game), 0, "roll-of-champions");
}

/// There is no capture of it, but its length and its sounds follow from the file.
#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn the_ending_plays_with_its_sounds_and_waits_on_its_last_picture() {
    let mut sequence = Sequence::ending(Some(Animation::read(&read("data/dos34/END")).unwrap()));
    let (mut now, mut cues) = (Duration::ZERO, Vec::new());
    while let Some(next) = sequence.next_change() {
        now = next;
        assert_eq!(sequence.advance(now, dos_art(), &mut cues), None);
    }
    assert!((138..150).contains(&now.as_secs()), "it lasted {now:?}");
    let sounds = Sounds::new(torchlit_kit::reference::dos_graphics().into(), None);
    assert_eq!(
        cues.into_iter().filter_map(|cue| sounds.clip(cue)).count(),
        43
    );

    sequence.press(None);
    assert_eq!(
        sequence.advance(now, dos_art(), &mut Vec::new()),
        Some(Choice::Quit)
    );
}
