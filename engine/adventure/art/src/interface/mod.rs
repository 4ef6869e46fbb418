//! The interface round the view: dark timber and brass, like a ship's instruments.
//!
//! The engine writes on fixed colours in fixed places, so those parts are plain. Positions here are
//! counted from each picture's own corner.

mod controls;
mod dialog;
mod inventory;
mod panels;
mod status;

use crate::Result;
use crate::catalogue::Item;
use crate::lettering;
use crate::model::studio;
use crate::noise::clouds;
use crate::palette::{
    BLACK, BLUE, BROWN, CYAN, GOLD, GREEN, MOSS, RED, SILVER, UMBER, WHITE, YELLOW,
};
use crate::picture::{Area, Picture, grown};
use crate::sources::Sources;

pub fn paint(sources: &Sources, item: &Item) -> Result<Picture> {
    let sprites = &sources.sprites;
    let label = |text, light, main, dark| -> Result<Picture> {
        Ok(
            lettering::large(sprites, text, [light, main, main, main, main, dark, dark])?
                .shadowed(BLACK),
        )
    };
    let picture = match item.subject.as_str() {
        "dialog_box" => dialog::dialog_box(sprites)?,
        "status_box" => status::empty_box(item),
        "status_box_dead" => status::dead_box(sprites, item)?,
        "border_shield" => status::shield_border(item, BLUE, 0),
        "border_spell_shield" => status::shield_border(item, CYAN, 1),
        "border_fire_shield" => status::shield_border(item, RED, 2),
        "slot_normal" => status::slot_frame(item, BLACK, BROWN),
        "slot_wounded" => status::slot_frame(item, RED, RED),
        "slot_acting" => status::slot_frame(item, CYAN, CYAN),
        "damage_to_champion_small" => status::wound(item, 22.0),
        "damage_to_champion_large" => status::wound(item, 16.0),
        "damage_to_creature" => controls::blow(item),
        "spell_area" => controls::spell_area(sprites, item)?,
        "action_menu" => controls::action_menu(sprites, item)?,
        "movement_arrows" => controls::movement_arrows(sprites, item)?,
        "inventory" => inventory::background(sources, item)?,
        "description_circle" => {
            studio::life_size(&sources.models, "porthole", item.width, item.height)?
        }
        "panel_empty" => panels::blank(item),
        "panel_scroll" => panels::scroll(item),
        "panel_chest" => panels::chest(sources, item)?,
        "panel_rename" => panels::rename(sprites, item)?,
        "panel_resurrect" => panels::resurrect(sprites, item)?,
        "label_food" => label("FOOD", YELLOW, GOLD, GOLD)?,
        "label_water" => label("WATER", WHITE, CYAN, CYAN)?,
        "label_poisoned" => label("POISONED", SILVER, GREEN, MOSS)?,
        "inscription_font" => lettering::inscription_font(sprites)?,
        name => sprites.get(name)?.clone(),
    };
    Ok(picture.part([0, 0, item.width, item.height]))
}

/// Dark boards, laid across.
fn boards(width: i32, height: i32) -> Picture {
    const BOARD: i32 = 17;
    Picture::from_fn(width, height, |x, y| {
        let grain = clouds(f64::from(x) / 24.0, f64::from(y) / 1.3, y / BOARD);
        match y % BOARD {
            14 => BLACK,
            15 if grain > -0.2 => BROWN,
            _ if grain > 0.48 => BROWN,
            _ if grain < -0.6 => BLACK,
            _ => UMBER,
        }
    })
}

/// A plain face with a brass rim just outside it.
fn plaque(picture: &mut Picture, face: Area, colour: u8) {
    picture.bevel(grown(face, 2), BLACK, BLACK);
    picture.bevel(grown(face, 1), GOLD, BROWN);
    picture.fill(face, colour);
}
