//! The right-hand column: spells, actions and movement.
//!
//! The engine shows a press by swapping colours in pairs. Black, brass and cyan all swap to something
//! that still looks deliberate, so nothing else is used here.

use crate::Result;
use crate::catalogue::Item;
use crate::lettering;
use crate::noise::hash;
use crate::palette::{BLACK, BROWN, CYAN, GOLD, RED, UMBER, YELLOW};
use crate::picture::{Area, Picture};
use crate::sprites::Sprites;

/// A black key with clipped corners, on a brass ground.
fn key(picture: &mut Picture, [x, y, width, height]: Area) {
    picture.fill([x + 1, y, width - 2, height], BLACK);
    picture.fill([x, y + 1, width, height - 2], BLACK);
}

fn brass_ground(item: &Item) -> Picture {
    let mut picture = Picture::filled(item.width, item.height, BROWN);
    picture.bevel(picture.area(), GOLD, UMBER);
    picture
}

pub fn spell_area(sprites: &Sprites, item: &Item) -> Result<Picture> {
    let mut picture = brass_ground(item);
    for rune in 0..6 {
        key(&mut picture, [2 + 14 * rune, 1, 13, 11]);
    }
    let take_back = [72, 13, 14, 11];
    key(&mut picture, [1, 13, 70, 11]);
    key(&mut picture, take_back);
    picture.draw(&lettering::small(sprites, "CAST", GOLD)?, 45, 16);
    picture.draw_centred(sprites.get("take_back")?, take_back);
    Ok(picture)
}

pub fn action_menu(sprites: &Sprites, item: &Item) -> Result<Picture> {
    let mut picture = brass_ground(item);
    picture.fill([0, 0, item.width, 8], CYAN);
    key(&mut picture, [56, 1, 30, 7]);
    picture.draw(&lettering::small(sprites, "PASS", GOLD)?, 60, 2);
    for row in 0..3 {
        key(&mut picture, [1, 9 + 12 * row, 85, 11]);
    }
    Ok(picture)
}

pub fn movement_arrows(sprites: &Sprites, item: &Item) -> Result<Picture> {
    let (forward, turn) = (sprites.get("arrow_forward")?, sprites.get("arrow_turn")?);
    let (right, left) = (
        sprites.get("arrow_right")?,
        sprites.get("arrow_right")?.mirrored(),
    );
    let keys = [
        ([1, 1, 28, 21], turn),
        ([30, 1, 27, 21], forward),
        ([58, 1, 28, 21], &turn.mirrored()),
        ([1, 23, 28, 21], &left),
        ([30, 23, 27, 21], sprites.get("arrow_back")?),
        ([58, 23, 28, 21], right),
    ];
    let mut picture = brass_ground(item);
    for (area, arrow) in keys {
        key(&mut picture, area);
        picture.draw_centred(arrow, area);
    }
    Ok(picture)
}

/// A starburst, black in the middle where the engine writes the damage dealt.
pub fn blow(item: &Item) -> Picture {
    let (width, height) = item.size();
    Picture::from_fn(item.width, item.height, |x, y| {
        let (across, up) = (
            (f64::from(x) + 0.5) / width * 2.0 - 1.0,
            (f64::from(y) + 0.5) / height * 2.0 - 1.0,
        );
        let turns = (libm::atan2(up, across) / std::f64::consts::TAU + 0.5) * 14.0;
        let spike =
            (1.0 - (turns.fract() * 2.0 - 1.0).abs()) * (0.24 + hash(turns as i32, 0, 0) * 0.16);
        match (across * across + up * up).sqrt() {
            reach if reach < 0.46 + spike * 0.15 => BLACK,
            reach if reach < 0.5 + spike * 0.45 => YELLOW,
            reach if reach < 0.56 + spike * 0.75 => GOLD,
            reach if reach < 0.62 + spike => RED,
            _ => BLACK,
        }
    })
}
