//! The Atari's items, and how their pictures become those that DOS has.
//!
//! The Atari pads every picture to a multiple of 16 pixels. Those of the interface lose their
//! padding here. Those of the view keep it, because the Atari's positions count it.

use std::ops::Range;

use torchlit_formats::Image;
use torchlit_formats::graphics::{Edition, Graphics};

use crate::colour::{DARKEST_GREY, FLESH};
use crate::roles::{Masonry, Role};

/// The lines of the spell area, where DOS has the entrance's pressed gems.
const SPELL_LINES: u16 = 11;

/// The item that holds what DOS has under a number. The Atari shows almost nothing two lanes out.
pub fn item(dos: u16) -> Option<u16> {
    Some(match dos {
        SPELL_LINES => return None,
        0..=48 => dos,
        50..=69 => dos - 1,
        71 => 69,
        73..=79 => dos - 3,
        86..=94 => dos - 9,
        95..=97 => 86,
        100..=102 => 87,
        103 | 104 => 89,
        105..=107 => 88,
        108..=125 => dos - 18,
        246..=695 | 701..=712 => dos - 138,
        _ => return None,
    })
}

/// What an item is for that DOS has no fellow of.
pub fn own_name(item: u16) -> Option<&'static str> {
    match item {
        SPELL_LINES => Some("spell-lines"),
        558..=562 => Some("tables"),
        _ => None,
    }
}

pub fn converted(role: Role, image: Image, graphics: &Graphics) -> Option<Image> {
    let columns = |range: Range<u16>| cut(&image, range, 0..image.height);
    Some(match role {
        Role::LeftEntranceDoor => columns(0..105),
        Role::RightEntranceDoor => columns(0..127),
        Role::StatusBox | Role::ShieldBorder | Role::FireShieldBorder | Role::SpellShieldBorder => {
            columns(0..67)
        }
        Role::StatusBoxDead => columns(2..69),
        Role::ActionMenu | Role::MovementArrows => columns(9..96),
        Role::DamageToCreature => columns(4..92),
        Role::FormationIcons => columns(0..76),
        Role::DescriptionCircle => cut(&image, 1..27, 1..27),
        Role::SlotFrame | Role::WoundedSlotFrame | Role::ActingSlotFrame => columns(0..18),
        // The translated one is taller.
        Role::RenamePanel => cut(&image, 0..144, 0..73),
        Role::SpellArea => {
            let mut area = Image::new(87, 25);
            paste(
                &mut area,
                &cut(&graphics.image(SPELL_LINES).ok()?, 9..96, 12..36),
                [0, 0],
            );
            paste(&mut area, &cut(&image, 9..96, 32..33), [0, 24]);
            area
        }
        // DOS leaves out its first column.
        Role::DamageSmall => {
            let mut wider = filled(image.width + 1, image.height, FLESH);
            paste(&mut wider, &image, [1, 0]);
            wider
        }
        Role::Inventory => with_buttons_moved(image),
        Role::FieldMask(place) => mirrored(columns(0..[32, 64, 75, 85][usize::from(place.depth)])),
        // The Atari leaves the distance black, where DOS covers it with the floor.
        Role::Ceiling(_) => {
            let mut taller = Image::new(image.width, 66);
            paste(&mut taller, &image, [0, 0]);
            taller
        }
        // The three walls of a depth overlap in one picture, with the right one first.
        Role::Masonry(_, Masonry::Wall(place)) => match (place.depth, place.lane) {
            (1, 1) => columns(0..64),
            (1, 0) => columns(48..208),
            (1, -1) => columns(192..256),
            (2, 1) => columns(0..75),
            (2, 0) => columns(16..120),
            (2, -1) => columns(61..136),
            (3, 1) => columns(0..85),
            (3, 0) => columns(18..99),
            (3, -1) => columns(32..117),
            (3, 2) => mirrored(image),
            _ => image,
        },
        _ => image,
    })
}

/// Whether a file's figures for objects, creatures, actions and spells are not those of a release.
pub fn changes_the_rules(graphics: &Graphics) -> bool {
    /// Dungeon Master 1.0, and Chaos Strikes Back.
    const KNOWN: [&str; 2] = [
        "341589fa11b176ff6b177462c4fca2a9ac48f0a574fa97bfcb0783a7282088fc",
        "ff184c94e32d6d8ff258a64c66a64c1ce0606a5bbebb456c0cb72f5e22788102",
    ];
    /// Of the later releases, only the lengths of the files are on record.
    const LENGTHS: [usize; 4] = [271_917, 271_918, 271_995, 272_288];
    graphics.edition() == Edition::Atari
        && graphics
            .atari_rules_hash()
            .is_ok_and(|hash| !KNOWN.contains(&hash.as_str()))
        && !LENGTHS.contains(&graphics.write().len())
}

/// Puts the buttons that save and sleep where DOS has them, which is where they are clicked.
fn with_buttons_moved(mut inventory: Image) -> Image {
    let buttons = [(174..183, 180), (187..206, 190)]
        .map(|(from, to)| (cut(&inventory, from.clone(), 2..13), from.start, to));
    for (button, from, _) in &buttons {
        paste(
            &mut inventory,
            &filled(button.width, button.height, DARKEST_GREY),
            [*from, 2],
        );
    }
    for (button, _, to) in &buttons {
        paste(&mut inventory, button, [*to, 2]);
    }
    inventory
}

fn filled(width: u16, height: u16, colour: u8) -> Image {
    let mut image = Image::new(width, height);
    image.pixels.fill(colour);
    image
}

/// As much of these columns and rows as the picture has.
fn cut(image: &Image, columns: Range<u16>, rows: Range<u16>) -> Image {
    let columns = columns.start.min(image.width)..columns.end.min(image.width);
    let rows = rows.start.min(image.height)..rows.end.min(image.height);
    let pixel = |x: u16, y: u16| image.pixels[index(image, x, y)];
    Image {
        width: columns.len() as u16,
        height: rows.len() as u16,
        pixels: rows
            .flat_map(|y| columns.clone().map(move |x| pixel(x, y)))
            .collect(),
    }
}

fn paste(under: &mut Image, over: &Image, [left, top]: [u16; 2]) {
    for y in 0..over.height.min(under.height.saturating_sub(top)) {
        for x in 0..over.width.min(under.width.saturating_sub(left)) {
            let to = index(under, left + x, top + y);
            under.pixels[to] = over.pixels[index(over, x, y)];
        }
    }
}

fn index(image: &Image, x: u16, y: u16) -> usize {
    usize::from(y) * usize::from(image.width) + usize::from(x)
}

fn mirrored(mut image: Image) -> Image {
    let rows = image.pixels.chunks_mut(usize::from(image.width).max(1));
    rows.for_each(<[u8]>::reverse);
    image
}
