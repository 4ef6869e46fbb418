//! What is printed on the keys and buttons.

use torchlit_assets::colour::{CYAN, FLESH, GREEN, LIGHT_GREY, RED, YELLOW};
use torchlit_screen::interface::{Hint, Label};

use super::bindings::Bindings;
use super::control::{Control, Layer};
use super::devices::Build;
use super::event::{Button, PadKind};
use super::key::Key;
use super::layout::KeyboardLayout;
use super::source::{Chord, PadInput, Source, Stick, Tilt};

/// Names controls by what gives them on the device in use.
#[derive(Clone, Copy)]
pub struct Labels<'a> {
    pub bindings: &'a Bindings,
    pub layout: &'a KeyboardLayout,
    pub layer: Layer,
    /// `None` for the keyboard.
    pub pad: Option<Build>,
}

impl Labels<'_> {
    /// The first key or button that really gives `control` now.
    pub fn of(self, control: Control) -> Option<Label> {
        let gives = |source| self.bindings.resolve(source, self.layer) == Some(control);
        if let Some(build) = self.pad {
            let pressed_as = |&input: &PadInput| {
                PadInput::all().find(|&it| build.has(it) && build.meant_by(it, self.layer) == input)
            };
            let inputs = self.bindings.buttons_for(control).iter();
            let mut inputs = inputs.filter(|&&input| gives(Source::Pad(input)));
            Some(pad_label(inputs.find_map(pressed_as)?, build.kind))
        } else {
            let mut chords = self.bindings.keys_for(control).iter();
            chords
                .find(|&&chord| gives(Source::Key(chord)))
                .map(|&chord| key_label(chord, self.layout))
        }
    }

    /// What a button or a stick does now. None if the controller lacks it.
    pub fn control_of(self, input: PadInput) -> Option<Option<Control>> {
        let build = self.pad.filter(|build| build.has(input))?;
        Some((self.bindings).resolve(Source::Pad(build.meant_by(input, self.layer)), self.layer))
    }

    pub fn printed_on(self, source: Source) -> Label {
        match source {
            Source::Key(chord) => key_label(chord, self.layout),
            Source::Pad(input) => pad_label(input, self.pad.unwrap_or_default().kind),
            Source::Touch(control) => Label {
                text: control.name().to_uppercase(),
                colour: LIGHT_GREY,
            },
        }
    }

    /// Nothing if none of `controls` can be given.
    pub fn hint(self, controls: &[Control], text: &str) -> Option<Hint> {
        let labels: Vec<_> = controls
            .iter()
            .filter_map(|&control| self.of(control))
            .collect();
        (!labels.is_empty()).then(|| Hint {
            labels,
            text: text.to_owned(),
        })
    }
}

pub fn pad_label(input: PadInput, kind: PadKind) -> Label {
    let by_kind = |names: [&'static str; 4]| names[kind as usize];
    let text = match input {
        PadInput::Stick(stick, tilt) => {
            let stick = if stick == Stick::Left { 'L' } else { 'R' };
            return Label {
                text: format!("{stick}S{}", arrow(tilt)),
                colour: LIGHT_GREY,
            };
        }
        PadInput::Button(button) => match button {
            Button::South => by_kind(["A", "✕", "B", "B"]),
            Button::East => by_kind(["B", "○", "A", "A"]),
            Button::West => by_kind(["X", "□", "Y", "Y"]),
            Button::North => by_kind(["Y", "△", "X", "X"]),
            Button::LeftShoulder => by_kind(["LB", "L1", "L", "L"]),
            Button::RightShoulder => by_kind(["RB", "R1", "R", "R"]),
            Button::LeftTrigger => by_kind(["LT", "L2", "ZL", "ZL"]),
            Button::RightTrigger => by_kind(["RT", "R2", "ZR", "ZR"]),
            Button::Select => by_kind(["VIEW", "SHARE", "-", "SELECT"]),
            Button::Start => by_kind(["MENU", "OPTIONS", "+", "START"]),
            Button::LeftStick => by_kind(["LS", "L3", "LS", "LS"]),
            Button::RightStick => by_kind(["RS", "R3", "RS", "RS"]),
            Button::Up => arrow(Tilt::Up),
            Button::Down => arrow(Tilt::Down),
            Button::Left => arrow(Tilt::Left),
            Button::Right => arrow(Tilt::Right),
        },
    };
    let colour = match (kind, text) {
        (PadKind::Nintendo | PadKind::Retro, _) => LIGHT_GREY,
        (_, "A" | "△") => GREEN,
        (_, "B" | "○") => RED,
        (_, "X" | "✕") => CYAN,
        (_, "Y") => YELLOW,
        (_, "□") => FLESH,
        _ => LIGHT_GREY,
    };
    Label {
        text: text.to_owned(),
        colour,
    }
}

fn key_label(chord: Chord, layout: &KeyboardLayout) -> Label {
    let printed = layout.label(chord.key);
    let short = match chord.key {
        Key::Escape => "Esc",
        Key::Backspace => "Bksp",
        Key::PageUp => "PgUp",
        Key::PageDown => "PgDn",
        key => printed.as_deref().unwrap_or(key.name()),
    };
    let written = chord.to_string();
    let modifiers = written.strip_suffix(chord.key.name()).unwrap_or_default();
    Label {
        text: format!("{modifiers}{short}").to_uppercase(),
        colour: LIGHT_GREY,
    }
}

fn arrow(tilt: Tilt) -> &'static str {
    match tilt {
        Tilt::Up => "↑",
        Tilt::Down => "↓",
        Tilt::Left => "←",
        Tilt::Right => "→",
    }
}
