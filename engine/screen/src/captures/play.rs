//! The screens of play, each from a saved game and perhaps a script.

use std::sync::LazyLock;
use std::time::Duration;

use torchlit_formats::graphics::Graphics;
use torchlit_game::recording::{Replay, Script};
use torchlit_game::{Game, Rules};

use super::{Capture, Sitting, dos_art, read, reference, save};
use crate::art::Art;
use crate::frame::Frame;

fn reproduce(capture: &Capture, art: &'static Art) -> Frame {
    let [ticks, tags] = &capture.notes[..] else {
        panic!("{} lacks its ticks or tags", capture.name());
    };
    let save = save(&format!("{}.sav", capture.stem));
    let mut sitting = Sitting::with_art(Game::load(&save, Rules::DOS).unwrap(), art);
    // Loading ends an attack, so these were captured with the poses put back afterwards.
    if tags.split(' ').any(|tag| tag == "attack-pose") {
        sitting.game.restore_poses(&save);
    }

    let inputs = format!("{}.inputs.txt", capture.stem);
    let script: Script = match reference::path(&inputs).exists() {
        true => String::from_utf8(read(&inputs)).unwrap().parse().unwrap(),
        false => Script::default(),
    };
    let mut replay = Replay::new(script, &sitting.game);
    for _ in 0..ticks.parse().unwrap() {
        sitting.tick();
        while let Some(input) = replay.next_due(&sitting.game) {
            sitting.apply(input);
        }
        // Long enough for highlights to end and the eye to open.
        sitting.now += Duration::from_secs(1);
    }
    sitting.frame()
}

/// Where the original flickers between a few pictures, ours must be one of them in every pixel.
fn check(capture: &Capture, art: &'static Art) -> Result<(), String> {
    let frame = reproduce(capture, art);
    capture.compare(&frame, "png", &capture.ignored)?;
    if !capture.notes[1].split(' ').any(|tag| tag == "alternatives") {
        return Ok(());
    }
    let mut outcome = Ok(());
    for extension in ["png", "alt1.png", "alt2.png", "alt3.png"] {
        if reference::path(&format!("{}.{extension}", capture.stem)).exists() {
            outcome = capture.compare(&frame, extension, &capture.ignored[..1]);
            if outcome.is_ok() {
                break;
            }
        }
    }
    outcome
}

#[track_caller]
fn assert_none_fail(captures: &[Capture], check: impl Fn(&Capture) -> Result<(), String>) {
    assert!(!captures.is_empty());
    let failures: Vec<_> = captures
        .iter()
        .filter_map(|capture| check(capture).err())
        .collect();
    assert!(
        failures.is_empty(),
        "{} of {} differ:\n{}",
        failures.len(),
        captures.len(),
        failures.join("\n")
    );
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn every_screen_of_play_is_the_originals() {
    assert_none_fail(&Capture::all_in("frames"), |it| check(it, dos_art()));
}

#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn the_multilingual_pictures_in_english_give_the_same_screens() {
    static ART: LazyLock<Art> = LazyLock::new(|| {
        Art::new(Graphics::read(&read("data/dos34-multi/EUDATA/GRAPHICS.DAT")).unwrap())
    });
    assert_none_fail(&Capture::all_in("frames"), |it| check(it, &ART));
}

/// Given the state of the original's generator, even what the captures let us ignore is the same.
#[test]
#[ignore = "needs TORCHLIT_REFERENCE"]
fn fields_and_explosions_flicker_as_the_originals_do() {
    let mut captures = Capture::all_in("frames");
    captures.retain(|capture| capture.ignored.len() > 1 && capture.notes[0] == "1");
    assert_none_fail(&captures, |capture| {
        capture.compare(&reproduce(capture, dos_art()), "png", &capture.ignored[..1])
    });
}
