//! Comparisons with the original. They need the reference folder.

mod chaos;
mod checkpoints;
mod editions;
mod endings;
mod lockstep;
mod saves;
mod traces;

use std::io::Read;
use std::path::{Path, PathBuf};

use torchlit_formats::dungeon::Dungeon;
use torchlit_formats::save::Save;
pub use torchlit_kit::reference::path as reference;

fn bytes(path: &Path) -> Vec<u8> {
    std::fs::read(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

pub fn dungeon(path: &str) -> Dungeon {
    Dungeon::read(&bytes(&reference(path))).unwrap()
}

pub fn save(path: &Path) -> Save {
    Save::read(&bytes(path)).unwrap()
}

/// The DOS game keeps them on one sheet, eight to a row.
fn portraits() -> Vec<Vec<u8>> {
    let graphics = torchlit_kit::reference::dos_graphics();
    let sheet = graphics.image(26).unwrap();
    let rows: Vec<&[u8]> = sheet.pixels.chunks(sheet.width.into()).collect();
    let cut = |n: usize| {
        rows[n / 8 * 29..][..29]
            .iter()
            .flat_map(|row| &row[n % 8 * 32..][..32])
            .copied()
            .collect()
    };
    (0..24).map(cut).collect()
}

fn unzipped(path: &Path) -> String {
    let mut text = String::new();
    flate2::read::GzDecoder::new(bytes(path).as_slice())
        .read_to_string(&mut text)
        .unwrap();
    text
}

/// The entries of a folder, by name.
pub fn listing(folder: &str) -> Vec<PathBuf> {
    let mut paths: Vec<_> = reference(folder)
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    paths.sort();
    paths
}
