//! Doors, pits, stairs, teleporters and every kind of sensor.

use torchlit_formats::dungeon::SensorEffect::{Clear, Hold, Set, Toggle};
use torchlit_formats::dungeon::{Generator, Launcher, LocalEffect, RemoteTarget, Sensor};
use torchlit_game::Command::{self, *};
use torchlit_game::Step::{Back, Forward};
use torchlit_game::{
    Action, Direction, DoorState, Effect, Message, ObjectKind, Side, Slot, Sound, Species, Spot,
    Square,
};

use crate::scene::*;

const PIT: torchlit_game::Place = torchlit_game::Place::new(0, 0, 1);

/// A wall ahead of the party, and a closed pit to show what its sensors send.
fn wall_with(sensors: &[Sensor]) -> Scene {
    let mut scene = Scene::new(&["@# o#"]);
    sensors
        .iter()
        .for_each(|&sensor| _ = scene.sensor(at(1, 0), sensor));
    scene
}

fn plate(kind: u8, data: u16) -> Scene {
    let mut scene = Scene::new(&["@... o###"]);
    scene.sensor(
        at(1, 0),
        Sensor {
            data,
            ..sensor(kind, Hold, PIT)
        },
    );
    scene
}

fn wanting(kind: u8, object: ObjectKind) -> Sensor {
    Sensor {
        data: object.icon().into(),
        ..sensor(kind, Set, PIT)
    }
}

#[test]
fn a_door_opens_in_four_ticks_and_a_second_press_reverses_it() {
    let mut play = Scene::new(&["@D."]).play();
    assert!(!play.obey(&[PressDoorButton]).wait(3).is_open(at(1, 0)));
    assert!(play.wait(1).is_open(at(1, 0)) && play.heard(Sound::DoorRattle));
    play.obey(&[PressDoorButton])
        .wait(1)
        .obey(&[PressDoorButton])
        .wait(4);
    assert!(play.is_open(at(1, 0)));
}

#[test]
fn a_closing_door_bounces_off_the_party() {
    let mut scene = Scene::new(&["@D."]);
    scene.sensor(at(1, 0), sensor(3, Clear, at(1, 0)));
    let mut play = scene.play();
    play.obey(&[PressDoorButton])
        .wait(4)
        .obey(&[Step(Forward)])
        .wait(10);
    assert!(play.is_hurt() && !play.square(at(1, 0)).blocks_party());
}

#[test]
fn an_axe_breaks_a_wooden_door() {
    let mut play = Scene::new(&["@D."])
        .master()
        .give(Slot::ACTION_HAND, ObjectKind::Axe)
        .play();
    play.act(Action::Chop).wait(3);
    assert!(matches!(
        play.square(at(1, 0)),
        Square::Door {
            state: DoorState::Destroyed,
            ..
        }
    ));
}

#[test]
fn a_door_is_quieter_from_afar_and_then_silent() {
    let volume = |row: &str| {
        let door = at(row.len() as i16 - 1, 0);
        let mut play = Scene::new(&[row])
            .sensor(at(1, 0), sensor(3, Set, door))
            .play();
        play.obey(&[Step(Forward)])
            .effects
            .iter()
            .find_map(|effect| match effect {
                Effect::Sound(heard) => Some(heard.volume),
                _ => None,
            })
    };
    assert_eq!(
        [volume("@.D"), volume("@.....D"), volume("@........D")],
        [Some(3), Some(1), None]
    );
}

#[test]
fn a_fall_hurts_and_a_rope_does_not() {
    let mut scene = Scene::new(&["@O", ".."]);
    scene.give(Slot::ACTION_HAND, ObjectKind::Rope);
    let (mut fell, mut climbed) = (scene.play(), scene.play());
    fell.obey(&[Step(Forward)]);
    climbed.act(Action::ClimbDown);
    assert_eq!((fell.party().place, fell.is_hurt()), (below(1, 0), true));
    assert_eq!(
        (climbed.party().place, climbed.is_hurt()),
        (below(1, 0), false)
    );
}

#[test]
fn stairs_lead_down_and_a_step_back_leads_up_again() {
    let mut play = Scene::new(&["@>#", "#<."]).play();
    play.obey(&[Step(Forward)]);
    assert_eq!(
        (play.party().place, play.party().facing),
        (below(1, 0), Direction::East)
    );
    play.obey(&[Step(Back)]);
    assert_eq!(
        (play.party().place, play.party().facing),
        (at(1, 0), Direction::West)
    );
}

