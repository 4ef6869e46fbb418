//! Models set into the dungeon's perspective: stairs, pits and ornaments.

use super::perspective::{CENTRE, HALF_SIDE, HORIZON, Square};
use crate::Result;
use crate::catalogue::Item;
use crate::lettering;
use crate::model::{Library, Model};
use crate::palette::CLEAR;
use crate::picture::Picture;
use crate::raster;
use crate::sprites::Sprites;
use crate::vector::{Placement, Vector, progress, vector};

/// The row of the view on which the engine centres what lies on the floor, by depth.
const FLOOR_CENTRES: [f64; 4] = [144.0, 105.0, 82.5, 69.0];

fn paint(item: &Item, square: Square, model: &Model, light: impl Fn(Vector) -> f64) -> Picture {
    raster::paint(item.width, item.height, 2, |x, y| {
        model.look_in_light(square.ray(item.left + x, item.top + y), &light)
    })
}

/// Stairs are modelled from the middle of their square's floor, and posed by the square's name.
pub fn stairs(models: &Library, item: &Item) -> Result<Picture> {
    let square = Square::named(&item.view)?;
    let mut model = models.build(&[&item.subject], &item.view, Placement::default())?;
    model.style = item.style;
    Ok(paint(item, square, &model, |p| square.light_at(p)))
}

/// A pit, a hole in the ceiling or a floor ornament.
pub fn on_floor(models: &Library, item: &Item) -> Result<Picture> {
    let square = Square::named(&item.view)?;
    let row = FLOOR_CENTRES[square.depth];
    let middle = square.point(CENTRE, row, square.share(row - HORIZON)).z;
    let placement = Placement::default().moved(vector(0.0, 0.0, middle));
    let model = models.build(&["unseen_floor", &item.subject], &item.view, placement)?;
    // What is below the floor fades into the dark.
    Ok(paint(item, square, &model, |p| {
        square.light_at(p).max(0.4) * progress(-20.0, 0.0, p.y)
    }))
}

/// Writing too far off to read. The engine shows only as many rows as the text has lines.
pub fn distant_writing(sprites: &Sprites, item: &Item) -> Result<Picture> {
    let mut page = Picture::filled(200, 56, CLEAR);
    for (row, line) in (0..).zip([
        "HERE THE KEEPERS CUT",
        "WORDS INTO THE STONE",
        "THAT NONE CAN READ",
        "FROM SO FAR AWAY",
    ]) {
        page.draw_centred(
            &lettering::gilded(sprites, line)?,
            [0, 1 + row * 13, page.width, 9],
        );
    }
    Ok(Picture::from_fn(item.width, item.height, |x, y| {
        page.get(x * page.width / item.width, y * page.height / item.height)
    }))
}

/// Ornaments are modelled from the point of the wall at the middle of their front picture.
pub fn wall_ornament(models: &Library, item: &Item) -> Result<Picture> {
    let (width, height) = item.size();
    let (centre_x, centre_y) = (item.left + width / 2.0, item.top + height / 2.0);
    let (square, placement) = if item.view == "front" {
        let square = Square::named("D1C")?;
        (
            square,
            Placement::default().moved(square.point(centre_x, centre_y, 0.0)),
        )
    } else {
        // The middle of the wall, unless the engine puts the picture further along than that.
        let square = Square::named("D1L")?;
        let x = (item.left + 3.0).max(48.0);
        let root = square.point(x, centre_y, square.share(CENTRE - x));
        // In true perspective a lock or a lever would be a sliver.
        let small = item.width <= 16 && item.height <= 35;
        let widening = vector(if small { 1.7 } else { 1.0 }, 1.0, 1.0);
        (
            square,
            Placement::default()
                .moved(vector(HALF_SIDE, root.y, root.z))
                .turned(90.0)
                .stretched(widening),
        )
    };
    let mut model = models.build(&["unseen_wall", &item.subject], &item.view, placement)?;
    if item.view == "side" {
        // From the left, the light would be behind the wall.
        model.toward_light = vector(0.62, 0.45, 0.64);
    }
    Ok(paint(item, square, &model, |_| 1.0))
}
