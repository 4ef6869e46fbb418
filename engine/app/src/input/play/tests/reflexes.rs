//! A press that is made without thinking costs nothing.

use torchlit_game::Command::{self, *};
use torchlit_game::{Side, Slot, Step};

use super::rig::{FIRST, Rig, SECOND, TICK};
use crate::input::Button::{self, *};
use crate::input::{Control, Layer, MouseButton, Request};

/// How the scene is set, and the buttons and the keys that then lead to a layer. The first of each
/// is the one that opens it.
type State = (Layer, &'static [Command], &'static [Button], &'static str);

const CARRYING: &[Command] = &[Command::Slot(FIRST, Slot::ACTION_HAND)];
const AT_MIRROR: [Command; 4] = [Step(Step::Back), Turn(Side::Right), TouchWall, Reincarnate];
const PREPARED: &[Command] = &[Caster(SECOND), Rune(0), Rune(3)];

const STATES: [State; 18] = [
    (Layer::Dungeon, PREPARED, &[], ""),
    (Layer::Carrying, CARRYING, &[], ""),
    (Layer::Hand, CARRYING, &[East], "H"),
    (Layer::Fighters, &[], &[West], "R"),
    (Layer::Actions, &[], &[West, Left], "R 1"),
    (
        Layer::Actions,
        &[ActionMenu(FIRST), Action(0)],
        &[West, Left],
        "R 1",
    ),
    (Layer::Casters, PREPARED, &[LeftTrigger], "C"),
    (Layer::Runes, &[], &[LeftTrigger, Up], "C 2"),
    (Layer::Runes, PREPARED, &[LeftTrigger, Up], "C 2"),
    (Layer::Focus, &[], &[Select], "G"),
    (Layer::Focus, CARRYING, &[Select], "G"),
    (Layer::Inventory, &[], &[North], "I"),
    (Layer::Inventory, CARRYING, &[North], "I"),
    (Layer::Inventory, &[], &[North, RightShoulder], "2"),
    (Layer::Inventory, AT_MIRROR.split_at(2).0, &[South], "Space"),
    (Layer::Renaming, &AT_MIRROR, &[], ""),
    (Layer::Asleep, &[OpenInventory(FIRST), Sleep], &[], ""),
    (Layer::Frozen, &[Freeze], &[], ""),
];

/// These only put away what was opened.
const CLOSINGS: [Command; 5] = [Pass, CloseInventory, CancelMirror, Wake, Unfreeze];

/// Gives the layer that the reflex leads to, and what it asked of the program.
#[track_caller]
fn reflex(
    rig: Rig,
    state: State,
    enter: impl Fn(&mut Rig),
    press: impl Fn(&mut Rig),
) -> (Layer, Vec<Request>) {
    let (mut rig, (layer, scene, ..)) = (rig, state);
    rig.obey(scene);
    rig.tick_ends = None;
    enter(&mut rig);
    assert_eq!(rig.layer(), layer, "{state:?}");
    rig.taken();
    let mut expected = rig.game.clone();
    press(&mut rig);
    rig.wait(1000);
    for command in rig.taken() {
        assert!(CLOSINGS.contains(&command), "{command:?} after {state:?}");
        expected.obey(command);
    }
    assert!(expected == rig.game, "{state:?}");
    (rig.layer(), rig.requests)
}

fn is_closed(layer: Layer) -> bool {
    matches!(layer, Layer::Dungeon | Layer::Carrying)
}

#[test]
fn every_state_of_play_is_tried() {
    for &layer in Control::Menu
        .layers()
        .iter()
        .filter(|&&it| it != Layer::Menu)
    {
        assert!(STATES.iter().any(|state| state.0 == layer), "{layer:?}");
    }
}

#[test]
fn menu_and_b_and_the_opening_button_never_change_the_game() {
    for is_retro in [false, true] {
        for state @ (layer, _, buttons, _) in STATES {
            let way = Vec::from_iter(buttons.iter().flat_map(|&button| match button {
                LeftTrigger if is_retro => vec![West, LeftShoulder],
                _ => vec![button],
            }));
            let opener = way.iter().find(|&&it| it == LeftShoulder).or(way.first());
            // A press that lasts is a reflex too.
            for milliseconds in [20, 600] {
                let press = |button| {
                    let rig = if is_retro {
                        Rig::party().retro()
                    } else {
                        Rig::party()
                    };
                    reflex(
                        rig,
                        state,
                        |rig| rig.tap(&way),
                        |rig| rig.hold(button, milliseconds),
                    )
                };
                assert_eq!(press(Start).1, [Request::Menu], "{state:?}");
                let after = press(East).0;
                let stays = matches!(layer, Layer::Carrying | Layer::Renaming);
                assert!(stays || is_closed(after), "B in {state:?}");
                assert!(opener.is_none_or(|&it| is_closed(press(it).0)), "{state:?}");
            }
        }
    }
}

#[test]
fn nor_do_the_same_keys() {
    for state @ (layer, _, _, keys) in STATES {
        let enter = |rig: &mut Rig| keys.split_whitespace().for_each(|key| rig.keys(key));
        let press = |key| reflex(Rig::party(), state, enter, |rig| rig.keys(key));
        assert_eq!(press("F10").1, [Request::Menu], "{state:?}");
        match press("Escape") {
            (after, requests) if keys.is_empty() && layer != Layer::Frozen => {
                assert_eq!((after, requests), (layer, vec![Request::Menu]));
            }
            (after, requests) => assert!(is_closed(after) && requests.is_empty(), "{state:?}"),
        }
        let opener = keys.split_whitespace().next();
        assert!(opener.is_none_or(|it| is_closed(press(it).0)), "{state:?}");
    }
}

#[test]
fn backing_out_of_an_action_menu_closes_it() {
    let mut rig = Rig::party();
    rig.tap(&[West, Left, East]);
    assert_eq!(rig.taken(), [ActionMenu(FIRST), Pass]);
}

#[test]
fn a_blow_asked_for_too_early_is_dropped_whole() {
    for ticks_run in [false, true] {
        let mut rig = Rig::party();
        rig.tick_ends = rig.tick_ends.filter(|_| ticks_run);
        rig.keys("R 1 2 R 1 2");
        rig.wait(2 * TICK);
        assert_eq!(rig.taken(), [ActionMenu(FIRST), Action(1)]);
        assert_eq!(rig.layer(), Layer::Dungeon);
        assert_eq!(rig.guide().hints[0].text, "NOT READY");
    }
}

#[test]
fn a_champion_chosen_too_early_gets_their_menu_when_they_are_ready() {
    let mut rig = Rig::party();
    rig.keys("R 1 2 R 1");
    rig.wait(30 * TICK);
    rig.keys("1");
    assert_eq!(rig.taken()[2..], [ActionMenu(FIRST), Action(0)]);
}

#[test]
fn backspace_takes_back_runes_that_were_clicked_and_rewinds_only_later() {
    let mut rig = Rig::party();
    rig.obey(&[Caster(SECOND)]);
    rig.click(MouseButton::Left, 240, 55);
    rig.wait(20_000);
    rig.keys("Backspace Backspace");
    assert_eq!(rig.taken(), [Rune(0), DeleteRune, DeleteRune]);
    assert_eq!((rig.layer(), &rig.requests[..]), (Layer::Dungeon, &[][..]));

    // These are put by for later.
    rig.click(MouseButton::Left, 240, 55);
    rig.keys("Q");
    rig.wait(6000);
    rig.keys("Backspace");
    assert_eq!(rig.game.party()[SECOND].runes.entered().len(), 1);
    assert_eq!(rig.requests, [Request::Rewind]);
}

#[test]
fn the_runes_are_open_for_as_long_as_their_button_is_held() {
    let mut rig = Rig::party();
    rig.down(LeftTrigger);
    rig.tap(&[Up, Left, West, RightTrigger, Left]);
    rig.up(LeftTrigger);
    rig.tap(&[Left]);
    assert_eq!(
        rig.taken(),
        [
            Caster(SECOND),
            Rune(0),
            Rune(3),
            Cast,
            Rune(0),
            Step(Step::Left)
        ]
    );
}

#[test]
fn in_the_inventory_one_button_equips_and_stows() {
    let mut rig = Rig::party();
    let (hand, pack) = (Slot::ACTION_HAND, Slot::backpack().next().unwrap());
    let axe = rig.kind_in(FIRST, hand);
    rig.tap(&[North, West]);
    assert_eq!(rig.kind_in(FIRST, pack), axe);
    for (milliseconds, slot) in [(20, hand), (420, pack)] {
        let lying = [hand, pack]
            .into_iter()
            .find(|&it| rig.kind_in(FIRST, it) == axe);
        rig.obey(&[Command::Slot(FIRST, lying.unwrap())]);
        rig.hold(West, milliseconds);
        assert_eq!(rig.kind_in(FIRST, slot), axe);
    }
}

#[test]
fn the_hints_of_a_pad_without_triggers_name_only_what_it_has() {
    let mut rig = Rig::party().retro();
    rig.tap(&[West]);
    let hints = rig.guide().hints;
    let label = |text| &hints.iter().find(|it| it.text == text).unwrap().labels[0].text;
    assert_eq!([label("MAGIC"), label("STRIKE")], ["L", "R"]);
}
