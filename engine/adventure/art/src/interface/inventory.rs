//! The background of a champion's inventory.

use super::{boards, plaque};
use crate::Result;
use crate::catalogue::Item;
use crate::model::studio;
use crate::palette::{BLACK, BROWN, CHARCOAL, GOLD};
use crate::picture::{Picture, grown};
use crate::sheets;
use crate::sources::Sources;

const EYE_ICON: i32 = 202;
const MOUTH_ICON: i32 = 205;

/// The neck, pouch, quiver and first pack slot. The engine frames the slots of the body itself.
const LOOSE_SLOTS: [(i32, i32); 8] = [
    (6, 33),
    (6, 73),
    (6, 90),
    (62, 73),
    (79, 73),
    (62, 90),
    (79, 90),
    (66, 33),
];

pub fn background(sources: &Sources, item: &Item) -> Result<Picture> {
    let mut picture = boards(item.width, item.height);
    picture.draw(
        &studio::life_size(&sources.models, "lay_figure", 84, 96)?,
        0,
        14,
    );

    picture.fill([0, 0, item.width, 13], CHARCOAL);
    picture.fill([0, 13, item.width, 1], GOLD);
    picture.fill([0, 14, item.width, 1], BLACK);
    for (button, x) in [
        ("button_save", 179),
        ("button_sleep", 190),
        ("button_close", 209),
    ] {
        picture.draw(sources.sprites.get(button)?, x, 2);
    }

    let pack = (0..16).map(|i| (83 + i % 8 * 17, 16 + i / 8 * 17));
    for (x, y) in LOOSE_SLOTS.into_iter().chain(pack) {
        picture.bevel(grown([x, y, 16, 16], 1), BLACK, BLACK);
        picture.fill([x, y + 16, 17, 1], BROWN);
        picture.fill([x, y, 16, 16], CHARCOAL);
    }
    picture.draw(&sheets::icon(sources, EYE_ICON)?, 12, 13);
    picture.draw(&sheets::icon(sources, MOUTH_ICON)?, 56, 13);

    let (vitals, load) = ([1, 110, 97, 25], [101, 127, 122, 8]);
    plaque(&mut picture, vitals, CHARCOAL);
    plaque(&mut picture, load, CHARCOAL);
    Ok(picture)
}
