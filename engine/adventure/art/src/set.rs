//! Sends each item of the catalogue to its painter, and names the file that comes of it.

use crate::catalogue::Item;
use crate::model::studio;
use crate::palette::CLEAR;
use crate::picture::Picture;
use crate::sources::Sources;
use crate::view::{doors, fittings, walls};
use crate::{Result, effects, files, interface, lettering, screens, sheets, sound};

pub struct File {
    /// From the adventure's folder.
    pub name: String,
    pub bytes: Vec<u8>,
}

pub fn make(sources: &Sources, item: &Item) -> Result<File> {
    let (extension, bytes) =
        contents(sources, item).map_err(|cause| format!("{}: {cause}", item.stem()))?;
    Ok(File {
        name: format!("{}/{}.{extension}", item.folder(), item.stem()),
        bytes,
    })
}

fn contents(sources: &Sources, item: &Item) -> Result<(&'static str, Vec<u8>)> {
    Ok(match item.kind.as_str() {
        "sound" => (
            "wav",
            files::wav(&sound::synthesise(&sources.sounds, item)?)?,
        ),
        "object_names" => (
            "txt",
            (sheets::object_names(sources)?.join("\n") + "\n").into_bytes(),
        ),
        _ => (
            "png",
            files::png(
                &keyed(paint(sources, item)?, item.key)?,
                screens::palette(item),
                item.key,
            )?,
        ),
    })
}

fn paint(sources: &Sources, item: &Item) -> Result<Picture> {
    let models = &sources.models;
    match item.kind.as_str() {
        "screen" => screens::paint(sources, item),
        "interface" => interface::paint(sources, item),
        "icons" => sheets::icons(sources, item),
        "portraits" => sheets::portraits(sources, item),
        "font" => lettering::engine_font(&sources.sprites),
        "wall" => walls::wall(item),
        "field_mask" => walls::field_mask(item),
        "floor" => Ok(walls::floor(item)),
        "ceiling" => Ok(walls::ceiling(item)),
        "stairs" => fittings::stairs(models, item),
        "opening" | "floor_ornament" => fittings::on_floor(models, item),
        "wall_ornament" if item.subject == "inscription" => {
            fittings::distant_writing(&sources.sprites, item)
        }
        "wall_ornament" => fittings::wall_ornament(models, item),
        "door" | "door_frame" => doors::door(models, item),
        "door_ornament" => doors::ornament(models, item),
        "effect" => effects::paint(item),
        "projectile" => studio::projectile(models, item),
        // The smallest objects are too small to model, and have sprites.
        "object" => match sources.sprites.get(&format!("dropped_{}", item.subject)) {
            Ok(sprite) => Ok(sprite.part([0, 0, item.width, item.height])),
            Err(_) => studio::object(models, item),
        },
        "creature" => studio::creature(models, item),
        kind => Err(format!("nothing paints the kind {kind}").into()),
    }
}

/// Gives what is clear the key's colour, unless that would leave holes in what is painted.
fn keyed(mut picture: Picture, key: Option<u8>) -> Result<Picture> {
    match key {
        None if picture.pixels.contains(&CLEAR) => {
            return Err("part is clear, but it has no key".into());
        }
        None => {}
        Some(key) if picture.pixels.contains(&key) => {
            return Err(format!("it uses colour {key}, its key").into());
        }
        Some(key) => picture
            .pixels
            .iter_mut()
            .filter(|colour| **colour == CLEAR)
            .for_each(|colour| *colour = key),
    }
    Ok(picture)
}
