//! A level drawn with one character a square.

use std::fmt::Write;

use torchlit_formats::dungeon::{DoorState, Map, Square};

use super::codecs::OneOf;
use super::form::Form;
use super::source::{Mistake, Value};

/// The most columns or rows that a level can have.
pub const SIDE: u16 = 32;

/// Each character, and the square that it is until a `[[square]]` says more.
pub const LEGEND: [(char, &str, Square); 8] = [
    (
        '#',
        "wall",
        Square::Wall {
            ornaments: [true; 4],
        },
    ),
    ('.', "floor", Square::Corridor { ornament: true }),
    (
        'D',
        "door",
        Square::Door {
            state: DoorState::Closed,
            north_south: true,
        },
    ),
    (
        'P',
        "pit",
        Square::Pit {
            imaginary: false,
            invisible: false,
            open: true,
        },
    ),
    (
        'T',
        "teleporter",
        Square::Teleporter {
            visible: true,
            active: true,
        },
    ),
    (
        'F',
        "false wall",
        Square::FalseWall {
            imaginary: true,
            open: false,
            ornament: false,
        },
    ),
    (
        '<',
        "stairs up",
        Square::Stairs {
            up: true,
            north_south: true,
        },
    ),
    (
        '>',
        "stairs down",
        Square::Stairs {
            up: false,
            north_south: true,
        },
    ),
];

const DOOR_STATE: OneOf<DoorState> = OneOf(&[
    ("open", DoorState::Open),
    ("quarter closed", DoorState::Quarter),
    ("half closed", DoorState::Half),
    ("three quarters closed", DoorState::ThreeQuarters),
    ("closed", DoorState::Closed),
    ("destroyed", DoorState::Destroyed),
]);
const PASSAGE: OneOf<bool> = OneOf(&[("north-south", true), ("east-west", false)]);

pub fn legend(square: Square) -> (char, &'static str, Square) {
    LEGEND[match square {
        Square::Wall { .. } => 0,
        Square::Corridor { .. } => 1,
        Square::Door { .. } => 2,
        Square::Pit { .. } => 3,
        Square::Teleporter { .. } => 4,
        Square::FalseWall { .. } => 5,
        Square::Stairs { up: true, .. } => 6,
        Square::Stairs { up: false, .. } => 7,
    }]
}

pub fn is_wall(square: Square) -> bool {
    matches!(square, Square::Wall { .. })
}

/// The square on one side of another, unless that is a wall or off the map.
pub fn opening(map: &Map, [x, y]: [u8; 2], side: u8) -> Option<[u8; 2]> {
    let (dx, dy) = [(0, -1), (1, 0), (0, 1), (-1, 0)][usize::from(side & 3)];
    let (x, y) = (x.checked_add_signed(dx)?, y.checked_add_signed(dy)?);
    (!is_wall(map.tile(x, y)?.square)).then_some([x, y])
}

/// The way that a door or stairs here would be walked, to judge by the walls around.
pub fn runs_north_south(map: &Map, at: [u8; 2]) -> bool {
    let open = |sides: [u8; 2]| {
        sides
            .iter()
            .filter_map(|&side| opening(map, at, side))
            .count()
    };
    open([0, 2]) >= open([1, 3])
}

/// What a square's character leaves unsaid.
pub fn describe<F: Form>(
    form: &mut F,
    square: &mut Square,
    usual_passage: bool,
) -> Result<(), F::Error> {
    match square {
        Square::Wall { .. } | Square::Corridor { .. } => Ok(()),
        Square::Pit {
            imaginary,
            invisible,
            open,
        } => {
            form.usual_flag("open", open)?;
            form.flag("imaginary", imaginary)?;
            form.flag("invisible", invisible)
        }
        Square::Stairs { north_south, .. } => {
            form.field("passage", north_south, Some(usual_passage), PASSAGE)
        }
        Square::Door { state, north_south } => {
            form.field("state", state, Some(DoorState::Closed), DOOR_STATE)?;
            form.field("passage", north_south, Some(usual_passage), PASSAGE)
        }
        Square::Teleporter { visible, active } => {
            form.usual_flag("open", active)?;
            form.opposite_flag("invisible", visible)
        }
        Square::FalseWall {
            imaginary, open, ..
        } => {
            form.flag("open", open)?;
            form.usual_flag("imaginary", imaginary)
        }
    }
}

