//! From winit's keys and buttons to ours.

use torchlit_app::input::{Event, Key, Modifiers, MouseButton};
use winit::event::{ElementState, KeyEvent, MouseButton as WinitButton, MouseScrollDelta};
use winit::keyboard::{ModifiersState, PhysicalKey};

pub fn key(event: &KeyEvent, held: ModifiersState) -> Option<Event> {
    use winit::keyboard::Key::Named;
    use winit::keyboard::NamedKey;
    // Alone these are no press: Alt+Tab and Alt+Enter must not skip an animation.
    if let Named(NamedKey::Alt | NamedKey::Control | NamedKey::Shift | NamedKey::Super) =
        event.logical_key
    {
        return None;
    }
    let key = position(event.physical_key);
    Some(match event.state {
        ElementState::Released => Event::KeyUp(key),
        ElementState::Pressed => Event::KeyDown {
            key,
            typed: (event.text.as_ref())
                .and_then(|text| text.chars().next())
                .filter(|typed| !typed.is_control()),
            modifiers: Modifiers {
                shift: held.shift_key(),
                ctrl: held.control_key(),
                alt: held.alt_key(),
            },
            repeat: event.repeat,
        },
    })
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
    use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;
    let typed = event.key_without_modifiers().to_text()?.parse().ok()?;
    Some((position(event.physical_key), typed))
}

pub fn button(button: WinitButton, state: ElementState) -> Option<Event> {
    let button = match button {
        WinitButton::Left => MouseButton::Left,
        WinitButton::Right => MouseButton::Right,
        _ => return None,
    };
    Some(match state {
        ElementState::Pressed => Event::MouseDown(button),
        ElementState::Released => Event::MouseUp(button),
    })
}

pub fn lines_down(scrolled: MouseScrollDelta) -> f64 {
    const PIXELS_IN_A_LINE: f64 = 40.0;
    match scrolled {
        MouseScrollDelta::LineDelta(_, up) => -f64::from(up),
        MouseScrollDelta::PixelDelta(up) => -up.y / PIXELS_IN_A_LINE,
    }
}
