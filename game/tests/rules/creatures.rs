//! What creatures do, and what is done to them.

use torchlit_formats::dungeon::SensorEffect::Set;
use torchlit_game::Command::*;
use torchlit_game::Step::Forward;
use torchlit_game::{Action, ObjectKind, Rules, Rune, Side, Slot, Sound, Species};

use crate::scene::*;

#[test]
fn every_creature_but_the_grey_lord_does_the_party_harm() {
    for rules in [Rules::DOS, Rules::CSBWIN] {
        for species in Species::ALL {
            let mut scene = Scene::new(&["@."]);
            scene.rules = rules;
            let mut play = scene
                .give(Slot::READY_HAND, ObjectKind::Torch)
                .group(at(1, 0), species, &[100])
                .play();
            let harms = play.wait_for(600, |play| {
                play.is_hurt() || play.in_slot(Slot::READY_HAND).is_none()
            });
            // Only the DOS game makes the Grey Lord a pacifist.
            assert_eq!(
                harms,
                species != Species::GreyLord || rules == Rules::CSBWIN,
                "{species:?}"
            );
        }
    }
}

#[test]
fn every_creature_but_the_three_lords_can_be_killed_and_leaves_its_remains() {
    for species in Species::ALL {
        let mut scene = Scene::new(&["@."]);
        scene
            .master()
            .give(Slot::ACTION_HAND, ObjectKind::VorpalBlade)
            .group(at(1, 0), species, &[1]);
        scene.save.party.frozen_life = 200;
        let mut play = scene.play();
        let dies = (0..8)
            .any(|_| !play.hero().is_alive() || play.act(Action::Jab).group(at(1, 0)).is_none());
        let is_lord =
            [Species::LordChaos, Species::LordOrder, Species::GreyLord].contains(&species);
        assert_eq!(dies && play.hero().is_alive(), !is_lord, "{species:?}");
        assert_eq!(
            play.lying(at(1, 0)).first().copied(),
            species.drops().next(),
            "{species:?}"
        );
    }
}

#[test]
fn a_giggler_gives_back_what_it_stole_when_it_dies() {
    let mut scene = Scene::new(&["@."]);
    scene
        .master()
        .give(Slot::READY_HAND, ObjectKind::Chest)
        .group(at(1, 0), Species::Giggler, &[1]);
    let mut play = scene.play();
    assert!(play.wait_for(600, |play| play.in_slot(Slot::READY_HAND).is_none()));
    assert!((0..20).any(|_| play.act(Action::Kick).group(at(1, 0)).is_none()));
    assert_eq!(play.lying(at(1, 0)), [ObjectKind::Chest]);
}

#[test]
fn creatures_keep_out_of_pits_unless_they_fly_and_behind_doors_unless_they_are_ghosts() {
    let crosses = |drawing, species| {
        let mut play = Scene::new(&[drawing, "...."])
            .group(at(3, 0), species, &[100])
            .play();
        play.wait_for(2000, |play| play.group(at(1, 0)).is_some())
    };
    assert_eq!(
        [
            crosses("@.O.", Species::Mummy),
            crosses("@.O.", Species::GiantWasp)
        ],
        [false, true]
    );
    assert_eq!(
        [
            crosses("@.D.", Species::Mummy),
            crosses("@.D.", Species::Ghost)
        ],
        [false, true]
    );
}

#[test]
fn a_group_that_falls_where_it_cannot_live_dies() {
    for can_live in [true, false] {
        let mut scene = Scene::new(&["@#o", "###"]);
        *scene.square(below(2, 0)) =
            torchlit_formats::dungeon::Square::Corridor { ornament: false };
        scene.sensor(at(1, 0), sensor(1, Set, at(2, 0))).group(
            at(2, 0),
            Species::Screamer,
            &[100, 100],
        );
        if can_live {
            scene.allow(1, Species::Screamer);
        }
        let mut play = scene.play();
        play.obey(&[TouchWall]);
        assert_eq!(
            (
                play.group(below(2, 0)).is_some(),
                play.lying(below(2, 0)).is_empty()
            ),
            (can_live, can_live)
        );
    }
}

#[test]
fn falling_on_creatures_kills_them() {
    let mut play = Scene::new(&["@O", "#."])
        .group(below(1, 0), Species::Trolin, &[500])
        .play();
    assert_eq!(
        play.obey(&[Step(Forward)]).lying(below(1, 0)),
        [ObjectKind::Club]
    );
}

#[test]
fn a_teleporter_that_opens_takes_the_group_on_it() {
    let mut scene = Scene::new(&["@#.#."]);
    scene
        .teleporter(at(2, 0), at(4, 0), 1)
        .group(at(2, 0), Species::Mummy, &[9, 9]);
    let mut play = scene.sensor(at(1, 0), sensor(1, Set, at(2, 0))).play();
    assert_eq!(
        play.obey(&[TouchWall])
            .group(at(4, 0))
            .map(|group| group.count),
        Some(2)
    );
}

#[test]
fn frozen_creatures_do_nothing_until_the_box_runs_out() {
    let mut scene = Scene::new(&["@."]);
    let mut play = scene
        .give(Slot::ACTION_HAND, ObjectKind::GreenMagicalBox)
        .group(at(1, 0), Species::Oitu, &[99])
        .play();
    assert!(!play.act(Action::FreezeLife).wait(120).is_hurt());
    assert!(play.wait(100).is_hurt() && play.in_slot(Slot::ACTION_HAND).is_none());
}

#[test]
fn a_war_cry_makes_a_timid_creature_run() {
    let mut play = Scene::new(&["@....."])
        .master()
        .group(at(1, 0), Species::Giggler, &[99])
        .play();
    assert!(
        play.act(Action::WarCry)
            .wait_for(20, |play| play.group(at(4, 0)).is_some())
    );
}

#[test]
fn a_fireball_feeds_a_black_flame_and_a_dagger_sticks_in_a_mummy() {
    let group = |play: &Play| play.to_save().dungeon.records.groups[0].thing;
    let mut play = Scene::new(&["@.."])
        .master()
        .group(at(2, 0), Species::BlackFlame, &[100])
        .play();
    assert!(group(play.cast(Rune::Mon, &[Rune::Ful, Rune::Ir]).wait(8)).health[0] > 100);

    let mut play = Scene::new(&["@."])
        .hold(ObjectKind::Dagger)
        .group(at(1, 0), Species::Mummy, &[900])
        .play();
    assert!(
        group(play.obey(&[Throw(Side::Left)]).wait(5))
            .possessions
            .thing()
            .is_some()
    );
}

#[test]
fn lord_chaos_hops_out_of_a_sealed_cell() {
    let mut play = Scene::new(&["@#.#."])
        .group(at(2, 0), Species::LordChaos, &[100])
        .play();
    assert!(play.wait_for(500, |play| play.group(at(4, 0)).is_some()
        && play.heard(Sound::Buzz)));
}
