//! A Dungeon Keeper thing list as a table, and a plan of where the things stand.

mod plan;
mod table;
#[cfg(test)]
mod tests;

use serde::Deserialize;
use torchlit_assets::failure::Failure;
use torchlit_formats::graphics::Font;
use torchlit_formats::tng::ThingList;

use crate::folder::{FORMAT, Files, Folder};

/// The file that makes a folder a thing list.
pub const MANIFEST: &str = "things.toml";
const TABLE: &str = "things.csv";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Manifest {
    #[serde(rename = "format")]
    _format: u32,
    #[serde(default)]
    packed: bool,
}

pub fn extract(list: &ThingList, font: &Font) -> Files {
    Files::from([
        (
            MANIFEST.into(),
            format!("format = {FORMAT}\npacked = {}\n", list.packed).into(),
        ),
        (TABLE.into(), table::write(&list.things).into()),
        ("things.png".into(), plan::draw(&list.things, font)),
    ])
}

pub fn pack(folder: &Folder) -> Result<ThingList, Failure> {
    let packed = folder.get(MANIFEST)?.manifest::<Manifest>()?.packed;
    Ok(ThingList {
        things: table::read(folder.get(TABLE)?)?,
        packed,
    })
}
