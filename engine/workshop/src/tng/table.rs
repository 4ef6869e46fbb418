//! The table of things, one a row, for a spreadsheet or a text editor.

use std::collections::BTreeMap;

use torchlit_assets::failure::Failure;
use torchlit_formats::tng::{Thing, kind_name, owner_name, subtype_name};

use crate::folder::Member;

const COLUMNS: [&str; 13] = [
    "type",
    "subtype",
    "owner",
    "x",
    "y",
    "z",
    "level",
    "orientation",
    "locked",
    "gate",
    "range",
    "tile",
    "other",
];
/// Distances are shown in subtiles, and stored in these parts of one.
const SUBTILE: f64 = 256.0;
const NO_TILE: u16 = 0xFFFF;

fn orientation_name(orientation: u8) -> Option<&'static str> {
    ["north-south", "east-west"]
        .get(usize::from(orientation))
        .copied()
}

fn lock_name(locked: u8) -> Option<&'static str> {
    ["no", "yes"].get(usize::from(locked)).copied()
}

/// No cell can hold a comma or a quote, since each is one of our names or a number.
pub fn write(things: &[Thing]) -> String {
    let rows = things.iter().map(|thing| cells(thing).join(",") + "\n");
    rows.fold(COLUMNS.join(",") + "\n", |table, row| table + &row)
}

fn cells(thing: &Thing) -> [String; COLUMNS.len()] {
    let named =
        |name: Option<&str>, number: u8| name.map_or_else(|| number.to_string(), str::to_owned);
    let distance = |value: u16| (f64::from(value) / SUBTILE).to_string();
    let is_door = thing.kind == Thing::DOOR;
    let detail_shows = is_door || thing.level().is_some() || thing.gate().is_some();
    let mut other = [0; 8];
    other[0] = if is_door { 0 } else { thing.orientation };
    other[1] = if detail_shows { 0 } else { thing.detail };
    other[2..].copy_from_slice(&thing.unused);
    let other = u64::from_be_bytes(other);
    [
        Some(named(kind_name(thing.kind), thing.kind)),
        Some(named(
            subtype_name(thing.kind, thing.subtype),
            thing.subtype,
        )),
        Some(named(owner_name(thing.owner), thing.owner)),
        Some(distance(thing.x)),
        Some(distance(thing.y)),
        Some(distance(thing.z)),
        thing.level().map(|level| level.to_string()),
        is_door.then(|| named(orientation_name(thing.orientation), thing.orientation)),
        is_door.then(|| named(lock_name(thing.detail), thing.detail)),
        thing.gate().map(|gate| gate.to_string()),
        (thing.range != 0).then(|| distance(thing.range)),
        (thing.tile != NO_TILE).then(|| thing.tile.to_string()),
        // Without a letter in front, a spreadsheet would round it as a number.
        (other != 0).then(|| format!("x{other:016x}")),
    ]
    .map(Option::unwrap_or_default)
}

pub fn read(file: Member) -> Result<Vec<Thing>, Failure> {
    let text = file.text()?;
    // Spreadsheets separate cells as the user's language has it. The heading shows how.
    let heads = |line: &&str| {
        is_heading(
            line.split([',', ';', '\t'])
                .map(|it| tidy(&it.replace('"', ""))),
        )
    };
    let separator = (text.lines().find(heads).unwrap_or(&text).bytes())
        .find(|byte| b",;\t".contains(byte))
        .unwrap_or(b',');
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let mut heading: Option<Vec<String>> = None;
    let mut things = Vec::new();
    for record in reader.records() {
        let record = record.map_err(|error| file.blame(error))?;
        let cells: Vec<String> = record.iter().map(tidy).collect();
        let blame = |cause| file.blame_line(line_of(&text, &record), cause);
        match &heading {
            _ if cells.iter().all(String::is_empty) => {}
            // A title, or Excel's `sep=`. A thing up here is a slip of sorting, and must not be lost.
            None if !is_heading(cells.iter().cloned()) && !is_thing(&cells) => {}
            None => heading = Some(check_heading(cells).map_err(blame)?),
            Some(heading) => things.push(
                Row::new(heading, &cells)
                    .and_then(Row::thing)
                    .map_err(blame)?,
            ),
        }
    }
    heading.map(|_| things).ok_or_else(|| {
        file.blame("it has no heading")
            .advise(format!("Begin it with {}.", COLUMNS.join(",")))
    })
}

fn is_heading(cells: impl Iterator<Item = String>) -> bool {
    cells
        .filter(|cell| COLUMNS.contains(&cell.as_str()))
        .count()
        > 1
}

/// Every thing has numbers for its x and y.
fn is_thing(cells: &[String]) -> bool {
    let is_number = |cell: &&String| cell.replace(',', ".").parse::<f64>().is_ok();
    cells.iter().filter(is_number).count() > 1
}

/// A cell without what spreadsheets and people vary: letter case, spacing and a final `.0`.
fn tidy(cell: &str) -> String {
    let words: Vec<&str> = cell
        .trim()
        .trim_end_matches(".0")
        .split_whitespace()
        .collect();
    words.join(" ").to_lowercase()
}

/// Any other unknown column is refused, since it may be a slip for one that matters.
fn is_for_notes(column: &str) -> bool {
    ["note", "remark", "comment"]
        .iter()
        .any(|word| column.starts_with(word))
}

