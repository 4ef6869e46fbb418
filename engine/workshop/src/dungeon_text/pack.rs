//! From text to a dungeon.

use std::cell::{Cell, RefCell};
use std::io;
use std::path::Path;

use torchlit_assets::failure::Failure;
use torchlit_assets::failure::InFile;
use torchlit_formats::dungeon::{Dungeon, Start};

use super::check::{self, Finding, Survey, Verdict};
use super::level::{Level, Outline};
use super::manifest::{self, Manifest};
use super::records::Builder;
use super::scope::{Address, Atlas};
use super::vocabulary::Names;
use super::{MANIFEST, level_file};
use crate::form::source::{Document, MOST_TEXT, Source};

/// Stays as the start if that is missing or a mistake.
const NOWHERE: [u8; 2] = [u8::MAX; 2];

/// Compiles the dungeon whose files `read` gives by name. A failure holds every mistake.
pub fn pack(read: impl Fn(&str) -> io::Result<Vec<u8>>) -> Result<Dungeon, Failure> {
    compile(read, false).0
}

/// The same mistakes one by one, and the doubts. `files` names all that the folder holds.
pub fn check_text<'a>(
    read: impl Fn(&str) -> io::Result<Vec<u8>>,
    files: impl Iterator<Item = &'a str>,
) -> Verdict {
    let asked = RefCell::new(Vec::new());
    let (packed, mut doubts) = compile(
        |name| {
            asked.borrow_mut().push(name.to_lowercase());
            read(name)
        },
        true,
    );
    let is_left_out = |name: &&str| {
        let has_grid = |bytes: Vec<u8>| {
            let source = Source::new(name, &bytes).ok()?;
            let document = source.parse()?;
            document.table().peek("grid").map(drop)
        };
        let asked = asked.borrow();
        asked.len() > 1
            && !asked.contains(&name.to_lowercase())
            && read(name).ok().and_then(has_grid).is_some()
    };
    doubts.extend(files.filter(is_left_out).map(|name| {
        Failure::in_file(Path::new(name), "this level is no part of the dungeon")
            .advise(format!("Add it to `levels` in {MANIFEST}."))
    }));
    let (dungeon, mistakes) = match packed {
        Ok(dungeon) => (Some(dungeon), Vec::new()),
        Err(failure) => (None, failure.into_each()),
    };
    Verdict {
        dungeon,
        mistakes,
        doubts,
    }
}

/// The dungeon and, if they are wanted, the doubts about it.
fn compile(
    read: impl Fn(&str) -> io::Result<Vec<u8>>,
    wants_doubts: bool,
) -> (Result<Dungeon, Failure>, Vec<Failure>) {
    let length = Cell::new(0);
    let open = |file: &str| {
        let bytes = read(file).map_err(|error| unreadable(file, error))?;
        length.set(length.get() + bytes.len());
        Source::new(file, &bytes)
    };
    let source = match open(MANIFEST) {
        Ok(source) => source,
        Err(failure) => return (Err(failure), Vec::new()),
    };
    let document = source.parse();
    let mut table = document.as_ref().map(Document::table);
    let Some((mut atlas, mut table)) = table.as_mut().and_then(manifest::read_contents).zip(table)
    else {
        return (Err(Failure::all(source.mistakes())), Vec::new());
    };
    let names = Names::read(&mut table);
    let files = Vec::from_iter(atlas.levels.iter().map(|name| level_file(name)));
    let mut sources = Vec::new();
    for file in &files {
        sources.push(open(file));
        if length.get() > MOST_TEXT {
            let megabytes = MOST_TEXT >> 20;
            let cause = format!("it takes the dungeon past the limit of {megabytes} MB of text");
            return (Err(Failure::in_file(Path::new(file), cause)), Vec::new());
        }
    }
    let levels = read_levels(&sources, &names, &mut atlas);

    let start_line = table.peek("start").unwrap_or(table.whole).line();
    let mut manifest = Manifest {
        start: NOWHERE,
        ..Manifest::default()
    };
    manifest.describe(&mut table, &names, &atlas);
    table.finish();

    let noted = || {
        let of_level = |it: &Result<Source, Failure>| match it {
            Ok(source) => source.mistakes(),
            Err(failure) => vec![failure.clone()],
        };
        Vec::from_iter(
            source
                .mistakes()
                .into_iter()
                .chain(sources.iter().flat_map(of_level)),
        )
    };
    let survey = Survey {
        start: (manifest.start != NOWHERE).then_some(Address {
            level: 0,
            at: manifest.start,
        }),
        is_whole: noted().is_empty(),
        brings_party: false,
        levels: &levels,
        names: &names,
    };
    let blame = |finding: Finding| match finding.place.filter(|_| !finding.is_of_start) {
        Some(Address { level, at: [_, y] }) => {
            let row = levels[usize::from(level)].row_lines.get(usize::from(y));
            let failure = Failure::in_file(Path::new(&files[usize::from(level)]), finding.failure);
            (finding.line.or(row.copied()).into_iter()).fold(failure, Failure::on_line)
        }
        None => Failure::in_file(Path::new(MANIFEST), finding.failure).on_line(start_line),
    };
    let mistakes = check::mistakes(&survey);
    let survey = Survey {
        is_whole: survey.is_whole && mistakes.is_empty(),
        ..survey
    };
    for mistake in mistakes {
        let level = mistake.place.filter(|_| !mistake.is_of_start);
        match level.map(|place| &sources[usize::from(place.level)]) {
            Some(level) => level
                .iter()
                .zip([mistake])
                .for_each(|(level, it)| level.note(blame(it))),
            None => source.note(blame(mistake)),
        }
    }
    let doubts = wants_doubts.then(|| check::doubts(&survey));
    let packed = match survey.is_whole {
        true => build(&manifest, &levels, &files),
        false => Err(Failure::all(noted())),
    };
    (packed, doubts.into_iter().flatten().map(blame).collect())
}

