//! The champions' boxes along the top of the screen.

use crate::Result;
use crate::catalogue::Item;
use crate::noise::hash;
use crate::palette::{BLACK, CHARCOAL, CLEAR, GOLD, RED, SLATE, UMBER};
use crate::picture::Picture;
use crate::sprites::Sprites;

pub fn empty_box(item: &Item) -> Picture {
    Picture::filled(item.width, item.height, CHARCOAL)
}

pub fn dead_box(sprites: &Sprites, item: &Item) -> Result<Picture> {
    let mut picture = Picture::filled(item.width, item.height, BLACK);
    picture.bevel(picture.area(), CHARCOAL, CHARCOAL);
    picture.fill([0, 0, item.width, 7], SLATE);
    picture.draw_centred(
        sprites.get("skull_and_bones")?,
        [0, 7, item.width, item.height - 7],
    );
    Ok(picture)
}

/// Each of the three shields has its own third of the dashes, so that all can show at once.
pub fn shield_border(item: &Item, colour: u8, third: i32) -> Picture {
    Picture::from_fn(item.width, item.height, |x, y| {
        let on_edge = x == 0 || y == 0 || x == item.width - 1 || y == item.height - 1;
        let near_edge = x < 2 || y < 2 || x >= item.width - 2 || y >= item.height - 2;
        let own_dash = (x + y) / 3 % 3 == third;
        if (near_edge && own_dash) || (on_edge && third == 0) {
            colour
        } else {
            CLEAR
        }
    })
}

pub fn slot_frame(item: &Item, upper: u8, lower: u8) -> Picture {
    let mut picture = Picture::filled(item.width, item.height, CLEAR);
    picture.bevel(picture.area(), upper, lower);
    picture
}

/// A ragged splash, solid red in the middle where the engine writes the figure.
pub fn wound(item: &Item, middle: f64) -> Picture {
    let half_height = item.size().1 / 2.0;
    Picture::from_fn(item.width, item.height, |x, y| {
        let (across, up) = (
            f64::from(x) + 0.5 - middle,
            f64::from(y) + 0.5 - half_height,
        );
        let reach = if item.height < 10 {
            across.abs() - 12.0 - hash(y, across.signum() as i32, 0) * 9.0
        } else {
            (across * across + up * up).sqrt()
                - 12.0
                - libm::sin(libm::atan2(up, across) * 9.0) * 2.5
        };
        match reach {
            ..-1.0 => RED,
            ..0.0 => GOLD,
            ..1.0 => UMBER,
            _ => CLEAR,
        }
    })
}