/// A record's position lies before any line ends that the reader passed over.
fn line_of(text: &str, record: &csv::StringRecord) -> usize {
    let start = record
        .position()
        .map_or(0, |position| position.byte() as usize);
    let rest = text
        .get(start..)
        .unwrap_or_default()
        .trim_start_matches(['\r', '\n']);
    text[..text.len() - rest.len()].lines().count() + 1
}

fn check_heading(names: Vec<String>) -> Result<Vec<String>, String> {
    for (place, name) in names
        .iter()
        .enumerate()
        .filter(|(_, name)| !name.is_empty() && !is_for_notes(name))
    {
        if !COLUMNS.contains(&name.as_str()) {
            return Err(format!(
                "{name:?} is not a column; they are {}, notes",
                COLUMNS.join(", ")
            ));
        }
        if names[..place].contains(name) {
            return Err(format!("there are two columns named {name}"));
        }
    }
    Ok(names)
}

/// The cells of a row that are not empty and have not been used yet, by column.
struct Row<'a>(BTreeMap<&'a str, &'a str>);

impl<'a> Row<'a> {
    fn new(heading: &'a [String], cells: &'a [String]) -> Result<Self, String> {
        let filled = cells
            .iter()
            .enumerate()
            .filter(|(_, cell)| !cell.is_empty());
        let named =
            filled.map(
                |(place, cell)| match heading.get(place).filter(|name| !name.is_empty()) {
                    Some(name) => Ok((name.as_str(), cell.as_str())),
                    None => Err(format!("{cell:?} is in a column that has no heading")),
                },
            );
        let mut cells: BTreeMap<_, _> = named.collect::<Result<_, _>>()?;
        cells.retain(|column, _| !is_for_notes(column));
        Ok(Self(cells))
    }

    fn thing(mut self) -> Result<Thing, String> {
        let required = ["type", "subtype", "owner", "x", "y"];
        if let Some(column) = required.iter().find(|&column| !self.0.contains_key(column)) {
            return Err(format!("the {column} is missing"));
        }
        let other = self.take("other", "x and 16 hexadecimal digits", |cell| {
            u64::from_str_radix(
                cell.strip_prefix('x').filter(|digits| digits.len() == 16)?,
                16,
            )
            .ok()
        })?;
        let [orientation, detail, unused @ ..] = other.unwrap_or(0).to_be_bytes();
        let kind = self.named("type", kind_name)?.unwrap_or(0);
        let mut thing = Thing {
            kind,
            subtype: self
                .named("subtype", |subtype| subtype_name(kind, subtype))?
                .unwrap_or(0),
            owner: self.named("owner", owner_name)?.unwrap_or(0),
            x: self.distance("x")?,
            y: self.distance("y")?,
            z: self.distance("z")?,
            range: self.distance("range")?,
            tile: self
                .take("tile", "a whole number up to 65535", |cell| {
                    cell.parse().ok()
                })?
                .unwrap_or(NO_TILE),
            orientation,
            detail,
            unused,
        };
        if thing.level().is_some() {
            let stored = |cell: &str| cell.parse::<u16>().ok()?.checked_sub(1)?.try_into().ok();
            thing.detail = self
                .take(
                    "level",
                    "a whole number from 1 (the game goes up to 10)",
                    stored,
                )?
                .unwrap_or(0);
        } else if thing.gate().is_some() {
            thing.detail = self.named("gate", |_| None)?.unwrap_or(0);
        } else if kind == Thing::DOOR {
            thing.orientation = self.named("orientation", orientation_name)?.unwrap_or(0);
            thing.detail = self.named("locked", lock_name)?.unwrap_or(0);
        }
        match self.0.keys().next() {
            Some(column) => Err(format!(
                "the {column} column does not apply to this {}",
                thing.name()
            )),
            None => Ok(thing),
        }
    }

    fn take<T>(
        &mut self,
        column: &str,
        wanted: &str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, String> {
        let parse = |cell| {
            parse(cell).ok_or_else(|| format!("the {column} is {cell:?}, but must be {wanted}"))
        };
        self.0.remove(column).map(parse).transpose()
    }

    fn named(
        &mut self,
        column: &str,
        name: impl Fn(u8) -> Option<&'static str>,
    ) -> Result<Option<u8>, String> {
        let names = || (0..=u8::MAX).filter_map(|number| Some((number, name(number)?)));
        let Some(cell) = self.0.remove(column) else {
            return Ok(None);
        };
        let number = cell.parse().ok().or_else(|| {
            names()
                .find(|&(_, name)| name == cell)
                .map(|(number, _)| number)
        });
        number.map(Some).ok_or_else(|| {
            let names: String = names().map(|(_, name)| format!("{name}, ")).collect();
            format!("the {column} is {cell:?}, but must be one of: {names}or a number up to 255")
        })
    }

    fn distance(&mut self, column: &str) -> Result<u16, String> {
        let parts = |cell: &str| {
            let parts = (cell.replace(',', ".").parse::<f64>().ok()? * SUBTILE).round();
            (0.0..=u16::MAX.into())
                .contains(&parts)
                .then_some(parts as u16)
        };
        Ok(self
            .take(column, "a number of subtiles from 0 to below 256", parts)?
            .unwrap_or(0))
    }
}
