//! Recruiting, carrying, eating, sleeping, acting and dying.

use torchlit_formats::dungeon::{Sensor, Thing};
use torchlit_game::Command::{self, *};
use torchlit_game::Step::Forward;
use torchlit_game::{
    Action, ActionResult, Class, Game, Message, ObjectKind, Rules, Showing, Side, Slot, Species,
    Spot, Statistic,
};

use crate::scene::*;

fn hall() -> Play {
    let mut scene = Scene::new(&["@#"]);
    scene
        .mirror(at(0, 0), "ADA")
        .put(at(1, 0), WEST_SIDE, object(ObjectKind::Sword));
    Play::new(Game::new(&scene.save.dungeon, Rules::DOS, 1).unwrap())
}

#[test]
fn a_resurrected_champion_keeps_their_skills_and_empties_the_mirror() {
    let mut play = hall();
    play.obey(&[TouchWall, Resurrect, TouchWall]);
    assert_eq!(
        (play.party().champions.len(), play.hero().name.as_str()),
        (1, "ADA")
    );
    assert_eq!(play.abilities(HERO).rank(Class::Ninja), 4);
    assert_eq!(
        (play.in_slot(Slot::ACTION_HAND), play.lying(at(1, 0))),
        (Some(ObjectKind::Sword), vec![])
    );
    assert!(play.was_told(Message::Resurrected(HERO)));
}

#[test]
fn reincarnation_stops_the_clock_and_trades_skills_for_twelve_points() {
    let mut play = hall();
    let before = play.obey(&[TouchWall]).now();
    play.obey(&[Reincarnate, NameOk, NameKey(b'b'), NameKey(b'O')]);
    assert_eq!(play.now(), before);
    play.obey(&[NameOk]);
    let points: u32 = Statistic::ALL
        .map(|it| u32::from(play.hero().rating(it).maximum))
        .iter()
        .sum();
    assert_eq!((play.hero().name.as_str(), points), ("BO", 7 * 40 + 12));
    assert_eq!(play.abilities(HERO).rank(Class::Ninja), 1);
}

#[test]
fn a_candidate_who_is_turned_down_or_saved_over_stays_in_the_mirror() {
    let mut play = hall();
    play.obey(&[TouchWall, Command::Slot(HERO, Slot::ACTION_HAND)]);
    let saved = Play::new(Game::load(&play.to_save(), Rules::DOS).unwrap());
    play.obey(&[Command::Slot(HERO, Slot::READY_HAND), CancelMirror]);
    for play in [play, saved] {
        assert_eq!(
            (
                play.party().champions.len(),
                play.party().leader,
                play.held()
            ),
            (0, None, None)
        );
        assert_eq!(play.lying(at(1, 0)), [ObjectKind::Sword]);
    }
}

#[test]
fn a_slot_takes_only_what_fits_and_equipment_works_while_worn() {
    let mut play = Scene::new(&["@"]).hold(ObjectKind::Dexhelm).play();
    let dexterity = |play: &Play| play.hero().rating(Statistic::Dexterity).current;
    play.obey(&[OpenInventory(HERO), Command::Slot(HERO, Slot::FEET)]);
    assert_eq!(play.held(), Some(ObjectKind::Dexhelm));
    assert_eq!(dexterity(play.obey(&[Command::Slot(HERO, Slot::HEAD)])), 70);
    assert_eq!(dexterity(play.obey(&[Command::Slot(HERO, Slot::HEAD)])), 60);
}

#[test]
fn a_chest_closes_its_gaps_when_the_eye_is_pressed() {
    let mut play = Scene::new(&["@"])
        .give(Slot::ACTION_HAND, ObjectKind::Chest)
        .hold(ObjectKind::Apple)
        .play();
    let place = |play: &Play| {
        play.panels()
            .chest
            .unwrap()
            .slots
            .iter()
            .position(Option::is_some)
    };
    let load = play.hero().load;
    assert_eq!(
        place(play.obey(&[OpenInventory(HERO), ChestSlot(HERO, 5)])),
        Some(5)
    );
    assert_eq!(place(play.obey(&[Look, Release])), Some(0));
    assert_eq!(play.hero().load, load);
}

