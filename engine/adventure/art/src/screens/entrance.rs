//! The cellar doors of the lighthouse and the wall round them, in the entrance's own palette.

use crate::Result;
use crate::catalogue::Item;
use crate::lettering;
use crate::model::studio;
use crate::palette::{BLACK, CLEAR, WHITE};
use crate::picture::{Area, Picture};
use crate::raster;
use crate::sources::Sources;
use crate::vector::{mix, progress, vector};
use crate::view::masonry::Style;

const INK: u8 = 14;
const PAPER: u8 = 4;
const GILT: &[u8] = &[8, 10, PAPER, WHITE];

/// Where the engine draws the dungeon behind the doors.
const CORRIDOR: Area = [0, 33, 224, 136];
const DOORS_SIZE: (i32, i32) = (233, 161);

/// Each word, with the top of the 14 by 13 button that the engine takes clicks on.
const BUTTONS: [(&str, i32); 3] = [("ENTER", 46), ("RESUME", 78), ("LEAVE", 111)];
const BUTTON_LEFT: i32 = 243;

const WARNING: [&str; 2] = ["THIS IS NOT", "DUNGEON MASTER"];
/// It names no command, as a browser shows it too.
const ADVICE: [&str; 6] = [
    "TO PLAY THAT, DROP",
    "YOUR OWN COPY HERE:",
    "",
    "A FOLDER,",
    "AN ARCHIVE",
    "OR A DISK IMAGE",
];

/// The wall with the adventure's name on its board.
pub fn named_wall(sources: &Sources) -> Result<Picture> {
    let mut picture = wall(sources)?;
    let name = lettering::display(&sources.sprites, "THE COLD BEACON", (1.8, 2.2), GILT)?;
    picture.draw_centred(&name, [0, 0, 233, 31]);
    Ok(picture)
}

pub fn wall(sources: &Sources) -> Result<Picture> {
    let sprites = &sources.sprites;
    let mut picture = raster::paint(320, 200, 1, |x, y| {
        let from_lantern = vector(x - 277.0, y - 158.0, 0.0).length();
        let light = mix(1.15, 0.55, progress(10.0, 110.0, from_lantern));
        Some(
            Style::SeaStone
                .wall(x, if y < 83.0 { y } else { (y - 83.0) * 0.95 }, 3)
                .dimmed(light),
        )
    });
    picture.draw(
        &studio::life_size(&sources.models, "entrance_fittings", 320, 200)?,
        0,
        0,
    );
    picture.fill(CORRIDOR, BLACK);
    for (word, top) in BUTTONS {
        picture.draw(sprites.get("entrance_button")?, BUTTON_LEFT, top);
        let label = lettering::large(
            sprites,
            word,
            [WHITE, WHITE, PAPER, PAPER, PAPER, PAPER, PAPER],
        )?;
        picture.draw(&label.outlined(BLACK), BUTTON_LEFT + 17, top + 2);
    }
    picture.draw_centred(
        &lettering::small(sprites, "CREDITS", INK)?,
        [248, 187, 46, 12],
    );
    Ok(picture)
}

/// Both doors, with the notice nailed to the right one.
pub fn doors(sources: &Sources) -> Result<Picture> {
    let sprites = &sources.sprites;
    let (width, height) = DOORS_SIZE;
    let mut picture = studio::life_size(&sources.models, "entrance_doors", width, height)?
        .mounted(width, height, BLACK);
    let (left, notice_width) = (108, 122);
    for (row, words) in (0..).zip(WARNING) {
        picture.draw_centred(
            &lettering::large(sprites, words, [INK; 7])?,
            [left, 42 + row * 10, notice_width, 7],
        );
    }
    picture.draw_centred(
        &lettering::paragraph(sprites, &ADVICE, BLACK)?,
        [left, 67, notice_width, 49],
    );
    Ok(picture)
}

/// Each button held down, over its own piece of the wall.
pub fn pressed_buttons(sources: &Sources, item: &Item) -> Result<Picture> {
    let (wall, pressed) = (wall(sources)?, sources.sprites.get("entrance_button_down")?);
    let height = item.height / 3;
    let mut picture = Picture::filled(item.width, item.height, CLEAR);
    for (row, (_, top)) in (0..).zip(BUTTONS) {
        picture.draw(
            &wall.part([BUTTON_LEFT, top, item.width, height]),
            0,
            row * height,
        );
        picture.draw(pressed, 0, row * height);
    }
    Ok(picture)
}
