//! A script as text: a table with a header, of which the columns `tick` and `meaning` are read.

use std::fmt;
use std::str::FromStr;

use super::Input;

/// Scripts that we write say which version of the format they are in.
const VERSION: u32 = 1;
/// For a tick, or any meaning but a saved game. A longer one is not worth quoting in a message.
const LONGEST_FIELD: usize = 200;

/// Something that was done in the input phase of one tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    /// The value of the clock.
    pub tick: u32,
    /// What was done.
    pub input: Input,
}

/// Writes one row of the table, with no line end.
impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\t-\t-\t-\t{}\t-", self.tick, self.input)
    }
}

/// A recording of play.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Script {
    /// The saved game from which it starts, if it brings its own.
    pub save: Option<Vec<u8>>,
    /// In order of time.
    pub lines: Vec<Line>,
}

impl Script {
    /// The seed for a new game, if the script gives one.
    pub fn seed(&self) -> Option<u32> {
        let opening = self.lines.iter().take_while(|line| line.tick == 0);
        opening.fold(None, |seed, line| {
            if let Input::SetRandom(state) = line.input {
                Some(state)
            } else {
                seed
            }
        })
    }

    fn add(&mut self, tick: &str, meaning: &str) -> Result<(), String> {
        let is_save = (meaning.get(..5)).is_some_and(|verb| verb.eq_ignore_ascii_case("load "));
        if tick.len() > LONGEST_FIELD || meaning.len() > LONGEST_FIELD && !is_save {
            return Err(format!(
                "its tick or its meaning is longer than the limit of {LONGEST_FIELD} characters"
            ));
        }
        let tick: u32 = tick
            .parse()
            .map_err(|_| format!("the tick \"{tick}\" is not a whole number"))?;
        match meaning
            .split_once(' ')
            .map(|(verb, rest)| (verb, rest.trim()))
        {
            Some((verb, version)) if verb.eq_ignore_ascii_case("version") => {
                if version.parse() != Ok(VERSION) {
                    return Err(format!(
                        "the script is of version {version}, which needs a newer Torchlit"
                    ));
                }
            }
            Some((verb, digits)) if verb.eq_ignore_ascii_case("load") => {
                if self.save.is_some() || !self.lines.is_empty() {
                    return Err("\"load\" must come before every other line".into());
                }
                self.save = Some(
                    hex::decode(digits)
                        .map_err(|error| format!("its saved game is damaged: {error}"))?,
                );
            }
            _ => {
                if let Some(last) = self.lines.last().filter(|last| last.tick > tick) {
                    return Err(format!(
                        "tick {tick} comes after tick {}; the lines must be in order",
                        last.tick
                    ));
                }
                self.lines.push(Line {
                    tick,
                    input: meaning.parse()?,
                });
            }
        }
        Ok(())
    }
}

/// A mistake in a script.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {problem}")]
#[non_exhaustive]
pub struct ScriptError {
    /// Counted from 1.
    pub line: usize,
    /// What is wrong there.
    pub problem: String,
}

/// Spreadsheets save tables with commas or semicolons for tabs, and put quotes round fields.
const SEPARATORS: [char; 3] = ['\t', ',', ';'];

fn unquoted(field: &str) -> &str {
    field.trim_matches(|it: char| it.is_whitespace() || it == '"')
}

fn fields(row: &str) -> impl Iterator<Item = &str> {
    row.split(SEPARATORS).map(unquoted)
}

impl FromStr for Script {
    type Err = ScriptError;

    fn from_str(text: &str) -> Result<Self, ScriptError> {
        let rows = text.trim_start_matches('\u{feff}').lines().zip(1..);
        let mut rows = rows
            .flat_map(|(row, line)| row.split('\r').map(move |row| (row, line)))
            .filter(|(row, _)| !row.starts_with('#') && fields(row).any(|field| !field.is_empty()));
        let (header, line) = rows.next().unwrap_or(("", 1));
        let column = |name: &str| {
            let problem = format!("a script starts with a header that has a column \"{name}\"");
            fields(header)
                .position(|field| field.eq_ignore_ascii_case(name))
                .ok_or(ScriptError { line, problem })
        };
        let (tick, meaning) = (column("tick")?, column("meaning")?);

        let mut script = Self::default();
        for (row, line) in rows {
            let (mut tick_field, mut meaning_field) = ("", "");
            for (column, field) in row
                .split(SEPARATORS)
                .enumerate()
                .take(tick.max(meaning) + 1)
            {
                if column == tick {
                    tick_field = unquoted(field);
                } else if column == meaning {
                    meaning_field = unquoted(field);
                }
            }
            let added = if tick_field.is_empty() || meaning_field.is_empty() {
                Err("it lacks its tick or its meaning; columns are separated by tabs".into())
            } else {
                script.add(tick_field, meaning_field)
            };
            added.map_err(|problem| ScriptError { line, problem })?;
        }
        Ok(script)
    }
}

/// Writes the whole table. More [`Line`]s can be appended to it, each with a line end.
impl fmt::Display for Script {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "tick\tcommand\tx\ty\tmeaning\tobserved")?;
        writeln!(f, "0\t-\t-\t-\tversion {VERSION}\t-")?;
        if let Some(save) = &self.save {
            writeln!(f, "0\t-\t-\t-\tload {}\t-", hex::encode(save))?;
        }
        self.lines.iter().try_for_each(|line| writeln!(f, "{line}"))
    }
}
