//! A TOML file whose values remember their line, and which gathers the mistakes found in it.

use std::cell::RefCell;
use std::fmt::Display;
use std::path::Path;

use toml::Spanned;
use toml::de::{DeTable, DeValue};
use toml_parser::lexer::TokenKind;
use torchlit_assets::failure::{Failure, InFile};
use torchlit_assets::text::{self, SAVE_AS_UTF8, UNREADABLE};

use super::spelling::{nearest, plain};

/// For one file, and for all of a dungeon's together. Parsed, text takes many times its room.
pub const MOST_TEXT: usize = 4 << 20;
/// After this many in one file, the rest of it is not read.
const MOST_MISTAKES: usize = 100;

/// The same text with `True` and `FALSE` as TOML wants them. Remarks and quoted text are left.
pub fn with_plain_flags(text: &str) -> String {
    let mut mended = text.to_owned();
    let tokens = toml_parser::Source::new(text).lex();
    for token in tokens.filter(|token| token.kind() == TokenKind::Atom) {
        if let Some(word) = mended.get_mut(token.span().start()..token.span().end())
            && (word.eq_ignore_ascii_case("true") || word.eq_ignore_ascii_case("false"))
        {
            word.make_ascii_lowercase();
        }
    }
    mended
}

/// The same text with `\n` for its line ends, and no space of the kind that web pages give.
pub fn with_plain_spacing(text: &str) -> String {
    let lines = text.replace("\r\n", "\n").replace('\r', "\n");
    lines.replace('\u{a0}', " ")
}

pub struct Source {
    file: String,
    text: String,
    line_ends: Vec<usize>,
    mistakes: RefCell<Vec<Failure>>,
}

impl Source {
    pub fn new(file: &str, bytes: &[u8]) -> Result<Self, Failure> {
        if bytes.len() > MOST_TEXT {
            let cause = format!("it is larger than the limit of {} MB", MOST_TEXT >> 20);
            return Err(Failure::in_file(Path::new(file), cause));
        }
        let text = text::decode(bytes).in_file(Path::new(file))?;
        let text = with_plain_flags(&with_plain_spacing(&text));
        Ok(Self {
            file: file.to_owned(),
            line_ends: text.match_indices('\n').map(|(at, _)| at).collect(),
            text,
            mistakes: RefCell::default(),
        })
    }

    /// None if it is not TOML, and then [`Self::mistakes`] says why.
    pub fn parse(&self) -> Option<Document<'_>> {
        let (root, errors) = DeTable::parse_recoverable(&self.text);
        let root = Spanned::new(0..0, DeValue::Table(root.into_inner()));
        let line = |error: &toml::de::Error| self.line(error.span().map_or(0, |it| it.start));
        let mut errors = Vec::from_iter(errors.iter().map(|it| (line(it), it.message())));
        errors.sort_by_key(|&(line, _)| line);
        let mut last = None;
        for &(line, message) in &errors {
            // What follows straight on an error is usually its echo.
            if last.replace(line).is_none_or(|last| line > last + 1) {
                let advice = "Look for a missing quote, comma or bracket here or just above.";
                self.note(self.blame(line, message).advise(advice));
            }
        }
        errors.is_empty().then_some(Document { source: self, root })
    }

    pub fn note(&self, mistake: Failure) {
        if !self.is_abandoned() {
            self.mistakes.borrow_mut().push(mistake);
        }
    }

    pub fn is_abandoned(&self) -> bool {
        self.mistakes.borrow().len() >= MOST_MISTAKES
    }

    /// All that were noted, from the top of the file down.
    pub fn mistakes(&self) -> Vec<Failure> {
        let mut mistakes = self.mistakes.borrow().clone();
        mistakes.sort_by_key(|mistake| mistake.line);
        mistakes.dedup();
        if self.is_abandoned() {
            let cause = format!("it was read no further than its first {MOST_MISTAKES} mistakes");
            mistakes.push(Failure::in_file(Path::new(&self.file), cause));
        }
        mistakes
    }

    pub fn blame(&self, line: usize, cause: impl Display) -> Failure {
        Failure::in_file(Path::new(&self.file), cause.to_string()).on_line(line)
    }

    fn line(&self, offset: usize) -> usize {
        self.line_ends.partition_point(|&end| end < offset) + 1
    }
}

