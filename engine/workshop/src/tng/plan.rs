//! A plan of a level's things: a mark for each type, in its owner's colour.

use torchlit_formats::graphics::Font;
use torchlit_formats::tng::{Thing, kind_name, owner_name};

use crate::pictures::Drawing;

const TILES: usize = 85;
const SUBTILE: usize = 4;
const TILE: usize = 3 * SUBTILE;
const SIDE: usize = TILES * TILE;
const MARGIN: usize = 24;
const LEGEND_WIDTH: usize = 170;
const LINE: usize = 14;

const PAGE: u8 = 0;
const FINE_LINE: u8 = 1;
const TENTH_LINE: u8 = 2;
const INK: u8 = 3;
const FIRST_OWNER: u8 = 4;
const OWNERS: u8 = 6;
/// The four above, the six owners, and one for any other.
#[rustfmt::skip]
const COLOURS: [[u8; 3]; 11] = [
    [18, 18, 24], [30, 30, 40], [58, 58, 74], [220, 220, 220],
    [240, 70, 60], [90, 140, 255], [70, 200, 90], [240, 220, 70], [255, 255, 255], [150, 140, 130], [230, 90, 230],
];

/// Seven rows of seven pixels.
type Mark = [u8; 7];
const UNKNOWN_MARK: Mark = [0x1C, 0x22, 0x02, 0x0C, 0x08, 0x00, 0x08];
/// Later marks are drawn over earlier ones.
const MARKS: [(u8, Mark); 5] = [
    (Thing::OBJECT, [0x00, 0x00, 0x1C, 0x1C, 0x1C, 0x00, 0x00]),
    (Thing::EFFECT, [0x00, 0x08, 0x08, 0x3E, 0x08, 0x08, 0x00]),
    (Thing::TRAP, [0x41, 0x22, 0x14, 0x08, 0x14, 0x22, 0x41]),
    (Thing::DOOR, [0x7F, 0x41, 0x41, 0x41, 0x41, 0x41, 0x7F]),
    (Thing::CREATURE, [0x1C, 0x3E, 0x7F, 0x7F, 0x7F, 0x3E, 0x1C]),
];

pub fn draw(things: &[Thing], font: &Font) -> Vec<u8> {
    let mut chart = Drawing::new(SIDE + 2 * MARGIN + LEGEND_WIDTH, SIDE + 2 * MARGIN, PAGE);
    for (step, colour) in [(1, FINE_LINE), (10, TENTH_LINE), (TILES, TENTH_LINE)] {
        for at in (0..=TILES).step_by(step).map(|tile| MARGIN + tile * TILE) {
            chart.fill(at, MARGIN, 1, SIDE + 1, colour);
            chart.fill(MARGIN, at, SIDE + 1, 1, colour);
        }
    }
    for tile in (0..TILES).step_by(10) {
        let (at, subtile) = (MARGIN + tile * TILE, (3 * tile).to_string());
        chart.label(font, at, MARGIN - 10, &subtile, INK);
        chart.label(font, 2, at, &format!("{subtile:>3}"), INK);
    }

    let layer = |thing: &Thing| MARKS.iter().position(|&(kind, _)| kind == thing.kind);
    let mut sorted = things.to_vec();
    sorted.sort_by_key(layer);
    for thing in &sorted {
        let [x, y] = [thing.x, thing.y].map(|value| MARGIN + usize::from(value) * SUBTILE / 256);
        let mark = layer(thing).map_or(UNKNOWN_MARK, |layer| MARKS[layer].1);
        stamp(
            &mut chart,
            x,
            y,
            mark,
            FIRST_OWNER + thing.owner.min(OWNERS),
        );
    }
    legend(&mut chart, things, font);
    chart.to_png(&COLOURS)
}

fn legend(chart: &mut Drawing, things: &[Thing], font: &Font) {
    let count = |has: &dyn Fn(&Thing) -> bool| things.iter().filter(|thing| has(thing)).count();
    let mut entries = Vec::new();
    for (kind, mark) in MARKS {
        entries.push((
            mark,
            INK,
            kind_name(kind).unwrap_or_default(),
            count(&|thing| thing.kind == kind),
        ));
    }
    entries.push((
        UNKNOWN_MARK,
        INK,
        "other type",
        count(&|thing| kind_name(thing.kind).is_none()),
    ));
    for owner in 0..=OWNERS {
        let name = owner_name(owner).unwrap_or("other owner");
        entries.push((
            [0x7F; 7],
            FIRST_OWNER + owner,
            name,
            count(&|thing| thing.owner.min(OWNERS) == owner),
        ));
    }
    let left = SIDE + 2 * MARGIN;
    chart.label(font, left, MARGIN, "x and y are in subtiles", INK);
    for (line, (mark, colour, name, count)) in
        (2..).zip(entries.into_iter().filter(|entry| entry.3 > 0))
    {
        let top = MARGIN + line * LINE;
        stamp(chart, left + 3, top + 2, mark, colour);
        chart.label(font, left + LINE, top, &format!("{name:12}{count:5}"), INK);
    }
}

/// Draws a mark with its middle at this pixel.
fn stamp(chart: &mut Drawing, x: usize, y: usize, mark: Mark, colour: u8) {
    for (row, bits) in mark.into_iter().enumerate() {
        for column in (0..7).filter(|column| bits & 0x40 >> column != 0) {
            chart.set(x + column - 3, y + row - 3, colour);
        }
    }
}
