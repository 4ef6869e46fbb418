//! The file that holds what belongs to the whole dungeon.

use std::collections::BTreeMap;

use torchlit_assets::failure::Failure;
use torchlit_assets::label::{Label, MOST_LETTERS};
use torchlit_formats::dungeon::ThingKind;

use super::entry::{Entries, Entry};
use super::records::moving_kinds;
use super::scope::{Address, Atlas, Holder, Lists, Scope};
use super::vocabulary::Names;
use crate::form::codecs::{ListOf, UpTo, quoted};
use crate::form::source::{Table, Value};
use crate::form::{Codec, Form, Writer};
use crate::names::DIRECTION;

/// The version of the text form. Every earlier one must stay readable.
const FORMAT: u16 = 1;

#[derive(Default)]
pub struct Manifest {
    pub label: Label,
    pub start: [u8; 2],
    pub facing: u8,
    pub ornament_seed: u16,
    pub spare: Spare,
    /// The things of a saved game that are on no square.
    pub elsewhere: Vec<Entry>,
}

/// Room for what play adds, beyond what every new game is given.
#[derive(Clone, Default, PartialEq)]
pub struct Spare {
    pub squares: u16,
    pub records: BTreeMap<ThingKind, u16>,
}

struct SpareCounts;

impl SpareCounts {
    fn describe(form: &mut impl Form, spare: &mut Spare) {
        form.number("squares", &mut spare.squares, u16::MAX);
        moving_kinds().for_each(|kind| {
            form.number(
                &kind.to_string(),
                spare.records.entry(kind).or_default(),
                kind.capacity() as u16,
            )
        });
    }
}

impl Codec<Spare> for SpareCounts {
    fn read(&mut self, value: Value<'_>) -> Result<Spare, Failure> {
        let (mut table, mut spare) = (value.table()?, Spare::default());
        Self::describe(&mut table, &mut spare);
        table.finish();
        Ok(spare)
    }

    fn write(&mut self, spare: &Spare) -> String {
        Writer::of(|form| Self::describe(form, &mut spare.clone())).inline()
    }
}

/// The name of a level's file without `.toml`, which can lead nowhere but into the same folder.
struct LevelName;

impl Codec<String> for LevelName {
    fn read(&mut self, value: Value<'_>) -> Result<String, Failure> {
        let name = value.text()?.trim();
        let name = name.strip_suffix(".toml").unwrap_or(name);
        if name.is_empty()
            || !name
                .chars()
                .all(|c| c.is_alphanumeric() || "-_ ".contains(c))
        {
            let mistake = value.mistake(format!("{name:?} cannot be a level's name"));
            return Err(mistake.advise("Use letters, digits, spaces, - and _."));
        }
        Ok(name.to_owned())
    }

    fn write(&mut self, name: &String) -> String {
        quoted(name)
    }
}

/// A title, or an author's name.
struct LabelLine;

impl Codec<String> for LabelLine {
    fn read(&mut self, value: Value<'_>) -> Result<String, Failure> {
        let line = value.text()?.trim();
        if line.chars().count() > MOST_LETTERS || line.contains(char::is_control) {
            return Err(value.must_be(format!("one line of at most {MOST_LETTERS} letters")));
        }
        Ok(line.to_owned())
    }

    fn write(&mut self, line: &String) -> String {
        toml::Value::from(line.as_str()).to_string()
    }
}

/// The settings that must be known before any other file can be read.
fn describe_contents(form: &mut impl Form, levels: &mut Vec<String>) {
    form.required(
        "levels",
        levels,
        ListOf {
            each: LevelName,
            least: 1,
            most: u8::MAX.into(),
        },
    );
}

/// None if no level can be read.
pub fn read_contents(table: &mut Table<'_>) -> Option<Atlas> {
    if let Some(format) = table.require("format")
        && let Some(number) = format.noting(UpTo(u16::MAX).read(format))
        && !(1..=FORMAT).contains(&number)
    {
        format.note(
            format
                .must_be(FORMAT)
                .advise("A dungeon in a later format needs a later Torchlit."),
        );
        return None;
    }
    let mut levels = Vec::new();
    describe_contents(table, &mut levels);
    (!levels.is_empty()).then(|| Atlas::new(levels))
}

impl Manifest {
    pub fn describe(&mut self, form: &mut impl Form, names: &Names, atlas: &Atlas) {
        let scope = Scope {
            names,
            atlas,
            lists: &mut Lists::default(),
            place: Address::default(),
            holder: Holder::Carrier,
        };
        form.optional("title", &mut self.label.title, LabelLine);
        form.optional("author", &mut self.label.author, LabelLine);
        form.required("start", &mut self.start, scope.nearby());
        form.optional("facing", &mut self.facing, DIRECTION);
        form.number("ornament_seed", &mut self.ornament_seed, u16::MAX);
        form.optional("spare", &mut self.spare, SpareCounts);
        form.optional("elsewhere", &mut self.elsewhere, Entries(scope));
    }

    pub fn write(mut self, names: &Names, atlas: &Atlas) -> String {
        let settings = Writer::of(|form| {
            form.required("format", &mut { FORMAT }, UpTo(FORMAT));
            describe_contents(form, &mut atlas.levels.clone());
            self.describe(form, names, atlas)
        });
        settings.lines()
    }
}
