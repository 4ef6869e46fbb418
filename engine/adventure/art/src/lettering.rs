//! The two fonts: a small one for the interface and a large one for inscriptions and headings.

use crate::Result;
use crate::palette::{BLACK, CLEAR, GOLD, WHITE, YELLOW};
use crate::picture::Picture;
use crate::raster::{self, Shade};
use crate::sprites::Sprites;
use crate::vector::mix;

const FIRST_RUNE: u8 = 96;
const LAST_RUNE: u8 = 119;

/// The glyphs of the inscription font, in the engine's order.
const INSCRIPTION_GLYPHS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ .?!,'-:+/";

/// Small text in one colour. Each character takes six columns, as it does when the engine writes.
pub fn small(sprites: &Sprites, text: &str, ink: u8) -> Result<Picture> {
    Ok(line(sprites, "small", text, 6, 6)?.recoloured(|_, _| ink))
}

/// Large text, with one colour for each of its seven rows.
pub fn large(sprites: &Sprites, text: &str, inks: [u8; 7]) -> Result<Picture> {
    Ok(line(sprites, "large", text, 8, 7)?.recoloured(|row, _| inks[row as usize]))
}

/// Large text enlarged with rounded corners, shading from the end of a ramp down to its start.
pub fn display(
    sprites: &Sprites,
    text: &str,
    (across, up): (f64, f64),
    ramp: &[u8],
) -> Result<Picture> {
    let letters = line(sprites, "large", text, 8, 7)?;
    let ink = |x: f64, y: f64| {
        let (x, y) = (x / across - 0.5, y / up - 0.5);
        let at =
            |dx, dy| f64::from(letters.get(x.floor() as i32 + dx, y.floor() as i32 + dy) != CLEAR);
        let row = |dy| mix(at(0, dy), at(1, dy), x - x.floor());
        mix(row(0), row(1), y - y.floor()) > 0.45
    };
    let (width, height) = (f64::from(letters.width) * across, 7.0 * up);
    let lightest = (ramp.len() - 1) as f64;
    let shaded = raster::paint(width as i32, height as i32, 1, |x, y| {
        let tone = match (ink(x, y - 1.0), ink(x, y + 1.0)) {
            (false, _) => lightest,
            (_, false) => 0.0,
            _ => mix(lightest - 0.6, 0.8, y / height),
        };
        ink(x, y).then(|| Shade::new(ramp, tone, 0.6))
    });
    Ok(shaded.outlined(BLACK))
}

/// Rows of small text, each centred, seven pixels apart.
pub fn paragraph(sprites: &Sprites, rows: &[&str], ink: u8) -> Result<Picture> {
    let width = rows.iter().map(|row| row.len()).max().unwrap_or(0) as i32 * 6;
    let mut picture = Picture::filled(width, rows.len() as i32 * 7, CLEAR);
    for (i, row) in (0..).zip(rows).filter(|(_, row)| !row.is_empty()) {
        picture.draw_centred(&small(sprites, row, ink)?, [0, i * 7, width, 6]);
    }
    Ok(picture)
}

fn line(sprites: &Sprites, font: &str, text: &str, pitch: i32, height: i32) -> Result<Picture> {
    let mut picture = Picture::filled(text.len() as i32 * pitch - 1, height, CLEAR);
    for (column, character) in (0..)
        .zip(text.chars())
        .filter(|&(_, character)| character != ' ')
    {
        picture.draw(
            sprites.get(&format!("{font}_{character}"))?,
            column * pitch,
            0,
        );
    }
    Ok(picture)
}

/// Gilded letters with a dark edge, which can be read across the joints of a wall and in poor light.
pub fn gilded(sprites: &Sprites, text: &str) -> Result<Picture> {
    Ok(large(
        sprites,
        text,
        [YELLOW, YELLOW, YELLOW, YELLOW, YELLOW, GOLD, GOLD],
    )?
    .outlined(BLACK))
}

pub fn inscription_font(sprites: &Sprites) -> Result<Picture> {
    let letters = gilded(sprites, INSCRIPTION_GLYPHS)?;
    let mut sheet = Picture::filled(8 * INSCRIPTION_GLYPHS.len() as i32, 8, CLEAR);
    sheet.draw(&letters, 0, -1);
    Ok(sheet)
}

/// The engine's 128 characters, sixteen to a row in cells of six by six.
pub fn engine_font(sprites: &Sprites) -> Result<Picture> {
    let glyph = |code: u8| match code {
        // Scrolls are written with the codes below the space. They get the same letters.
        1..=26 => small(sprites, &char::from(code + 64).to_string(), WHITE),
        33..FIRST_RUNE => small(sprites, &char::from(code).to_string(), WHITE),
        FIRST_RUNE..=LAST_RUNE => Ok(sprites
            .get(&format!("rune_{}", code - FIRST_RUNE))?
            .part([0, 0, 5, 6])),
        // Dungeon texts reach these two through an escape.
        120 => small(sprites, "?", WHITE),
        121 => small(sprites, "!", WHITE),
        _ => small(sprites, " ", WHITE),
    };
    let mut sheet = Picture::filled(96, 48, BLACK);
    for code in 0..128 {
        sheet.draw(
            &glyph(code)?,
            i32::from(code % 16) * 6,
            i32::from(code / 16) * 6,
        );
    }
    Ok(sheet)
}
