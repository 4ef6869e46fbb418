//! A level drawn with one character a square.

use std::collections::HashSet;
use std::fmt::Write;

use torchlit_assets::failure::Failure;
use torchlit_formats::dungeon::{DoorState, Map, Square};

use crate::form::Form;
use crate::form::codecs::OneOf;
use crate::form::source::Value;

/// The most columns or rows that a level can have.
pub const SIDE: u16 = 32;

/// The cure for a square that is not where it was meant to be.
pub const COUNTING: &str = "Give the column and then the row, both counted from 0.";

pub const FLOOR: Square = Square::Corridor { ornament: true };

/// Each character, and the square that it is until a `[[square]]` says more.
pub const LEGEND: [(char, &str, Square); 8] = [
    (
        '#',
        "wall",
        Square::Wall {
            ornaments: [true; 4],
        },
    ),
    ('.', "floor", FLOOR),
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

pub fn outside(at: [u8; 2], map: &Map) -> String {
    format!(
        "{at:?} is outside the grid, which ends at [{}, {}]",
        map.width - 1,
        map.height - 1
    )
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
pub fn describe(form: &mut impl Form, square: &mut Square, usual_passage: bool) {
    match square {
        Square::Wall { .. } | Square::Corridor { .. } => {}
        Square::Pit {
            imaginary,
            invisible,
            open,
        } => {
            form.usual_flag("open", open);
            form.flag("imaginary", imaginary);
            form.flag("invisible", invisible)
        }
        Square::Stairs { north_south, .. } => {
            form.field("passage", north_south, Some(usual_passage), PASSAGE)
        }
        Square::Door { state, north_south } => {
            form.field("state", state, Some(DoorState::Closed), DOOR_STATE);
            form.field("passage", north_south, Some(usual_passage), PASSAGE)
        }
        Square::Teleporter { visible, active } => {
            form.usual_flag("open", active);
            form.opposite_flag("invisible", visible)
        }
        Square::FalseWall {
            imaginary, open, ..
        } => {
            form.flag("open", open);
            form.usual_flag("imaginary", imaginary)
        }
    }
}

/// The rows of a drawing, each with its line in the file and without what `ignored` accepts.
pub fn rows(
    value: Value<'_>,
    ignored: fn(char) -> bool,
) -> Result<Vec<(usize, Vec<char>)>, Failure> {
    // TOML drops a line break that follows the opening quotes.
    let opening = value.as_typed().split('\n').next().unwrap_or_default();
    let first = value.line() + usize::from(matches!(opening, "\"\"\"" | "'''"));
    let rows = value
        .text()?
        .lines()
        .map(|row| row.chars().filter(|&c| !ignored(c)).collect::<Vec<_>>());
    Ok((first..)
        .zip(rows)
        .filter(|(_, row)| !row.is_empty())
        .collect())
}

/// A level's squares as they were typed.
pub struct Grid {
    pub map: Map,
    pub row_lines: Vec<usize>,
    /// The squares that a mistake has left in doubt.
    pub marred: HashSet<[u8; 2]>,
}

/// Spaces and digits are only for the eye.
pub fn read(value: Value<'_>) -> Result<Grid, Failure> {
    let rows = rows(value, |c| c.is_whitespace() || c.is_ascii_digit())?;
    let widths = || rows.iter().take(SIDE.into()).map(|(_, row)| row.len());
    let commonest = widths()
        .rev()
        .max_by_key(|&width| widths().filter(|&it| it == width).count());
    let width = commonest.unwrap_or(0);
    if [width, rows.len()]
        .iter()
        .any(|side| !(1..=SIDE.into()).contains(side))
    {
        let size = format!("{width} by {}", rows.len());
        return Err(value.must_be(format!("from 1 to {SIDE} squares each way, but is {size}")));
    }
    let (mut map, mut marred) = (Map::new(width as u8, rows.len() as u8), HashSet::new());
    for (y, (line, row)) in (0..=u8::MAX).zip(&rows) {
        let note = |cause: String, advice: String| {
            value.note(value.mistake(cause).on_line(*line).advise(advice))
        };
        if row.len() != width {
            let cause = format!(
                "row {y} has {} squares, but the level is {width} wide",
                row.len()
            );
            note(cause, "Make every row as long as the others.".into());
            marred.extend((0..map.width).map(|x| [x, y]));
        }
        for (x, typed) in (0..map.width).zip(row) {
            match LEGEND.iter().find(|it| it.0.eq_ignore_ascii_case(typed)) {
                Some(&(.., square)) => set(&mut map, [x, y], square),
                None => {
                    let legend = LEGEND.map(|(mark, name, _)| format!("{mark} {name}"));
                    note(
                        format!("{typed:?} is no kind of square"),
                        format!("Use {}.", legend.join(", ")),
                    );
                    set(&mut map, [x, y], FLOOR);
                    marred.insert([x, y]);
                }
            }
        }
    }
    for (x, y, tile) in map.clone().positions() {
        let mut square = tile.square;
        if let Square::Door { north_south, .. } | Square::Stairs { north_south, .. } = &mut square {
            *north_south = runs_north_south(&map, [x, y]);
            set(&mut map, [x, y], square);
        }
    }
    let row_lines = rows.iter().map(|&(line, _)| line).collect();
    Ok(Grid {
        map,
        row_lines,
        marred,
    })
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
