//! Runes, spells and light.

use torchlit_game::Command::{self, *};
use torchlit_game::Rune::*;
use torchlit_game::Step::Forward;
use torchlit_game::{Class, DoorState, Effect, Message, ObjectKind, Slot, Species, Spell, Square};

use crate::scene::*;

#[test]
fn runes_cost_more_at_a_higher_power_and_nonsense_is_refused() {
    let mut play = Scene::new(&["@"]).play();
    play.cast(Mon, &[Ful, Gor]);
    assert_eq!(play.hero().mana.current, 800 - 6 - 17 - 31);
    assert!(
        play.was_told(Message::MeaninglessSpell(HERO)) && play.hero().runes.entered().is_empty()
    );
}

#[test]
fn a_novice_needs_practice_with_a_great_spell() {
    let mut play = Scene::new(&["@.."]).play();
    assert!(
        play.cast(Mon, &[Ful, Ir])
            .was_told(Message::NeedsPractice(HERO, Class::Wizard))
    );
}

#[test]
fn a_master_casts_every_spell_and_all_that_lasts_wears_off() {
    for spell in Spell::ALL {
        let mut play = Scene::new(&["@......."])
            .master()
            .give(Slot::ACTION_HAND, ObjectKind::EmptyFlask)
            .play();
        let charms = play.party().charms.clone();
        play.cast(Um, spell.runes());
        assert!(
            play.effects
                .contains(&Effect::SpellCast { power: Um, spell }),
            "{spell:?}"
        );
        let made_something = play.party().charms != charms
            || play.in_slot(Slot::ACTION_HAND) != Some(ObjectKind::EmptyFlask)
            || play.in_slot(Slot::READY_HAND).is_some()
            || play.contents(at(0, 0)).count() == 1;
        assert!(made_something, "{spell:?}");
        assert_eq!(play.wait(13_000).party().charms, charms, "{spell:?}");
    }
}

#[test]
fn a_potion_needs_a_flask_and_the_runes_are_kept() {
    let mut play = Scene::new(&["@"])
        .master()
        .hold(ObjectKind::EmptyFlask)
        .play();
    assert!(play.cast(Lo, &[Vi]).was_told(Message::NeedsFlask(HERO)));
    play.obey(&[Command::Slot(HERO, Slot::READY_HAND), Cast]);
    assert_eq!(play.in_slot(Slot::READY_HAND), Some(ObjectKind::ViPotion));
}

#[test]
fn a_torch_lights_the_way_until_it_burns_out() {
    let mut play = Scene::new(&["@"]).hold(ObjectKind::Torch).play();
    assert_eq!(play.party().darkness, 5);
    assert_eq!(
        play.obey(&[Command::Slot(HERO, Slot::READY_HAND)])
            .party()
            .darkness,
        0
    );
    assert_eq!(play.wait(7 * 512).party().darkness, 2);
    assert_eq!(play.wait(8 * 512).party().darkness, 5);
}

#[test]
fn one_spell_opens_a_door_and_another_burns_it() {
    let door = |runes| {
        Scene::new(&["@..D"])
            .master()
            .play()
            .cast(Mon, runes)
            .wait(20)
            .square(at(3, 0))
    };
    assert!(matches!(
        door(&[Zo]),
        Square::Door {
            state: DoorState::Open,
            ..
        }
    ));
    assert!(matches!(
        door(&[Ful, Ir]),
        Square::Door {
            state: DoorState::Destroyed,
            ..
        }
    ));
}

#[test]
fn only_one_spell_harms_a_ghost() {
    let survives = |runes| {
        let mut play = Scene::new(&["@.#"])
            .master()
            .group(at(1, 0), Species::Ghost, &[100])
            .play();
        play.cast(Mon, runes).wait(8).group(at(1, 0)).is_some()
    };
    assert_eq!([survives(&[Des, Ven]), survives(&[Des, Ew])], [true, false]);
}

#[test]
fn footprints_show_where_the_party_walked_after_the_spell() {
    let mut play = Scene::new(&["@..."]).master().play();
    play.obey(&[Step(Forward)])
        .cast(Lo, &[Ya, Bro, Ros])
        .obey(&[Step(Forward)]);
    assert_eq!(
        [1, 2, 3].map(|x| play.floor_look(at(x, 0)).footprints),
        [false, true, false]
    );
}
