//! Texts: five-bit codes, three to a word.

use std::fmt::{self, Display, Write};
use std::str::FromStr;

use crate::{Error, Result};

const ALPHABET: &[u8; 28] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ .";
const SYMBOLS: &[u8; 32] = b"abcdefghijklmnopqrstuvwx01234567";
const PHRASES: [&str; 4] = ["?", "!", "THE ", "YOU "];
const RUNES: u8 = 24;

const LINE_BREAK: u8 = 28;
const SYMBOL: u8 = 29;
const PHRASE: u8 = 30;
const END: u8 = 31;

/// One unit of a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Glyph {
    /// 0 to 25 are A to Z, 26 is a space and 27 a full stop.
    Plain(u8),
    /// A new line.
    LineBreak,
    /// 0 to 23 are the characters `a` to `x`, and 24 to 31 the digits 0 to 7. The font draws `a` to
    /// `w` as the spell runes from the second on, so the first rune cannot be written.
    Symbol(u8),
    /// 0 is `?`, 1 `!`, 2 `THE ` and 3 `YOU `. 4 to 9 are further characters of the DOS font.
    Phrase(u8),
}

/// A decoded text.
///
/// It prints, and parses in either case, in a form that loses nothing that the game shows: letters,
/// `. ? !`, the digits 0 to 7 and line breaks as themselves, runes as `{a}` to `{x}`, and the other
/// phrases as `{4}` to `{31}`.
///
/// ```
/// use torchlit_formats::dungeon::Text;
///
/// let text: Text = "Hall of\nchampions".parse()?;
/// assert_eq!(text.encode(), [0x1C0B, 0x2F4E, 0x1782, 0x1C0C, 0x3D0E, 0x365F]);
/// assert_eq!(text.message(), "HALL OF CHAMPIONS");
/// # Ok::<(), torchlit_formats::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Text {
    /// Its glyphs, without the end code.
    pub glyphs: Vec<Glyph>,
}

impl Text {
    /// Decodes the text at the start of `words`, or gives `None` if it has no end code.
    pub fn decode(words: &[u16]) -> Option<Self> {
        let mut codes = words
            .iter()
            .flat_map(|word| [10, 5, 0].map(|shift| (word >> shift & 31) as u8));
        let mut glyphs = Vec::new();
        loop {
            glyphs.push(match codes.next()? {
                END => return Some(Self { glyphs }),
                LINE_BREAK => Glyph::LineBreak,
                SYMBOL => Glyph::Symbol(codes.next()?),
                PHRASE => Glyph::Phrase(codes.next()?),
                code => Glyph::Plain(code),
            });
        }
    }

    /// The words that store it, the last filled with end codes.
    pub fn encode(&self) -> Vec<u16> {
        let mut codes = Vec::new();
        for glyph in &self.glyphs {
            match *glyph {
                Glyph::Plain(code) => codes.push(code),
                Glyph::LineBreak => codes.push(LINE_BREAK),
                Glyph::Symbol(code) => codes.extend([SYMBOL, code]),
                Glyph::Phrase(code) => codes.extend([PHRASE, code]),
            }
        }
        codes.resize((codes.len() + 1).next_multiple_of(3), END);
        let word = |codes: &[u8]| {
            codes
                .iter()
                .fold(0, |word, &code| word << 5 | u16::from(code & 31))
        };
        codes.chunks(3).map(word).collect()
    }

    /// What a scroll shows, as character codes of the DOS font, with `\n` between lines.
    pub fn scroll(&self) -> String {
        self.on_scroll().collect()
    }

    /// The characters of [`Self::scroll`], one by one.
    pub fn on_scroll(&self) -> impl DoubleEndedIterator<Item = char> + Clone {
        self.glyphs.iter().flat_map(|glyph| {
            let (single, phrase) = match *glyph {
                Glyph::Plain(code) => (letter(ALPHABET, code), ""),
                Glyph::LineBreak => (Some('\n'), ""),
                Glyph::Symbol(code) => (letter(SYMBOLS, code), ""),
                Glyph::Phrase(code @ 0..=1) => (Some(char::from(0x78 + code)), ""),
                Glyph::Phrase(code @ 2..=3) => (None, PHRASES[usize::from(code)]),
                Glyph::Phrase(code @ 4..=9) => (Some(char::from(0x76 + code)), ""),
                Glyph::Phrase(_) => (None, ""),
            };
            single.into_iter().chain(phrase.chars())
        })
    }

