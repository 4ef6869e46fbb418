//! The file that holds what belongs to the whole dungeon.

use std::collections::BTreeMap;

use torchlit_formats::dungeon::ThingKind;

use super::codecs::{DIRECTION, ListOf, UpTo, quoted};
use super::form::{Codec, Form, Settings};
use super::item::{Item, Items};
use super::names::Names;
use super::records::moving_kinds;
use super::scope::{Atlas, Holder, Lists, Place, Scope};
use super::source::{Mistake, Table, Value};

/// The version of the text form. Every earlier one must stay readable.
const FORMAT: u16 = 1;

#[derive(Default)]
pub struct Manifest {
    pub start: [u8; 2],
    pub facing: u8,
    pub ornament_seed: u16,
    pub spare: Spare,
    /// The things of a saved game that are on no square.
    pub elsewhere: Vec<Item>,
}

/// Room for what play adds, beyond what every new game is given.
#[derive(Clone, Default, PartialEq)]
pub struct Spare {
    pub squares: u16,
    pub records: BTreeMap<ThingKind, u16>,
}

struct SpareCounts;

impl SpareCounts {
    fn describe<F: Form>(form: &mut F, spare: &mut Spare) -> Result<(), F::Error> {
        form.number("squares", &mut spare.squares, u16::MAX)?;
        moving_kinds().try_for_each(|kind| {
            form.number(
                &kind.to_string(),
                spare.records.entry(kind).or_default(),
                kind.capacity() as u16,
            )
        })
    }
}

impl Codec<Spare> for SpareCounts {
    fn read(&mut self, value: Value<'_>) -> Result<Spare, Mistake> {
        let (mut table, mut spare) = (value.table()?, Spare::default());
        Self::describe(&mut table, &mut spare)?;
        table.finish().map(|()| spare)
    }

    fn write(&mut self, spare: &Spare) -> String {
        Settings::of(|form| Self::describe(form, &mut spare.clone())).inline()
    }
}

/// The name of a level's file without `.toml`, which can lead nowhere but into the same folder.
struct LevelName;

impl Codec<String> for LevelName {
    fn read(&mut self, value: Value<'_>) -> Result<String, Mistake> {
        let name = value.text()?.trim();
        let name = name.strip_suffix(".toml").unwrap_or(name);
        if name.is_empty()
            || !name
                .chars()
                .all(|c| c.is_alphanumeric() || "-_ ".contains(c))
        {
            return Err(value.mistake(format!(
                "{name:?} cannot be a level's name: use letters, digits, spaces, - and _"
            )));
        }
        Ok(name.to_owned())
    }

    fn write(&mut self, name: &String) -> String {
        quoted(name)
    }
}

/// The settings that must be known before any other file can be read.
fn describe_contents<F: Form>(form: &mut F, levels: &mut Vec<String>) -> Result<(), F::Error> {
    form.required(
        "levels",
        levels,
        ListOf {
            each: LevelName,
            least: 1,
            most: u8::MAX.into(),
        },
    )
}

pub fn read_contents(table: &mut Table<'_>) -> Result<Atlas, Mistake> {
    let format = table.require("format")?;
    if !(1..=FORMAT).contains(&UpTo(u16::MAX).read(format)?) {
        return Err(format.must_be(format!(
            "{FORMAT}; a dungeon in a later format needs a later Torchlit"
        )));
    }
    let mut levels = Vec::new();
    describe_contents(table, &mut levels)?;
    Ok(Atlas::new(levels))
}

impl Manifest {
    pub fn describe<F: Form>(
        &mut self,
        form: &mut F,
        names: &Names,
        atlas: &Atlas,
    ) -> Result<(), F::Error> {
        let scope = Scope {
            names,
            atlas,
            lists: &mut Lists::default(),
            place: Place::default(),
            holder: Holder::Carrier,
        };
        form.required("start", &mut self.start, scope.nearby())?;
        form.optional("facing", &mut self.facing, DIRECTION)?;
        form.number("ornament_seed", &mut self.ornament_seed, u16::MAX)?;
        form.optional("spare", &mut self.spare, SpareCounts)?;
        form.optional("elsewhere", &mut self.elsewhere, Items(scope))
    }

    pub fn write(mut self, names: &Names, atlas: &Atlas) -> String {
        let settings = Settings::of(|form| {
            form.required("format", &mut { FORMAT }, UpTo(FORMAT))?;
            describe_contents(form, &mut atlas.levels.clone())?;
            self.describe(form, names, atlas)
        });
        settings.lines()
    }
}
