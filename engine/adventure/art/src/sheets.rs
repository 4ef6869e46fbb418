//! The sheets of icons and portraits, and the names that go with the icons.

use crate::Result;
use crate::catalogue::Item;
use crate::outline::{Line, Words};
use crate::palette::{BLACK, CHARCOAL};
use crate::picture::Picture;
use crate::sources::Sources;

const ICON: i32 = 16;
const PORTRAIT: (i32, i32) = (32, 29);
/// Later icons belong to the interface.
const OBJECT_ICONS: i32 = 199;

/// The name of an icon, and the rest of its line.
fn entry(icons: &[Line], number: i32) -> Result<(&str, Words<'_>)> {
    for line in icons {
        let mut words = line.words();
        if words.number::<i32>()? == number {
            return Ok((words.word()?, words));
        }
    }
    Err(format!("icons.txt has no icon {number}").into())
}

pub fn icon(sources: &Sources, number: i32) -> Result<Picture> {
    let recipe = entry(&sources.icons, number)?.1;
    let picture = sources.sprites.compose(recipe)?;
    if picture.width > ICON || picture.height > ICON {
        return Err(recipe.mistake("this is too big for an icon"));
    }
    let picture = if number < OBJECT_ICONS {
        picture.shadowed(BLACK)
    } else {
        picture
    };
    Ok(picture.mounted(ICON, ICON, CHARCOAL))
}

/// The item's subject is the number of its first icon.
pub fn icons(sources: &Sources, item: &Item) -> Result<Picture> {
    let first: i32 = item.subject.parse()?;
    let mut sheet = Picture::filled(item.width, item.height, CHARCOAL);
    let per_row = item.width / ICON;
    for i in 0..per_row * item.height / ICON {
        sheet.draw(
            &icon(sources, first + i)?,
            i % per_row * ICON,
            i / per_row * ICON,
        );
    }
    Ok(sheet)
}

pub fn object_names(sources: &Sources) -> Result<Vec<String>> {
    (0..OBJECT_ICONS)
        .map(|number| Ok(entry(&sources.icons, number)?.0.replace('_', " ")))
        .collect()
}

pub fn portraits(sources: &Sources, item: &Item) -> Result<Picture> {
    let (width, height) = PORTRAIT;
    let mut sheet = Picture::filled(item.width, item.height, BLACK);
    let per_row = item.width / width;
    for line in &sources.portraits {
        let mut words = line.words();
        let number: i32 = words.number()?;
        let portrait = sources.sprites.compose(words)?.part([0, 0, width, height]);
        sheet.draw(
            &portrait,
            number % per_row * width,
            number / per_row * height,
        );
    }
    Ok(sheet)
}
