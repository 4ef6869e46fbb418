//! A second drawing of a level, which says where random ornaments may appear.

use torchlit_assets::failure::Failure;
use torchlit_formats::dungeon::{Map, Square};

use super::grid::{drawing, legend, rows};
use crate::form::source::Value;

/// On a wall the sum of 8 north, 4 east, 2 south and 1 west.
fn decor(square: Square) -> u32 {
    match square {
        Square::Wall { ornaments } => ornaments
            .iter()
            .fold(0, |sum, &side| sum * 2 + u32::from(side)),
        Square::Corridor { ornament } | Square::FalseWall { ornament, .. } => ornament.into(),
        _ => 0,
    }
}

/// Squares that the drawing does not reach keep their usual decor, so a level can grow.
pub fn read(value: Value<'_>, map: &mut Map) -> Result<(), Failure> {
    for (y, (line, row)) in (0..map.height).zip(rows(value, char::is_whitespace)?) {
        for (x, typed) in (0..map.width).zip(row) {
            let digit = typed
                .to_digit(16)
                .or((typed == '.').then_some(0))
                .ok_or_else(|| {
                    value
                        .mistake(format!("{typed:?} is no kind of decor"))
                        .on_line(line)
                        .advise("Use . or a hexadecimal digit.")
                })?;
            match map.tile_mut(x, y).map(|tile| &mut tile.square) {
                Some(Square::Wall { ornaments }) => {
                    *ornaments = [8, 4, 2, 1].map(|side| digit & side != 0)
                }
                Some(Square::Corridor { ornament } | Square::FalseWall { ornament, .. }) => {
                    *ornament = digit != 0
                }
                _ => {}
            }
        }
    }
    Ok(())
}

/// Nothing, if every square has the usual decor of its kind.
pub fn write(map: &Map) -> Option<String> {
    let usual = |square| decor(square) == decor(legend(square).2);
    let digit = |square| char::from_digit(decor(square), 16).filter(|&digit| digit != '0');
    (!map.tiles.iter().all(|tile| usual(tile.square))).then(|| {
        let rows = drawing(
            map,
            |_| "   ".to_owned(),
            |square| digit(square).unwrap_or('.'),
        );
        format!("# Where the random ornaments may appear.\ndecor = \"\"\"\n{rows}\"\"\"\n")
    })
}
