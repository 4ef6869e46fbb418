//! The three ways in which a game ends.

use torchlit_formats::dungeon::Sensor;
use torchlit_formats::dungeon::SensorEffect::Set;
use torchlit_game::Command::*;
use torchlit_game::Step::{Back, Forward};
use torchlit_game::{Action, Fate, ObjectKind, Slot, Species};

use crate::scene::*;

#[test]
fn the_clock_stops_when_the_last_champion_dies() {
    let mut scene = Scene::new(&["@O", ".."]);
    scene.hero().health.current = 1;
    let mut play = scene.play();
    let before = play.now();
    play.obey(&[Step(Forward)]).wait(5);
    assert_eq!(
        (play.fate(), play.now(), play.can_save()),
        (Fate::Dead, before, false)
    );
}

#[test]
fn a_signal_to_the_end_sensor_wins() {
    let mut scene = Scene::new(&["@##"]);
    scene.sensor(at(1, 0), sensor(1, Set, at(2, 0))).sensor(
        at(2, 0),
        Sensor {
            kind: 18,
            delay: 3,
            ..Sensor::default()
        },
    );
    assert_eq!(
        scene.play().obey(&[TouchWall]).fate(),
        Fate::Won { pause_seconds: 3 }
    );
}

fn lair() -> Play {
    let mut scene = Scene::new(&["@..# #### .###"]);
    scene
        .master()
        .give(Slot::ACTION_HAND, ObjectKind::CompleteFirestaff);
    scene
        .group(at(2, 0), Species::LordChaos, &[100])
        .group(at(0, 2), Species::Screamer, &[100])
        .play()
}

#[test]
fn lord_chaos_slips_away_from_fuse_unless_every_side_is_caged() {
    let mut play = lair();
    play.obey(&[Step(Forward)]).act(Action::Fuse);
    assert_eq!((play.fate(), play.group(at(2, 0))), (Fate::Playing, None));
}

#[test]
fn fusing_him_takes_43_ticks_and_leaves_only_the_grey_lord() {
    let mut play = lair();
    play.act(Action::Fluxcage)
        .obey(&[Step(Forward)])
        .act(Action::Fuse);
    assert_eq!(play.obey(&[Step(Back)]).wait(40).fate(), Fate::Fusing);
    assert_eq!(
        (play.wait(1).fate(), play.party().place),
        (Fate::Fused, at(1, 0))
    );
    assert_eq!(
        play.group(at(2, 0)).map(|group| group.species),
        Some(Species::GreyLord)
    );
    assert!(play.group(at(0, 2)).is_none() && play.fluxcages_are_hidden());
}
