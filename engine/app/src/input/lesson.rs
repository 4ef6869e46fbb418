//! Putting a controller right: the player presses each button when asked.

use std::time::Duration;

use super::event::Button::*;
use super::event::{Button, PadId};
use super::source::{PadInput, Stick, Tilt};
use super::wiring::{Correction, Travel, Wire, Wiring};

/// A question that is not answered in this time is passed over.
const PATIENCE: Duration = Duration::from_secs(6);
/// A trigger passes through the middle of its axis, but does not stay there this long.
const SETTLING: Duration = Duration::from_millis(120);

const fn button(button: Button, words: &'static str) -> (PadInput, &'static str) {
    (PadInput::Button(button), words)
}

const fn tilt(stick: Stick, tilt: Tilt, words: &'static str) -> (PadInput, &'static str) {
    (PadInput::Stick(stick, tilt), words)
}

const QUESTIONS: [(PadInput, &str); 24] = [
    button(Up, "UP ON THE D-PAD"),
    button(Down, "DOWN ON THE D-PAD"),
    button(Left, "LEFT ON THE D-PAD"),
    button(Right, "RIGHT ON THE D-PAD"),
    button(South, "THE LOWEST OF THE FOUR BUTTONS"),
    button(East, "THE RIGHTMOST OF THE FOUR BUTTONS"),
    button(Start, "START, MENU OR OPTIONS"),
    button(Select, "SELECT, VIEW OR SHARE"),
    button(West, "THE LEFTMOST OF THE FOUR BUTTONS"),
    button(North, "THE TOPMOST OF THE FOUR BUTTONS"),
    button(LeftShoulder, "THE LEFT SHOULDER BUTTON"),
    button(RightShoulder, "THE RIGHT SHOULDER BUTTON"),
    button(LeftTrigger, "THE LEFT TRIGGER"),
    button(RightTrigger, "THE RIGHT TRIGGER"),
    tilt(Stick::Left, Tilt::Up, "THE LEFT STICK UP"),
    tilt(Stick::Left, Tilt::Down, "THE LEFT STICK DOWN"),
    tilt(Stick::Left, Tilt::Left, "THE LEFT STICK LEFT"),
    tilt(Stick::Left, Tilt::Right, "THE LEFT STICK RIGHT"),
    button(LeftStick, "THE LEFT STICK IN"),
    tilt(Stick::Right, Tilt::Up, "THE RIGHT STICK UP"),
    tilt(Stick::Right, Tilt::Down, "THE RIGHT STICK DOWN"),
    tilt(Stick::Right, Tilt::Left, "THE RIGHT STICK LEFT"),
    tilt(Stick::Right, Tilt::Right, "THE RIGHT STICK RIGHT"),
    button(RightStick, "THE RIGHT STICK IN"),
];
/// Without the first so many, the controller could not come back to be put right again.
const ESSENTIAL: usize = 7;
/// A controller that lacks the first of one of these runs of questions lacks the rest.
const RUNS: [std::ops::Range<usize>; 4] = [10..12, 12..14, 14..19, 19..24];

#[derive(Debug)]
pub struct Lesson {
    pub pad: PadId,
    /// The wire that was held to begin, until it has been let go.
    held: Option<u32>,
    question: usize,
    asked_at: Duration,
    answers: Correction,
}

pub enum Outcome {
    Learnt(Correction),
    GivenUp,
}

impl Lesson {
    pub fn new(pad: PadId, held: Option<u32>, wiring: &mut Wiring, now: Duration) -> Self {
        wiring.forget_movement();
        Self {
            pad,
            held,
            question: 0,
            asked_at: now,
            answers: Correction::new(),
        }
    }

    pub fn advance(&mut self, wiring: &mut Wiring, now: Duration) -> Option<Outcome> {
        let is_late = now >= self.asked_at + PATIENCE;
        let mut settled = (wiring.wires()).filter(|wire| now >= wire.changed_at + SETTLING);
        if let Some(held) = self.held {
            if settled.any(|it| it.reading.wire == held && it.reading.value < 0.5) {
                drop(settled);
                *self = Self::new(self.pad, None, wiring, now);
                return None;
            }
            return is_late.then_some(Outcome::GivenUp);
        }
        let answer = settled.find_map(travel);
        drop(settled);
        let given = self.answers.iter().find(|(_, it)| Some(**it) == answer);
        let given = given.map(|(&input, _)| input);
        match (answer, given) {
            (Some(travel), None) => {
                self.answers.insert(QUESTIONS[self.question].0, travel);
                self.question += 1;
            }
            (_, Some(PadInput::Button(South))) if self.may_skip() => self.skip(),
            (Some(_), _) => {}
            _ if !is_late => return None,
            _ if self.may_skip() => self.skip(),
            _ => return Some(Outcome::GivenUp),
        }
        wiring.forget_movement();
        self.asked_at = now;
        (self.question == QUESTIONS.len()).then(|| Outcome::Learnt(self.answers.clone()))
    }

    fn skip(&mut self) {
        let run = RUNS.iter().find(|run| run.start == self.question);
        self.question = run.map_or(self.question + 1, |run| run.end);
    }

    pub fn may_skip(&self) -> bool {
        self.question >= ESSENTIAL
    }

    /// What to press, and its name. None while the button that began this is still down.
    pub fn question(&self) -> Option<(PadInput, &'static str)> {
        self.held.is_none().then(|| QUESTIONS[self.question])
    }

    pub fn has_learnt(&self, input: PadInput) -> bool {
        self.answers.contains_key(&input)
    }

    pub fn next_change(&self, wiring: &Wiring, now: Duration) -> Duration {
        let settling = wiring.wires().map(|wire| wire.changed_at + SETTLING);
        (settling.filter(|&at| at > now)).fold(self.asked_at + PATIENCE, Duration::min)
    }
}

/// The way that a wire has gone, if it has been to one end and has come back to rest.
fn travel(wire: &Wire) -> Option<Travel> {
    const FAR: f32 = 0.7;
    let ((least, most), value) = (wire.span?, wire.reading.value);
    let (from, to) = match value {
        -0.25..0.25 if most > FAR && most > -least => (0, 1),
        -0.25..0.25 if least < -FAR => (0, -1),
        ..-0.9 if most > FAR => (-1, 1),
        _ => return None,
    };
    let wire = wire.reading.wire;
    Some(Travel { wire, from, to })
}
