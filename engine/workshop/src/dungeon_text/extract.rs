//! From a dungeon to text.

use torchlit_formats::dungeon::Dungeon;

use super::level::{self, Details, Level};
use super::manifest::{Manifest, Spare};
use super::names::Names;
use super::records::{Gatherer, moving_kinds};
use super::scope::{Atlas, Place};
use super::{Files, MANIFEST, check, grid, level_file, level_name};

/// What the dungeon is part of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    NewGame,
    /// Champions and events refer to things by record number, so the text keeps those numbers,
    /// and the things that are on no square.
    Save,
}

pub fn extract(dungeon: &Dungeon, purpose: Purpose) -> Files {
    let names = Names::standard();
    let atlas = Atlas::new((0..dungeon.maps.len()).map(level_name).collect());
    let mut gatherer = Gatherer::new(dungeon, purpose == Purpose::Save);
    let mut levels = gather_levels(dungeon, &mut gatherer);
    let occupied: usize = levels.iter().map(|level| level.squares.len()).sum();

    // A dungeon that people have played must pack again, faults and all.
    let start = [dungeon.start.x, dungeon.start.y];
    let mut faulty: Vec<Place> = check::faults(&levels, &names)
        .map(|fault| fault.place)
        .collect();
    let start_tile = dungeon
        .maps
        .first()
        .and_then(|map| map.tile(start[0], start[1]));
    if start_tile.is_some_and(|tile| grid::is_wall(tile.square)) {
        faulty.push(Place {
            level: 0,
            at: start,
        });
    }
    for Place { level, at } in faulty {
        levels[usize::from(level)]
            .squares
            .entry(at)
            .or_default()
            .unchecked = true;
    }

    let elsewhere = match purpose {
        Purpose::NewGame => Vec::new(),
        Purpose::Save => gatherer.gather_rest(),
    };
    let spare = Spare {
        squares: usize::from(dungeon.first_thing_slots).saturating_sub(occupied) as u16,
        records: moving_kinds()
            .map(|kind| (kind, gatherer.spare(kind)))
            .collect(),
    };
    let manifest = Manifest {
        start,
        facing: dungeon.start.direction,
        ornament_seed: dungeon.ornament_seed,
        spare,
        elsewhere,
    };

    let mut files = Files::from([(
        MANIFEST.to_owned(),
        manifest.write(&names, &atlas).into_bytes(),
    )]);
    for ((index, level), name) in (0..=u8::MAX).zip(&levels).zip(&atlas.levels) {
        files.insert(
            level_file(name),
            level::write(level, index, &names, &atlas).into_bytes(),
        );
    }
    files
}

fn gather_levels(dungeon: &Dungeon, gatherer: &mut Gatherer<'_>) -> Vec<Level> {
    let mut levels = Vec::new();
    for (index, map) in dungeon.maps.iter().enumerate() {
        let squares = map.positions().filter_map(|(x, y, _)| {
            let items = gatherer.gather(dungeon.things(index, x, y));
            (!items.is_empty()).then_some((
                [x, y],
                Details {
                    items,
                    unchecked: false,
                },
            ))
        });
        levels.push(Level {
            map: map.clone(),
            squares: squares.collect(),
            row_lines: Vec::new(),
        });
    }
    levels
}