/// The rows of a drawing, each with its line in the file and without what `ignored` accepts.
pub fn rows(
    value: Value<'_>,
    ignored: fn(char) -> bool,
) -> Result<Vec<(usize, Vec<char>)>, Mistake> {
    // TOML drops a line break that follows the opening quotes.
    let opening = value.as_typed().split('\n').next().unwrap_or_default();
    let first =
        value.line() + usize::from(matches!(opening.trim_end_matches('\r'), "\"\"\"" | "'''"));
    let rows = value
        .text()?
        .lines()
        .map(|row| row.chars().filter(|&c| !ignored(c)).collect::<Vec<_>>());
    Ok((first..)
        .zip(rows)
        .filter(|(_, row)| !row.is_empty())
        .collect())
}

pub fn blame(value: Value<'_>, line: usize, cause: String) -> Mistake {
    Mistake {
        line: Some(line),
        ..value.mistake(cause)
    }
}

/// Reads the squares, and the line that each row is on. Spaces and digits are only for the eye.
pub fn read(value: Value<'_>) -> Result<(Map, Vec<usize>), Mistake> {
    let rows = rows(value, |c| c.is_whitespace() || c.is_ascii_digit())?;
    let width = rows.first().map_or(0, |(_, row)| row.len());
    if [width, rows.len()]
        .iter()
        .any(|side| !(1..=SIDE.into()).contains(side))
    {
        let size = format!("{width} by {}", rows.len());
        return Err(value.must_be(format!("from 1 to {SIDE} squares each way, but is {size}")));
    }
    let mut map = Map::new(width as u8, rows.len() as u8);
    for (y, (line, row)) in (0..=u8::MAX).zip(&rows) {
        if row.len() != width {
            let cause = format!("row {y} has {} squares, but row 0 has {width}", row.len());
            return Err(blame(value, *line, cause));
        }
        for (x, typed) in (0..).zip(row) {
            let entry = LEGEND
                .iter()
                .find(|entry| entry.0.eq_ignore_ascii_case(typed));
            let &(.., square) = entry.ok_or_else(|| {
                let legend = LEGEND
                    .map(|(mark, name, _)| format!("{mark} {name}"))
                    .join(", ");
                blame(
                    value,
                    *line,
                    format!("{typed:?} is no kind of square; use {legend}"),
                )
            })?;
            set(&mut map, [x, y], square);
        }
    }
    for (x, y, tile) in map.clone().positions() {
        let mut square = tile.square;
        if let Square::Door { north_south, .. } | Square::Stairs { north_south, .. } = &mut square {
            *north_south = runs_north_south(&map, [x, y]);
            set(&mut map, [x, y], square);
        }
    }
    Ok((map, rows.iter().map(|&(line, _)| line).collect()))
}

pub fn set(map: &mut Map, [x, y]: [u8; 2], square: Square) {
    if let Some(tile) = map.tile_mut(x, y) {
        tile.square = square;
    }
}

pub fn drawing(map: &Map, margin: impl Fn(u8) -> String, mark: impl Fn(Square) -> char) -> String {
    let mut text = String::new();
    for y in 0..map.height {
        text += &margin(y);
        let row = (0..map.width).filter_map(|x| map.tile(x, y));
        text.extend(row.flat_map(|tile| [' ', mark(tile.square)]));
        text.push('\n');
    }
    text
}

pub fn write(map: &Map) -> String {
    let ruler = (0..map.width).fold("   ".to_owned(), |mut ruler, x| {
        let _ = write!(ruler, " {}", x % 10);
        ruler
    });
    let rows = drawing(map, |y| format!("{y:2} "), |square| legend(square).0);
    format!("grid = \"\"\"\n{ruler}\n{rows}\"\"\"\n")
}