#[test]
fn food_is_eaten_and_a_waterskin_is_drunk_and_refilled() {
    let mut scene = Scene::new(&["@#"]);
    scene.sensor(
        at(1, 0),
        Sensor {
            ornament: FOUNTAIN,
            ..Sensor::default()
        },
    );
    let mut play = scene
        .give(Slot::READY_HAND, ObjectKind::Waterskin)
        .hold(ObjectKind::Cheese)
        .play();
    play.obey(&[
        OpenInventory(HERO),
        Consume,
        Command::Slot(HERO, Slot::READY_HAND),
        Consume,
        CloseInventory,
    ]);
    let charges = |play: &Play| play.object(play.party().hand.unwrap()).charges;
    assert_eq!(
        (play.hero().food, play.hero().water, charges(&play)),
        (1820, 1800, 2)
    );
    assert_eq!(charges(play.obey(&[UseFountain])), 3);
}

#[test]
fn every_potion_that_can_be_drunk_has_its_effect() {
    use ObjectKind::*;
    let rating = |statistic| move |play: &Play| i32::from(play.hero().rating(statistic).current);
    // At a power of 200 the boost is 16, and the share of a reserve is a half.
    type Measure<'a> = &'a dyn Fn(&Play) -> i32;
    let potions: [(_, Measure, _); 10] = [
        (RosPotion, &rating(Statistic::Dexterity), 76),
        (KuPotion, &rating(Statistic::Strength), 70),
        (DanePotion, &rating(Statistic::Wisdom), 76),
        (NetaPotion, &rating(Statistic::Vitality), 76),
        (BroPotion, &|play| play.hero().is_poisoned().into(), 0),
        (MaPotion, &|play| play.hero().stamina.current, 1100),
        (YaPotion, &|play| play.hero().shield, 24),
        (EePotion, &|play| play.hero().mana.current, 124),
        (
            ViPotion,
            &|play| {
                play.hero().health.current + 1000 * i32::from(play.hero().is_wounded(Slot::LEGS))
            },
            550,
        ),
        (WaterFlask, &|play| play.hero().water, 2048),
    ];
    for (potion, measure, expected) in potions {
        let mut scene = Scene::new(&["@"]);
        let hero = scene.hero();
        (hero.health.current, hero.stamina.current, hero.mana.current) = (100, 100, 100);
        (hero.wounds, hero.poison_events) = (1 << Slot::LEGS.index(), 1);
        let mut play = scene.hold(potion).play();
        play.obey(&[OpenInventory(HERO), Consume]);
        assert_eq!(
            (measure(&play), play.held()),
            (expected, Some(EmptyFlask)),
            "{potion:?}"
        );
    }
}

#[test]
fn sleep_heals_faster_and_a_blow_ends_it() {
    let mut scene = Scene::new(&["@.."]);
    scene.hero().health.current = 100;
    let awake = scene.play().wait(513).hero().health.current;
    let asleep = scene.play().obey(&[Sleep]).wait(512).hero().health.current;
    assert!(asleep - 100 > 4 * (awake - 100) && awake > 100);
    let mut play = scene.group(at(2, 0), Species::Mummy, &[50]).play();
    assert!(
        play.obey(&[Sleep])
            .wait_for(200, |play| !play.party().asleep)
    );
}

#[test]
fn freezing_stops_the_clock_and_every_other_command() {
    let mut play = Scene::new(&["@."]).play();
    let before = play.game.clone();
    play.obey(&[Freeze, Step(Forward)])
        .wait(10)
        .game
        .obey(Unfreeze);
    play.game.effects().for_each(drop);
    assert!(play.game == before);
}

