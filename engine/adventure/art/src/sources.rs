//! Reading the folder of source texts.

use std::fs;
use std::path::Path;

use crate::Result;
use crate::catalogue::Item;
use crate::model::Library;
use crate::outline::{self, Line};
use crate::sprites::Sprites;

pub struct Sources {
    pub catalogue: Vec<Item>,
    pub models: Library,
    pub sprites: Sprites,
    pub icons: Vec<Line>,
    pub portraits: Vec<Line>,
    pub sounds: Vec<Line>,
}

impl Sources {
    pub fn read(folder: &Path) -> Result<Self> {
        let lines = |name: &str| -> Result<Vec<Line>> {
            Ok(outline::parse(name, &text(&folder.join(name))?))
        };
        let mut models = Library::new(&lines("materials.txt")?)?;
        for name in files(folder, "models")? {
            models.add(lines(&name)?)?;
        }
        let mut sprites = Sprites::default();
        for name in files(folder, "sprites")? {
            sprites.read(&name, &text(&folder.join(&name))?)?;
        }
        let mut catalogue = Vec::new();
        for line in lines("catalogue.txt")? {
            let item = Item::parse(&line)?;
            catalogue.extend(item.in_further_styles());
            catalogue.push(item);
        }
        Ok(Self {
            catalogue,
            models,
            sprites,
            icons: lines("icons.txt")?,
            portraits: lines("portraits.txt")?,
            sounds: lines("sounds.txt")?,
        })
    }
}

fn text(path: &Path) -> Result<String> {
    Ok(fs::read_to_string(path).map_err(|cause| format!("{}: {cause}", path.display()))?)
}

fn files(folder: &Path, subfolder: &str) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder.join(subfolder))? {
        names.push(format!("{subfolder}/{}", entry?.file_name().display()));
    }
    names.retain(|name| name.ends_with(".txt"));
    names.sort();
    Ok(names)
}
