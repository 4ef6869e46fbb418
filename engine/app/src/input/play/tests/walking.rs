use torchlit_game::{Command, Side, Step};

use super::rig::{PAD, Rig, TICK};
use crate::input::Button::*;
use crate::input::{Axis, Event, Key, Modifiers, PadEvent};

const FORWARD: Command = Command::Step(Step::Forward);
const BACK: Command = Command::Step(Step::Back);

#[test]
fn taps_between_two_ticks_are_all_kept_in_their_order() {
    let mut rig = Rig::party();
    rig.keys("S S Q");
    assert_eq!(
        rig.taken(),
        [BACK],
        "the second step has to wait, and the turn behind it"
    );
    rig.wait(5 * TICK);
    assert_eq!(rig.taken(), [BACK, Command::Turn(Side::Left)]);
}

#[test]
fn a_held_direction_walks_at_the_partys_pace_and_stops_when_let_go() {
    let mut rig = Rig::party();
    rig.hold(Down, 3 * TICK + 140);
    assert_eq!(rig.taken(), [BACK; 4]);
    rig.wait(10 * TICK);
    assert_eq!(rig.taken(), []);
}

#[test]
fn the_desktops_key_repeat_does_not_hurry_the_party() {
    let mut rig = Rig::party();
    for count in 0..20 {
        let (key, modifiers) = (Key::KeyS, Modifiers::default());
        rig.send(Event::KeyDown {
            key,
            typed: Some('s'),
            modifiers,
            repeat: count > 0,
        });
        rig.wait(20);
    }
    rig.send(Event::KeyUp(Key::KeyS));
    rig.wait(10 * TICK);
    assert_eq!(rig.taken(), [BACK; 2]);
}

#[test]
fn a_party_that_need_not_wait_still_takes_time_to_walk() {
    let mut rig = Rig::alone();
    rig.send(Event::Pad(PAD, PadEvent::Moved(Axis::LeftY, 1.0)));
    rig.wait(500);
    assert_eq!(rig.taken(), [FORWARD; 3]);
}

#[test]
fn a_held_direction_stops_short_of_a_wall() {
    let mut rig = Rig::party();
    rig.hold(Down, 20 * TICK);
    assert_eq!((rig.taken(), rig.game.party().place.x), (vec![BACK; 6], 1));
}

#[test]
fn a_blocked_step_throws_away_what_was_behind_it() {
    let mut rig = Rig::party();
    rig.keys("S A Q");
    rig.wait(5 * TICK);
    assert_eq!(rig.taken(), [BACK, Command::Step(Step::Left)]);
}

#[test]
fn walking_and_turning_go_on_in_the_middle_of_any_attack_or_spell() {
    for start in [
        &[West][..],
        &[West, Left],
        &[LeftTrigger],
        &[LeftTrigger, Up, West],
    ] {
        let mut rig = Rig::party();
        rig.tap(start);
        let layer = rig.layer();
        rig.taken();
        for (axis, turn) in [(Axis::LeftY, RightShoulder), (Axis::LeftX, LeftShoulder)] {
            for value in [-1.0, 0.0] {
                rig.send(Event::Pad(PAD, PadEvent::Moved(axis, value)));
            }
            rig.tap(&[turn]);
        }
        rig.wait(4 * TICK);
        let turn = Command::Turn;
        assert_eq!(
            rig.taken(),
            [
                BACK,
                turn(Side::Right),
                Command::Step(Step::Left),
                turn(Side::Left)
            ]
        );
        assert_eq!(rig.layer(), layer);
    }
}
