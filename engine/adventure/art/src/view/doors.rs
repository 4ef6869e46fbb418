//! Doors, their frames and their ornaments, seen square on.

use super::perspective::Square;
use crate::Result;
use crate::catalogue::Item;
use crate::model::{Library, studio};
use crate::picture::Picture;
use crate::vector::{Placement, mix};

/// Doors and frames are modelled at the size of their nearest picture, and squeezed into the others.
pub fn door(models: &Library, item: &Item) -> Result<Picture> {
    let modelled_size = match item.subject.as_str() {
        "post" => (25.0, 94.0),
        "lintel" => (102.0, 4.0),
        "edge_on" => (32.0, 123.0),
        _ => (96.0, 88.0),
    };
    let model = models.build(&[&item.subject], &item.view, Placement::default())?;
    // Wood and iron have few shades, and in the walls' light a far door would be lost.
    let least_light = if item.kind == "door" { 0.5 } else { 0.0 };
    let light = mix(least_light, 1.0, Square::named(&item.view)?.light(0.2));
    Ok(studio::flat(
        &model,
        (item.width, item.height),
        modelled_size,
        light,
    ))
}

/// The engine shrinks and dims these itself.
pub fn ornament(models: &Library, item: &Item) -> Result<Picture> {
    studio::life_size(models, &item.subject, item.width, item.height)
}