pub struct Document<'a> {
    source: &'a Source,
    root: Spanned<DeValue<'a>>,
}

impl Document<'_> {
    pub fn table(&self) -> Table<'_> {
        let whole = Value {
            source: self.source,
            key: "file",
            value: &self.root,
        };
        Table::new(whole, whole.entries().unwrap_or_default())
    }
}

#[derive(Clone, Copy)]
pub struct Value<'a> {
    source: &'a Source,
    pub key: &'a str,
    value: &'a Spanned<DeValue<'a>>,
}

impl<'a> Value<'a> {
    pub fn line(self) -> usize {
        self.source.line(self.value.span().start)
    }

    pub fn mistake(self, cause: impl Display) -> Failure {
        self.source.blame(self.line(), cause)
    }

    pub fn must_be(self, wanted: impl Display) -> Failure {
        self.mistake(format!("`{}` must be {wanted}", self.key.escape_debug()))
    }

    /// Adds a mistake to those of its file, so that reading can go on.
    pub fn note(self, mistake: Failure) {
        self.source.note(mistake);
    }

    /// What was read, or else its mistake is noted.
    pub fn noting<T>(self, read: Result<T, Failure>) -> Option<T> {
        read.map_err(|mistake| self.note(mistake)).ok()
    }

    /// Reads something, and says whether that went without a mistake.
    pub fn goes_well(self, read: impl FnOnce()) -> bool {
        let before = self.source.mistakes.borrow().len();
        read();
        self.source.mistakes.borrow().len() == before && !self.is_abandoned()
    }

    /// Its file has so many mistakes that no more are wanted.
    pub fn is_abandoned(self) -> bool {
        self.source.is_abandoned()
    }

    /// The value as it was typed, with its quotes and escapes.
    pub fn as_typed(self) -> &'a str {
        self.source.text.get(self.value.span()).unwrap_or_default()
    }

    pub fn as_bool(self) -> Option<bool> {
        self.value.get_ref().as_bool()
    }

    /// `3.0` is a whole number too.
    pub fn as_integer(self) -> Option<i64> {
        let Some(integer) = self.value.get_ref().as_integer() else {
            let decimal: f64 = self.value.get_ref().as_float()?.as_str().parse().ok()?;
            return (decimal.fract() == 0.0).then_some(decimal as i64);
        };
        i64::from_str_radix(integer.as_str(), integer.radix()).ok()
    }

    pub fn as_decimal(self) -> Option<f64> {
        match self.value.get_ref().as_float() {
            Some(float) => float.as_str().parse().ok(),
            None => self.as_integer().map(|whole| whole as f64),
        }
    }

    pub fn as_str(self) -> Option<&'a str> {
        self.value.get_ref().as_str()
    }

    pub fn text(self) -> Result<&'a str, Failure> {
        match self.as_str() {
            None => Err(self.must_be("text in quotes")),
            Some(text) if text.contains(UNREADABLE) => Err(self
                .mistake("this has a letter in some encoding other than UTF-8")
                .advise(SAVE_AS_UTF8)),
            Some(text) => Ok(text),
        }
    }

    pub fn list(self) -> Result<Vec<Self>, Failure> {
        let list =
            (self.value.get_ref().as_array()).ok_or_else(|| self.must_be("a list in [ ]"))?;
        Ok(list.iter().map(|value| Self { value, ..self }).collect())
    }

    /// The settings of a table, in the order of the file.
    pub fn entries(self) -> Result<Vec<Self>, Failure> {
        let table = (self.value.get_ref().as_table())
            .ok_or_else(|| self.must_be("made of settings, as in { name = value }"))?;
        let mut entries: Vec<Self> = table
            .iter()
            .map(|(key, value)| Self {
                key: key.get_ref(),
                value,
                ..self
            })
            .collect();
        entries.sort_by_key(|entry| entry.value.span().start);
        Ok(entries)
    }

    pub fn table(self) -> Result<Table<'a>, Failure> {
        Ok(Table::new(self, self.entries()?))
    }
}

