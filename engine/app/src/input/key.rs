//! Keys, known by their place on a US keyboard.

macro_rules! keys {
    ($($key:ident)*) => {
        /// A key by position. The names are the W3C's key codes, which winit uses too.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Key {
            $($key,)*
            /// A key that cannot be bound. It can still type, or skip an animation.
            Other,
        }

        const CODES: &[(Key, &str)] = &[$((Key::$key, stringify!($key)),)*];
    };
}

keys! {
    KeyA KeyB KeyC KeyD KeyE KeyF KeyG KeyH KeyI KeyJ KeyK KeyL KeyM
    KeyN KeyO KeyP KeyQ KeyR KeyS KeyT KeyU KeyV KeyW KeyX KeyY KeyZ
    Digit0 Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 Digit8 Digit9
    Numpad0 Numpad1 Numpad2 Numpad3 Numpad4 Numpad5 Numpad6 Numpad7 Numpad8 Numpad9
    NumpadAdd NumpadSubtract NumpadMultiply NumpadDivide NumpadDecimal NumpadEnter
    F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12
    ArrowUp ArrowDown ArrowLeft ArrowRight Insert Delete Home End PageUp PageDown
    Escape Tab Space Enter Backspace Pause
    Backquote Minus Equal BracketLeft BracketRight Backslash Semicolon Quote Comma Period Slash
}

impl Key {
    /// The key with this code (`KeyW`) or short name (`W`), in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        CODES
            .iter()
            .find(|(_, code)| {
                code.eq_ignore_ascii_case(name) || shorten(code).eq_ignore_ascii_case(name)
            })
            .map(|&(key, _)| key)
    }

    /// The short name, as in the settings: `W`, `1`, `Up`, `Numpad5`.
    pub fn name(self) -> &'static str {
        CODES
            .iter()
            .find(|(key, _)| *key == self)
            .map_or("?", |(_, code)| shorten(code))
    }
}

fn shorten(code: &str) -> &str {
    ["Key", "Digit", "Arrow"]
        .iter()
        .find_map(|prefix| code.strip_prefix(prefix))
        .unwrap_or(code)
}

/// The modifier keys that are down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modifiers {
    pub shift: bool,
    pub ctrl: bool,
    pub alt: bool,
}
