//! From a dungeon to text.

use torchlit_assets::label::Label;
use torchlit_formats::dungeon::Dungeon;

use super::check::{self, Survey};
use super::level::{self, Details, Level};
use super::manifest::{Manifest, Spare};
use super::records::{Gatherer, moving_kinds};
use super::scope::{Address, Atlas};
use super::vocabulary::Names;
use super::{MANIFEST, level_file, level_name};
use crate::folder::Files;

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
    let mistakes = check::mistakes(&Survey::new(
        &levels,
        Address {
            level: 0,
            at: start,
        },
        &names,
    ));
    let faulty = Vec::from_iter(mistakes.into_iter().filter_map(|it| it.place));
    for Address { level, at } in faulty {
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
        label: Label::of(dungeon),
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

pub fn gather_levels(dungeon: &Dungeon, gatherer: &mut Gatherer<'_>) -> Vec<Level> {
    let mut levels = Vec::new();
    for (index, map) in dungeon.maps.iter().enumerate() {
        let squares = map.positions().filter_map(|(x, y, _)| {
            let entries = gatherer.gather(dungeon.things(index, x, y));
            (!entries.is_empty()).then_some((
                [x, y],
                Details {
                    entries,
                    unchecked: false,
                },
            ))
        });
        levels.push(Level {
            squares: squares.collect(),
            ..Level::new(map.clone())
        });
    }
    levels
}
