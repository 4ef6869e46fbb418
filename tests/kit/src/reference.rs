//! The folder of the original's files and recordings, which is not part of the project.
//!
//! `TORCHLIT_REFERENCE` names it. A test that cannot do without it is marked `#[ignore]`.

use std::path::PathBuf;
use std::{env, fs};

use torchlit_formats::graphics::Graphics;
use torchlit_formats::save::Save;

const VARIABLE: &str = "TORCHLIT_REFERENCE";

pub fn is_at_hand() -> bool {
    env::var_os(VARIABLE).is_some()
}

pub fn path(within: &str) -> PathBuf {
    let folder = env::var_os(VARIABLE).unwrap_or_else(|| panic!("{VARIABLE} is not set"));
    PathBuf::from(folder).join(within)
}

pub fn read(within: &str) -> Vec<u8> {
    fs::read(path(within)).unwrap_or_else(|error| panic!("{within}: {error}"))
}

pub fn save(within: &str) -> Save {
    Save::read(&read(within)).unwrap_or_else(|error| panic!("{within}: {error}"))
}

pub fn dos_graphics() -> Graphics {
    Graphics::read(&read("data/dos34/DATA/GRAPHICS.DAT")).unwrap()
}

/// The files of a folder whose names end like this, in order of name. None without the reference.
pub fn files_if_any(folder: &str, ending: &str) -> Vec<Vec<u8>> {
    if !is_at_hand() {
        return Vec::new();
    }
    let entries = fs::read_dir(path(folder)).unwrap();
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.to_string_lossy().ends_with(ending));
    paths.sort();
    paths.iter().map(|path| fs::read(path).unwrap()).collect()
}
