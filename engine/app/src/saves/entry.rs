//! As much of a save as it takes to put it in order and to judge whether it is needed.

use std::path::Path;

use serde::Deserialize;
use torchlit_formats::save::Save;

use super::companion::CompanionFile;
use super::name::Name;
use super::{SaveKind, SaveSlot, Standing};
use crate::host::Host;

#[derive(Clone, Debug)]
pub struct Entry {
    pub slot: SaveSlot,
    /// What other saves call it: its name if it is ours, and otherwise its checksum.
    pub id: String,
    /// None if it is not ours.
    pub number: Option<u32>,
    pub crc32: Option<u32>,
    /// Seconds since 1970, by a clock that may have been wrong.
    pub date: Option<i64>,
    pub tick: Option<u32>,
    pub played_seconds: u64,
    pub is_named: bool,
    pub standing: Option<Standing>,
}

/// The companion without its map and journal.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Heading {
    played_seconds: u64,
    name: String,
    standing: Option<Standing>,
}

impl Entry {
    pub fn ours(host: &dyn Host, path: &Path, name: Name) -> Self {
        let file = CompanionFile::<Heading>::beside(host, path);
        let file = file.filter(|file| name.crc32.is_none_or(|it| it == file.save_crc32));
        let (crc32, date, heading) = match file {
            Some(file) => (Some(file.save_crc32), Some(file.saved_at), file.content),
            None => (name.crc32, modified(host, path), Heading::default()),
        };
        Self {
            slot: SaveSlot::at(path),
            id: name.to_string(),
            number: Some(name.number),
            crc32,
            date,
            tick: heading.standing.as_ref().map(|it| it.tick),
            played_seconds: heading.played_seconds,
            is_named: !heading.name.is_empty(),
            standing: heading.standing,
        }
    }

    pub fn about_to_be(name: Name, standing: Standing) -> Self {
        Self {
            slot: SaveSlot::at(Path::new(&format!("{name}.sav"))),
            id: name.to_string(),
            number: Some(name.number),
            crc32: name.crc32,
            date: None,
            tick: Some(standing.tick),
            played_seconds: 0,
            is_named: false,
            standing: Some(standing),
        }
    }

    pub fn brought(host: &dyn Host, path: &Path, bytes: &[u8]) -> Self {
        let (save, crc32) = (Save::read(bytes).ok(), crc32fast::hash(bytes));
        Self {
            slot: SaveSlot {
                path: path.to_owned(),
                kind: SaveKind::Brought,
                game: save.as_ref().map(|save| save.header.game_id),
            },
            id: format!("{crc32:08x}"),
            number: None,
            crc32: Some(crc32),
            // What is no save at all is never the newest.
            date: save.as_ref().and_then(|_| modified(host, path)),
            tick: save.map(|save| save.globals.time),
            played_seconds: 0,
            is_named: false,
            standing: None,
        }
    }

    pub fn after(&self) -> &[String] {
        self.standing.as_ref().map_or(&[], |it| &it.after)
    }

    pub fn passes(&self) -> &[String] {
        self.standing.as_ref().map_or(&[], |it| &it.passes)
    }
}

fn modified(host: &dyn Host, path: &Path) -> Option<i64> {
    Some(host.modified(path)?.timestamp())
}
