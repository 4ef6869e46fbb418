//! Keeps track of the keyboard, the mouse and the controllers, and boils their events down to
//! presses and releases.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use torchlit_game::Command;
use torchlit_screen::frame::{Point, SCREEN};

use super::control::Layer;
use super::event::{Axis, Button, Event, MouseButton, PadEvent, PadId, PadInfo, PadKind};
use super::key::{Key, Modifiers};
use super::layout::in_latin;
use super::source::{Chord, PadInput, Source, Stick};
use super::sticks::StickState;
use super::wiring::{Correction, Corrections, Wiring};

/// Steam and some drivers send a key, or a second controller's button, along with each press.
/// Two devices pressed this close together are taken for one.
const ECHO: Duration = Duration::from_millis(30);

/// The pointer's speed with the stick pushed all the way, in pixels a second.
const POINTER_SPEED: f32 = 240.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Signal {
    Press(Source, Option<char>),
    /// The desktop repeats a held key.
    Retype(Key, Option<char>),
    /// Carries the same source as its press, whatever has become of the modifiers.
    Release(Source),
    Click(MouseButton, Point, Modifiers),
    Unclick(MouseButton),
    Moved(Point),
    Command(Command),
    /// The controller that was being played with has gone.
    PadLost,
}

/// A controller that is plugged in.
#[derive(Clone, Debug, Default)]
pub struct Pad {
    pub info: PadInfo,
    pub sticks: [StickState; 2],
    pub last_press: Option<PadInput>,
    pub wiring: Wiring,
}

/// What a controller has, and what is printed on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Build {
    pub kind: PadKind,
    pub lacks_triggers: bool,
    pub lacks_sticks: bool,
}

impl Build {
    pub fn has(self, input: PadInput) -> bool {
        use Button::{LeftStick, LeftTrigger, RightStick, RightTrigger};
        match input {
            PadInput::Button(LeftTrigger | RightTrigger) => !self.lacks_triggers,
            PadInput::Button(LeftStick | RightStick) | PadInput::Stick(..) => !self.lacks_sticks,
            PadInput::Button(_) => true,
        }
    }

    /// Where there are no triggers, the shoulder buttons stand in for them during a shortcut. With
    /// an action menu open they still turn, since a fight may go on for long like that.
    pub fn meant_by(self, input: PadInput, layer: Layer) -> PadInput {
        match input {
            _ if !self.lacks_triggers || !layer.is_shortcut() || layer == Layer::Actions => input,
            PadInput::Button(Button::LeftShoulder) => PadInput::Button(Button::LeftTrigger),
            PadInput::Button(Button::RightShoulder) => PadInput::Button(Button::RightTrigger),
            _ => input,
        }
    }
}

#[derive(Debug, Default)]
pub struct Devices {
    signals: VecDeque<(Signal, Duration)>,
    pads: BTreeMap<PadId, Pad>,
    /// What is down, each with its controller if it has one.
    held: Vec<(Option<PadId>, Source)>,
    last_press: Option<(Option<PadId>, Duration)>,
    /// The controller that was touched last, until a key or the mouse is.
    in_use: Option<PadId>,
    mouse: (f32, f32),
    modifiers: Modifiers,
    /// Another window has the focus, and the controllers' presses are meant for that.
    is_away: bool,
    /// Every controller is shown as it is, echo or not.
    pub is_testing: bool,
    pub corrections: Corrections,
}

