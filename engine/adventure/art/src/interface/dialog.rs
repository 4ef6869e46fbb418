//! The dialog box: a message board over one wide button and two narrow ones.
//!
//! The engine makes its other layouts by copying pieces 37 rows up or down, so the ground repeats
//! every 37 rows and the edge is one pixel thick along the bottom.

use crate::Result;
use crate::noise::hash;
use crate::palette::{BLACK, BROWN, CHARCOAL, GOLD, GREY, SILVER, SLATE, UMBER};
use crate::picture::{Picture, grown};
use crate::sprites::Sprites;

const REPEAT: i32 = 37;

pub fn dialog_box(sprites: &Sprites) -> Result<Picture> {
    let mut picture = Picture::from_fn(224, 136, |x, y| match hash(x / 2, y % REPEAT, 0) {
        ..0.035 if y > 9 => CHARCOAL,
        0.975.. if y > 9 => GREY,
        _ => SLATE,
    });
    picture.bevel(picture.area(), SILVER, CHARCOAL);
    for face in [
        [16, 13, 192, 40],
        [16, 67, 192, 17],
        [16, 104, 86, 17],
        [123, 104, 86, 17],
    ] {
        picture.bevel(grown(face, 3), BLACK, BLACK);
        picture.bevel(grown(face, 2), GOLD, UMBER);
        picture.fill(grown(face, 1), BROWN);
    }
    for (x, y) in [(4, 4), (217, 4), (4, 128), (217, 128)] {
        picture.draw(sprites.get("rivet")?, x, y);
    }
    Ok(picture)
}