/// Settings that are taken one by one. Any left at the end are mistakes.
pub struct Table<'a> {
    pub whole: Value<'a>,
    left: Vec<(String, Value<'a>)>,
    known: Vec<String>,
    /// It is not known what this table stands for, so nothing more can be said of it.
    is_dropped: bool,
}

impl<'a> Table<'a> {
    fn new(whole: Value<'a>, entries: Vec<Value<'a>>) -> Self {
        let named = entries.into_iter().map(|entry| (plain(entry.key), entry));
        Self {
            whole,
            left: named.collect(),
            known: Vec::new(),
            is_dropped: false,
        }
    }

    pub fn peek(&self, key: &str) -> Option<Value<'a>> {
        self.position(key).map(|at| self.left[at].1)
    }

    pub fn take(&mut self, key: &str) -> Option<Value<'a>> {
        self.known.push(key.to_owned());
        self.position(key).map(|at| self.left.remove(at).1)
    }

    /// Notes a mistake if it is not there.
    pub fn require(&mut self, key: &str) -> Option<Value<'a>> {
        let value = self.take(key);
        if value.is_none() && !self.is_silent() {
            let advice = match nearest(key, self.keys()) {
                Some(typed) => {
                    self.left.retain(|(_, entry)| entry.key != typed);
                    format!("Is `{}` meant to be it?", typed.escape_debug())
                }
                None => format!("Add `{key} = ...`."),
            };
            let missing = self.whole.mistake(format!("`{key}` is missing"));
            self.whole.note(missing.advise(advice));
        }
        value
    }

    /// The keys that have not been taken, as they were typed.
    pub fn keys(&self) -> impl Iterator<Item = &'a str> {
        self.left.iter().map(|(_, entry)| entry.key)
    }

    /// The tables of a `[[key]]` list, which may be absent.
    pub fn take_tables(&mut self, key: &str) -> Vec<Self> {
        let whole = self.whole;
        let list = self.take(key).and_then(|value| {
            let doubled = format!("written [[{key}]], with two brackets");
            whole.noting(value.list().map_err(|_| value.must_be(doubled)))
        });
        let entries = list.into_iter().flatten();
        entries.filter_map(|it| whole.noting(it.table())).collect()
    }

    /// Passes over all that is left, since it depends on a setting that was a mistake.
    pub fn drop_the_rest(&mut self) {
        self.is_dropped = true;
    }

    pub fn finish(self) {
        for (name, entry) in self.left.iter().take_while(|_| !self.is_silent()) {
            let key = entry.key.escape_debug();
            let known = self.known.iter().map(String::as_str);
            entry.note(if known.clone().any(|known| plain(known) == *name) {
                let mistake = entry.mistake(format!("`{key}` is given twice"));
                mistake.advise("Remove one.")
            } else {
                let mistake = entry.mistake(format!("`{key}` has no meaning here"));
                mistake.advise(match nearest(entry.key, known) {
                    Some(meant) => format!("Did you mean `{meant}`?"),
                    None => format!("The settings here are: {}.", self.known.join(", ")),
                })
            });
        }
    }

    fn is_silent(&self) -> bool {
        self.is_dropped || self.whole.is_abandoned()
    }

    fn position(&self, key: &str) -> Option<usize> {
        let letters = || key.bytes().filter(u8::is_ascii_alphanumeric);
        (self.left.iter())
            .position(|(name, _)| name.bytes().eq(letters()))
            .filter(|_| !self.is_silent())
    }
}