impl Devices {
    pub fn feed(&mut self, event: Event, now: Duration, dead_zone: f32) {
        self.is_away &= !matches!(
            event,
            Event::KeyDown { .. } | Event::MouseDown(_) | Event::ControlDown(_)
        );
        match event {
            Event::KeyDown {
                key,
                typed,
                repeat: true,
                ..
            } => {
                self.send(Signal::Retype(key, typed.map(|it| in_latin(key, it))), now);
            }
            Event::KeyDown {
                key,
                typed,
                modifiers,
                ..
            } => {
                let typed = typed.map(|it| in_latin(key, it));
                self.press(None, Source::Key(Chord { key, modifiers }), typed, now);
            }
            Event::KeyUp(key) => self.release(
                now,
                |_, source| matches!(source, Source::Key(chord) if chord.key == key),
            ),
            Event::MouseMoved { x, y } if Point::new(x, y) == self.mouse() => {}
            Event::MouseMoved { x, y } => {
                self.in_use = None;
                self.move_mouse((x as f32, y as f32), now);
            }
            Event::MouseDown(button) => {
                if !self.is_echo(None, now) {
                    (self.in_use, self.last_press) = (None, Some((None, now)));
                    self.send(Signal::Click(button, self.mouse(), self.modifiers), now);
                }
            }
            Event::MouseUp(button) => self.send(Signal::Unclick(button), now),
            Event::Pad(id, event) => self.feed_pad(id, event, now, dead_zone),
            Event::ControlDown(control) => self.press(None, Source::Touch(control), None, now),
            Event::ControlUp(control) => self.release(now, |_, it| it == Source::Touch(control)),
            Event::Command(command) => self.send(Signal::Command(command), now),
            Event::Modifiers(modifiers) => self.modifiers = modifiers,
            Event::FocusGained => self.is_away = false,
            Event::FocusLost => {
                (self.is_away, self.modifiers) = (true, Modifiers::default());
                self.release(now, |_, _| true);
                self.send(Signal::Unclick(MouseButton::Left), now);
            }
        }
    }

    fn feed_pad(&mut self, id: PadId, event: PadEvent, now: Duration, dead_zone: f32) {
        let pad = self.pads.entry(id).or_default();
        match event {
            PadEvent::Connected(info) => pad.info = info,
            PadEvent::Disconnected => {
                self.pads.remove(&id);
                self.release(now, |pad, _| pad == Some(id));
                if self.in_use.take_if(|pad| *pad == id).is_some() {
                    self.send(Signal::PadLost, now);
                }
            }
            PadEvent::Changed(reading) => {
                let correction = self.corrections.get(&pad.info.model);
                for event in pad.wiring.read(reading, correction, now) {
                    log::debug!("controller {}: {event:?}", id.0);
                    self.feed_pad(id, event, now, dead_zone);
                }
            }
            PadEvent::Down(button) => self.pad_down(id, PadInput::Button(button), now),
            PadEvent::Up(button) => self.pad_up(id, PadInput::Button(button), now),
            PadEvent::Moved(axis, value) => {
                let stick = match axis {
                    Axis::LeftX | Axis::LeftY => Stick::Left,
                    Axis::RightX | Axis::RightY => Stick::Right,
                };
                let value = if self.is_away { 0.0 } else { value };
                let state = &mut pad.sticks[stick as usize];
                let before = state.tilt;
                match axis {
                    Axis::LeftX | Axis::RightX => state.x = value,
                    Axis::LeftY | Axis::RightY => state.y = value,
                }
                state.settle(dead_zone);
                let after = state.tilt;
                if let Some(tilt) = before.filter(|_| before != after) {
                    self.pad_up(id, PadInput::Stick(stick, tilt), now);
                }
                if let Some(tilt) = after.filter(|_| before != after) {
                    self.pad_down(id, PadInput::Stick(stick, tilt), now);
                }
            }
        }
    }

    fn pad_down(&mut self, id: PadId, input: PadInput, now: Duration) {
        if !self.is_away {
            self.pads.entry(id).or_default().last_press = Some(input);
            self.press(Some(id), Source::Pad(input), None, now);
        }
    }

    fn pad_up(&mut self, id: PadId, input: PadInput, now: Duration) {
        self.release(now, |pad, source| {
            pad == Some(id) && source == Source::Pad(input)
        });
    }

    fn press(&mut self, pad: Option<PadId>, source: Source, typed: Option<char>, now: Duration) {
        if !self.is_echo(pad, now) {
            self.last_press = Some((pad, now));
            self.in_use = pad;
            self.held.push((pad, source));
            self.send(Signal::Press(source, typed), now);
        }
    }

    fn is_echo(&self, pad: Option<PadId>, now: Duration) -> bool {
        self.last_press
            .is_some_and(|(last, at)| last != pad && now < at + ECHO && !self.is_testing)
    }

