//! Makes the pictures and sounds of the built-in adventure from the texts in `sources`.
//!
//! `cargo run -p torchlit-art` brings `engine/adventure/graphics` up to date. With arguments, it makes
//! only the files whose names contain one of them.

mod catalogue;
mod effects;
mod files;
mod interface;
mod lettering;
mod model;
mod noise;
mod outline;
mod palette;
mod picture;
mod raster;
mod screens;
mod set;
mod sheets;
mod sound;
mod sources;
mod sprites;
mod vector;
mod view;

use std::fs;
use std::path::Path;
use std::process::ExitCode;

use catalogue::Item;
use set::File;
use sources::Sources;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const SOURCES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/sources");
const ADVENTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");

fn main() -> ExitCode {
    let filters: Vec<String> = std::env::args().skip(1).collect();
    let mistakes = match Sources::read(Path::new(SOURCES)) {
        Ok(sources) => {
            let wanted = |item: &&Item| {
                filters.is_empty() || filters.iter().any(|filter| item.stem().contains(filter))
            };
            sources
                .catalogue
                .iter()
                .filter(wanted)
                .filter_map(|item| update(&sources, item).err())
                .collect()
        }
        Err(mistake) => vec![mistake],
    };
    for mistake in &mistakes {
        eprintln!("{mistake}");
    }
    if mistakes.is_empty() {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}

fn update(sources: &Sources, item: &Item) -> Result<()> {
    let file = set::make(sources, item)?;
    if !is_up_to_date(&file) {
        let path = Path::new(ADVENTURE).join(&file.name);
        fs::write(&path, &file.bytes).map_err(|cause| format!("{}: {cause}", path.display()))?;
        println!("{}", file.name);
    }
    Ok(())
}

fn is_up_to_date(file: &File) -> bool {
    fs::read(Path::new(ADVENTURE).join(&file.name))
        .is_ok_and(|stored| files::same(&stored, &file.bytes))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_adventure_holds_exactly_what_the_sources_make() {
        let sources = Sources::read(Path::new(SOURCES)).unwrap();
        let made: Vec<File> = sources
            .catalogue
            .iter()
            .map(|item| set::make(&sources, item).unwrap())
            .collect();

        let stale: Vec<&String> = made
            .iter()
            .filter(|file| !is_up_to_date(file))
            .map(|file| &file.name)
            .collect();
        assert!(
            stale.is_empty(),
            "run `cargo run -p torchlit-art` to bring these up to date: {stale:?}"
        );

        let stored = catalogue::FOLDERS.into_iter().flat_map(|folder| {
            let entries = fs::read_dir(Path::new(ADVENTURE).join(folder)).unwrap();
            entries.map(move |entry| format!("{folder}/{}", entry.unwrap().file_name().display()))
        });
        let has_source = |name: &String| {
            name == "graphics/graphics.toml" || made.iter().any(|file| file.name == *name)
        };
        assert_eq!(
            stored.filter(|name| !has_source(name)).collect::<Vec<_>>(),
            [""; 0],
            "these have no source"
        );
    }
}
