//! The things that can be pressed, and their names in the settings.

use std::fmt;
use std::str::FromStr;

use torchlit_screen::interface::PadPart;

use super::control::Control;
use super::event::Button;
use super::key::{Key, Modifiers};

/// A key with the modifiers that go with it, written `Alt+S`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chord {
    pub key: Key,
    pub modifiers: Modifiers,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stick {
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tilt {
    Up,
    Down,
    Left,
    Right,
}

/// A button, or a stick pushed one way, written `South` or `LeftStickUp`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PadInput {
    Button(Button),
    Stick(Stick, Tilt),
}

/// Anything that a control can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Key(Chord),
    Pad(PadInput),
    /// A button on a touch screen, which is its control and cannot be bound to another.
    Touch(Control),
}

impl PadInput {
    /// Where it is on the picture of a controller.
    pub fn part(self) -> PadPart {
        match self {
            Self::Stick(Stick::Left, _) | Self::Button(Button::LeftStick) => PadPart::LeftStick,
            Self::Stick(Stick::Right, _) | Self::Button(Button::RightStick) => PadPart::RightStick,
            Self::Button(Button::South) => PadPart::South,
            Self::Button(Button::East) => PadPart::East,
            Self::Button(Button::West) => PadPart::West,
            Self::Button(Button::North) => PadPart::North,
            Self::Button(Button::LeftShoulder) => PadPart::LeftShoulder,
            Self::Button(Button::RightShoulder) => PadPart::RightShoulder,
            Self::Button(Button::LeftTrigger) => PadPart::LeftTrigger,
            Self::Button(Button::RightTrigger) => PadPart::RightTrigger,
            Self::Button(Button::Select) => PadPart::Select,
            Self::Button(Button::Start) => PadPart::Start,
            Self::Button(Button::Up) => PadPart::Up,
            Self::Button(Button::Down) => PadPart::Down,
            Self::Button(Button::Left) => PadPart::Left,
            Self::Button(Button::Right) => PadPart::Right,
        }
    }

    pub fn is_dpad(self) -> bool {
        use Button::{Down, Left, Right, Up};
        matches!(self, Self::Button(Up | Down | Left | Right))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        let buttons = Button::ALL;
        let tilts = [Stick::Left, Stick::Right].into_iter().flat_map(|stick| {
            [Tilt::Up, Tilt::Down, Tilt::Left, Tilt::Right].map(|tilt| Self::Stick(stick, tilt))
        });
        buttons.into_iter().map(Self::Button).chain(tilts)
    }
}

impl fmt::Display for PadInput {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Button(button) => write!(f, "{button:?}"),
            Self::Stick(stick, tilt) => write!(f, "{stick:?}Stick{tilt:?}"),
        }
    }
}

impl FromStr for PadInput {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        Self::all()
            .find(|input| input.to_string().eq_ignore_ascii_case(name.trim()))
            .ok_or_else(|| {
                let names: Vec<_> = Self::all().map(|input| input.to_string()).collect();
                format!(
                    "no button is called \"{name}\"; the names are {}",
                    names.join(", ")
                )
            })
    }
}

impl fmt::Display for Chord {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Modifiers { shift, ctrl, alt } = self.modifiers;
        for (down, prefix) in [(ctrl, "Ctrl+"), (alt, "Alt+"), (shift, "Shift+")] {
            if down {
                f.write_str(prefix)?;
            }
        }
        f.write_str(self.key.name())
    }
}

impl FromStr for Chord {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut parts = text.rsplit('+').map(str::trim);
        let name = parts.next().unwrap_or_default();
        let key = Key::named(name).ok_or_else(|| {
            format!("no key is called \"{name}\"; names look like W, 1, Up, Comma, F5 or Numpad5")
        })?;
        let mut modifiers = Modifiers::default();
        for part in parts {
            match part.to_ascii_lowercase().as_str() {
                "shift" => modifiers.shift = true,
                "ctrl" => modifiers.ctrl = true,
                "alt" => modifiers.alt = true,
                _ => return Err(format!("\"{part}\" is not Shift, Ctrl or Alt")),
            }
        }
        Ok(Self { key, modifiers })
    }
}