    fn release(&mut self, now: Duration, which: impl Fn(Option<PadId>, Source) -> bool) {
        let released = self
            .held
            .extract_if(.., |&mut (pad, source)| which(pad, source));
        self.signals
            .extend(released.map(|(_, source)| (Signal::Release(source), now)));
    }

    fn send(&mut self, signal: Signal, now: Duration) {
        self.signals.push_back((signal, now));
    }

    fn move_mouse(&mut self, to: (f32, f32), now: Duration) {
        self.mouse = to;
        self.signals
            .pop_back_if(|(signal, _)| matches!(signal, Signal::Moved(_)));
        self.send(Signal::Moved(self.mouse()), now);
    }

    /// Puts the pointer somewhere without the mouse having moved.
    pub fn place_mouse(&mut self, at: Point) {
        self.mouse = (at.x as f32, at.y as f32);
    }

    /// How fast the right stick would move the pointer, in pixels a second.
    pub fn steering(&self, dead_zone: f32) -> Option<(f32, f32)> {
        let StickState { x, y, .. } = self.pads.get(&self.in_use?)?.sticks[Stick::Right as usize];
        // Aiming needs small pushes, so the dead zone is less and the speed grows with the square.
        let speed = POINTER_SPEED * x.hypot(y);
        (x.hypot(y) >= dead_zone / 2.0).then_some((x * speed, -y * speed))
    }

    pub fn steer(&mut self, (dx, dy): (f32, f32), elapsed: Duration, now: Duration) {
        let along = |from: f32, speed: f32, size: i32| {
            (from + speed * elapsed.as_secs_f32()).clamp(0.0, (size - 1) as f32)
        };
        let (x, y) = self.mouse;
        self.move_mouse(
            (along(x, dx, SCREEN.width), along(y, dy, SCREEN.height)),
            now,
        );
    }

    /// The oldest signal that has not been dealt with, and when it came.
    pub fn next_signal(&mut self) -> Option<(Signal, Duration)> {
        self.signals.pop_front()
    }

    pub fn pressed_at(&self) -> Option<Duration> {
        self.last_press.map(|(_, at)| at)
    }

    pub fn mouse(&self) -> Point {
        Point::new(self.mouse.0 as i32, self.mouse.1 as i32)
    }

    pub fn in_use(&self) -> Option<(PadId, &Pad)> {
        self.in_use.and_then(|id| Some((id, self.pads.get(&id)?)))
    }

    pub fn pads(&self) -> impl Iterator<Item = (PadId, &Pad)> {
        self.pads.iter().map(|(&id, pad)| (id, pad))
    }

    pub fn pad_mut(&mut self, id: PadId) -> Option<&mut Pad> {
        self.pads.get_mut(&id)
    }

    pub fn build(&self, pad: &Pad) -> Build {
        let PadInfo {
            kind,
            mut lacks_triggers,
            mut lacks_sticks,
            ..
        } = pad.info;
        if let Some(correction) = self.corrections.get(&pad.info.model) {
            lacks_triggers = !correction.contains_key(&PadInput::Button(Button::RightTrigger));
            lacks_sticks = !correction
                .keys()
                .any(|it| matches!(it, PadInput::Stick(..)));
        }
        let is_retro = lacks_triggers && lacks_sticks && kind != PadKind::PlayStation;
        Build {
            kind: if is_retro { PadKind::Retro } else { kind },
            lacks_triggers,
            lacks_sticks,
        }
    }

    /// Gives a controller's model a correction, or takes it away.
    pub fn correct(&mut self, id: PadId, correction: Option<Correction>, now: Duration) {
        let Some(pad) = self.pads.get_mut(&id) else {
            return;
        };
        pad.wiring.let_go();
        (pad.sticks, pad.last_press) = Default::default();
        match correction {
            Some(correction) => self.corrections.insert(pad.info.model.clone(), correction),
            None => self.corrections.remove(&pad.info.model),
        };
        self.release(now, |pad, _| pad == Some(id));
    }

    pub fn held(&self) -> impl Iterator<Item = (Option<PadId>, Source)> {
        self.held.iter().copied()
    }
}
