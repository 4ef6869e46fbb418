//! From text to a dungeon.

use std::io;

use torchlit_formats::dungeon::{Dungeon, Start};

use super::level::{Level, Outline};
use super::manifest::{self, Manifest};
use super::names::Names;
use super::records::{Builder, Refusal};
use super::source::{MOST_TEXT, Mistake, Source};
use super::{MANIFEST, check, grid, level_file};

/// Compiles the dungeon whose files `read` gives by name.
pub fn pack(read: impl Fn(&str) -> io::Result<Vec<u8>>) -> Result<Dungeon, Mistake> {
    let mut length = 0;
    let mut open = |file: &str| {
        let bytes = read(file).map_err(|error| Mistake::new(file, None, error))?;
        length += bytes.len();
        if length > MOST_TEXT {
            let megabytes = MOST_TEXT >> 20;
            let cause = format!("it takes the dungeon past the limit of {megabytes} MB of text");
            return Err(Mistake::new(file, None, cause));
        }
        Source::new(file, bytes)
    };
    let source = open(MANIFEST)?;
    let document = source.parse()?;
    let mut table = document.table()?;
    let mut atlas = manifest::read_contents(&mut table)?;
    let names = Names::read(&mut table)?;

    let sources = atlas
        .levels
        .iter()
        .map(|name| open(&level_file(name)))
        .collect::<Result<Vec<_>, _>>()?;
    let documents = sources
        .iter()
        .map(Source::parse)
        .collect::<Result<Vec<_>, _>>()?;
    let outlines = ((0..=u8::MAX).zip(&documents))
        .map(|(index, document)| Outline::read(document.table()?, index, &names, &mut atlas))
        .collect::<Result<Vec<_>, _>>()?;
    let levels = outlines
        .into_iter()
        .map(|outline| outline.fill(&names, &atlas))
        .collect::<Result<Vec<_>, _>>()?;

    let start = table.peek("start").unwrap_or(table.whole);
    let mut manifest = Manifest::default();
    manifest.describe(&mut table, &names, &atlas)?;
    table.finish()?;
    check_start(&levels[0], manifest.start).map_err(|cause| start.mistake(cause))?;
    if let Some(fault) = check::faults(&levels, &names).next() {
        let index = usize::from(fault.place.level);
        let row = levels[index]
            .row_lines
            .get(usize::from(fault.place.at[1]))
            .copied();
        return Err(Mistake::new(
            &sources[index].file,
            fault.line.or(row),
            fault.cause,
        ));
    }
    build(&manifest, &levels, &sources)
}

fn check_start(level: &Level, at @ [x, y]: [u8; 2]) -> Result<(), String> {
    let tile = level
        .map
        .tile(x, y)
        .ok_or_else(|| format!("the start {}", check::outside(at, &level.map)))?;
    let unchecked = level
        .squares
        .get(&at)
        .is_some_and(|details| details.unchecked);
    if grid::is_wall(tile.square) && !unchecked {
        return Err(format!("the start {at:?} is inside a wall"));
    }
    Ok(())
}

fn build(manifest: &Manifest, levels: &[Level], sources: &[Source]) -> Result<Dungeon, Mistake> {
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
    for (index, (level, source)) in levels.iter().zip(sources).enumerate() {
        let squares = level
            .map
            .positions()
            .filter_map(|(x, y, _)| Some((x, y, &level.squares.get(&[x, y])?.items)));
        lists.extend(
            squares.map(|(x, y, items)| (source.file.as_str(), Some((index, x, y)), items)),
        );
    }

    let refused = |file: &str, (line, cause): Refusal| Mistake::new(file, Some(line), cause);
    let mut builder = Builder::default();
    for (file, _, items) in &lists {
        builder
            .reserve(items)
            .map_err(|refusal| refused(file, refusal))?;
    }
    let mut placed = Vec::new();
    for (file, square, items) in lists {
        let things = builder
            .add(items, &mut dungeon)
            .map_err(|refusal| refused(file, refusal))?;
        placed.extend(
            square
                .filter(|_| !things.is_empty())
                .map(|square| (square, things)),
        );
    }

    let unfit = |error| Mistake::new(MANIFEST, None, error);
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
    // Writing makes every check that reading a file would.
    dungeon.write().map_err(unfit)?;
    Ok(dungeon)
}
