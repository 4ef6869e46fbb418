//! The forms that `pack` reads, changed. `scripts/fuzz` makes these run long.

use std::io::ErrorKind;

use torchlit_adventure as adventure;
use torchlit_formats::dungeon::Dungeon;
use torchlit_formats::ftl::{Hunk, Module};
use torchlit_formats::tng::{Thing, ThingList};
use torchlit_game::{Game, Rules};
use torchlit_kit::games::{jumble, seeds};
use torchlit_kit::{Rng, bytes, fuzz, pick, text};

use crate::dungeon_text::Purpose;
use crate::folder::{Files, Folder};
use crate::{dungeon_text, ftl, graphics, save, tng};

fn changed(files: &Files, rng: &mut Rng) -> Files {
    let mut files = files.clone();
    let at = rng.usize(..files.len());
    let file = files.values_mut().nth(at).unwrap();
    *file = match str::from_utf8(file) {
        Ok(words) if rng.u8(..16) > 0 => text::mutated(words, rng).into(),
        _ => bytes::mutated(file, rng),
    };
    mend_png(file);
    files
}

/// Puts right the checksum of each chunk, if this is a PNG.
fn mend_png(file: &mut [u8]) {
    let mut at = 8;
    while file.starts_with(b"\x89PNG")
        && let Some(&length) = file[at.min(file.len())..].first_chunk()
        && let end = at + 8 + u32::from_be_bytes(length) as usize
        && end + 4 <= file.len()
    {
        let sum = crc32fast::hash(&file[at + 4..end]);
        file[end..end + 4].copy_from_slice(&sum.to_be_bytes());
        at = end + 4;
    }
}

fn members(files: &Files) -> impl Iterator<Item = (&str, &[u8])> {
    (files.iter()).map(|(name, bytes)| (name.as_str(), bytes.as_slice()))
}

fn pack_dungeon(files: &Files) -> Option<Dungeon> {
    dungeon_text::pack(|name| files.get(name).cloned().ok_or(ErrorKind::NotFound.into())).ok()
}

#[test]
fn dungeon_text() {
    let written = adventure::DUNGEON.iter();
    let written: Files = (written.map(|&(name, bytes)| (name.into(), bytes.into()))).collect();
    let extracted = dungeon_text::extract(&adventure::dungeon().unwrap(), Purpose::NewGame);
    fuzz("dungeon text", 30, |rng| {
        let files = match rng.u8(..4) {
            0 => dungeon_text::extract(&jumble::dungeon(rng), Purpose::NewGame),
            1 => changed(&extracted, rng),
            _ => changed(&written, rng),
        };
        let dungeon = pack_dungeon(&files);
        dungeon.is_some_and(|dungeon| Game::new(&dungeon, Rules::DOS, 1).is_ok())
    });
}

#[test]
fn save_text() {
    let folders: Vec<Files> = (seeds::MOMENTS.iter().step_by(8).map(save::extract)).collect();
    fuzz("save text", 15, |rng| {
        let files = changed(pick(&folders, rng), rng);
        let save = save::pack(&Folder::new(members(&files)));
        save.is_ok_and(|save| save.write().is_ok() && Game::load(&save, Rules::DOS).is_ok())
    });
}

#[test]
fn graphics_folder() {
    let all: Files = (adventure::GRAPHICS.iter())
        .map(|&(name, bytes)| (name.into(), bytes.into()))
        .collect();
    let of_type = |ending| Vec::from_iter(all.keys().filter(|name| name.ends_with(ending)));
    let types = [".png", ".png", ".wav", ".txt"].map(of_type);
    fuzz("graphics folder", 200, |rng| {
        let names: &Vec<_> = pick(&types, rng);
        let names = [graphics::MANIFEST, pick(names, rng).as_str()];
        let files = names.map(|name| (name.into(), all[name].clone())).into();
        let packed = graphics::pack(members(&changed(&files, rng)));
        packed.map(|graphics| graphics.check().unwrap()).is_ok()
    });
}

#[test]
fn thing_table() {
    let font = adventure::graphics().unwrap().font().unwrap();
    let thing = |number: u8| Thing {
        x: 384 * u16::from(number),
        kind: number % 10,
        subtype: number,
        ..Thing::default()
    };
    let list = ThingList {
        things: (0..20).map(thing).collect(),
        packed: false,
    };
    let mut files = tng::extract(&list, &font);
    files.retain(|name, _| !name.ends_with(".png"));
    fuzz("thing table", 300, |rng| {
        let list = tng::pack(&Folder::new(members(&changed(&files, rng))));
        list.is_ok_and(|list| list.write().is_ok())
    });
}

#[test]
fn ftl_folder() {
    let module = Module {
        data: vec![1, 2, 0, 0, 0, 0, 0, 0, 3, 4],
        code: [0x4E, 0x71, 0x4E, 0x75].repeat(5),
        code_packed: true,
        relocations: vec![-10],
        exports: vec![0, 4],
        other_hunks: vec![Hunk::default()],
        ..Module::default()
    };
    let files = ftl::extract(module).unwrap();
    fuzz("FTL folder", 300, |rng| {
        let module = ftl::pack(&Folder::new(members(&changed(&files, rng))));
        module.is_ok_and(|module| module.write().is_ok())
    });
}
