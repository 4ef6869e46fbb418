//! GRAPHICS.DAT as a folder with one file for each item, named `NNN-role`.

mod listing;
mod names;
mod sheet;
mod tables;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use serde::Deserialize;
use torchlit_assets::catalogue::{items, keys};
use torchlit_assets::failure::Failure;
use torchlit_assets::roles::Role;
use torchlit_formats::graphics::{Edition, Graphics, Item, ItemKind};

use crate::folder::{FORMAT, Files, Folder, Member};
use crate::pictures::{from_png, to_png};
use crate::wav::{from_wav, to_wav};
use sheet::Exhibit;

/// The file that makes a folder a set of graphics.
pub const MANIFEST: &str = "graphics.toml";
/// Any item may be given as its encoded bytes.
const RAW: &str = "bin";

const SHEET: &str = "contact-sheet.png";
const SHEET_WIDTH: usize = 1400;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Manifest {
    #[serde(rename = "format")]
    _format: u32,
    edition: String,
    /// Those that must have a file.
    #[serde(default)]
    items: String,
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
                    pictures.push(Exhibit {
                        label: format!("{number:03}"),
                        image,
                        palette: *palette,
                        key: None,
                    });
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
    files.insert(SHEET.into(), sheet::draw(&pictures, SHEET_WIDTH, &font));
    files.extend(names::sheets(&graphics.clone().into()));
    let named = EDITIONS.iter().find(|(_, it)| *it == edition);
    let machine = named.map_or("", |(name, _)| name);
    let items = listing::write(files.keys().filter_map(|name| digits(name)?.parse().ok()));
    let manifest = format!(
        "format = {FORMAT}\nedition = \"{machine}\"\n\
         # Each of these must have a file. To leave an item empty, take its number out.\n\
         items = \"{items}\"\n"
    );
    files.insert(MANIFEST.into(), manifest.into());
    Ok(files)
}

/// Builds the file from the names and contents of a folder's files. A number that has no file
/// becomes an empty item, unless the manifest lists it.
pub fn pack<'a>(files: impl IntoIterator<Item = (&'a str, &'a [u8])>) -> Result<Graphics, Failure> {
    let folder = Folder::new(files);
    let manifest = folder.get(MANIFEST)?;
    let Manifest {
        edition: wanted,
        items,
        ..
    } = manifest.manifest()?;
    let Some(&(_, edition)) = EDITIONS.iter().find(|(name, _)| *name == wanted) else {
        let names = EDITIONS.map(|(name, _)| name).join(", ");
        return Err(manifest.blame(format!("the edition {wanted:?} is not one of {names}")));
    };
    let mut candidates: BTreeMap<u16, Vec<Member>> = BTreeMap::new();
    for &file in &folder.0 {
        if let Some(digits) = digits(file.name) {
            let last = edition.item_count() - 1;
            let number = digits.parse().ok().filter(|&number| number <= last);
            let number = number.ok_or_else(|| file.blame(format!("the last item is {last}")))?;
            candidates.entry(number).or_default().push(file);
        }
    }

    let listed = listing::read(&items, edition.item_count());
    let listed = listed
        .ok_or_else(|| manifest.blame("`items` must be numbers of items, as in \"0-11, 13\""))?;
    let lost = listing::write(listed.into_iter().filter(|it| !candidates.contains_key(it)));
    if !lost.is_empty() {
        let failure = manifest.blame(format!("there is no file for these items: {lost}"));
        let failure = left_out(&folder).fold(failure, |all, it| all.with_detail(it.in_brief()));
        return Err(failure
            .advise("Begin each file's name with its number, or take the number out of `items`."));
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

/// The number with which an item's file name begins.
pub fn digits(name: &str) -> Option<&str> {
    let digits = name.split(|c: char| !c.is_ascii_digit()).next();
    digits.filter(|digits| !digits.is_empty())
}

/// The pictures and sounds that [`pack`] passes over, and which may be items that were renamed.
pub fn left_out<'a>(folder: &'a Folder) -> impl Iterator<Item = Failure> + 'a {
    let is_stray = |file: &&Member| {
        let is_item = ["png", "wav", RAW]
            .iter()
            .any(|it| has_extension(**file, it));
        let name = file.name.to_lowercase();
        let is_sheet = name == SHEET || name.starts_with(names::PREFIX);
        is_item && digits(file.name).is_none() && !is_sheet
    };
    let remark = |file: &Member| {
        (file.blame("this has no item's number, and is left out"))
            .advise("To pack it, begin its name with one.")
    };
    folder.0.iter().filter(is_stray).map(remark)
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
        (Some(file), Some(other)) => Err(file
            .blame("two files have this number")
            .with_detail(other.blame("this is the other"))
            .advise("Remove or rename one.")),
        (None, _) => {
            Err(files[0].blame(format!("this number is for {kind}, in a .{extension} file")))
        }
    }
}

/// What a transparent pixel stands for. Icons are drawn whole in their slots, but not in the hand.
fn background(edition: Edition, number: u16) -> Option<u8> {
    match items::role(edition, number) {
        Some(Role::Icons(_)) => Some(keys::ICON),
        _ => items::key(edition, number),
    }
}

fn read_item(file: Member, edition: Edition, number: u16) -> Result<Item, Failure> {
    Ok(match edition.kind(number) {
        _ if has_extension(file, RAW) => Item::Data(file.bytes.to_vec()),
        ItemKind::Sound => Item::Sound(from_wav(file, edition.sound_rate())?),
        ItemKind::Names => Item::Names(tables::names_from_text(file)?),
        ItemKind::Font => Item::Font(tables::font_from_png(file)?.into()),
        ItemKind::Layout => Item::Layout(tables::layout_from_text(file)?),
        _ => Item::Image(from_png(
            file,
            items::palette(edition, number),
            background(edition, number),
        )?),
    })
}
