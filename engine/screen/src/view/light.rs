//! The colours of the view: how they fade with the light, and how distance dims a picture.

use torchlit_assets::colour;
use torchlit_assets::colour::{GREEN, Palette, Rgb};

use crate::art::Remap;

/// From full light to the darkest.
#[rustfmt::skip]
const BY_DARKNESS: [Palette; 6] = [
    colour::INTERFACE,
    colour::palette([0x000, 0x222, 0x333, 0x310, 0x066, 0x410, 0x030, 0x050, 0x600, 0x640, 0x532, 0x760, 0x111, 0x444, 0x006, 0x666]),
    colour::palette([0x000, 0x111, 0x222, 0x210, 0x066, 0x310, 0x020, 0x040, 0x500, 0x530, 0x421, 0x750, 0x000, 0x333, 0x005, 0x555]),
    colour::palette([0x000, 0x000, 0x111, 0x100, 0x066, 0x210, 0x010, 0x030, 0x400, 0x420, 0x310, 0x640, 0x000, 0x222, 0x004, 0x444]),
    colour::palette([0x000, 0x000, 0x000, 0x000, 0x066, 0x100, 0x000, 0x020, 0x300, 0x310, 0x200, 0x530, 0x000, 0x111, 0x003, 0x333]),
    colour::palette([0x000, 0x000, 0x000, 0x000, 0x066, 0x000, 0x000, 0x010, 0x200, 0x200, 0x100, 0x320, 0x000, 0x000, 0x002, 0x222]),
];

pub const WALL_MID: Remap = [0, 12, 1, 3, 4, 3, 6, 7, 5, 9, 10, 11, 0, 2, 14, 13];
pub const WALL_FAR: Remap = [0, 0, 12, 3, 4, 3, 0, 6, 3, 9, 10, 11, 0, 1, 0, 2];
/// For objects, creatures and the ornaments of doors.
pub const THING_MID: Remap = [0, 1, 2, 3, 4, 3, 6, 7, 5, 9, 10, 11, 12, 13, 14, 15];
/// For creatures and the ornaments of doors.
pub const THING_FAR: Remap = [0, 12, 1, 3, 4, 3, 0, 6, 3, 9, 10, 11, 0, 2, 0, 13];
/// Objects keep their blue.
pub const OBJECT_FAR: Remap = [0, 12, 1, 3, 4, 3, 0, 6, 3, 9, 10, 11, 0, 2, 14, 13];
/// Turns a cloud of poison grey.
pub const SMOKE: Remap = [0, 1, 2, 3, 4, 5, 12, 1, 8, 9, 10, 11, 12, 13, 14, 15];

/// A colour that the creatures of a level can claim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tint {
    /// In full light, as `0xRGB`. Each step of darkness takes 1 off each digit.
    digits: u16,
    /// The index that stands in for it two squares away, and three.
    dimmed: [u8; 2],
}

impl Tint {
    pub const OCHRE: Self = Self::new(0x650, 9, 9);
    pub const SLIME: Self = Self::new(0x030, 0, 0);
    pub const TAN: Self = Self::new(0x430, 10, 10);
    pub const UMBER: Self = Self::new(0x320, 9, 0);
    pub const BLUE: Self = Self::new(0x005, 9, 10);
    pub const NAVY: Self = Self::new(0x004, 10, 0);
    pub const PLUM: Self = Self::new(0x404, 9, 0);
    pub const MAGENTA: Self = Self::new(0x505, 10, 9);
    pub const GOLD: Self = Self::new(0x750, 10, 5);
    pub const ORANGE: Self = Self::new(0x740, 5, 3);
    pub const RED: Self = Self::new(0x400, 10, 10);
    pub const MAROON: Self = Self::new(0x300, 12, 0);
    pub const FLESH: Self = Self::new(0x643, 10, 5);

    const fn new(digits: u16, mid: u8, far: u8) -> Self {
        Self {
            digits,
            dimmed: [mid, far],
        }
    }

    fn rgb(self, darkness: u8) -> Rgb {
        [8, 4, 0].map(|shift| {
            let digit = (self.digits >> shift & 7) as u8;
            colour::vga(8 * digit.saturating_sub(darkness))
        })
    }
}

/// What colours 9 and 10 are on a level. They change for everything, not only for creatures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tints([Tint; 2]);

const FIRST_TINT: usize = 9;

impl Default for Tints {
    fn default() -> Self {
        Self([Tint::GOLD, Tint::FLESH])
    }
}

impl Tints {
    /// Gives way to what a species wants.
    pub fn claim(&mut self, wanted: [Option<Tint>; 2]) {
        for (tint, wanted) in self.0.iter_mut().zip(wanted) {
            *tint = wanted.unwrap_or(*tint);
        }
    }

    /// How a creature is dimmed at `depth`.
    pub fn remap(self, depth: u8) -> Option<Remap> {
        let distance = usize::from(depth.checked_sub(2)?);
        let mut remap = *[THING_MID, THING_FAR].get(distance)?;
        remap[FIRST_TINT..][..2].copy_from_slice(&self.0.map(|tint| tint.dimmed[distance]));
        Some(remap)
    }
}

/// The view's colours at a `darkness` from 0 to 5, when they were `before` until now.
pub fn palette(darkness: u8, tints: Tints, before: &Palette) -> Palette {
    let darkness = darkness.min(5);
    let mut palette = BY_DARKNESS[usize::from(darkness)];
    palette[FIRST_TINT..][..2].copy_from_slice(&tints.0.map(|tint| tint.rgb(darkness)));
    // ORIGINAL BUG: this palette leaves green as it was, so green things can be too bright or dark.
    if darkness == 3 {
        palette[usize::from(GREEN)] = before[usize::from(GREEN)];
    }
    palette
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_claimed_colour_fades_and_the_other_stays_flesh() {
        let mut tints = Tints::default();
        tints.claim([Some(Tint::MAGENTA), None]);
        let dim = palette(2, tints, &colour::INTERFACE);
        assert_eq!(dim[9..11], [[97, 0, 97], [130, 65, 32]]);
    }

    #[test]
    fn green_is_carried_into_the_fourth_palette_only() {
        let black = [[0; 3]; 16];
        assert_eq!(palette(3, Tints::default(), &black)[7], [0, 0, 0]);
        assert_eq!(palette(4, Tints::default(), &black)[7], [0, 73, 0]);
    }
}