#[test]
fn an_object_tumbles_down_stairs() {
    let mut play = Scene::new(&["@>#", "#<."]).hold(ObjectKind::Apple).play();
    assert_eq!(
        play.obey(&[Drop(Spot::FarLeft)]).lying(below(2, 0)),
        [ObjectKind::Apple]
    );
}

#[test]
fn a_teleporter_that_is_aimed_at_itself_spins_the_party_once() {
    let mut play = Scene::new(&["@."]).teleporter(at(1, 0), at(1, 0), 1).play();
    assert_eq!(play.obey(&[Step(Forward)]).party().facing, Direction::South);
}

#[test]
fn an_imaginary_wall_is_silent_and_lets_the_party_through() {
    let (mut real, mut imaginary) = (Scene::new(&["@F"]).play(), Scene::new(&["@I"]).play());
    assert!(real.obey(&[Knock]).heard(Sound::WoodenThud));
    assert!(!imaginary.obey(&[Knock]).heard(Sound::WoodenThud));
    assert_eq!(real.obey(&[Step(Forward)]).party().place, at(0, 0));
    assert_eq!(imaginary.obey(&[Step(Forward)]).party().place, at(1, 0));
}

#[test]
fn a_false_wall_waits_for_the_party_to_leave() {
    let mut scene = Scene::new(&["@.F."]);
    scene
        .sensor(at(1, 0), sensor(3, Set, at(2, 0)))
        .sensor(at(2, 0), sensor(3, Clear, at(2, 0)));
    let mut play = scene.play();
    assert!(play.obey(&[Step(Forward); 2]).wait(5).is_open(at(2, 0)));
    assert!(!play.obey(&[Step(Forward)]).is_open(at(2, 0)));
}

#[test]
fn each_plate_notices_only_its_own_kind_of_visitor() {
    let apple = ObjectKind::Apple.icon().into();
    // The sensor, and whether the party, an apple and a creature press it.
    let plates = [
        (1, 0, [true, true, true]),
        (2, 0, [true, false, true]),
        (3, 0, [true, false, false]),
        (3, 2, [true, false, false]),
        (3, 1, [false, false, false]),
        (4, apple, [false, true, false]),
        (4, apple + 1, [false, false, false]),
        (5, 0, [false, false, false]),
        (7, 0, [false, false, true]),
        (8, apple, [true, false, false]),
        (8, apple + 1, [false, false, false]),
        (9, 34, [true, false, false]),
        (9, 35, [false, false, false]),
    ];
    for (kind, data, expected) in plates {
        let mut scene = plate(kind, data);
        scene.hold(ObjectKind::Apple);
        let by_party = scene.play().obey(&[Step(Forward)]).is_open(PIT);
        let by_apple = scene.play().obey(&[Drop(Spot::FarLeft)]).is_open(PIT);
        let mut play = scene.group(at(2, 0), Species::Trolin, &[50]).play();
        assert!(play.wait_for(100, |play| play.group(at(1, 0)).is_some()));
        assert_eq!(
            [by_party, by_apple, play.is_open(PIT)],
            expected,
            "plate {kind} with {data}"
        );
    }
}

#[test]
fn an_object_holds_a_plate_down_until_it_is_taken() {
    let mut play = plate(1, 0).hold(ObjectKind::Rock).play();
    assert!(
        play.obey(&[Drop(Spot::FarLeft), Step(Forward), Step(Back)])
            .is_open(PIT)
    );
    assert!(!play.obey(&[Take(Spot::FarLeft)]).is_open(PIT));
}

#[test]
fn a_stairs_sensor_notices_the_party_arriving() {
    let mut play = Scene::new(&["@>#", "o<."])
        .sensor(below(1, 0), sensor(5, Set, below(0, 0)))
        .play();
    assert!(play.obey(&[Step(Forward)]).is_open(below(0, 0)));
}

