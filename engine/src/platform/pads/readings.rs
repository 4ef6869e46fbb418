//! What each switch and axis of a controller is for.
//!
//! gilrs keeps one name for each, and so loses what SDL's mappings say of half an axis or of a hat
//! that is turned. That is worked out again here from the names that are left.

use gilrs::ev::{AxisOrBtn, Code};
use gilrs::{Axis as TheirAxis, Button as TheirButton, EventType, Gamepad, MappingSource};
use gilrs_core::{IS_Y_AXIS_REVERSED, native_ev_codes as native};
use torchlit_app::input::{Axis, Button, Guess, PadInfo, PadKind, Reading};

const SONY: u16 = 0x054c;
const NINTENDO: u16 = 0x057e;
const DPAD: [TheirButton; 4] = [
    TheirButton::DPadUp,
    TheirButton::DPadDown,
    TheirButton::DPadLeft,
    TheirButton::DPadRight,
];

pub fn info(pad: Gamepad) -> PadInfo {
    let mapping = match pad.mapping_source() {
        MappingSource::SdlMappings => format!("SDL, {}", pad.map_name().unwrap_or("unnamed")),
        MappingSource::Driver => "the driver's".to_owned(),
        MappingSource::None => "none".to_owned(),
    };
    let kind = match pad.vendor_id() {
        Some(SONY) => PadKind::PlayStation,
        Some(NINTENDO) => PadKind::Nintendo,
        _ => PadKind::Xbox,
    };
    let has_triggers =
        pad.button_code(TheirButton::RightTrigger2).is_some() || has_triggers_on_z(pad);
    let has_sticks = pad.axis_code(TheirAxis::LeftStickX).is_some() && has_dpad(pad);
    PadInfo {
        name: pad.os_name().to_owned(),
        model: format!("{:032x}", u128::from_be_bytes(pad.uuid())),
        mapping,
        kind,
        lacks_triggers: !has_triggers,
        lacks_sticks: !has_sticks,
    }
}

pub fn reading(pad: Gamepad, event: EventType) -> Option<Reading> {
    let (code, value, guess) = match event {
        EventType::ButtonChanged(name, value, code) if is_axis(code) => {
            (code, 2.0 * value - 1.0, button_on_axis(pad, name))
        }
        EventType::ButtonChanged(name, value, code) => (code, value, plain_button(pad, name)),
        EventType::AxisChanged(name, value, code) => {
            use TheirAxis::{DPadY, LeftStickY, RightStickY};
            let is_turned = IS_Y_AXIS_REVERSED && matches!(name, LeftStickY | RightStickY | DPadY);
            match hat(pad, code, name) {
                Some(guess) if is_turned => (code, -value, guess),
                Some(guess) => (code, value, guess),
                None => (code, value, axis(pad, name)),
            }
        }
        _ => return None,
    };
    let wire = code.into_u32();
    Some(Reading { wire, value, guess })
}

/// On every system the upper half of a code tells its kind.
fn is_axis(code: Code) -> bool {
    code.into_u32() >> 16 == native::AXIS_LSTICKX.into_u32() >> 16
}

fn has_dpad(pad: Gamepad) -> bool {
    pad.axis_code(TheirAxis::DPadX).is_some()
        || DPAD.iter().any(|&it| pad.button_code(it).is_some())
}

/// Whether no mapping is known, and it is laid out as Linux lays out an Xbox controller.
fn has_triggers_on_z(pad: Gamepad) -> bool {
    let axes = [TheirAxis::RightStickX, TheirAxis::LeftZ, TheirAxis::RightZ];
    pad.mapping_source() == MappingSource::Driver
        && axes.iter().all(|&it| pad.axis_code(it).is_some())
}

