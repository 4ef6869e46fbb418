//! Says what the controllers are doing, for `torchlit pad` and the same screen in the menu.

use std::time::Duration;

use torchlit_screen::interface::{PadReport, PadSheet};

use super::devices::Signal;

use super::labels::pad_label;
use super::{Control, Event, InputState, Layer, MouseButton, PadEvent, PadId, PadInput, Source};

/// Every button must be free to be tried, so leaving takes a long press.
const HOLD_TO_LEAVE: Duration = Duration::from_secs(1);

impl InputState {
    /// Takes the place of polling while the controllers are shown. Says whether to leave.
    pub fn poll_pad_sheet(&mut self, now: Duration) -> bool {
        self.clear();
        let is_back = |source| self.bindings.resolve(source, Layer::Menu) == Some(Control::Back);
        let mut leave = false;

        while let Some((signal, _)) = self.devices.next_signal() {
            leave |= matches!(signal, Signal::Press(key @ Source::Key(_), _) if is_back(key));
            leave |= matches!(signal, Signal::Click(MouseButton::Right, _));
        }
        let is_held = self.devices.held().any(|(_, source)| is_back(source));
        self.leave_sheet_at = self
            .leave_sheet_at
            .or(Some(now + HOLD_TO_LEAVE))
            .filter(|_| is_held);
        leave || self.leave_sheet_at.take_if(|due| now >= *due).is_some()
    }

    pub fn pad_sheet(&self) -> PadSheet {
        let pads = self.devices.pads().map(|(id, pad)| {
            let is_down = |input| {
                self.devices
                    .held()
                    .any(|held| held == (Some(id), Source::Pad(input)))
            };
            let buttons = PadInput::all().filter(|input| matches!(input, PadInput::Button(_)));
            PadReport {
                name: pad.info.name.clone(),
                mapping: pad.info.mapping.clone(),
                buttons: buttons
                    .map(|input| (pad_label(input, pad.info.kind), is_down(input)))
                    .collect(),
                sticks: pad.sticks.map(|stick| (stick.x, stick.y)),
                last_press: pad
                    .last_press
                    .map(|input| self.meaning(input).replace('_', " "))
                    .unwrap_or_default(),
            }
        });
        PadSheet {
            pads: pads.collect(),
            dead_zone: self.dead_zone(),
        }
    }

    /// Takes in an event of a controller, and says in words what came of it.
    pub fn describe(&mut self, id: PadId, event: PadEvent, now: Duration) -> Vec<String> {
        let mut lines = Vec::new();
        match &event {
            PadEvent::Connected(pad) => {
                lines.push(format!(
                    "connected: {} (labels: {:?}; mapping: {})",
                    pad.name, pad.kind, pad.mapping
                ));
            }
            PadEvent::Disconnected => lines.push("disconnected".to_owned()),
            PadEvent::Moved(axis, value) => lines.push(format!("{axis:?} {value:+.2}")),
            PadEvent::Down(_) | PadEvent::Up(_) => {}
        }
        self.feed(Event::Pad(id, event), now);
        while let Some((signal, _)) = self.devices.next_signal() {
            match signal {
                Signal::Press(Source::Pad(input), _) => lines.push(self.meaning(input)),
                Signal::Release(Source::Pad(input)) => lines.push(format!("{input} released")),
                _ => {}
            }
        }
        lines
    }

    fn meaning(&self, input: PadInput) -> String {
        let names: Vec<_> = self
            .bindings
            .controls(Source::Pad(input))
            .map(Control::name)
            .collect();
        format!(
            "{input}: {}",
            if names.is_empty() {
                "nothing".to_owned()
            } else {
                names.join(", ")
            }
        )
    }
}
