//! Dungeons and saves that would hang or crash the original.

use torchlit_formats::dungeon::SensorEffect::{Hold, Set, Toggle};
use torchlit_formats::dungeon::{Junk, Launcher, Sensor, Thing};
use torchlit_game::Command::*;
use torchlit_game::Step::Forward;
use torchlit_game::{Game, ObjectKind, Rules, Species, Spot};

use crate::random_play::assert_is_whole;
use crate::scene::*;

#[test]
fn a_ring_of_teleporters_lets_go_in_the_end() {
    let mut scene = Scene::new(&["@..."]);
    scene
        .teleporter(at(1, 0), at(3, 0), 0)
        .teleporter(at(3, 0), at(1, 0), 0)
        .hold(ObjectKind::Rock);
    let mut play = scene.play();
    play.obey(&[Drop(Spot::FarLeft), Step(Forward)]);
    assert_eq!(
        (play.party().place, play.lying(at(3, 0))),
        (at(3, 0), vec![ObjectKind::Rock])
    );
}

#[test]
fn an_endless_fall_between_two_maps_ends_each_tick() {
    let mut play = Scene::new(&["@O", ".."])
        .teleporter(below(1, 0), at(1, 0), 0)
        .play();
    assert!(play.obey(&[Step(Forward)]).fate().is_over());
}

#[test]
fn pits_and_stairs_with_nothing_below_lead_nowhere() {
    let mut play = Scene::new(&["@O>"]).play();
    assert_eq!(play.obey(&[Step(Forward); 2]).party().place, at(2, 0));
}

#[test]
fn a_gate_that_signals_itself_at_once_does_not_stop_the_clock() {
    let mut scene = Scene::new(&["@#"]);
    scene
        .sensor(at(1, 0), sensor(1, Toggle, at(1, 0)))
        .sensor(at(1, 0), sensor(5, Hold, at(1, 0)));
    let mut play = scene.play();
    assert_eq!(play.obey(&[TouchWall]).wait(3).now(), 5);
}

#[test]
fn a_launcher_that_never_stops_fills_the_tables_and_loses_nothing() {
    for rules in [Rules::DOS, Rules::CSBWIN] {
        let action = Launcher {
            energy: 200,
            step_energy: 1,
            ..Default::default()
        }
        .word();
        let mut scene = Scene::new(&["@#################### ....................#"]);
        scene.rules = rules;
        scene.sensor(at(1, 0), sensor(1, Set, at(20, 1)));
        scene.sensor(
            at(20, 1),
            Sensor {
                delay: 1,
                ..sensor(5, Hold, at(20, 1))
            },
        );
        scene.sensor(
            at(20, 1),
            Sensor {
                kind: 9,
                data: ObjectKind::Dagger.icon().into(),
                action,
                ..Sensor::default()
            },
        );
        let mut play = scene.play();
        play.obey(&[TouchWall]).wait(600);
        assert_eq!(
            play.objects().count(),
            if rules == Rules::DOS { 100 } else { 1024 }
        );
        assert_is_whole(&play, 0);
    }
}

#[test]
fn an_object_of_no_known_kind_is_named_and_left_out() {
    let unknown = Thing::Junk(Junk {
        kind: 53,
        ..Junk::default()
    });
    let mut scene = Scene::new(&["@."]);
    scene.put(at(1, 0), 0, unknown);
    for kind in &ObjectKind::ALL[1..] {
        scene.put(at(1, 0), 0, object(*kind));
    }
    let flaws = torchlit_formats::flaws(&scene.to_save().write().unwrap());
    assert!(matches!(&flaws[..], [flaw] if flaw.to_string().contains("no junk type 53")));
    let play = scene.play();
    assert_eq!(play.lying(at(1, 0)), ObjectKind::ALL[1..]);
    assert_is_whole(&play, 0);
}

#[test]
fn two_groups_on_one_square_are_played_as_the_original_does() {
    let mut crowded = Scene::new(&["@...."]);
    crowded
        .group(at(3, 0), Species::Mummy, &[1])
        .group(at(3, 0), Species::Screamer, &[1]);
    let mut play = crowded.play();
    assert_eq!(play.group(at(3, 0)).unwrap().species, Species::Mummy);
    assert!(play.wait_for(500, |play| play.is_hurt()));
    assert_is_whole(&play, 0);
}

#[test]
fn a_game_that_outlives_the_latest_time_offers_no_save_that_would_be_refused() {
    let mut save = Scene::new(&["@."]).play().to_save();
    save.globals.time = 1 << 30;
    let mut game = Game::load(&save, Rules::DOS).unwrap();
    assert!(game.can_save());
    game.tick();
    assert!(Game::load(&game.to_save(), Rules::DOS).is_err());
    assert!(!game.can_save());
}
