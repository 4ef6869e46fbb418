//! The pictures that fill the screen: the title, the entrance and the credits.

mod dusk;
mod entrance;

use crate::Result;
use crate::catalogue::Item;
use crate::lettering;
use crate::palette::{self, BLACK, Palette, WHITE};
use crate::picture::Picture;
use crate::sources::Sources;

/// Said on the title, and again at greater length on the entrance doors.
const NOT_THE_ORIGINAL: [&str; 2] = [
    "THIS IS NOT DUNGEON MASTER.",
    "TO PLAY THAT, DROP YOUR OWN COPY HERE.",
];

const ADVENTURE: [&str; 5] = [
    "AN ADVENTURE FOR",
    "THE TORCHLIT ENGINE",
    "",
    "ITS PICTURES, SOUNDS AND MAPS",
    "ARE FREE TO ALL UNDER CC0.",
];

/// For somebody else's dungeon.
const GUEST: [&str; 5] = [
    "",
    "",
    "PLAYED WITH TORCHLIT, WHOSE",
    "PICTURES AND SOUNDS",
    "ARE FREE TO ALL UNDER CC0.",
];

const THANKS: [&str; 6] = [
    "",
    "WITH THANKS TO FTL GAMES,",
    "WHO MADE DUNGEON MASTER,",
    "AND TO CHRISTOPHE FONTANEL",
    "AND PAUL STEVENS, WHO",
    "WORKED OUT HOW IT TICKS.",
];

pub fn paint(sources: &Sources, item: &Item) -> Result<Picture> {
    let is_untitled = item.is_untitled();
    match item.subject.as_str() {
        "title" if is_untitled => dusk::seascape(sources, "", 1.0),
        "title" => title(sources),
        "credits" if is_untitled => credits(sources, "", &GUEST),
        "credits" => credits(sources, "THE COLD BEACON", &ADVENTURE),
        "entrance" if is_untitled => entrance::wall(sources),
        "entrance" => entrance::named_wall(sources),
        "entrance_door_left" => Ok(entrance::doors(sources)?.part([0, 0, item.width, item.height])),
        "entrance_door_right" => {
            let doors = entrance::doors(sources)?;
            Ok(doors.part([doors.width - item.width, 0, item.width, item.height]))
        }
        "entrance_buttons" => entrance::pressed_buttons(sources, item),
        "the_end" => {
            let words = lettering::display(&sources.sprites, "THE END", (1.42, 1.75), &[WHITE])?;
            Ok(words.mounted(item.width, item.height, BLACK))
        }
        other => Err(format!("there is no screen called {other}").into()),
    }
}

/// The colours in which the engine shows an item.
pub fn palette(item: &Item) -> &'static Palette {
    match item.subject.as_str() {
        "title" | "credits" => &palette::DUSK,
        subject if subject.starts_with("entrance") => &palette::ENTRANCE,
        _ => &palette::DUNGEON,
    }
}

fn title(sources: &Sources) -> Result<Picture> {
    let mut picture = dusk::seascape(sources, "fleet", 1.0)?;
    for (words, scale, area) in [
        ("THE COLD", 2.6, [8, 16, 200, 20]),
        ("BEACON", 4.0, [8, 40, 200, 32]),
    ] {
        picture.draw_centred(
            &lettering::display(&sources.sprites, words, (scale, scale), dusk::GILT)?,
            area,
        );
    }
    picture.fill([0, 182, 320, 18], BLACK);
    picture.draw_centred(
        &lettering::paragraph(&sources.sprites, &NOT_THE_ORIGINAL, dusk::SAND)?,
        [0, 185, 320, 14],
    );
    Ok(picture)
}

fn credits(sources: &Sources, name: &str, about: &[&str]) -> Result<Picture> {
    let mut picture = dusk::seascape(sources, "fleet", 0.55)?;
    if !name.is_empty() {
        let heading = lettering::display(&sources.sprites, name, (1.6, 2.0), dusk::GILT)?;
        picture.draw_centred(&heading, [8, 12, 200, 16]);
    }
    let text = lettering::paragraph(&sources.sprites, &[about, &THANKS].concat(), dusk::CREAM)?;
    picture.draw_centred(&text.outlined(BLACK), [8, 36, 200, 80]);
    Ok(picture)
}
