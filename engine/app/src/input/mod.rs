//! Turns keys, clicks and controller events into commands.
//!
//! Events are stored as they come and given a meaning only when they are polled, so that each one
//! meets the game as the commands before it left it.

mod bindings;
mod control;
mod devices;
mod event;
mod focus;
mod key;
mod labels;
mod layout;
mod lesson;
mod play;
mod playing;
mod rebinding;
mod source;
mod sticks;
mod teaching;
mod tester;
mod wiring;

use std::time::Duration;

use torchlit_screen::frame::{Point, Rect};
use torchlit_screen::interface::Guide;

pub use bindings::Bindings;
pub use control::{Control, Layer};
pub use event::{
    Axis, Button, Event, Guess, MenuInput, MouseButton, Nav, PadEvent, PadId, PadInfo, PadKind,
    Reading, Request,
};
pub use focus::nearest;
pub use key::{Key, Modifiers};
pub use layout::KeyboardLayout;
pub use play::Order;
pub use rebinding::Device;
pub use source::{PadInput, Source, Stick, Tilt};
pub use tester::Tested;
pub use wiring::Corrections;

use devices::{Devices, Signal};
use focus::Repeater;
use labels::Labels;
use play::{Holder, Play};
use tester::Tester;

/// How often the pointer moves while a stick steers it.
const STEERING_STEP: Duration = Duration::from_millis(16);

/// All that the player does, on its way to the game or to a menu.
#[derive(Debug, Default)]
pub struct InputState {
    pub bindings: Bindings,
    pub layout: KeyboardLayout,
    /// The buttons of a touch screen are on show.
    pub is_by_touch: bool,
    devices: Devices,
    repeater: Repeater,
    play: Play,
    /// The right stick and two buttons stand in for the mouse.
    stick_is_pointer: bool,
    steered_at: Option<Duration>,
    /// The keyboard is moving a focus. The mouse ends that.
    keys_have_focus: bool,
    tester: Tester,
}

impl InputState {
    pub fn feed(&mut self, event: Event, now: Duration) {
        self.devices.feed(event, now, self.dead_zone());
    }

    /// The next press outside play.
    pub fn poll_menu(&mut self, now: Duration) -> Option<MenuInput> {
        let nothing = MenuInput::default();
        self.play.clear();
        while let Some((signal, at)) = self.next_signal(now) {
            match signal {
                Signal::Press(source, typed) => return Some(self.menu_press(source, typed, at)),
                Signal::Retype(key, typed) if typed.is_some() || key == Key::Backspace => {
                    return Some(MenuInput {
                        key: Some(key),
                        typed,
                        ..nothing
                    });
                }
                Signal::Click(MouseButton::Left, at, _) => {
                    return Some(MenuInput {
                        click: Some((at.x, at.y)),
                        ..nothing
                    });
                }
                Signal::Click(MouseButton::Right, ..) => {
                    return Some(MenuInput {
                        nav: Some(Nav::Back),
                        ..nothing
                    });
                }
                _ => {}
            }
        }
        self.repeater.poll(now).map(|nav| MenuInput {
            nav: Some(nav),
            ..nothing
        })
    }

    fn menu_press(&mut self, source: Source, typed: Option<char>, at: Duration) -> MenuInput {
        let control = self.bindings.resolve(source, Layer::Menu);
        let nav = control.and_then(Control::nav);
        if let Some(nav) = nav {
            self.repeater.press(source, nav, at);
            self.keys_have_focus |= self.repeater.next_change().is_some();
        }
        let key = match source {
            Source::Key(chord) => Some(chord.key),
            Source::Pad(_) | Source::Touch(_) => None,
        };
        let request = self.bindings.controls(source).find_map(Control::request);
        MenuInput {
            nav,
            control,
            key,
            typed,
            click: None,
            request,
            source: Some(source).filter(|it| !matches!(it, Source::Touch(_))),
        }
    }

