//! GRAPHICS.DAT as a folder with one file for each item, named `NNN-role`.

mod sheet;
mod tables;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use serde::Deserialize;
use torchlit_assets::catalogue::items;
use torchlit_assets::failure::Failure;
use torchlit_formats::graphics::{Edition, Graphics, Item, ItemKind};

use crate::folder::{FORMAT, Files, Folder, Member};
use crate::pictures::{from_png, to_png};
use crate::wav::{from_wav, to_wav};

/// The file that makes a folder a set of graphics.
pub const MANIFEST: &str = "graphics.toml";
/// Any item may be given as its encoded bytes.
const RAW: &str = "bin";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Manifest {
    #[serde(rename = "format")]
    _format: u32,
    edition: String,
}

/// What the manifest calls each edition.
const EDITIONS: [(&str, Edition); 5] = [
    ("dos", Edition::Dos),
    ("atari", Edition::Atari),
    ("dos-multilingual", Edition::DosMultilingual),
    ("amiga-3", Edition::Amiga3),
    ("amiga-2", Edition::Amiga2),
];

pub fn extract(graphics: &Graphics) -> torchlit_formats::Result<Files> {
    let edition = graphics.edition();
    let mut files = Files::new();
    let mut pictures = Vec::new();
    for number in 0..edition.item_count() {
        let (extension, bytes) = match graphics.item(number)? {
            Item::Empty => continue,
            Item::Image(image) if !image.pixels.is_empty() => {
                let palette = items::palette(edition, number);
                let png = to_png(&image, palette);
                if image.pixels.len() <= sheet::LARGEST {
                    pictures.push((number, image, palette));
                }
                ("png", png)
            }
            Item::Sound(sound) => ("wav", to_wav(&sound)),
            Item::Font(font) => ("png", tables::font_to_png(&font)),
            Item::Layout(layout) => ("txt", tables::layout_to_text(&layout).into()),
            Item::Names(names) if tables::are_plain(&names) => {
                ("txt", tables::names_to_text(&names).into())
            }
            _ => (RAW, graphics.bytes(number)?.into_owned()),
        };
        files.insert(
            format!("{number:03}-{}.{extension}", items::name(edition, number)),
            bytes,
        );
    }
    let font = graphics.font().unwrap_or_default();
    files.insert("contact-sheet.png".into(), sheet::draw(&pictures, &font));
    let named = EDITIONS.iter().find(|(_, it)| *it == edition);
    let machine = named.map_or("", |(name, _)| name);
    files.insert(
        MANIFEST.into(),
        format!("format = {FORMAT}\nedition = \"{machine}\"\n").into(),
    );
    Ok(files)
}

/// Builds the file from the names and contents of a folder's files. A number that has no file
/// becomes an empty item, and files whose names do not begin with a number are left out.
pub fn pack<'a>(files: impl IntoIterator<Item = (&'a str, &'a [u8])>) -> Result<Graphics, Failure> {
    let folder = Folder::new(files);
    let manifest = folder.get(MANIFEST)?;
    let wanted = manifest.manifest::<Manifest>()?.edition;
    let Some(&(_, edition)) = EDITIONS.iter().find(|(name, _)| *name == wanted) else {
        let names = EDITIONS.map(|(name, _)| name).join(", ");
        return Err(manifest.blame(format!("the edition {wanted:?} is not one of {names}")));
    };
    let mut candidates: BTreeMap<u16, Vec<Member>> = BTreeMap::new();
    for file in folder.0 {
        let digits = file
            .name
            .split(|c: char| !c.is_ascii_digit())
            .next()
            .unwrap_or_default();
        if !digits.is_empty() {
            let last = edition.item_count() - 1;
            let number = digits.parse().ok().filter(|&number| number <= last);
            let number = number.ok_or_else(|| file.blame(format!("the last item is {last}")))?;
            candidates.entry(number).or_default().push(file);
        }
    }

    let mut graphics = Graphics::new(edition);
    for (number, files) in candidates {
        let file = choose(&files, edition.kind(number))?;
        graphics
            .set(number, &read_item(file, edition, number)?)
            .map_err(|error| file.blame(error))?;
        if has_extension(file, RAW) {
            graphics.item(number).map_err(|error| file.blame(error))?;
        }
    }
    Ok(graphics)
}

fn has_extension(file: Member, extension: &str) -> bool {
    file.name
        .rsplit_once('.')
        .is_some_and(|(_, own)| own.eq_ignore_ascii_case(extension))
}

/// Picks an item's file from those with its number, passing over editors' own files and backups.
fn choose<'a>(files: &[Member<'a>], kind: ItemKind) -> Result<Member<'a>, Failure> {
    let extension = match kind {
        ItemKind::Image | ItemKind::Font => "png",
        ItemKind::Sound => "wav",
        ItemKind::Names | ItemKind::Layout => "txt",
        _ => RAW,
    };
    let mut usable = files
        .iter()
        .filter(|&&file| has_extension(file, extension) || has_extension(file, RAW));
    match (usable.next(), usable.next()) {
        (Some(&file), None) => Ok(file),
        (Some(file), Some(other)) => Err(file.blame(format!("{} has the same number", other.name))),
        (None, _) => {
            Err(files[0].blame(format!("this number is for {kind}, in a .{extension} file")))
        }
    }
}

fn read_item(file: Member, edition: Edition, number: u16) -> Result<Item, Failure> {
    Ok(match edition.kind(number) {
        _ if has_extension(file, RAW) => Item::Data(file.bytes.to_vec()),
        ItemKind::Sound => Item::Sound(from_wav(file, edition.sound_rate())?),
        ItemKind::Names => Item::Names(tables::names_from_text(file)?),
        ItemKind::Font => Item::Font(tables::font_from_png(file)?.into()),
        ItemKind::Layout => Item::Layout(tables::layout_from_text(file)?),
        _ => Item::Image(from_png(file, items::palette(edition, number))?),
    })
}
