//! The stone panels, wooden buttons and lettering of our own screens, after the game's dialogs.

use torchlit_assets::colour::{
    BLACK, BROWN, CYAN, DARK_BROWN, DARK_GREY, DARKEST_GREY, FLESH, GREY, LIGHT_GREY, WHITE, YELLOW,
};

use crate::art::Art;
use crate::frame::{Picture, Point, Rect, VIEW_BOX};
use crate::small_letters;

/// The width and the height of a letter's cell.
pub const LETTER: i32 = 6;
/// From one line of text to the next.
pub const LINE: i32 = 8;

pub fn panel(canvas: &mut Picture, area: Rect) {
    bevel(canvas, area, LIGHT_GREY, DARK_GREY, DARKEST_GREY);
    bevel(canvas, inset(area, 1), GREY, DARK_GREY, DARKEST_GREY);
}

/// A sunken field, to be written on with [`BLACK`] paper.
pub fn well(canvas: &mut Picture, area: Rect) {
    bevel(canvas, area, DARKEST_GREY, BLACK, GREY);
}

/// A button with its label in the middle, or on the left if it has a value on the right.
pub fn button(art: &Art, canvas: &mut Picture, area: Rect, texts: [&str; 2], focused: bool) {
    let (edge, ink, paper) = match focused {
        true => (YELLOW, YELLOW, BROWN),
        false => (FLESH, WHITE, DARK_BROWN),
    };
    bevel(
        canvas,
        area,
        edge,
        paper,
        if focused { edge } else { BLACK },
    );
    let line = Rect::new(
        area.x + 4,
        area.y + (area.height - 5) / 2,
        area.width - 7,
        LETTER,
    );
    let [label, value] = texts;
    if value.is_empty() {
        centred(art, canvas, line, label, ink, paper);
    } else {
        let width = (LETTER * value.chars().count() as i32).min(line.width);
        let right = Rect::new(line.right() - width, line.y, width, LETTER);
        let left = Rect::at(line.corner(), line.width - width - LETTER, LETTER);
        write(art, canvas, left, label, ink, paper);
        write(art, canvas, right, value, ink, paper);
    }
}

/// The heading of a page. That of the page in front is sunk in.
pub fn tab(art: &Art, canvas: &mut Picture, area: Rect, name: &str, is_in_front: bool) {
    let (ink, paper) = if is_in_front {
        (YELLOW, BLACK)
    } else {
        (WHITE, DARK_GREY)
    };
    match is_in_front {
        true => well(canvas, area),
        false => bevel(canvas, area, LIGHT_GREY, paper, DARKEST_GREY),
    }
    centred(art, canvas, inset(area, 3).moved(1, 0), name, ink, paper);
}

/// Writes as many lines as fit in `area`, and gives the room that is left.
pub fn paragraph(
    art: &Art,
    canvas: &mut Picture,
    mut area: Rect,
    text: &str,
    ink: u8,
    paper: u8,
) -> Rect {
    for line in wrap(text, area.width) {
        if area.height >= LETTER {
            write(art, canvas, area, &line, ink, paper);
            (area.y, area.height) = (area.y + LINE, area.height - LINE);
        }
    }
    area
}

/// A few words across the top of the dungeon view, over whatever is there.
pub fn banner(art: &Art, canvas: &mut Picture, text: &str) {
    let lines = wrap(text, VIEW_BOX.width - 2 * LINE);
    for (line, row) in lines.iter().zip(0..) {
        let width = LETTER * line.len() as i32 + 5;
        let corner = Point::new((VIEW_BOX.width - width) / 2, VIEW_BOX.y + 3 + row * LINE);
        let area = Rect::at(corner, width, LINE + 1);
        canvas.fill(area, BLACK);
        centred(art, canvas, inset(area, 2).moved(1, 0), line, CYAN, BLACK);
    }
}

/// Writes from the corner of `area` as much as fits in its width.
pub fn write(art: &Art, canvas: &mut Picture, area: Rect, text: &str, ink: u8, paper: u8) {
    let fitted = lettering(text)
        .take(columns(area.width))
        .collect::<String>();
    let capitals = fitted.replace(|it: char| it.is_ascii_lowercase(), " ");
    (art.font()).write(canvas, area.corner(), &capitals, ink, paper);
    for (letter, column) in fitted
        .bytes()
        .zip(0..)
        .filter(|(it, _)| it.is_ascii_lowercase())
    {
        small_letters::draw(canvas, area.corner().moved(column * LETTER, 0), letter, ink);
    }
}

pub fn centred(art: &Art, canvas: &mut Picture, area: Rect, text: &str, ink: u8, paper: u8) {
    let spare = (area.width - LETTER * text.chars().count() as i32).max(0);
    write(art, canvas, area.moved(spare / 2, 0), text, ink, paper);
}

/// Breaks text into lines of at most `width` pixels, between words where it can.
pub fn wrap(text: &str, width: i32) -> Vec<String> {
    let room = columns(width).max(1);
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        let paragraph: String = lettering(paragraph).collect();
        let mut rest = paragraph.trim();
        while rest.len() > room {
            let space = rest[..=room].rfind(' ');
            let slash = rest[..room].rfind(['/', '\\']).map(|at| at + 1);
            let (line, after) = rest.split_at(space.max(slash).unwrap_or(room));
            lines.push(line.to_owned());
            rest = after.trim_start();
        }
        lines.push(rest.to_owned());
    }
    lines
}

pub fn inset(area: Rect, by: i32) -> Rect {
    Rect::new(
        area.x + by,
        area.y + by,
        area.width - 2 * by,
        area.height - 2 * by,
    )
}

fn columns(width: i32) -> usize {
    (width / LETTER).max(0) as usize
}

/// The font has no accents. Letter case is kept, since it matters in a path.
fn lettering(text: &str) -> impl Iterator<Item = char> {
    text.chars()
        .map(|letter| match (letter, without_accent(letter)) {
            (' '..='_' | 'a'..='z', _) => letter,
            ('`', _) => '\'',
            (_, Some(plain)) if letter.is_lowercase() => plain.to_ascii_lowercase(),
            (_, plain) => plain.unwrap_or('?'),
        })
}

/// The capital that stands for an accented letter of western Europe.
pub fn without_accent(letter: char) -> Option<char> {
    const FAMILIES: [&str; 9] = [
        "AÀÁÂÃÄÅÆ",
        "CÇ",
        "EÈÉÊË",
        "IÌÍÎÏ",
        "NÑ",
        "OÒÓÔÕÖØŒ",
        "Sß",
        "UÙÚÛÜ",
        "YÝŸ",
    ];
    let capital = letter
        .to_uppercase()
        .next()
        .filter(|it| !it.is_ascii())
        .unwrap_or(letter);
    let family = FAMILIES.iter().find(|family| family[1..].contains(capital));
    family?.chars().next()
}

fn bevel(canvas: &mut Picture, area: Rect, lit: u8, face: u8, shaded: u8) {
    canvas.fill(area, shaded);
    canvas.fill(
        Rect::at(area.corner(), area.width - 1, area.height - 1),
        lit,
    );
    canvas.fill(inset(area, 1), face);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_breaks_between_words_or_folders_and_otherwise_anywhere() {
        let wrapped = |text| wrap(text, 10 * LETTER);
        assert_eq!(wrapped("the disk is full"), ["the disk", "is full"]);
        assert_eq!(wrapped("/home/Zoë/saves"), ["/home/Zoe/", "saves"]);
        assert_eq!(
            wrapped("0123456789abc\n\nx"),
            ["0123456789", "abc", "", "x"]
        );
    }
}
