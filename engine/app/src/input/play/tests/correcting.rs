//! Putting right a controller that the system knows nothing of.

use std::time::Duration;

use torchlit_game::{Command, Side, Step};

use super::rig::{PAD, Rig};
use crate::input::{Event, Guess, PadEvent, Reading, Tested};

impl Rig<'_> {
    /// Moves a wire through some values with the tester on the screen.
    fn show(&mut self, wire: u32, values: &[f32], then_seconds: f32) -> Vec<Tested> {
        let mut tested = Vec::new();
        for &value in values {
            self.input.feed(changed(wire, value), self.now);
            tested.extend(self.input.poll_pad_sheet(self.now));
            self.now += Duration::from_millis(20);
        }
        let until = self.now + Duration::from_secs_f32(then_seconds);
        while let Some(due) = self.input.next_change().filter(|&due| due <= until) {
            assert!(due > self.now, "it would never sleep");
            self.now = due;
            tested.extend(self.input.poll_pad_sheet(due));
        }
        self.now = until;
        tested
    }

    fn answer(&mut self, answers: &[(u32, &[f32])]) -> Vec<Tested> {
        let answers = answers.iter();
        answers
            .flat_map(|(wire, values)| self.show(*wire, values, 0.3))
            .collect()
    }
}

fn changed(wire: u32, value: f32) -> Event {
    let guess = Guess::Unknown;
    Event::Pad(PAD, PadEvent::Changed(Reading { wire, value, guess }))
}

const KEY: &[f32] = &[1.0, 0.0];
const LOW: &[f32] = &[-1.0, 0.0];
const DPAD: [(u32, &[f32]); 4] = [(1, KEY), (1, LOW), (0, LOW), (0, KEY)];

fn in_a_lesson() -> Rig<'static> {
    let mut rig = Rig::party();
    rig.show(19, &[1.0], 3.5);
    rig.show(19, &[0.0], 0.3);
    assert!(rig.input.pad_sheet().question.unwrap().asked.is_some());
    rig
}

#[test]
fn an_unknown_pad_is_learnt_by_pressing_each_button_when_asked() {
    let mut rig = in_a_lesson();
    rig.answer(&DPAD);
    // The same button twice answers nothing.
    rig.answer(&[10, 10, 11, 12, 13, 14, 15, 16, 17].map(|wire| (wire, KEY)));
    rig.show(2, &[-0.9, -0.1, 0.1, 1.0], 1.0);
    rig.answer(&[(2, &[0.0, -1.0]), (3, &[1.0, -1.0])]);
    // No left stick, and a right one that is upside down.
    let pushed: &[f32] = &[-0.2, -0.9, -1.0, -0.4, 0.05];
    rig.answer(&[(10, KEY), (5, pushed), (5, KEY), (4, KEY), (4, pushed)]);
    assert_eq!(rig.show(4, &[0.0], 7.0), [Tested::Corrected]);
    assert_eq!(rig.input.pad_sheet().pads[0].mapping, "your own");

    for (wire, values) in [(1, LOW), (4, KEY), (3, &[1.0, -1.0])] {
        values
            .iter()
            .for_each(|&value| rig.send(changed(wire, value)));
        rig.wait(1000);
    }
    let obeyed = rig.taken();
    assert_eq!(
        obeyed[..2],
        [Command::Step(Step::Back), Command::Turn(Side::Left)]
    );
    assert!(matches!(
        obeyed[2..],
        [Command::ActionMenu(_), Command::Action(_)]
    ));
}

#[test]
fn a_lesson_that_is_left_half_done_changes_nothing() {
    let mut rig = in_a_lesson();
    rig.answer(&DPAD);
    assert_eq!(rig.show(0, &[0.0], 60.0), []);
    assert!(rig.input.pad_sheet().question.is_none() && rig.input.corrections().is_empty());
}
