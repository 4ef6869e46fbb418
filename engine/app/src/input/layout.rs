//! What is printed on the player's own keys.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use torchlit_screen::look::without_accent;

use super::key::Key;

/// Until it is told otherwise, it takes the keyboard for a US one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeyboardLayout(BTreeMap<String, char>);

#[rustfmt::skip]
const US_SIGNS: [(Key, char); 11] = [
    (Key::Backquote, '`'), (Key::Minus, '-'), (Key::Equal, '='), (Key::BracketLeft, '['),
    (Key::BracketRight, ']'), (Key::Backslash, '\\'), (Key::Semicolon, ';'), (Key::Quote, '\''),
    (Key::Comma, ','), (Key::Period, '.'), (Key::Slash, '/'),
];

impl KeyboardLayout {
    /// Notes what a key types by itself, and tells whether that is news.
    pub fn learn(&mut self, key: Key, typed: char) -> bool {
        let typed = typed.to_uppercase().next().unwrap_or(typed);
        let Some(old) = self.printed(key).filter(|&old| old != typed) else {
            return false;
        };
        // Most layouts differ by pairs, as Z and W do, so half a pair tells of the other.
        let twin = Key::named(&typed.to_string()).filter(|&twin| self.printed(twin) == Some(typed));
        if let Some(twin) = twin.filter(|_| old.is_ascii_alphabetic()) {
            self.0.insert(twin.name().to_owned(), old);
        }
        self.0.insert(key.name().to_owned(), typed);
        true
    }

    /// The name to show for a key that types, in letters that the game's font has.
    pub fn label(&self, key: Key) -> Option<String> {
        match self.printed(key)? {
            sign @ '!'..='^' => Some(sign.into()),
            // A keyboard with another alphabet has the US letters on it as well.
            letter => without_accent(letter).map(|plain| format!("{plain}'")),
        }
    }

    /// None for the keys that are alike on all keyboards. So are the digits, though some need Shift.
    fn printed(&self, key: Key) -> Option<char> {
        let us = on_us_keyboard(key)?;
        Some(self.0.get(key.name()).copied().unwrap_or(us))
    }
}

fn on_us_keyboard(key: Key) -> Option<char> {
    let letter = key.name().parse().ok().filter(char::is_ascii_alphabetic);
    let sign = US_SIGNS.iter().find(|(it, _)| *it == key);
    letter.or(sign.map(|&(_, sign)| sign))
}

/// The game has only Latin letters. A keyboard with another alphabet has those on it as well.
pub fn in_latin(key: Key, typed: char) -> char {
    const GREEK: char = '\u{370}';
    let is_foreign = typed.is_alphabetic() && typed >= GREEK;
    on_us_keyboard(key).filter(|_| is_foreign).unwrap_or(typed)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn another_alphabet_types_the_latin_letter_of_the_key() {
        let typed = [
            (Key::KeyF, 'а'),
            (Key::Comma, 'б'),
            (Key::KeyQ, 'a'),
            (Key::Digit2, 'é'),
        ];
        assert_eq!(
            typed.map(|(key, it)| in_latin(key, it)),
            ['F', ',', 'a', 'é']
        );
    }

    #[test]
    fn keys_are_named_by_what_they_type() {
        let mut layout = KeyboardLayout::default();
        assert!(!layout.learn(Key::KeyW, 'w'));
        for (key, typed) in [
            (Key::KeyW, 'z'),
            (Key::KeyM, ','),
            (Key::Quote, 'ù'),
            (Key::Digit1, '&'),
            (Key::KeyF, 'а'),
        ] {
            layout.learn(key, typed);
        }
        let label = |name| layout.label(Key::named(name).unwrap());
        let named = ["W", "Z", "M", "Quote", "Period"].map(|name| label(name).unwrap());
        assert_eq!(named, ["Z", "W", ",", "U'", "."]);
        assert_eq!(["1", "F", "Enter"].map(label), [None, None, None]);
    }
}
