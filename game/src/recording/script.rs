//! A script: how a game began, what was done in it, and what came next.

use std::collections::VecDeque;
use std::fmt;
use std::str::FromStr;

use super::{Input, table};
use crate::state::game::Game;
use crate::state::switches::Rules;

/// The newest version of the format. Every earlier one is read too.
const VERSION: u32 = 2;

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
        write_row(f, self.tick, self.input)
    }
}

/// A recording of play.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Script {
    /// The rules that it was played by, if it says.
    pub rules: Option<Rules>,
    /// For a new game, the [`fingerprint`](crate::fingerprint) of its dungeon, if it says.
    pub dungeon: Option<u32>,
    /// The saved game from which it starts, if it brings its own.
    pub save: Option<Vec<u8>>,
    /// In order of time.
    pub lines: Vec<Line>,
    /// What was played after those lines, in order.
    pub sequels: VecDeque<Sequel>,
}

/// Play that does not follow on from where the game was left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Sequel {
    /// A game was begun or loaded. Its script has no sequels of its own.
    Game(Script),
    /// The game went back to where the input phase of a tick began.
    Rewind {
        /// That tick.
        tick: u32,
        /// What was done from there on.
        lines: Vec<Line>,
    },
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

impl Script {
    /// The seed for a new game, if the script gives one.
    pub fn seed(&self) -> Option<u32> {
        let opening = self.lines.iter().take_while(|line| line.tick == 0);
        opening.fold(None, |seed, line| match line.input {
            Input::SetRandom(state) => Some(state),
            _ => seed,
        })
    }

    /// The commands that come too early ever to run in a game that is about to start.
    pub fn commands_before_start(&self, game: &Game) -> impl Iterator<Item = Line> {
        let start = game.now();
        let early = self.lines.iter().take_while(move |line| line.tick <= start);
        early
            .filter(|line| matches!(line.input, Input::Command(_)))
            .copied()
    }

    /// Whether its game is rewound before any other begins.
    pub fn rewinds(&self) -> bool {
        matches!(self.sequels.front(), Some(Sequel::Rewind { .. }))
    }

    fn last_lines(&mut self) -> &mut Vec<Line> {
        match self.sequels.back_mut() {
            None => &mut self.lines,
            Some(Sequel::Game(Script { lines, .. }) | Sequel::Rewind { lines, .. }) => lines,
        }
    }

    /// The game whose start `verb` is about to describe.
    fn opening(&mut self, verb: &str) -> Result<&mut Self, String> {
        let script = match self.sequels.is_empty() {
            true => Some(self),
            false => match self.sequels.back_mut() {
                Some(Sequel::Game(script)) => Some(script),
                _ => None,
            },
        };
        (script.filter(|it| it.lines.is_empty() && it.save.is_none()))
            .ok_or_else(|| format!("\"{verb}\" must come before every other line of its game"))
    }

    fn add(&mut self, tick: u32, meaning: &str) -> Result<(), String> {
        let (verb, rest) = meaning
            .split_once(char::is_whitespace)
            .unwrap_or((meaning, ""));
        let (verb, rest) = (verb.to_ascii_lowercase(), rest.trim());
        match (verb.as_str(), rest) {
            ("version", _) => match rest.parse() {
                Ok(1..=VERSION) => {}
                _ => {
                    return Err(format!(
                        "the script is of version {rest}, which needs a newer Torchlit"
                    ));
                }
            },
            ("begin", "") if *self == Self::default() => {}
            ("begin", "") => self.sequels.push_back(Sequel::Game(Self::default())),
            ("rules", _) => {
                let rules = Rules::named(rest).ok_or_else(|| {
                    format!("the rules are \"dos\" or \"csbwin\", not \"{rest}\"")
                })?;
                self.opening(&verb)?.rules = Some(rules);
            }
            ("dungeon", _) => {
                let number = u32::from_str_radix(rest, 16)
                    .map_err(|_| format!("the dungeon \"{rest}\" is not 8 hexadecimal digits"))?;
                self.opening(&verb)?.dungeon = Some(number);
            }
            ("load", _) => {
                let save = hex::decode(rest)
                    .map_err(|error| format!("its saved game is damaged: {error}"))?;
                self.opening(&verb)?.save = Some(save);
            }
            ("rewind", "") => self.sequels.push_back(Sequel::Rewind {
                tick,
                lines: Vec::new(),
            }),
            _ => self.add_line(Line {
                tick,
                input: meaning.parse()?,
            })?,
        }
        Ok(())
    }

    fn add_line(&mut self, line: Line) -> Result<(), String> {
        let rewound_to = match self.sequels.back() {
            Some(&Sequel::Rewind { tick, .. }) => tick,
            _ => 0,
        };
        let lines = self.last_lines();
        let last = lines.last().map_or(rewound_to, |last| last.tick);
        if line.tick < last {
            return Err(format!(
                "tick {} comes after tick {last}; the lines must be in order",
                line.tick
            ));
        }
        lines.push(line);
        Ok(())
    }

    fn write_game(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let opening = [
            self.rules.map(|rules| format!("rules {}", rules.name())),
            self.dungeon.map(|number| format!("dungeon {number:08x}")),
            (self.save.as_ref()).map(|save| format!("load {}", hex::encode(save))),
        ];
        for meaning in opening.into_iter().flatten() {
            write_row(f, 0, meaning).and(writeln!(f))?;
        }
        self.lines.iter().try_for_each(|line| writeln!(f, "{line}"))
    }
}

impl FromStr for Script {
    type Err = ScriptError;

    fn from_str(text: &str) -> Result<Self, ScriptError> {
        let mut script = Self::default();
        table::read(text, |tick, meaning| script.add(tick, meaning))
            .map_err(|(line, problem)| ScriptError { line, problem })?;
        Ok(script)
    }
}

/// Writes the whole table. More [`Line`]s, each with a line end, and [`Sequel`]s can be appended.
impl fmt::Display for Script {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "tick\tcommand\tx\ty\tmeaning\tobserved")?;
        write_row(f, 0, format_args!("version {VERSION}")).and(writeln!(f))?;
        self.write_game(f)?;
        self.sequels.iter().try_for_each(|sequel| sequel.fmt(f))
    }
}

/// Writes its rows, each with a line end.
impl fmt::Display for Sequel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Game(script) => write_row(f, 0, "begin")
                .and(writeln!(f))
                .and(script.write_game(f)),
            Self::Rewind { tick, lines } => {
                write_row(f, *tick, "rewind").and(writeln!(f))?;
                lines.iter().try_for_each(|line| writeln!(f, "{line}"))
            }
        }
    }
}

fn write_row(f: &mut fmt::Formatter<'_>, tick: u32, meaning: impl fmt::Display) -> fmt::Result {
    write!(f, "{tick}\t-\t-\t-\t{meaning}\t-")
}
