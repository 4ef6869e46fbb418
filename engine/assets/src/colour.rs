//! The sixteen colours of the interface.

/// Red, green and blue, each from 0 to 255.
pub type Rgb = [u8; 3];
/// The colours of the indices 0 to 15.
pub type Palette = [Rgb; 16];

pub const BLACK: u8 = 0;
pub const DARK_GREY: u8 = 1;
pub const GREY: u8 = 2;
pub const DARK_BROWN: u8 = 3;
pub const CYAN: u8 = 4;
pub const BROWN: u8 = 5;
pub const DARK_GREEN: u8 = 6;
pub const GREEN: u8 = 7;
pub const RED: u8 = 8;
pub const GOLD: u8 = 9;
pub const FLESH: u8 = 10;
pub const YELLOW: u8 = 11;
pub const DARKEST_GREY: u8 = 12;
pub const LIGHT_GREY: u8 = 13;
pub const BLUE: u8 = 14;
pub const WHITE: u8 = 15;

/// The colours of play, outside the dungeon view.
pub const INTERFACE: Palette = palette([
    0x000, 0x333, 0x444, 0x310, 0x066, 0x420, 0x040, 0x060, //
    0x700, 0x750, 0x643, 0x770, 0x222, 0x555, 0x007, 0x777,
]);

/// The colours of the entrance and its doors.
pub const ENTRANCE: Palette = palette([
    0x000, 0x333, 0x444, 0x420, 0x654, 0x060, 0x040, 0x050, //
    0x432, 0x700, 0x543, 0x321, 0x222, 0x555, 0x310, 0x777,
]);

/// The colours of the credits.
pub const CREDITS: Palette = palette([
    0x000, 0x055, 0x773, 0x420, 0x774, 0x000, 0x040, 0x500, //
    0x642, 0x775, 0x742, 0x760, 0x750, 0x000, 0x310, 0x776,
]);

/// The dark blue behind the Atari's title and its last words.
pub const MIDNIGHT: Rgb = stepped(0x002, 9);

/// Widens one of the VGA card's 6-bit levels to 8 bits.
pub const fn vga(level: u8) -> u8 {
    (level << 2) | (level >> 4)
}

/// A colour written `0xRGB` with digits from 0 to 7, each step being `step` VGA levels.
pub const fn stepped(digits: u16, step: u8) -> Rgb {
    [
        vga((digits >> 8 & 7) as u8 * step),
        vga((digits >> 4 & 7) as u8 * step),
        vga((digits & 7) as u8 * step),
    ]
}

/// A palette of colours written `0xRGB`, where a digit of 7 is full brightness.
pub const fn palette(digits: [u16; 16]) -> Palette {
    let mut colours = [[0; 3]; 16];
    let mut index = 0;
    while index < colours.len() {
        colours[index] = stepped(digits[index], 9);
        index += 1;
    }
    colours
}
