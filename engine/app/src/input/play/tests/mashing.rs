use torchlit_game::{Command, Side, Step};

use super::rig::{PAD, Rig};
use crate::input::{Button, Control, Event, Layer, MouseButton, PadEvent, PadInput, Source};

#[test]
fn the_eye_can_be_let_go_after_renaming_has_begun() {
    let mut rig = Rig::alone();
    rig.keys("W W Q Space Right");
    rig.down(Button::LeftTrigger);
    rig.tap(&[Button::South]);
    rig.up(Button::LeftTrigger);
    rig.tap(&[Button::South, Button::Select]);
    assert_eq!(
        (rig.layer(), rig.game.party().champions.len()),
        (Layer::Dungeon, 1)
    );
}

#[test]
fn mashing_every_device_leaves_nothing_stuck() {
    let at_mirror = [
        Command::Step(Step::Back),
        Command::Turn(Side::Right),
        Command::TouchWall,
    ];
    for seed in 0..6 {
        let (mut rig, mut random) = (Rig::party(), torchlit_kit::Rng::with_seed(seed));
        rig.obey(&at_mirror[..3 * (seed as usize % 2)]);
        let bindings = rig.input.bindings.clone();
        let keys = Control::all()
            .flat_map(|control| bindings.keys_for(control).to_vec())
            .map(Source::Key);
        let sources: Vec<_> = keys
            .chain(PadInput::all().chain(PadInput::all()).map(Source::Pad))
            .collect();
        let mut pick = |count: usize| random.usize(..count);
        let mut releases = Vec::new();
        for _ in 0..400 {
            let button = [MouseButton::Left, MouseButton::Right, MouseButton::Middle]
                [pick(6).saturating_sub(3)];
            let (down, up) = match sources[pick(sources.len())] {
                Source::Touch(control) => (Event::ControlDown(control), Event::ControlUp(control)),
                Source::Key(chord) => {
                    let (key, modifiers, typed) =
                        (chord.key, chord.modifiers, chord.key.name().parse().ok());
                    (
                        Event::KeyDown {
                            key,
                            typed,
                            modifiers,
                            repeat: false,
                        },
                        Event::KeyUp(key),
                    )
                }
                Source::Pad(PadInput::Button(it)) => (
                    Event::Pad(PAD, PadEvent::Down(it)),
                    Event::Pad(PAD, PadEvent::Up(it)),
                ),
                Source::Pad(PadInput::Stick(..)) => {
                    rig.send(Event::MouseMoved {
                        x: pick(340) as i32 - 10,
                        y: pick(220) as i32 - 10,
                    });
                    (Event::MouseDown(button), Event::MouseUp(button))
                }
            };
            rig.send(down);
            releases.push(up);
            rig.wait(40);
            rig.guide();
            for up in releases.split_off(pick(3).min(releases.len())) {
                rig.send(up);
            }
            rig.taken();
        }
        releases.into_iter().for_each(|up| rig.send(up));
        rig.wait(8000);
        rig.taken();
        rig.wait(1000);
        assert_eq!(
            (rig.taken(), rig.input.next_change()),
            (vec![], None),
            "seed {seed}"
        );
    }
}
