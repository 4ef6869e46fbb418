//! The adventure's pictures and sounds, in the form of each edition of the original.

use torchlit_assets::catalogue::items;
use torchlit_assets::colour;
use torchlit_formats::graphics::{Edition, Graphics, Item};
use torchlit_formats::{ColourDepth, Image};

/// What the Atari's entrance has for colour 5, where DOS has green.
pub const ATARI_ENTRANCE_COLOUR: [u8; 3] = [73, 36, 0];

pub fn all() -> Vec<Graphics> {
    Edition::ALL.iter().map(|&it| graphics(it)).collect()
}

/// A multilingual file's French and German texts are numbered, such as `FR NAME 3`, `DE ACTION 2`
/// and `FR TEXT 19`. Its translated pictures are all of colour 1 for French, and 2 for German.
pub fn graphics(edition: Edition) -> Graphics {
    let adventure = torchlit_adventure::graphics().unwrap();
    let mut graphics = Graphics::new(edition);
    for dos in 0..Edition::Dos.item_count() {
        let Some(number) = items::in_edition(edition, dos) else {
            continue;
        };
        let item = match adventure.item(dos).unwrap() {
            Item::Image(image) if edition.has_atari_numbers() => {
                let name = items::name(Edition::Dos, dos);
                Item::Image(padded(
                    &image,
                    &name,
                    items::key(edition, number).unwrap_or(0),
                ))
            }
            item => item,
        };
        // Of the walls that share a picture, only the one in the middle is kept.
        graphics.set(number, &item).unwrap();
    }
    if edition.is_multilingual() {
        translate(&mut graphics);
    }
    if edition == Edition::Atari {
        add_tables(&mut graphics);
    }
    Graphics::read(&graphics.write()).unwrap()
}

fn padded(image: &Image, name: &str, colour: u8) -> Image {
    let left = match name {
        "wall-d1c" => 48,
        "wall-d2c" | "wall-d3c" => 16,
        "action-menu" | "movement-arrows" => 9,
        _ => 0,
    };
    let width = (left + image.width).next_multiple_of(16);
    let mut pixels = Vec::new();
    for row in image.pixels.chunks(image.width.into()) {
        let start = pixels.len();
        pixels.resize(start + usize::from(width), colour);
        pixels[start + usize::from(left)..][..row.len()].copy_from_slice(row);
    }
    Image {
        width,
        height: image.height,
        pixels,
    }
}

fn translate(graphics: &mut Graphics) {
    for (code, first, colour) in [("FR", 728, 1), ("DE", 738, 2)] {
        for (english, number) in [4, 6, 27, 30, 31, 32, 40].into_iter().zip(first..) {
            let mut image = graphics.image(english).unwrap();
            image.pixels.fill(colour);
            graphics.set(number, &Item::Image(image)).unwrap();
        }
        let list =
            |kind, count| Vec::from_iter((0..count).map(|index| format!("{code} {kind} {index}")));
        let lists = [
            Item::Names(list("NAME", 199)),
            Item::Texts(list("ACTION", 44)),
            Item::Texts(list("TEXT", 140)),
        ];
        for (list, number) in lists.iter().zip(first + 7..) {
            graphics.set(number, list).unwrap();
        }
    }
}

/// Only the walls straight ahead are given a place.
fn add_tables(graphics: &mut Graphics) {
    let mut view = vec![0; 4720];
    for (record, area) in [
        (0, [77, 146, 25, 73]),
        (3, [59, 164, 19, 92]),
        (6, [32, 191, 9, 119]),
    ] {
        view[4172 + 8 * record..][..4].copy_from_slice(&area);
    }
    let mut entrance = colour::ENTRANCE;
    entrance[5] = ATARI_ENTRANCE_COLOUR;
    let mut palettes = vec![0; 1278];
    for palette in [&colour::INTERFACE; 6]
        .into_iter()
        .chain([&entrance, &colour::CREDITS])
    {
        palettes.extend(ColourDepth::Three.write_palette(palette));
    }
    graphics.set(558, &Item::Data(view)).unwrap();
    graphics.set(562, &Item::Data(palettes)).unwrap();
}