#[test]
fn wall_sensors_answer_to_the_right_object_and_locks_keep_it() {
    use ObjectKind::{Apple, GoldKey};
    // The sensor, what is held, whether it fires, and what is held afterwards.
    let touches = [
        (1, None, true, None),
        (2, None, false, None),
        (2, Some(Apple), true, Some(Apple)),
        (3, Some(Apple), false, Some(Apple)),
        (3, Some(GoldKey), true, Some(GoldKey)),
        (4, Some(Apple), false, Some(Apple)),
        (4, Some(GoldKey), true, None),
        (11, Some(GoldKey), true, None),
        (17, Some(GoldKey), true, None),
    ];
    for (kind, held, fires, kept) in touches {
        let mut scene = wall_with(&[wanting(kind, GoldKey)]);
        held.into_iter().for_each(|held| _ = scene.hold(held));
        let mut play = scene.play();
        play.obey(&[TouchWall]);
        assert_eq!(
            (play.is_open(PIT), play.held()),
            (fires, kept),
            "sensor {kind} with {held:?}"
        );
    }
}

#[test]
fn a_lever_flips_by_rotating_its_sensors() {
    let rotate = LocalEffect {
        action: 1,
        ..Default::default()
    }
    .word();
    let lever = Sensor {
        kind: 1,
        local: true,
        action: rotate,
        ornament: FOUNTAIN,
        ..Sensor::default()
    };
    let mut play = wall_with(&[sensor(1, Toggle, PIT), lever]).play();
    let state = |play: &Play| {
        (
            play.wall_face(at(1, 0), Direction::West)
                .ornament
                .map(|it| it.0),
            play.is_open(PIT),
        )
    };
    assert_eq!(state(play.obey(&[TouchWall])), (Some(7), true));
    assert_eq!(state(play.obey(&[TouchWall])), (Some(35), false));
}

#[test]
fn a_dispenser_gives_and_a_holder_lends() {
    let mut play = wall_with(&[wanting(12, ObjectKind::Dagger)]).play();
    assert_eq!(play.obey(&[TouchWall]).held(), Some(ObjectKind::Dagger));

    let holder = Sensor {
        effect: Hold,
        ..wanting(13, ObjectKind::Torch)
    };
    let mut play = wall_with(&[holder]).hold(ObjectKind::Torch).play();
    assert_eq!(
        (play.obey(&[TouchWall]).held(), play.is_open(PIT)),
        (None, true)
    );
    assert_eq!(
        (play.obey(&[TouchWall]).held(), play.is_open(PIT)),
        (Some(ObjectKind::Torch), false)
    );
}

#[test]
fn a_vanishing_lock_uncovers_the_exchanger_behind_it() {
    let mut scene = wall_with(&[
        wanting(16, ObjectKind::Firestaff),
        wanting(17, ObjectKind::Zokathra),
    ]);
    scene.put(at(1, 0), 0, object(ObjectKind::CompleteFirestaff));
    scene
        .give(Slot::READY_HAND, ObjectKind::Zokathra)
        .hold(ObjectKind::Firestaff);
    let mut play = scene.play();
    assert_eq!(play.obey(&[TouchWall]).held(), Some(ObjectKind::Firestaff));
    let swap = Command::Slot(HERO, Slot::READY_HAND);
    assert_eq!(
        play.obey(&[swap, TouchWall, swap, TouchWall]).held(),
        Some(ObjectKind::CompleteFirestaff)
    );
}

#[test]
fn an_alcove_notices_what_is_put_in_and_taken_out() {
    use ObjectKind::{Apple, Corn};
    for (kind, offered, expected) in [
        (1, Corn, true),
        (2, Apple, true),
        (2, Corn, false),
        (3, Apple, false),
        (3, Corn, true),
    ] {
        let alcove = Sensor {
            effect: Hold,
            ornament: ALCOVE,
            ..wanting(kind, Apple)
        };
        let mut play = wall_with(&[alcove]).hold(offered).play();
        assert_eq!(
            play.obey(&[Drop(Spot::Alcove)]).is_open(PIT),
            expected,
            "sensor {kind} with {offered:?}"
        );
        assert!(!play.obey(&[Take(Spot::Alcove)]).is_open(PIT));
    }
}

#[test]
fn a_gate_waits_for_both_its_inputs() {
    let input = |side| {
        RemoteTarget {
            x: 1,
            y: 1,
            cell: side,
            ..Default::default()
        }
        .word()
    };
    let mut scene = Scene::new(&["@.. o##"]);
    scene.sensor(
        at(1, 1),
        Sensor {
            data: 0b0011_0000,
            ..sensor(5, Hold, PIT)
        },
    );
    scene.sensor(
        at(1, 0),
        Sensor {
            action: input(0),
            ..sensor(3, Set, PIT)
        },
    );
    scene.sensor(
        at(2, 0),
        Sensor {
            action: input(1),
            ..sensor(3, Set, PIT)
        },
    );
    let mut play = scene.play();
    assert!(!play.obey(&[Step(Forward)]).is_open(PIT));
    assert!(play.obey(&[Step(Forward)]).is_open(PIT));
}

