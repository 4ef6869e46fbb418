//! From a controller's switches and axes to buttons and sticks: by the system's guess or, where that
//! is wrong, by what the player has shown.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::event::{Axis, Button, Guess, PadEvent, Reading};
use super::source::{PadInput, Stick, Tilt};

/// The shares of its travel at which a button goes down and comes up again. A trigger should answer
/// before it is pulled all the way.
const PRESSED: f32 = 0.4;
const RELEASED: f32 = 0.25;

/// The way that a switch or an axis moves for one button, or one direction of a stick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Travel {
    pub wire: u32,
    pub from: i8,
    pub to: i8,
}

/// What the player pressed for each input. It takes the place of all the system's guesses.
pub type Correction = BTreeMap<PadInput, Travel>;
/// By the controller's model.
pub type Corrections = BTreeMap<String, Correction>;

#[derive(Clone, Copy, Debug)]
pub struct Wire {
    pub reading: Reading,
    pub changed_at: Duration,
    /// The least and the greatest value since [`Wiring::forget_movement`].
    pub span: Option<(f32, f32)>,
    /// Only moving shows whether a trigger uses a whole axis or half of one.
    rests_low: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Wiring {
    wires: BTreeMap<u32, Wire>,
    /// A controller may have two wires for a button, which is down while either is.
    down: BTreeSet<(Button, u32)>,
}

impl Travel {
    fn share(self, value: f32) -> f32 {
        let (from, to) = (f32::from(self.from), f32::from(self.to));
        let share = (value - from) / (to - from);
        if share > 0.0 { share.min(1.0) } else { 0.0 }
    }
}

impl Wiring {
    pub fn read(
        &mut self,
        reading: Reading,
        correction: Option<&Correction>,
        now: Duration,
    ) -> Vec<PadEvent> {
        let Reading { wire, value, guess } = reading;
        let before = self.wires.get(&wire);
        let (least, most) = before.and_then(|it| it.span).unwrap_or((value, value));
        let rests_low = value < -0.5 || before.is_some_and(|it| it.rests_low);
        let state = Wire {
            reading,
            changed_at: now,
            span: Some((least.min(value), most.max(value))),
            rests_low,
        };
        self.wires.insert(wire, state);

        let travel = |button, from, to| (PadInput::Button(button), Travel { wire, from, to });
        let inputs = match (correction, guess) {
            (Some(correction), _) => Vec::from_iter(correction.clone()),
            (_, Guess::Unknown) => Vec::new(),
            (_, Guess::Button(button)) => vec![travel(button, -i8::from(rests_low), 1)],
            (_, Guess::Pair(low, high)) => vec![travel(low, 0, -1), travel(high, 0, 1)],
            (_, Guess::Stick(axis)) => return vec![PadEvent::Moved(axis, value)],
        };
        let moved = inputs.iter().filter(|(_, travel)| travel.wire == wire);
        let mut events = Vec::from_iter(moved.filter_map(|&(input, travel)| match input {
            PadInput::Button(button) => self.press(button, wire, travel.share(value)),
            PadInput::Stick(stick, tilt) => Some(self.tilt(stick, tilt, &inputs)),
        }));
        // A d-pad can go from one end of its axis to the other in one report.
        events.sort_by_key(|event| !matches!(event, PadEvent::Up(_)));
        events.dedup();
        events
    }

    fn press(&mut self, button: Button, wire: u32, share: f32) -> Option<PadEvent> {
        let is_down = |down: &BTreeSet<_>| down.iter().any(|&(it, _)| it == button);
        let was_down = is_down(&self.down);
        if share >= PRESSED {
            self.down.insert((button, wire));
        } else if share <= RELEASED {
            self.down.remove(&(button, wire));
        }
        match (was_down, is_down(&self.down)) {
            (false, true) => Some(PadEvent::Down(button)),
            (true, false) => Some(PadEvent::Up(button)),
            _ => None,
        }
    }

    fn tilt(&self, stick: Stick, tilt: Tilt, inputs: &[(PadInput, Travel)]) -> PadEvent {
        let toward = |tilt| {
            let &(_, travel) = (inputs.iter()).find(|it| it.0 == PadInput::Stick(stick, tilt))?;
            Some(travel.share(self.wires.get(&travel.wire)?.reading.value))
        };
        let (axis, low, high) = match (stick, tilt) {
            (Stick::Left, Tilt::Left | Tilt::Right) => (Axis::LeftX, Tilt::Left, Tilt::Right),
            (Stick::Right, Tilt::Left | Tilt::Right) => (Axis::RightX, Tilt::Left, Tilt::Right),
            (Stick::Left, _) => (Axis::LeftY, Tilt::Down, Tilt::Up),
            (Stick::Right, _) => (Axis::RightY, Tilt::Down, Tilt::Up),
        };
        let [low, high] = [low, high].map(|tilt| toward(tilt).unwrap_or(0.0));
        PadEvent::Moved(axis, high - low)
    }

    pub fn wires(&self) -> impl Iterator<Item = &Wire> {
        self.wires.values()
    }

    pub fn forget_movement(&mut self) {
        self.wires.values_mut().for_each(|wire| wire.span = None);
    }

    /// Counts every button as up, for when their wires are about to mean something else.
    pub fn let_go(&mut self) {
        self.down.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::Button::{Left, Right, RightTrigger};
    use crate::input::PadEvent::{Down, Up};

    fn follow(guess: Guess, values: &[f32]) -> Vec<PadEvent> {
        let mut wiring = Wiring::default();
        let read = |&value: &f32| {
            let wire = 7;
            wiring.read(Reading { wire, value, guess }, None, Duration::ZERO)
        };
        values.iter().flat_map(read).collect()
    }

    #[test]
    fn a_dpad_on_an_axis_rests_in_the_middle() {
        assert_eq!(
            follow(Guess::Pair(Left, Right), &[0.0, 1.0, -1.0, -0.004]),
            [Down(Right), Up(Right), Down(Left), Up(Left)]
        );
    }

    #[test]
    fn a_trigger_is_let_go_whether_it_uses_a_whole_axis_or_half() {
        for values in [
            &[-0.9, -0.1, -0.3, -1.0][..],
            &[1.0, -1.0],
            &[0.2, 1.0, 0.0],
        ] {
            let events = follow(Guess::Button(RightTrigger), values);
            assert_eq!(events, [Down(RightTrigger), Up(RightTrigger)], "{values:?}");
        }
    }
}
