//! From winit's keys and buttons to ours.

use torchlit_app::input::{Event, Key, Modifiers, MouseButton};
use torchlit_app::touch::{Phase, Touch};
use torchlit_screen::frame::Point;
use winit::event::{
    ElementState, KeyEvent, MouseButton as WinitButton, MouseScrollDelta, TouchPhase,
};
use winit::keyboard::Key::Named;
use winit::keyboard::{KeyLocation, ModifiersState, NamedKey, PhysicalKey};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

pub fn key(event: &KeyEvent, held: ModifiersState) -> Option<Event> {
    use NamedKey::{Alt, AltGraph, CapsLock, Control, Shift, Super};
    let key = match event.key_without_modifiers() {
        // Alone these are no press: Alt+Tab and Alt+Enter must not skip an animation.
        Named(Alt | AltGraph | CapsLock | Control | Shift | Super) => return None,
        // Such a chord is the desktop's.
        _ if held.super_key() && event.state.is_pressed() => return None,
        // The desktop may have moved a key that types nothing, as Escape to Caps Lock's place.
        Named(name) if event.location != KeyLocation::Numpad => Key::named(&format!("{name:?}")),
        _ => None,
    };
    let key = key.unwrap_or_else(|| position(event.physical_key));
    Some(match event.state {
        ElementState::Released => Event::KeyUp(key),
        ElementState::Pressed => Event::KeyDown {
            key,
            typed: (event.text.as_ref())
                .and_then(|text| text.chars().next())
                .filter(|typed| !typed.is_control()),
            modifiers: modifiers(held),
            repeat: event.repeat,
        },
    })
}

pub fn modifiers(held: ModifiersState) -> Modifiers {
    Modifiers {
        shift: held.shift_key(),
        ctrl: held.control_key(),
        alt: held.alt_key(),
    }
}

pub fn position(key: PhysicalKey) -> Key {
    match key {
        // Both sets of names are the W3C's.
        PhysicalKey::Code(code) => Key::named(&format!("{code:?}")).unwrap_or(Key::Other),
        PhysicalKey::Unidentified(_) => Key::Other,
    }
}

/// A key, and what it types with no modifier.
pub fn printed(event: &KeyEvent) -> Option<(Key, char)> {
    let typed = event.key_without_modifiers().to_text()?.parse().ok()?;
    Some((position(event.physical_key), typed))
}

pub fn button(button: WinitButton, state: ElementState) -> Option<Event> {
    let button = match button {
        WinitButton::Left => MouseButton::Left,
        WinitButton::Right => MouseButton::Right,
        WinitButton::Middle => MouseButton::Middle,
        _ => return None,
    };
    Some(match state {
        ElementState::Pressed => Event::MouseDown(button),
        ElementState::Released => Event::MouseUp(button),
    })
}

pub fn touch(touch: winit::event::Touch) -> Touch {
    Touch {
        finger: touch.id,
        phase: match touch.phase {
            TouchPhase::Started => Phase::Down,
            TouchPhase::Moved => Phase::Moved,
            TouchPhase::Ended => Phase::Up,
            TouchPhase::Cancelled => Phase::Cancelled,
        },
        at: Point::new(touch.location.x as i32, touch.location.y as i32),
    }
}

pub fn lines_down(scrolled: MouseScrollDelta) -> f64 {
    const PIXELS_IN_A_LINE: f64 = 40.0;
    match scrolled {
        MouseScrollDelta::LineDelta(_, up) => -f64::from(up),
        MouseScrollDelta::PixelDelta(up) => -up.y / PIXELS_IN_A_LINE,
    }
}
