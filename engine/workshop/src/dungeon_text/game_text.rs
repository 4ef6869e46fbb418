//! What the game shows on a wall, on a scroll or as a message.

use torchlit_assets::failure::Failure;
use torchlit_formats::dungeon::{Glyph, Text};

use crate::form::Codec;
use crate::form::codecs::quoted;
use crate::form::source::Value;
use crate::names::RUNES;

/// Runes go by name, as in `{ful}`.
pub struct GameText;

impl GameText {
    /// Each rune's name in braces, and how the file's own notation has it. A text's symbols begin
    /// one character after the font's runes do, so the first rune is out of reach.
    fn runes() -> impl Iterator<Item = (String, String)> {
        (0..).zip(&RUNES[1..]).map(|(rune, name)| {
            let stored = Text {
                glyphs: vec![Glyph::Symbol(rune)],
            };
            (format!("{{{name}}}"), stored.to_string())
        })
    }
}

impl Codec<Text> for GameText {
    fn read(&mut self, value: Value<'_>) -> Result<Text, Failure> {
        let mut text = value.text()?.to_ascii_lowercase();
        // Spaces that nobody can see in an editor would push a line off centre.
        if value.as_typed().contains('\n') {
            text = text
                .lines()
                .map(str::trim_end)
                .collect::<Vec<_>>()
                .join("\n");
        }
        if text.contains("{lo}") {
            return Err(value
                .mistake("{lo} is the one rune that the game cannot show in a text")
                .advise("Spell it out: LO."));
        }
        if text.contains('{') {
            text = Self::runes().fold(text, |text, (name, stored)| text.replace(&name, &stored));
        }
        text.parse().map_err(|error| {
            value
                .mistake(error)
                .advise("Leave it out, or spell it out.")
        })
    }

    fn write(&mut self, value: &Text) -> String {
        let text = value.to_string();
        quoted(&Self::runes().fold(text, |text, (name, stored)| text.replace(&stored, &name)))
    }
}
