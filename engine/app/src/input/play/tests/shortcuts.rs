use torchlit_game::Command::{self, *};
use torchlit_game::{ObjectKind, Side, Slot, Spot, Step};
use torchlit_screen::frame::Rect;
use torchlit_screen::interface::hotspots::Deed;
use torchlit_screen::view::{Ahead, Targets};

use super::rig::{FIRST, Rig, SECOND, TICK};
use crate::input::Button::*;
use crate::input::Layer;
use crate::input::play::{Situation, aims, cursor};

#[test]
fn any_action_is_three_presses_and_its_repeat_is_one() {
    let mut rig = Rig::party();
    rig.tap(&[West, Left, South]);
    assert_eq!(rig.taken(), [ActionMenu(FIRST), Action(1)]);
    rig.wait(30 * TICK);

    // The second press has to wait for the icons to come back. The dagger is not thrown.
    rig.tap(&[RightTrigger, RightTrigger, RightTrigger]);
    rig.wait(3 * TICK);
    assert_eq!(
        rig.taken(),
        [ActionMenu(SECOND), Action(1), ActionMenu(FIRST), Action(1)]
    );
    assert_eq!(
        rig.kind_in(SECOND, Slot::ACTION_HAND),
        Some(ObjectKind::Dagger)
    );
}

#[test]
fn another_champions_open_menu_costs_no_extra_press() {
    let mut rig = Rig::party();
    rig.obey(&[ActionMenu(SECOND)]);
    rig.tap(&[West, Left, North]);
    rig.wait(2 * TICK);
    assert_eq!(rig.taken(), [Pass, ActionMenu(FIRST), Action(0)]);
}

#[test]
fn four_runes_by_any_champion_are_six_presses_and_again_is_two() {
    let mut rig = Rig::party();
    let spell = [Rune(0), Rune(0), Rune(0), Rune(1), Cast];
    let mana = rig.game.party()[SECOND].mana.current;
    rig.tap(&[LeftTrigger, Up, Left, Left, Left]);
    rig.hold(Up, 420);
    assert_eq!(
        (rig.presses, rig.taken()),
        (6, [&[Caster(SECOND)][..], &spell].concat())
    );

    rig.obey(&[Caster(FIRST)]);
    rig.tap(&[LeftTrigger]);
    rig.hold(Up, 420);
    assert_eq!(
        (rig.presses, rig.taken()),
        (8, [&[Caster(SECOND)][..], &spell].concat())
    );
    assert_eq!(rig.game.party()[SECOND].mana.current, mana - 2 * 9);
    assert_eq!(rig.layer(), Layer::Dungeon);
}

#[test]
fn a_spell_that_cannot_be_paid_for_is_not_cast_short() {
    let mut rig = Rig::party();
    rig.keys("C 2 1 4 4 Space");
    while rig.taken().last() == Some(&Cast) {
        rig.keys("T");
    }
    assert!(rig.game.party()[SECOND].runes.entered().len() < 3);
    assert_eq!(rig.guide().hints[0].text, "NOT ENOUGH MANA");
}

#[test]
fn the_keyboard_alone_recruits_and_names_a_champion() {
    let mut rig = Rig::alone();
    rig.keys("W W Q Space Right Enter W A S X Backspace Enter O F Space M E Enter");
    let champion = &rig.game.party()[FIRST];
    assert_eq!(
        (champion.name.as_str(), champion.title.as_str()),
        ("WAS", "OF ME")
    );
    assert_eq!((rig.layer(), rig.requests), (Layer::Dungeon, vec![]));
}

#[test]
fn the_held_object_is_stowed_or_equipped_by_the_clicks_of_a_mouse() {
    let mut rig = Rig::party();
    let first_in_pack = Slot::backpack().next().unwrap();
    rig.obey(&[Command::Slot(FIRST, Slot::ACTION_HAND)]);
    rig.tap(&[East, West]);
    assert_eq!(rig.taken(), [Command::Slot(FIRST, Slot::ACTION_HAND)]);
    rig.obey(&[Command::Slot(FIRST, Slot::ACTION_HAND)]);
    rig.tap(&[East, North]);
    assert_eq!(
        rig.taken(),
        [
            OpenInventory(FIRST),
            Command::Slot(FIRST, first_in_pack),
            CloseInventory
        ]
    );
    assert_eq!(rig.kind_in(FIRST, first_in_pack), Some(ObjectKind::Axe));
}

#[test]
fn the_use_button_drops_and_takes_where_the_mark_is() {
    let mut rig = Rig::party();
    rig.obey(&[Command::Slot(FIRST, Slot::ACTION_HAND)]);
    rig.tap(&[East, Select, South]);
    rig.obey(&[Command::Slot(SECOND, Slot::ACTION_HAND)]);
    rig.tap(&[South, East]);
    assert_eq!(
        rig.guide().mark,
        rig.view.targets().piles[Spot::NearRight as usize].map(|pile| pile.area)
    );
    rig.tap(&[South, East, RightTrigger]);
    let (left, right) = (Spot::NearLeft, Spot::NearRight);
    assert_eq!(
        rig.taken(),
        [Drop(right), Drop(left), Take(right), Throw(Side::Right)]
    );
}

#[test]
fn a_hidden_switch_and_a_false_wall_look_like_any_wall_but_answer() {
    let mut rig = Rig::party();
    rig.tap(&[LeftShoulder]);
    let area = Rect::new(100, 70, 20, 20);
    let wall = |ornament: Option<u8>, imaginary| Targets {
        ahead: Ahead::Wall {
            ornament,
            imaginary,
        },
        ornament: ornament.and(Some(area)),
        ..Targets::default()
    };
    for is_carrying in [false, true] {
        if is_carrying {
            rig.obey(&[Command::Slot(FIRST, Slot::ACTION_HAND)]);
        }
        let guide = |targets| rig.input.guide(&rig.game, &targets);
        let bare = guide(wall(None, false));
        assert_eq!(bare.mark, None);
        assert_eq!(guide(wall(None, true)), bare);
        for hidden_switch in [7, 14, 49, 50, 54, 55] {
            let targets = wall(Some(hidden_switch), false);
            assert_eq!(guide(targets), bare);
            assert_eq!(
                aims::aims(&rig.game, &targets)[0].deed,
                Deed::Command(TouchWall)
            );
        }
        let lever = 44;
        assert_eq!(guide(wall(Some(lever), false)).mark, Some(area));
    }
}

#[test]
fn the_focus_can_reach_everything_from_anywhere() {
    let mirror = [Step(Step::Back), Turn(Side::Right), TouchWall];
    let scenes: [&[Command]; 6] = [
        &[Command::Slot(FIRST, Slot::ACTION_HAND)],
        &[Turn(Side::Left), ActionMenu(FIRST)],
        &[Caster(SECOND), OpenInventory(SECOND)],
        &[FormationPick(0)],
        &mirror,
        &[&mirror[..], &[Reincarnate]].concat(),
    ];
    for situation in scenes {
        let mut rig = Rig::party();
        rig.obey(situation);
        if rig.game.panels().inventory.is_none() {
            rig.tap(&[Select]);
        }
        let layer = rig.layer();
        let stops = cursor::stops(
            Situation {
                game: &rig.game,
                targets: rig.view.targets(),
            },
            layer,
        );
        let first = stops[0];
        for stop in stops {
            for (from, to) in [(first, stop), (stop, first)] {
                rig.input
                    .play
                    .cursor
                    .put(&rig.game, layer, from.area.centre());
                assert!(
                    rig.way_to(to.deed).is_some(),
                    "{from:?} to {to:?} after {situation:?}"
                );
            }
        }
    }
}
