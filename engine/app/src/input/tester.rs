//! Says what the controllers are doing, for `torchlit pad` and the same screen in the menu, and lets
//! the player put one right.

use std::time::Duration;

use torchlit_screen::interface::{PadQuestion, PadReport, PadSheet};

use super::devices::{Pad, Signal};
use super::labels::pad_label;
use super::lesson::{Lesson, Outcome};
use super::{
    Control, Event, Guess, InputState, Key, Layer, MouseButton, PadEvent, PadId, PadInput, Source,
};

/// Every button must be free to be tried, so leaving takes a long press.
const HOLD_TO_LEAVE: Duration = Duration::from_secs(1);
/// And this may be any button, since a controller that is wrong has none that can be named.
const HOLD_TO_CORRECT: Duration = Duration::from_secs(3);

#[derive(Debug, Default)]
pub struct Tester {
    leave_at: Option<Duration>,
    /// A button that has been down since before this does not count as held.
    calm_since: Duration,
    lesson: Option<Lesson>,
    remark: &'static str,
    pub next_change: Option<Duration>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tested {
    Leave,
    /// The corrections have changed, and should be kept.
    Corrected,
}

impl InputState {
    /// Takes the place of polling while the controllers are shown.
    pub fn poll_pad_sheet(&mut self, now: Duration) -> Option<Tested> {
        self.clear();
        if !std::mem::replace(&mut self.devices.is_testing, true) {
            self.tester.calm_since = now;
        }
        let tested = (self.take_keys(now))
            .or_else(|| self.teach(now))
            .or_else(|| self.take_holds(now));
        if tested == Some(Tested::Leave) {
            (self.devices.is_testing, self.tester) = Default::default();
        }
        tested
    }

    fn take_keys(&mut self, now: Duration) -> Option<Tested> {
        while let Some((signal, _)) = self.devices.next_signal() {
            let control = match signal {
                Signal::Press(Source::Key(chord), _) if chord.key == Key::Delete => {
                    self.devices.correct(self.last_touched()?, None, now);
                    self.end_lesson("THE CORRECTION IS UNDONE.", now);
                    return Some(Tested::Corrected);
                }
                Signal::Press(key @ (Source::Key(_) | Source::Touch(_)), _) => {
                    self.bindings.resolve(key, Layer::Menu)
                }
                Signal::Click(MouseButton::Left, ..) => Some(Control::Accept),
                Signal::Click(MouseButton::Right, ..) => Some(Control::Back),
                _ => None,
            };
            match (control, &self.tester.lesson, self.last_touched()) {
                (Some(Control::Back), None, _) => return Some(Tested::Leave),
                (Some(Control::Back), ..) => self.end_lesson("NOTHING WAS CHANGED.", now),
                (Some(Control::Accept), None, Some(pad)) => self.begin_lesson(pad, None, now),
                _ => {}
            }
        }
        None
    }

    fn last_touched(&self) -> Option<PadId> {
        let touched_at = |pad: &Pad| {
            let switches = pad.wiring.wires().filter(|it| it.reading.value == 0.0);
            switches.map(|wire| wire.changed_at).max()
        };
        let pads = self.devices.pads();
        Some(pads.max_by_key(|(_, pad)| touched_at(pad))?.0)
    }

    fn take_holds(&mut self, now: Duration) -> Option<Tested> {
        if self.tester.lesson.is_some() {
            return None;
        }
        let is_back = |source| self.bindings.resolve(source, Layer::Menu) == Some(Control::Back);
        let is_leaving =
            (self.devices.held()).any(|(pad, source)| pad.is_some() && is_back(source));
        let tester = &mut self.tester;
        tester.leave_at = (tester.leave_at.or(Some(now + HOLD_TO_LEAVE))).filter(|_| is_leaving);

        let wires =
            (self.devices.pads()).flat_map(|(id, it)| it.wiring.wires().map(move |it| (id, it)));
        let held = wires.filter(|(_, wire)| {
            let is_button = !matches!(wire.reading.guess, Guess::Stick(_));
            is_button && wire.reading.value > 0.9 && wire.changed_at >= tester.calm_since
        });
        let held = held
            .map(|(id, it)| (it.changed_at + HOLD_TO_CORRECT, id, it.reading.wire))
            .min();
        let times = [tester.leave_at, held.map(|(due, ..)| due)];
        tester.next_change = times.into_iter().flatten().min();
        if tester.leave_at.is_some_and(|due| now >= due) {
            return Some(Tested::Leave);
        }
        let (_, pad, wire) = held.filter(|&(due, ..)| now >= due)?;
        self.begin_lesson(pad, Some(wire), now);
        self.teach(now)
    }

