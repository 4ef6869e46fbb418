//! The engine's colours. A GRAPHICS.DAT holds no palette, so the art is designed for these.

pub const BLACK: u8 = 0;
pub const SLATE: u8 = 1;
pub const GREY: u8 = 2;
pub const UMBER: u8 = 3;
pub const CYAN: u8 = 4;
pub const BROWN: u8 = 5;
pub const MOSS: u8 = 6;
pub const GREEN: u8 = 7;
pub const RED: u8 = 8;
pub const GOLD: u8 = 9;
pub const FLESH: u8 = 10;
pub const YELLOW: u8 = 11;
pub const CHARCOAL: u8 = 12;
pub const SILVER: u8 = 13;
pub const BLUE: u8 = 14;
pub const WHITE: u8 = 15;
/// Not a colour: it becomes the item's key when the picture is written.
pub const CLEAR: u8 = 16;

/// The letter of each colour in a sprite's grid, [`CLEAR`] last.
const LETTERS: &str = "#-+uCbmGRofY=*BW.";

pub fn colour_of_letter(letter: char) -> Option<u8> {
    LETTERS.find(letter).map(|index| index as u8)
}

pub type Palette = [u32; 16];

pub const DUNGEON: Palette = [
    0x000000, 0x6D6D6D, 0x929292, 0x6D2400, 0x00DBDB, 0x924900, 0x009200, 0x00DB00, 0xFF0000,
    0xFFB600, 0xDB926D, 0xFFFF00, 0x494949, 0xB6B6B6, 0x0000FF, 0xFFFFFF,
];

pub const ENTRANCE: Palette = [
    0x000000, 0x6D6D6D, 0x929292, 0x924900, 0xDBB692, 0x00DB00, 0x009200, 0x00B600, 0x926D49,
    0xFF0000, 0xB6926D, 0x6D4924, 0x494949, 0xB6B6B6, 0x6D2400, 0xFFFFFF,
];

/// Of the title and the credits.
pub const DUSK: Palette = [
    0x000000, 0x00B6B6, 0xFFFF6D, 0x924900, 0xFFFF92, 0x000000, 0x009200, 0xB60000, 0xDB9249,
    0xFFFFB6, 0xFF9249, 0xFFDB00, 0xFFB600, 0x000000, 0x6D2400, 0xFFFFDB,
];