#[test]
fn a_counter_fires_on_reaching_nought() {
    let mut play = wall_with(&[sensor(1, Clear, at(1, 1))])
        .sensor(
            at(1, 1),
            Sensor {
                data: 3,
                ..sensor(6, Set, PIT)
            },
        )
        .play();
    assert!(!play.obey(&[TouchWall; 2]).is_open(PIT));
    assert!(play.obey(&[TouchWall]).is_open(PIT));
}

#[test]
fn launchers_fire_new_and_stored_objects_singly_and_in_pairs() {
    use ObjectKind::{Arrow, Bread};
    for (kind, expected) in [
        (7, &[Arrow][..]),
        (9, &[Arrow; 2]),
        (14, &[Bread]),
        (15, &[Bread; 2]),
    ] {
        let action = Launcher {
            energy: 100,
            step_energy: 1,
            ..Default::default()
        }
        .word();
        let mut scene = Scene::new(&["@.## ...#"]);
        scene.sensor(at(1, 0), sensor(3, Set, at(3, 1)));
        scene.sensor(
            at(3, 1),
            Sensor {
                kind,
                data: Arrow.icon().into(),
                action,
                ..Sensor::default()
            },
        );
        (0..3).for_each(|_| _ = scene.put(at(3, 1), WEST_SIDE, object(Bread)));
        assert_eq!(
            scene.play().obey(&[Step(Forward)]).wait(10).lying(at(0, 1)),
            expected
        );
    }
}

#[test]
fn a_generator_rests_between_groups() {
    let action = Generator {
        health: 1,
        rest: 50,
        ..Default::default()
    }
    .word();
    let mut scene = Scene::new(&["@#."]);
    scene
        .allow(0, Species::Screamer)
        .sensor(at(1, 0), sensor(1, Set, at(2, 0)));
    scene.sensor(
        at(2, 0),
        Sensor {
            kind: 6,
            data: Species::Screamer as u16,
            delay: 3,
            action,
            ..Sensor::default()
        },
    );
    let mut play = scene.play();
    let groups = |play: &Play| {
        play.to_save()
            .dungeon
            .records
            .groups
            .iter()
            .filter(|it| !it.is_free())
            .count()
    };
    assert_eq!(groups(play.obey(&[TouchWall; 3])), 1);
    assert_eq!(play.group(at(2, 0)).unwrap().count, 3);
    // The second has to wait outside the dungeon for the square.
    assert_eq!(groups(play.wait(50).obey(&[TouchWall])), 2);
}

#[test]
fn a_text_on_the_floor_is_told_on_arrival_but_not_on_turning() {
    let mut play = Scene::new(&["@."]).text(at(1, 0), "WELCOME", true).play();
    play.obey(&[Step(Forward), Turn(Side::Left)]);
    let text = play.texts().next().unwrap();
    assert_eq!(play.effects, [Effect::Message(Message::Text(text))]);
}

#[test]
fn a_signal_shows_an_inscription() {
    let mut play = wall_with(&[sensor(1, Toggle, at(1, 1))])
        .text(at(1, 1), "LOOK", false)
        .play();
    let words = |play: &Play| {
        play.wall_face(at(1, 1), Direction::West)
            .text
            .map(|id| play.text(id).unwrap().message())
    };
    assert_eq!(words(&play), None);
    assert_eq!(words(play.obey(&[TouchWall])).as_deref(), Some("LOOK"));
}

#[test]
fn a_rewarding_button_teaches_the_leader_once() {
    let action = LocalEffect {
        action: 10,
        ..Default::default()
    }
    .word();
    let mut play = wall_with(&[Sensor {
        kind: 1,
        local: true,
        once: true,
        action,
        ..Sensor::default()
    }])
    .play();
    // Early in a game and out of a fight, the 300 points are halved.
    assert_eq!(
        play.obey(&[TouchWall; 2]).to_save().champions[0].skills[8].experience,
        150
    );
}
