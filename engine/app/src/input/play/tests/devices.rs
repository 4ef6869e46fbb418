use torchlit_game::{Command, Side, Step};

use super::rig::{FIRST, PAD, Rig, TICK};
use crate::input::Button::*;
use crate::input::{Axis, Event, Nav, PadEvent, PadId, PadInfo, PadKind, Request};

#[test]
fn a_press_that_comes_as_a_button_and_as_a_key_counts_once() {
    let mut rig = Rig::party();
    rig.down(LeftShoulder);
    rig.send(Event::Pad(PadId(1), PadEvent::Down(LeftShoulder)));
    rig.keys("Left");
    rig.up(LeftShoulder);
    rig.wait(3 * TICK);
    assert_eq!(rig.taken(), [Command::Turn(Side::Left)]);
    rig.keys("Left");
    assert_eq!(rig.taken(), [Command::Turn(Side::Left)]);
}

#[test]
fn losing_the_pad_in_use_pauses_and_leaves_nothing_held() {
    let mut rig = Rig::party();
    rig.down(Down);
    rig.send(Event::Pad(PadId(1), PadEvent::Disconnected));
    assert_eq!(rig.requests, []);
    rig.send(Event::Pad(PAD, PadEvent::Disconnected));
    rig.wait(5 * TICK);
    assert_eq!(
        (rig.taken(), &rig.requests[..]),
        (vec![Command::Step(Step::Back)], &[Request::PadLost][..])
    );

    rig.obey(&[Command::OpenInventory(FIRST)]);
    rig.down(LeftTrigger);
    rig.send(Event::Pad(PAD, PadEvent::Disconnected));
    assert_eq!(rig.taken(), [Command::Look, Command::Release]);
}

#[test]
fn hints_use_the_pads_own_labels_and_go_when_the_mouse_moves() {
    let mut rig = Rig::party();
    for (kind, label) in [
        (PadKind::Xbox, "Y"),
        (PadKind::PlayStation, "△"),
        (PadKind::Nintendo, "X"),
    ] {
        rig.send(Event::Pad(
            PAD,
            PadEvent::Connected(PadInfo {
                kind,
                ..PadInfo::default()
            }),
        ));
        assert_eq!(rig.guide(), Default::default());
        rig.tap(&[LeftShoulder]);
        let hint = rig
            .guide()
            .hints
            .into_iter()
            .find(|hint| hint.text == "PACK")
            .unwrap();
        assert_eq!(
            (hint.labels[0].text.as_str(), rig.input.pointer()),
            (label, None)
        );
        rig.send(Event::MouseMoved {
            x: 1 + kind as i32,
            y: 1,
        });
        assert!(rig.input.pointer().is_some());
    }
}

#[test]
fn the_right_stick_can_stand_in_for_the_mouse() {
    let mut rig = Rig::party();
    rig.send(Event::MouseMoved { x: 150, y: 135 });
    rig.tap(&[RightStick]);
    assert_eq!(rig.guide().hints[0].text, "POINTER OFF");
    rig.send(Event::Pad(PAD, PadEvent::Moved(Axis::RightX, 1.0)));
    rig.wait(400);
    rig.send(Event::Pad(PAD, PadEvent::Moved(Axis::RightX, 0.0)));
    rig.tap(&[South]);
    assert_eq!(
        rig.taken(),
        [Command::Turn(Side::Left)],
        "at {:?}",
        rig.input.pointer()
    );
}

#[test]
fn a_held_direction_repeats_in_a_menu() {
    let mut rig = Rig::alone();
    let at = std::time::Duration::from_millis;
    rig.input.feed(Event::Pad(PAD, PadEvent::Down(Down)), at(0));
    let mut poll = |time| rig.input.poll_menu(at(time)).and_then(|input| input.nav);
    assert_eq!(
        [0, 300, 350, 400, 460]
            .map(&mut poll)
            .map(|nav| nav == Some(Nav::Down)),
        [true, false, true, false, true]
    );
    rig.input.feed(Event::Pad(PAD, PadEvent::Up(Down)), at(500));
    assert_eq!(
        (rig.input.poll_menu(at(900)), rig.input.next_change()),
        (None, None)
    );
}