fn plain_button(pad: Gamepad, name: TheirButton) -> Guess {
    // Such a controller calls its left button X, which has the number of the kernel's "north".
    // Those with buttons for their triggers as well, as Sony's have, go by place.
    let is_by_letter = cfg!(target_os = "linux")
        && pad.mapping_source() == MappingSource::Driver
        && pad.button_code(TheirButton::RightTrigger2).is_none();
    match button(name) {
        Some(Button::North) if is_by_letter => Guess::Button(Button::West),
        Some(Button::West) if is_by_letter => Guess::Button(Button::North),
        other => other.map_or(Guess::Unknown, Guess::Button),
    }
}

/// Where two buttons share an axis, the name of one is lost.
fn button_on_axis(pad: Gamepad, name: TheirButton) -> Guess {
    use TheirButton::{DPadDown, DPadLeft, DPadRight, DPadUp, LeftTrigger2, RightTrigger2};
    let pairs = [
        [DPadUp, DPadDown],
        [DPadLeft, DPadRight],
        [RightTrigger2, LeftTrigger2],
    ];
    let shared = pairs
        .into_iter()
        .find(|pair| pair.contains(&name) && pair.iter().any(|&it| pad.button_code(it).is_none()));
    match shared.map(|pair| pair.map(button)) {
        Some([Some(low), Some(high)]) => Guess::Pair(low, high),
        _ => plain_button(pad, name),
    }
}

/// A mapping names the directions of a hat as if they were buttons.
fn hat(pad: Gamepad, code: Code, name: TheirAxis) -> Option<Guess> {
    use TheirButton::{DPadDown, DPadLeft, DPadRight, DPadUp};
    // A hat that the mapping leaves out is a d-pad all the same.
    let is_hat = matches!(
        name,
        TheirAxis::DPadX | TheirAxis::DPadY | TheirAxis::Unknown
    );
    let ends = match code.into_u32() {
        wire if is_hat && wire == native::AXIS_DPADX.into_u32() => [DPadLeft, DPadRight],
        wire if !is_hat || wire != native::AXIS_DPADY.into_u32() => return None,
        _ if IS_Y_AXIS_REVERSED => [DPadUp, DPadDown],
        _ => [DPadDown, DPadUp],
    };
    let [low, high] = ends.map(|end| match pad.axis_or_btn_name(end.to_nec()?) {
        Some(AxisOrBtn::Btn(mapped)) => button(mapped),
        _ => button(end),
    });
    Some(Guess::Pair(low?, high?))
}

fn axis(pad: Gamepad, name: TheirAxis) -> Guess {
    match name {
        // Many a cheap controller has only a d-pad, and calls it a stick.
        TheirAxis::LeftStickX if !has_dpad(pad) => Guess::Pair(Button::Left, Button::Right),
        TheirAxis::LeftStickY if !has_dpad(pad) => Guess::Pair(Button::Down, Button::Up),
        TheirAxis::LeftStickX => Guess::Stick(Axis::LeftX),
        TheirAxis::LeftStickY => Guess::Stick(Axis::LeftY),
        TheirAxis::RightStickX => Guess::Stick(Axis::RightX),
        TheirAxis::RightStickY => Guess::Stick(Axis::RightY),
        TheirAxis::LeftZ if has_triggers_on_z(pad) => Guess::Button(Button::LeftTrigger),
        TheirAxis::RightZ if has_triggers_on_z(pad) => Guess::Button(Button::RightTrigger),
        _ => Guess::Unknown,
    }
}

fn button(button: TheirButton) -> Option<Button> {
    use TheirButton::*;
    Some(match button {
        South => Button::South,
        East => Button::East,
        West => Button::West,
        North => Button::North,
        LeftTrigger => Button::LeftShoulder,
        RightTrigger => Button::RightShoulder,
        LeftTrigger2 => Button::LeftTrigger,
        RightTrigger2 => Button::RightTrigger,
        Select => Button::Select,
        Start => Button::Start,
        LeftThumb => Button::LeftStick,
        RightThumb => Button::RightStick,
        DPadUp => Button::Up,
        DPadDown => Button::Down,
        DPadLeft => Button::Left,
        DPadRight => Button::Right,
        C | Z | Mode | Unknown => return None,
    })
}
