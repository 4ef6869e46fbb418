//! The panels of the inventory. Their left 20 columns are clear, because the quiver lies under them.

use super::plaque;
use crate::Result;
use crate::catalogue::Item;
use crate::lettering;
use crate::model::studio;
use crate::noise::{clouds, hash};
use crate::palette::{
    BLACK, BROWN, CHARCOAL, CLEAR, FLESH, GOLD, SILVER, SLATE, UMBER, WHITE, YELLOW,
};
use crate::picture::{Area, Picture, grown};
use crate::sources::Sources;
use crate::sprites::Sprites;

const CHEST_SLOTS: [(i32, i32); 8] = [
    (37, 7),
    (26, 24),
    (31, 41),
    (48, 46),
    (65, 49),
    (82, 51),
    (99, 52),
    (116, 53),
];

pub fn blank(item: &Item) -> Picture {
    let mut picture = Picture::filled(item.width, item.height, CLEAR);
    plaque(
        &mut picture,
        [21, 1, item.width - 22, item.height - 2],
        CHARCOAL,
    );
    picture
}

/// A sheet with a roll at each side, white where the engine writes.
pub fn scroll(item: &Item) -> Picture {
    const ROLL: [u8; 8] = [BLACK, FLESH, WHITE, WHITE, FLESH, FLESH, BROWN, BLACK];
    let (left, right) = (21, item.width - 8);
    let mut picture = Picture::from_fn(item.width, item.height, |x, y| {
        let tear = 2.0 + clouds(f64::from(x) / 7.0, 0.0, y / 36) * 2.0;
        match f64::from(y.min(item.height - 1 - y)) - tear {
            _ if x < left || x > right => CLEAR,
            ..0.0 => CLEAR,
            ..1.0 => BLACK,
            ..2.0 => FLESH,
            ..3.5 if hash(x, y, 0) < 0.4 => FLESH,
            _ => WHITE,
        }
    });
    for roll in [left, right] {
        for (column, colour) in (0..).zip(ROLL) {
            picture.fill([roll + column, 1, 1, item.height - 2], colour);
        }
        picture.fill([roll + 1, 0, 6, 1], BLACK);
        picture.fill([roll + 1, item.height - 1, 6, 1], BLACK);
    }
    picture
}

pub fn chest(sources: &Sources, item: &Item) -> Result<Picture> {
    let mut picture = blank(item);
    picture.draw(
        &studio::life_size(&sources.models, "open_chest", 72, 46)?,
        62,
        2,
    );
    for (x, y) in CHEST_SLOTS {
        picture.bevel(grown([x, y, 16, 16], 1), BLACK, BROWN);
    }
    Ok(picture)
}

fn button(picture: &mut Picture, area: Area, label: &Picture) {
    picture.fill(area, UMBER);
    picture.bevel(area, BROWN, BLACK);
    picture.draw_centred(label, [area[0], area[1] + 1, area[2], area[3]]);
}

pub fn rename(sprites: &Sprites, item: &Item) -> Result<Picture> {
    let mut picture = blank(item);
    picture.draw(&lettering::small(sprites, "NAME", GOLD)?, 25, 3);
    picture.draw(&lettering::small(sprites, "TITLE", GOLD)?, 25, 13);
    picture.fill([24, 10, 116, 1], SLATE);
    for (row, keys) in (0..).zip(["ABCDEFGHIJK", "LMNOPQRSTU", "VWXYZ,.;: "]) {
        for (column, key) in (0..).zip(keys.chars()) {
            button(
                &mut picture,
                [27 + column * 10, 31 + row * 10, 9, 9],
                &lettering::small(sprites, &key.to_string(), WHITE)?,
            );
        }
    }
    button(&mut picture, [127, 41, 9, 19], sprites.get("return_key")?);
    button(
        &mut picture,
        [27, 62, 69, 9],
        &lettering::small(sprites, "BACKSPACE", WHITE)?,
    );
    button(
        &mut picture,
        [117, 62, 19, 9],
        &lettering::small(sprites, "OK", YELLOW)?,
    );
    Ok(picture)
}

pub fn resurrect(sprites: &Sprites, item: &Item) -> Result<Picture> {
    let mut picture = blank(item);
    let choices = [
        (24, "lit_candle", "WAKE", ["AS THEY", "WERE"]),
        (83, "quill", "REMAKE", ["NEW NAME", "NO SKILL"]),
    ];
    for (left, emblem, word, meaning) in choices {
        button(
            &mut picture,
            [left, 3, 55, 55],
            &Picture::filled(0, 0, CLEAR),
        );
        picture.draw_centred(&sprites.get(emblem)?.shadowed(BLACK), [left, 6, 55, 22]);
        let heading = lettering::large(
            sprites,
            word,
            [WHITE, YELLOW, YELLOW, GOLD, GOLD, GOLD, GOLD],
        )?;
        picture.draw_centred(&heading.shadowed(BLACK), [left, 30, 55, 8]);
        picture.draw_centred(
            &lettering::paragraph(sprites, &meaning, SILVER)?,
            [left + 1, 42, 55, 14],
        );
    }
    button(
        &mut picture,
        [24, 61, 114, 10],
        &lettering::small(sprites, "CANCEL", WHITE)?,
    );
    Ok(picture)
}
