//! The items that are neither pictures nor sounds: the object names, the font and the layout.

use torchlit_assets::failure::Failure;
use torchlit_formats::graphics::{Font, Layout, ZoneRecord};

use crate::folder::Member;
use crate::pictures::{Drawing, from_png};

/// One for each icon that the game names.
const NAMES: usize = 199;
const FONT_COLUMNS: usize = 16;
const FONT_SIZE: [usize; 2] = [
    FONT_COLUMNS * Drawing::LETTER,
    Font::CHARACTERS / FONT_COLUMNS * Font::HEIGHT,
];
const PAPER_AND_INK: [[u8; 3]; 2] = [[0; 3], [255; 3]];

fn is_plain(name: &str) -> bool {
    name.trim() == name
        && name
            .bytes()
            .all(|code| (b' '..=b'_').contains(&code) && code != b'#')
}

/// Whether the names would come back from a text file as they are.
pub fn are_plain(names: &[String]) -> bool {
    names.len() == NAMES && names.iter().all(|name| is_plain(name))
}

pub fn names_to_text(names: &[String]) -> String {
    let lines = names
        .iter()
        .enumerate()
        .map(|(icon, name)| format!("{name:24}# {icon}\n"));
    format!(
        "# The name of each object, in the order of their icons.\n{}",
        lines.collect::<String>()
    )
}

/// The font has capitals only: its codes for small letters are the runes.
pub fn names_from_text(file: Member) -> Result<Vec<String>, Failure> {
    let name = |(line, name): (usize, String)| match name.to_ascii_uppercase() {
        name if is_plain(&name) => Ok(name),
        _ => Err(file
            .blame_line(line, format!("the font cannot show {name:?}"))
            .advise("Keep to the letters A to Z, digits and plain signs.")),
    };
    let names = file
        .lines()?
        .into_iter()
        .map(name)
        .collect::<Result<Vec<_>, _>>()?;
    if names.len() != NAMES {
        return Err(file.blame(format!(
            "it has {} names, but the game needs {NAMES}",
            names.len()
        )));
    }
    Ok(names)
}

/// Every pixel of every character, as its code, column and row, with its x and y in the picture.
fn font_pixels() -> impl Iterator<Item = ([usize; 3], [usize; 2])> {
    let pixels = (0..FONT_SIZE[1]).flat_map(|y| (0..FONT_SIZE[0]).map(move |x| [x, y]));
    pixels
        .filter(|[x, _]| x % Drawing::LETTER < Font::WIDTH)
        .map(|[x, y]| {
            let code = y / Font::HEIGHT * FONT_COLUMNS + x / Drawing::LETTER;
            ([code, x % Drawing::LETTER, y % Font::HEIGHT], [x, y])
        })
}

pub fn font_to_png(font: &Font) -> Vec<u8> {
    let mut chart = Drawing::new(FONT_SIZE[0], FONT_SIZE[1], 0);
    for ([code, column, row], [x, y]) in font_pixels() {
        chart.set(x, y, font.is_ink(code as u8, column, row).into());
    }
    chart.to_png(&PAPER_AND_INK)
}

pub fn font_from_png(file: Member) -> Result<Font, Failure> {
    let image = from_png(
        file,
        &std::array::from_fn(|index| PAPER_AND_INK[index.min(1)]),
        Some(0),
    )?;
    let [width, height] = FONT_SIZE;
    if [image.width, image.height].map(usize::from) != FONT_SIZE {
        return Err(file.blame(format!("the font must be {width} by {height} pixels")));
    }
    let mut font = Font::default();
    for ([code, column, row], [x, y]) in font_pixels() {
        font.glyphs[code][row] |=
            u8::from(image.pixels[y * width + x] != 0) << (Font::WIDTH - 1 - column);
    }
    if font == Font::default() {
        return Err(file
            .blame("it has no letters")
            .advise("Draw them in white."));
    }
    Ok(font)
}

pub fn layout_to_text(layout: &Layout) -> String {
    let line = |(zone, ZoneRecord { kind, parent, x, y })| {
        format!("{zone:6} {kind:5} {parent:7} {x:5} {y:5}\n")
    };
    let legend = "\
# Kind 9 is a size, with its width and height as x and y. Kinds 0 to 8 are a point, and say which
# part of a picture goes on it: the centre, a corner clockwise from the top left, or the middle of a
# side clockwise from the top. Kinds 10 to 18 are the same, measured from that part of the parent.
# zone  kind  parent     x     y
";
    layout
        .records()
        .map(line)
        .fold(legend.to_owned(), |text, line| text + &line)
}

pub fn layout_from_text(file: Member) -> Result<Layout, Failure> {
    let mut layout = Layout::default();
    for (number, line) in file.lines()? {
        let words = line
            .split([' ', '\t', ',', ';'])
            .filter(|word| !word.is_empty());
        let parse = || {
            let [zone, kind, parent, x, y] = words.collect::<Vec<_>>()[..] else {
                return None;
            };
            let record = ZoneRecord {
                kind: kind.parse().ok()?,
                parent: parent.parse().ok()?,
                x: x.parse().ok()?,
                y: y.parse().ok()?,
            };
            Some((zone.parse().ok()?, record))
        };
        let (zone, record) = parse().ok_or_else(|| {
            file.blame_line(
                number,
                "expected five whole numbers: zone, kind, parent, x and y",
            )
        })?;
        layout.push(zone, record);
    }
    if layout.ranges.is_empty() {
        return Err(file.blame("it has no zones"));
    }
    Ok(layout)
}
