//! A TOML file whose values remember their line, so that any of them can be blamed.

use std::fmt::{self, Display};
use std::ops::Range;
use std::path::Path;

use toml::Spanned;
use toml::de::{DeTable, DeValue};
use torchlit_assets::failure::Failure;

use super::names::{plain, suggestion};

/// For one file, and for all of a dungeon's together. Parsed, text takes many times its room.
pub const MOST_TEXT: usize = 4 << 20;

/// What is wrong with a dungeon's text, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Mistake {
    pub file: String,
    pub line: Option<usize>,
    pub cause: String,
}

impl Mistake {
    pub(super) fn new(file: &str, line: Option<usize>, cause: impl Display) -> Self {
        Self {
            file: file.to_owned(),
            line,
            cause: cause.to_string(),
        }
    }
}

impl From<Mistake> for Failure {
    fn from(Mistake { file, line, cause }: Mistake) -> Self {
        let failure = Failure::in_file(Path::new(&file), cause);
        line.into_iter().fold(failure, Failure::on_line)
    }
}

impl Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "{}:{line}: {}", self.file, self.cause),
            None => write!(f, "{}: {}", self.file, self.cause),
        }
    }
}

pub struct Source {
    pub file: String,
    text: String,
    line_ends: Vec<usize>,
}

impl Source {
    pub fn new(file: &str, bytes: Vec<u8>) -> Result<Self, Mistake> {
        if bytes.len() > MOST_TEXT {
            let cause = format!("it is larger than the limit of {} MB", MOST_TEXT >> 20);
            return Err(Mistake::new(file, None, cause));
        }
        let text = String::from_utf8(bytes)
            .map_err(|_| Mistake::new(file, None, "it is not UTF-8 text; save it as UTF-8"))?;
        let line_ends = text.match_indices('\n').map(|(at, _)| at).collect();
        Ok(Self {
            file: file.to_owned(),
            text,
            line_ends,
        })
    }

    pub fn parse(&self) -> Result<Document<'_>, Mistake> {
        let root = DeTable::parse(&self.text).map_err(|error| {
            let line = error.span().map(|span| self.line(span.start));
            Mistake::new(&self.file, line, error.message())
        })?;
        let root = Spanned::new(0..0, DeValue::Table(root.into_inner()));
        Ok(Document { source: self, root })
    }

    fn line(&self, offset: usize) -> usize {
        self.line_ends.partition_point(|&end| end < offset) + 1
    }

    fn blame(&self, span: Range<usize>, cause: impl Display) -> Mistake {
        Mistake::new(&self.file, Some(self.line(span.start)), cause)
    }
}

pub struct Document<'a> {
    source: &'a Source,
    root: Spanned<DeValue<'a>>,
}

impl Document<'_> {
    pub fn table(&self) -> Result<Table<'_>, Mistake> {
        Value {
            source: self.source,
            key: "file",
            value: &self.root,
        }
        .table()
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

    pub fn mistake(self, cause: impl Display) -> Mistake {
        self.source.blame(self.value.span(), cause)
    }

    pub fn must_be(self, wanted: impl Display) -> Mistake {
        self.mistake(format!("`{}` must be {wanted}", self.key.escape_debug()))
    }

    /// The value as it was typed, with its quotes and escapes.
    pub fn as_typed(self) -> &'a str {
        self.source.text.get(self.value.span()).unwrap_or_default()
    }

    pub fn as_bool(self) -> Option<bool> {
        self.value.get_ref().as_bool()
    }

    pub fn as_integer(self) -> Option<i64> {
        let integer = self.value.get_ref().as_integer()?;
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

    pub fn text(self) -> Result<&'a str, Mistake> {
        self.as_str().ok_or_else(|| self.must_be("text in quotes"))
    }

    pub fn list(self) -> Result<Vec<Self>, Mistake> {
        let list =
            (self.value.get_ref().as_array()).ok_or_else(|| self.must_be("a list in [ ]"))?;
        Ok(list.iter().map(|value| Self { value, ..self }).collect())
    }

    /// The settings of a table, in the order of the file.
    pub fn entries(self) -> Result<Vec<Self>, Mistake> {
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

    pub fn table(self) -> Result<Table<'a>, Mistake> {
        let left = self
            .entries()?
            .into_iter()
            .map(|entry| (plain(entry.key), entry))
            .collect();
        Ok(Table {
            whole: self,
            left,
            known: Vec::new(),
        })
    }
}

/// Settings that are taken one by one. Any left at the end are mistakes.
pub struct Table<'a> {
    pub whole: Value<'a>,
    left: Vec<(String, Value<'a>)>,
    known: Vec<String>,
}

impl<'a> Table<'a> {
    pub fn peek(&self, key: &str) -> Option<Value<'a>> {
        self.position(key).map(|at| self.left[at].1)
    }

    pub fn take(&mut self, key: &str) -> Option<Value<'a>> {
        self.known.push(key.to_owned());
        self.position(key).map(|at| self.left.remove(at).1)
    }

    pub fn require(&mut self, key: &str) -> Result<Value<'a>, Mistake> {
        self.take(key).ok_or_else(|| {
            let typed = self.left.iter().map(|(_, entry)| entry.key);
            let misspelt = suggestion(key, typed)
                .map(|typed| format!("; is `{}` meant to be it?", typed.escape_debug()));
            self.whole.mistake(format!(
                "`{key}` is missing{}",
                misspelt.unwrap_or_default()
            ))
        })
    }

    /// The tables of a `[[key]]` list, which may be absent.
    pub fn take_tables(&mut self, key: &str) -> Result<Vec<Self>, Mistake> {
        let list = self.take(key).map(Value::list).transpose()?;
        list.unwrap_or_default()
            .into_iter()
            .map(Value::table)
            .collect()
    }

    pub fn finish(self) -> Result<(), Mistake> {
        let Some((name, entry)) = self.left.first() else {
            return Ok(());
        };
        let key = entry.key.escape_debug();
        Err(
            entry.mistake(if self.known.iter().any(|known| plain(known) == *name) {
                format!("`{key}` is given twice")
            } else {
                format!(
                    "`{key}` has no meaning here, only: {}",
                    self.known.join(", ")
                )
            }),
        )
    }

    fn position(&self, key: &str) -> Option<usize> {
        let letters = || key.bytes().filter(u8::is_ascii_alphanumeric);
        self.left
            .iter()
            .position(|(name, _)| name.bytes().eq(letters()))
    }
}