    /// The next signal, with the stick's pointer made to look like a mouse.
    fn next_signal(&mut self, now: Duration) -> Option<(Signal, Duration)> {
        self.steer(now);
        loop {
            let (signal, at) = self.devices.next_signal()?;
            match signal {
                Signal::Press(source, _)
                    if self.bindings.resolve(source, Layer::Menu) == Some(Control::Pointer) =>
                {
                    self.stick_is_pointer = !self.stick_is_pointer;
                    continue;
                }
                Signal::Release(source) => {
                    self.repeater.release(source);
                    self.play.release(Holder::Press(source), at);
                }
                Signal::Moved(_) | Signal::Click(..) => self.keys_have_focus = false,
                _ => {}
            }
            let button = |source| match self.bindings.resolve(source, Layer::Menu) {
                Some(Control::Accept) => Some(MouseButton::Left),
                Some(Control::Back) => Some(MouseButton::Right),
                _ => None,
            };
            let as_mouse = match signal {
                _ if !self.stick_is_pointer => None,
                Signal::Press(Source::Pad(PadInput::Stick(Stick::Right, _)), _) => continue,
                Signal::Press(source @ Source::Pad(_), _) if !self.play.is_in_shortcut() => {
                    button(source).map(|it| Signal::Click(it, self.mouse(), Modifiers::default()))
                }
                Signal::Release(source @ Source::Pad(_)) => button(source).map(Signal::Unclick),
                _ => None,
            };
            let signal = as_mouse.unwrap_or(signal);
            if signal == Signal::Unclick(MouseButton::Left) {
                self.play.release(Holder::Mouse, at);
            }
            return Some((signal, at));
        }
    }

    fn steer(&mut self, now: Duration) {
        let speed = self
            .devices
            .steering(self.dead_zone())
            .filter(|_| self.stick_is_pointer);
        match (speed, self.steered_at) {
            (None, _) => self.steered_at = None,
            (Some(_), None) => self.steered_at = Some(now),
            (Some(speed), Some(last)) if now >= last + STEERING_STEP => {
                self.devices.steer(speed, now - last, now);
                self.steered_at = Some(now);
            }
            _ => {}
        }
    }

    /// When to poll again even if no event comes.
    pub fn next_change(&self) -> Option<Duration> {
        let steering = self.steered_at.map(|last| last + STEERING_STEP);
        [
            self.repeater.next_change(),
            steering,
            self.tester.next_change,
            self.play.next_change(),
        ]
        .into_iter()
        .flatten()
        .min()
    }

    /// Forgets what is waiting to be done, as after loading a game.
    pub fn clear(&mut self) {
        self.repeater = Repeater::default();
        self.play.clear();
    }

    /// Whether a key or button for `control` is down.
    pub fn holds(&self, control: Control) -> bool {
        let mut held = self.devices.held();
        held.any(|(_, source)| self.bindings.controls(source).any(|it| it == control))
    }

    /// What the player has shown of each model of controller.
    pub fn corrections(&mut self) -> &mut Corrections {
        &mut self.devices.corrections
    }

    /// When any key or button was last pressed.
    pub fn pressed_at(&self) -> Option<Duration> {
        self.devices.pressed_at()
    }

    pub fn mouse(&self) -> Point {
        self.devices.mouse()
    }

    /// Puts the pointer somewhere until the mouse moves.
    pub fn place_mouse(&mut self, at: Point) {
        self.devices.place_mouse(at);
    }

    /// Where to draw the pointer, unless a focus has taken its place.
    pub fn pointer(&self) -> Option<Point> {
        (!self.has_focus() && !self.play.hand_is_in_wall).then(|| self.mouse())
    }

    /// The controller to shake when a champion is hit.
    pub fn rumble_pad(&self) -> Option<PadId> {
        self.devices
            .in_use()
            .filter(|_| self.bindings.rumble)
            .map(|(id, _)| id)
    }

    /// The mark and the hints for a menu whose focus is on `focus`.
    pub fn menu_guide(&self, focus: Option<Rect>) -> Guide {
        let hints = [(Control::Accept, "CHOOSE"), (Control::Back, "BACK")];
        self.menu_guide_with(focus, if focus.is_some() { &hints } else { &[] })
    }

    /// The same, for a menu that has its own words for the controls.
    pub fn menu_guide_with(&self, focus: Option<Rect>, hints: &[(Control, &str)]) -> Guide {
        let labels = self.labels(Layer::Menu);
        let shown = hints
            .iter()
            .filter(|_| labels.pad.is_some() && self.bindings.hints);
        Guide {
            mark: focus.filter(|_| self.has_focus()),
            hints: shown
                .filter_map(|&(control, text)| labels.hint(&[control], text))
                .collect(),
            over_menu: true,
            ..Guide::default()
        }
    }

    fn has_focus(&self) -> bool {
        match self.devices.in_use() {
            Some(_) => !self.stick_is_pointer,
            None => self.keys_have_focus,
        }
    }

    fn labels(&self, layer: Layer) -> Labels<'_> {
        let pad = self
            .devices
            .in_use()
            .map(|(_, pad)| self.devices.build(pad));
        Labels {
            bindings: &self.bindings,
            layout: &self.layout,
            layer,
            pad,
        }
    }

    fn dead_zone(&self) -> f32 {
        f32::from(self.bindings.dead_zone) / 100.0
    }
}