    /// What the message area shows: the same on one line.
    pub fn message(&self) -> String {
        self.scroll().replace('\n', " ")
    }

    /// What a wall shows: for each line, glyph numbers of the inscription font, which has no
    /// runes or digits.
    pub fn inscription(&self) -> Vec<Vec<u8>> {
        let carved = |glyph: &Glyph| match *glyph {
            Glyph::Plain(code) => vec![code],
            Glyph::Phrase(code @ 0..=1) => vec![28 + code],
            Glyph::Phrase(code @ 2..=3) => PHRASES[usize::from(code)]
                .bytes()
                .filter_map(|c| code_in(ALPHABET, c))
                .collect(),
            Glyph::Phrase(code @ 4..=9) => vec![26 + code],
            _ => Vec::new(),
        };
        let lines = self.glyphs.split(|&glyph| glyph == Glyph::LineBreak);
        lines
            .map(|line| line.iter().flat_map(carved).collect())
            .collect()
    }
}

fn letter(table: &[u8], code: u8) -> Option<char> {
    table.get(usize::from(code)).copied().map(char::from)
}

fn code_in(table: &[u8], letter: u8) -> Option<u8> {
    table
        .iter()
        .position(|&entry| entry == letter)
        .map(|code| code as u8)
}

impl Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.glyphs.iter().try_for_each(|glyph| match *glyph {
            Glyph::Plain(code) => f.write_char(letter(ALPHABET, code).unwrap_or(' ')),
            Glyph::LineBreak => f.write_char('\n'),
            Glyph::Symbol(code @ ..RUNES) => write!(f, "{{{}}}", char::from(b'a' + code)),
            Glyph::Symbol(code) => f.write_char(letter(SYMBOLS, code).unwrap_or(' ')),
            Glyph::Phrase(code) => match PHRASES.get(usize::from(code)) {
                Some(phrase) => f.write_str(phrase),
                None => write!(f, "{{{code}}}"),
            },
        })
    }
}

impl FromStr for Text {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let text = text.replace("\r\n", "\n").to_ascii_uppercase();
        let mut rest = text.as_str();
        let mut glyphs = Vec::new();
        while let Some(first) = rest.chars().next() {
            let (glyph, length) = leading_glyph(rest).ok_or_else(|| {
                let allowed = "letters, spaces, . ? !, the digits 0 to 7 and the runes {a} to {x}";
                Error::invalid(
                    "text",
                    format!("the game cannot show {first:?}, only {allowed}"),
                )
            })?;
            glyphs.push(glyph);
            rest = &rest[length..];
        }
        Ok(Self { glyphs })
    }
}

/// The glyph that upper-case `text` starts with, and its length in bytes.
fn leading_glyph(text: &str) -> Option<(Glyph, usize)> {
    if let Some(code) = PHRASES.iter().position(|phrase| text.starts_with(phrase)) {
        return Some((Glyph::Phrase(code as u8), PHRASES[code].len()));
    }
    if let Some((name, _)) = text.strip_prefix('{').and_then(|rest| rest.split_once('}')) {
        let glyph = match *name.as_bytes() {
            [rune @ b'A'..=b'X'] => Glyph::Symbol(rune - b'A'),
            _ => Glyph::Phrase(name.parse().ok().filter(|&code| code <= END)?),
        };
        return Some((glyph, name.len() + 2));
    }
    let glyph = match *text.as_bytes().first()? {
        b'\n' => Glyph::LineBreak,
        digit @ b'0'..=b'7' => Glyph::Symbol(digit - b'0' + RUNES),
        other => Glyph::Plain(code_in(ALPHABET, other)?),
    };
    Some((glyph, 1))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Only the French dungeon has it.
    #[test]
    fn an_apostrophe_is_written_on_scrolls_and_carved_on_walls() {
        let text: Text = "L{7}A".parse().unwrap();
        assert_eq!(text.scroll(), "L\x7DA");
        assert_eq!(text.inscription(), [[11, 33, 0]]);
    }
}