    fn begin_lesson(&mut self, id: PadId, held: Option<u32>, now: Duration) {
        log::debug!("putting controller {} right", id.0);
        let pad = self.devices.pad_mut(id);
        self.tester.lesson = pad.map(|pad| Lesson::new(id, held, &mut pad.wiring, now));
    }

    fn teach(&mut self, now: Duration) -> Option<Tested> {
        let lesson = self.tester.lesson.as_mut()?;
        let (id, asked) = (lesson.pad, lesson.question());
        let outcome = match self.devices.pad_mut(id) {
            Some(pad) => lesson.advance(&mut pad.wiring, now).or_else(|| {
                self.tester.next_change = Some(lesson.next_change(&pad.wiring, now));
                if let Some((input, _)) = lesson.question().filter(|&it| Some(it) != asked) {
                    log::debug!("asking for {input}");
                }
                None
            })?,
            None => Outcome::GivenUp,
        };
        let Outcome::Learnt(correction) = outcome else {
            self.end_lesson("NOTHING WAS CHANGED.", now);
            return None;
        };
        self.devices.correct(id, Some(correction), now);
        self.end_lesson("THAT IS REMEMBERED. TRY IT.", now);
        Some(Tested::Corrected)
    }

    fn end_lesson(&mut self, remark: &'static str, now: Duration) {
        log::debug!("{remark}");
        self.tester = Tester {
            calm_since: now,
            remark,
            ..Tester::default()
        };
    }

    pub fn pad_sheet(&self) -> PadSheet {
        let lesson = self.tester.lesson.as_ref();
        let pads = self.devices.pads().map(|(id, pad)| {
            let build = self.devices.build(pad);
            let is_down =
                |input| (self.devices.held()).any(|it| it == (Some(id), Source::Pad(input)));
            let buttons = PadInput::all().filter(|input| matches!(input, PadInput::Button(_)));
            let buttons = buttons.filter(|&input| build.has(input));
            let last_press = pad.last_press.map(|input| self.meaning(input));
            PadReport {
                name: pad.info.name.clone(),
                mapping: self.mapping(pad).to_owned(),
                buttons: buttons
                    .map(|it| (pad_label(it, build.kind), is_down(it)))
                    .collect(),
                sticks: pad.sticks.map(|stick| (stick.x, stick.y)),
                last_press: last_press.unwrap_or_default().replace('_', " "),
            }
        });
        PadSheet {
            pads: pads.collect(),
            dead_zone: self.dead_zone(),
            remark: self.tester.remark,
            question: lesson.map(|lesson| PadQuestion {
                asked: (lesson.question()).map(|(input, words)| (input.part(), words)),
                learnt: (PadInput::all().filter(|&it| lesson.has_learnt(it)))
                    .map(PadInput::part)
                    .collect(),
                may_skip: lesson.may_skip(),
            }),
        }
    }

    fn mapping<'a>(&self, pad: &'a Pad) -> &'a str {
        match self.devices.corrections.contains_key(&pad.info.model) {
            true => "your own",
            false => &pad.info.mapping,
        }
    }

    /// Takes in an event of a controller, and says in words what came of it.
    pub fn describe(&mut self, id: PadId, event: PadEvent, now: Duration) -> Vec<String> {
        let sticks = |devices: &super::Devices| {
            let pad = devices.pads().find(|&(it, _)| it == id);
            let [left, right] = pad.map(|(_, pad)| pad.sticks).unwrap_or_default();
            [left.x, left.y, right.x, right.y]
        };
        let before = sticks(&self.devices);
        self.devices.is_testing = true;
        self.feed(Event::Pad(id, event.clone()), now);

        let mut lines = Vec::new();
        match (event, self.devices.pads().find(|&(it, _)| it == id)) {
            (PadEvent::Connected(info), Some((_, pad))) => lines.push(format!(
                "connected: {} (labels: {:?}; mapping: {}; model: {})",
                info.name,
                self.devices.build(pad).kind,
                self.mapping(pad),
                info.model
            )),
            (PadEvent::Disconnected, _) => lines.push("disconnected".to_owned()),
            (PadEvent::Changed(reading), Some((_, pad)))
                if reading.guess == Guess::Unknown
                    && !self.devices.corrections.contains_key(&pad.info.model) =>
            {
                lines.push(format!("unknown {:#x} {:+.2}", reading.wire, reading.value));
            }
            _ => {}
        }
        let axes = ["LeftX", "LeftY", "RightX", "RightY"].iter().zip(before);
        for ((axis, was), value) in axes.zip(sticks(&self.devices)) {
            lines.extend((was != value).then(|| format!("{axis} {value:+.2}")));
        }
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
