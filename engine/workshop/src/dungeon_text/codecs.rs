//! The plain kinds of value: flags, numbers, choices, lists and texts.

use torchlit_formats::dungeon::{Glyph, Text};

use super::form::Codec;
use super::names::{plain, rune_names};
use super::source::{Mistake, Value};

pub trait Number: Copy + Default + PartialEq + Into<u16> + TryFrom<i64> {}
impl Number for u8 {}
impl Number for u16 {}

/// Every name and text that we write is printable ASCII, where Rust and TOML escape alike.
pub fn quoted(text: &str) -> String {
    format!("{text:?}")
}

#[derive(Clone, Copy)]
pub struct Flag;

impl Codec<bool> for Flag {
    fn read(&mut self, value: Value<'_>) -> Result<bool, Mistake> {
        value
            .as_bool()
            .ok_or_else(|| value.must_be("true or false"))
    }

    fn write(&mut self, value: &bool) -> String {
        value.to_string()
    }
}

#[derive(Clone, Copy)]
pub struct UpTo(pub u16);

impl<T: Number> Codec<T> for UpTo {
    fn read(&mut self, value: Value<'_>) -> Result<T, Mistake> {
        (value.as_integer())
            .filter(|&number| number <= self.0.into())
            .and_then(|number| T::try_from(number).ok())
            .ok_or_else(|| {
                let quotes = value.as_str().map_or("", |_| ", with no quotes");
                value.must_be(format!("a whole number from 0 to {}{quotes}", self.0))
            })
    }

    fn write(&mut self, value: &T) -> String {
        (*value).into().to_string()
    }
}

/// One of a few words.
#[derive(Clone, Copy)]
pub struct OneOf<T: 'static>(pub &'static [(&'static str, T)]);

pub const DIRECTION: OneOf<u8> = OneOf(&[("north", 0), ("east", 1), ("south", 2), ("west", 3)]);
pub const CELL: OneOf<u8> = OneOf(&[
    ("north-west", 0),
    ("north-east", 1),
    ("south-east", 2),
    ("south-west", 3),
]);

impl<T: Copy + PartialEq> Codec<T> for OneOf<T> {
    fn read(&mut self, value: Value<'_>) -> Result<T, Mistake> {
        let typed = value.as_str().map(plain);
        let found = self.0.iter().find(|(word, _)| Some(plain(word)) == typed);
        found.map(|&(_, meaning)| meaning).ok_or_else(|| {
            let instead = value.as_str().map(|typed| format!(", not {typed:?}"));
            let words: Vec<String> = self.0.iter().map(|(word, _)| quoted(word)).collect();
            value.must_be(format!(
                "one of {}{}",
                words.join(", "),
                instead.unwrap_or_default()
            ))
        })
    }

    fn write(&mut self, value: &T) -> String {
        let found = self.0.iter().find(|(_, meaning)| meaning == value);
        quoted(found.map_or("", |(word, _)| word))
    }
}

pub struct ListOf<C> {
    pub each: C,
    pub least: usize,
    pub most: usize,
}

impl<C> ListOf<C> {
    pub fn up_to(most: usize, each: C) -> Self {
        Self {
            each,
            least: 0,
            most,
        }
    }
}

impl<T, C: Codec<T>> Codec<Vec<T>> for ListOf<C> {
    fn read(&mut self, value: Value<'_>) -> Result<Vec<T>, Mistake> {
        let list = value.list()?;
        if !(self.least..=self.most).contains(&list.len()) {
            return Err(value.must_be(format!("a list of {} to {}", self.least, self.most)));
        }
        list.into_iter()
            .map(|entry| self.each.read(entry))
            .collect()
    }

    fn write(&mut self, value: &Vec<T>) -> String {
        let entries: Vec<String> = value.iter().map(|entry| self.each.write(entry)).collect();
        format!("[{}]", entries.join(", "))
    }
}

/// A column and a row, neither above the given limit.
pub struct Pair(pub u16);

impl Codec<[u8; 2]> for Pair {
    fn read(&mut self, value: Value<'_>) -> Result<[u8; 2], Mistake> {
        match value.list().as_deref() {
            Ok(&[x, y]) => Ok([UpTo(self.0).read(x)?, UpTo(self.0).read(y)?]),
            _ => Err(value.must_be("a column and a row, as in [3, 5]")),
        }
    }

    fn write(&mut self, [x, y]: &[u8; 2]) -> String {
        format!("[{x}, {y}]")
    }
}

/// A value that may be absent.
pub struct Maybe<C>(pub C);

impl<T, C: Codec<T>> Codec<Option<T>> for Maybe<C> {
    fn read(&mut self, value: Value<'_>) -> Result<Option<T>, Mistake> {
        self.0.read(value).map(Some)
    }

    fn write(&mut self, value: &Option<T>) -> String {
        value
            .as_ref()
            .map(|value| self.0.write(value))
            .unwrap_or_default()
    }
}

/// What the game shows on a wall, on a scroll or as a message. Runes go by name, as in `{ful}`.
pub struct Words;

impl Words {
    /// Each rune's name in braces, and how the file's own notation has it. A text's symbols begin
    /// one character after the font's runes do, so the first rune is out of reach.
    fn runes() -> impl Iterator<Item = (String, String)> {
        (0..).zip(rune_names().skip(1)).map(|(rune, name)| {
            let stored = Text {
                glyphs: vec![Glyph::Symbol(rune)],
            };
            (format!("{{{name}}}"), stored.to_string())
        })
    }
}

impl Codec<Text> for Words {
    fn read(&mut self, value: Value<'_>) -> Result<Text, Mistake> {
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
            return Err(value.mistake("{lo} is the one rune that the game cannot show in a text"));
        }
        if text.contains('{') {
            text = Self::runes().fold(text, |text, (name, stored)| text.replace(&name, &stored));
        }
        text.parse().map_err(|error| value.mistake(error))
    }

    fn write(&mut self, value: &Text) -> String {
        let text = value.to_string();
        quoted(&Self::runes().fold(text, |text, (name, stored)| text.replace(&stored, &name)))
    }
}
