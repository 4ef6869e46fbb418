//! From the Gamepad API's buttons and axes to ours.

use std::collections::BTreeMap;

use torchlit_app::input::{Axis, Button, Guess, PadEvent, PadInfo, PadKind, Reading};

const AXES: [Axis; 4] = [Axis::LeftX, Axis::LeftY, Axis::RightX, Axis::RightY];
const FIRST_AXIS_WIRE: u32 = 1000;

/// For each controller, whether the browser knows its layout.
#[derive(Default)]
pub struct Pads(BTreeMap<usize, bool>);

impl Pads {
    pub fn connect(&mut self, pad: usize, description: &str, is_standard: bool) -> PadEvent {
        self.0.insert(pad, is_standard);
        // Chromium writes "NAME (Vendor: 054c Product: 0ce6)", Firefox "054c-0ce6-NAME".
        let is_by = |vendor| {
            description.contains(&format!("Vendor: {vendor}")) || description.starts_with(vendor)
        };
        PadEvent::Connected(PadInfo {
            name: description
                .split(" (")
                .next()
                .unwrap_or_default()
                .to_owned(),
            model: description.to_owned(),
            mapping: if is_standard { "the browser's" } else { "none" }.to_owned(),
            kind: match (is_by("054c"), is_by("057e")) {
                (true, _) => PadKind::PlayStation,
                (_, true) => PadKind::Nintendo,
                _ => PadKind::Xbox,
            },
            ..PadInfo::default()
        })
    }

    pub fn read(&self, pad: usize, is_axis: bool, number: u32, value: f32) -> PadEvent {
        // Without the standard mapping only the first stick and four buttons are worth a guess.
        let is_likely = self.0.get(&pad) == Some(&true) || number < if is_axis { 2 } else { 4 };
        let (wire, guess, sign) = match is_axis {
            true => {
                let guess = AXES.get(number as usize).copied().map(Guess::Stick);
                // A browser's sticks count downward.
                (
                    FIRST_AXIS_WIRE + number,
                    guess,
                    [1.0, -1.0][number as usize % 2],
                )
            }
            false => (
                number,
                Button::ALL.get(number as usize).copied().map(Guess::Button),
                1.0,
            ),
        };
        PadEvent::Changed(Reading {
            wire,
            value: (value * sign).clamp(-1.0, 1.0),
            guess: guess.filter(|_| is_likely).unwrap_or(Guess::Unknown),
        })
    }
}