#[test]
fn steps_wait_for_the_slowest_and_for_a_thrown_missile() {
    let pause = |load| {
        let mut scene = Scene::new(&["@.."]);
        scene.hero().load = load;
        let mut play = scene.play();
        play.game.obey(Step(Forward));
        (1..).find(|_| !play.wait(1).must_wait(Forward))
    };
    // A strength of 60 carries 58 kg.
    assert_eq!(
        [pause(0), pause(400), pause(580)],
        [Some(2), Some(3), Some(4)]
    );
    let mut play = Scene::new(&["@.."]).hold(ObjectKind::Rock).play();
    play.obey(&[Throw(Side::Left)]);
    assert!(play.must_wait(Forward) && !play.must_wait(torchlit_game::Step::Back));
}

#[test]
fn the_back_row_cannot_reach() {
    let mut play = Scene::new(&["@."])
        .join()
        .group(at(1, 0), Species::Screamer, &[500])
        .play();
    play.obey(&[FormationPick(0), FormationDrop(2)])
        .act(Action::Punch);
    assert_eq!(
        *play.action_area().showing(),
        Showing::Result(ActionResult::CannotReach)
    );
}

#[test]
fn a_bow_shoots_and_reloads_from_the_quiver() {
    let mut scene = Scene::new(&["@..."]);
    scene
        .give(Slot::ACTION_HAND, ObjectKind::Bow)
        .give(Slot::QUIVER[1], ObjectKind::Arrow);
    let mut play = scene.play();
    assert_eq!(
        *play.act(Action::Shoot).action_area().showing(),
        Showing::Result(ActionResult::NeedsAmmunition)
    );
    assert_eq!(
        play.act(Action::Shoot).wait(20).lying(at(3, 0)),
        [ObjectKind::Arrow]
    );
}

#[test]
fn every_action_that_an_object_offers_can_be_done() {
    let mut done = std::collections::BTreeSet::new();
    for kind in ObjectKind::ALL
        .into_iter()
        .filter(|kind| kind.has_actions())
        .map(Some)
        .chain([None])
    {
        let mut scene = Scene::new(&["@.."]);
        scene.master().group(at(1, 0), Species::Screamer, &[9000]);
        kind.into_iter()
            .for_each(|kind| _ = scene.give(Slot::ACTION_HAND, kind));
        for action in scene.play().actions_of(HERO) {
            let mut play = scene.play();
            play.act(action);
            assert_eq!(play.to_save().champions[0].action, action as u8, "{kind:?}");
            done.insert(action);
        }
    }
    let missing: Vec<_> = Action::ALL
        .into_iter()
        .filter(|action| !done.contains(action))
        .collect();
    // The original has these in its table, but on no object.
    use torchlit_game::Action::{DeepStab, Hack, Spit, Unused0, Unused3, Unused26};
    assert_eq!(missing, [Unused0, Unused3, DeepStab, Hack, Unused26, Spit]);
}

#[test]
fn bones_on_an_altar_bring_their_owner_back_a_little_weaker() {
    for rules in [Rules::DOS, Rules::CSBWIN] {
        let mut scene = Scene::new(&["@O#", "..#"]);
        scene.rules = rules;
        scene.join().put(
            below(2, 0),
            WEST_SIDE,
            Thing::Sensor(Sensor {
                ornament: ALTAR,
                ..Sensor::default()
            }),
        );
        scene
            .give(Slot::HEAD, ObjectKind::Helmet)
            .hero()
            .health
            .current = 1;
        let mut play = scene.play();
        play.obey(&[Step(Forward)]).wait(1);
        assert_eq!(
            play.lying(below(1, 0)),
            [ObjectKind::Helmet, ObjectKind::ChampionBones]
        );
        assert_eq!(
            (play.hero().is_alive(), play.party().leader),
            (false, Some(SECOND))
        );
        play.obey(&[Take(Spot::NearLeft), Drop(Spot::Alcove)])
            .wait(8);
        assert_eq!(
            (play.hero().health.current, play.hero().health.maximum),
            (442, 885)
        );
        assert_eq!(play.lying(below(2, 0)), []);
    }
}
