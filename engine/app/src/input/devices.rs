//! Keeps track of the keyboard, the mouse and the controllers, and boils their events down to
//! presses and releases.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use torchlit_screen::frame::{Point, SCREEN};

use super::event::{Axis, Event, MouseButton, PadEvent, PadId, PadInfo};
use super::key::Key;
use super::source::{Chord, PadInput, Source, Stick};
use super::sticks::StickState;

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
    Click(MouseButton, Point),
    Unclick(MouseButton),
    Moved(Point),
    /// The controller that was being played with has gone.
    PadLost,
}

/// A controller that is plugged in.
#[derive(Clone, Debug, Default)]
pub struct Pad {
    pub info: PadInfo,
    pub sticks: [StickState; 2],
    pub last_press: Option<PadInput>,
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
}

impl Devices {
    pub fn feed(&mut self, event: Event, now: Duration, dead_zone: f32) {
        match event {
            Event::KeyDown {
                key,
                typed,
                repeat: true,
                ..
            } => {
                self.send(Signal::Retype(key, typed), now);
            }
            Event::KeyDown {
                key,
                typed,
                modifiers,
                ..
            } => {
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
                    self.send(Signal::Click(button, self.mouse()), now);
                }
            }
            Event::MouseUp(button) => self.send(Signal::Unclick(button), now),
            Event::Pad(id, event) => self.feed_pad(id, event, now, dead_zone),
            Event::FocusLost => {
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
            PadEvent::Down(button) => self.pad_down(id, PadInput::Button(button), now),
            PadEvent::Up(button) => self.pad_up(id, PadInput::Button(button), now),
            PadEvent::Moved(axis, value) => {
                let stick = match axis {
                    Axis::LeftX | Axis::LeftY => Stick::Left,
                    Axis::RightX | Axis::RightY => Stick::Right,
                };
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
        self.pads.entry(id).or_default().last_press = Some(input);
        self.press(Some(id), Source::Pad(input), None, now);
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
            .is_some_and(|(last, at)| last != pad && now < at + ECHO)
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

    pub fn mouse(&self) -> Point {
        Point::new(self.mouse.0 as i32, self.mouse.1 as i32)
    }

    pub fn in_use(&self) -> Option<(PadId, &Pad)> {
        self.in_use.and_then(|id| Some((id, self.pads.get(&id)?)))
    }

    pub fn pads(&self) -> impl Iterator<Item = (PadId, &Pad)> {
        self.pads.iter().map(|(&id, pad)| (id, pad))
    }

    pub fn held(&self) -> impl Iterator<Item = (Option<PadId>, Source)> {
        self.held.iter().copied()
    }
}