fn unreadable(file: &str, error: io::Error) -> Failure {
    let advice = match file {
        _ if error.kind() != io::ErrorKind::NotFound => {
            return Failure::in_file(Path::new(file), error);
        }
        MANIFEST => "A dungeon's folder has one, which lists its levels.".to_owned(),
        _ => format!("Make it, or take it out of `levels` in {MANIFEST}."),
    };
    Failure::in_file(Path::new(file), "this file is missing").advise(advice)
}

fn read_levels(
    sources: &[Result<Source, Failure>],
    names: &Names,
    atlas: &mut Atlas,
) -> Vec<Level> {
    let documents = Vec::from_iter(sources.iter().map(|it| it.as_ref().ok()?.parse()));
    let mut outlines = Vec::new();
    for (index, document) in (0..=u8::MAX).zip(&documents) {
        let outline =
            (document.as_ref()).and_then(|it| Outline::read(it.table(), index, names, atlas));
        if outline.is_none() {
            atlas.unread = Some(index);
        }
        outlines.push(outline);
    }
    let fill = |it: Option<Outline>| it.map_or_else(Level::unread, |it| it.fill(names, atlas));
    outlines.into_iter().map(fill).collect()
}

fn build(manifest: &Manifest, levels: &[Level], files: &[String]) -> Result<Dungeon, Failure> {
    let [x, y] = manifest.start;
    let mut dungeon = Dungeon {
        ornament_seed: manifest.ornament_seed,
        start: Start {
            x,
            y,
            direction: manifest.facing,
            ..Start::default()
        },
        maps: levels.iter().map(|level| level.map.clone()).collect(),
        ..Dungeon::default()
    };
    let mut lists = vec![(MANIFEST, None, &manifest.elsewhere)];
    for (index, (level, file)) in levels.iter().zip(files).enumerate() {
        let squares = level
            .map
            .positions()
            .filter_map(|(x, y, _)| Some((x, y, &level.squares.get(&[x, y])?.entries)));
        lists.extend(squares.map(|(x, y, entries)| (file.as_str(), Some((index, x, y)), entries)));
    }

    let mut builder = Builder::default();
    for (file, _, entries) in &lists {
        builder.reserve(entries).in_file(Path::new(file))?;
    }
    let mut placed = Vec::new();
    for (file, square, entries) in lists {
        let things = builder
            .add(entries, &mut dungeon)
            .in_file(Path::new(file))?;
        placed.extend(
            square
                .filter(|_| !things.is_empty())
                .map(|square| (square, things)),
        );
    }

    let unfit = |error| Failure::in_file(Path::new(MANIFEST), error);
    let spare = &manifest.spare;
    builder
        .finish(&mut dungeon, |kind| {
            spare.records.get(&kind).copied().unwrap_or(0)
        })
        .map_err(unfit)?;
    for ((map, x, y), things) in &placed {
        dungeon.set_things(*map, *x, *y, things).map_err(unfit)?;
    }
    dungeon.first_thing_slots = u16::try_from(placed.len())
        .unwrap_or(u16::MAX)
        .saturating_add(spare.squares);
    manifest.label.attach(&mut dungeon);
    // Writing makes every check that reading a file would.
    dungeon.write().map_err(unfit)?;
    Ok(dungeon)
}
