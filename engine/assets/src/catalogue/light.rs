//! The colours of the view: how they fade with the light, and how distance dims a picture.

use torchlit_formats::graphics::{AtariPalettes, AtariView, Edition};
use torchlit_game::Species;

use super::Catalogue;
use crate::colour::{self, Palette, Rgb};

/// The colour that each of the sixteen turns into.
pub type Remap = [u8; 16];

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

/// The colours that the creatures of a level can claim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Hue {
    Ochre,
    Slime,
    Tan,
    Umber,
    Blue,
    Navy,
    Plum,
    Magenta,
    Gold,
    Orange,
    Red,
    Maroon,
    Flesh,
}

impl Hue {
    #[rustfmt::skip]
    pub const ALL: [Self; 13] = [
        Self::Ochre, Self::Slime, Self::Tan, Self::Umber, Self::Blue, Self::Navy, Self::Plum,
        Self::Magenta, Self::Gold, Self::Orange, Self::Red, Self::Maroon, Self::Flesh,
    ];

    /// Each step of darkness takes 1 off each digit. A digit is `step` levels of the VGA card.
    fn tint(self, step: u8) -> Tint {
        let (digits, dimmed) = match self {
            Self::Ochre => ([6, 5, 0], [9, 9]),
            Self::Slime => ([0, 3, 0], [0, 0]),
            Self::Tan => ([4, 3, 0], [10, 10]),
            Self::Umber => ([3, 2, 0], [9, 0]),
            Self::Blue => ([0, 0, 5], [9, 10]),
            Self::Navy => ([0, 0, 4], [10, 0]),
            Self::Plum => ([4, 0, 4], [9, 0]),
            Self::Magenta => ([5, 0, 5], [10, 9]),
            Self::Gold => ([7, 5, 0], [10, 5]),
            Self::Orange => ([7, 4, 0], [5, 3]),
            Self::Red => ([4, 0, 0], [10, 10]),
            Self::Maroon => ([3, 0, 0], [12, 0]),
            Self::Flesh => ([6, 4, 3], [10, 5]),
        };
        let rgb =
            |darkness| digits.map(|digit: u8| colour::vga(step * digit.saturating_sub(darkness)));
        Tint {
            by_darkness: [0, 1, 2, 3, 4, 5].map(rgb),
            dimmed,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Tint {
    by_darkness: [Rgb; 6],
    /// The index that stands in for it two squares away, and three.
    dimmed: [u8; 2],
}

/// What colours 9 and 10 are on a level. They change for everything, not only for creatures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tints([Hue; 2]);

const FIRST_TINT: usize = 9;

impl Default for Tints {
    fn default() -> Self {
        Self([Hue::Gold, Hue::Flesh])
    }
}

impl Tints {
    /// Those of a level on which `dwellers` live. The last to claim a colour has it.
    pub fn of(dwellers: &[Species], catalogue: &Catalogue) -> Self {
        let mut tints = Self::default();
        for &species in dwellers {
            for (hue, wanted) in tints.0.iter_mut().zip(catalogue.looks(species).hues) {
                *hue = wanted.unwrap_or(*hue);
            }
        }
        tints
    }
}

pub struct Light {
    by_darkness: [Palette; 6],
    tints: [Tint; Hue::ALL.len()],
    /// A darkness whose palette does not set green.
    pub forgets_green_at: Option<u8>,
    /// Whether the spells, actions and arrows grow dark with the view, because the machine changes
    /// its palette by scan line.
    pub darkens_whole_rows: bool,
}

impl Light {
    pub(super) fn of(edition: Edition, own: Option<(&AtariView, &AtariPalettes)>) -> Self {
        let is_dos = matches!(edition, Edition::Dos | Edition::DosMultilingual);
        let mut light = Self {
            by_darkness: BY_DARKNESS,
            // DOS has its creatures a little darker than all else.
            tints: Hue::ALL.map(|hue| hue.tint(if is_dos { 8 } else { 9 })),
            forgets_green_at: is_dos.then_some(3),
            darkens_whole_rows: edition.has_atari_numbers(),
        };
        if let Some((view, palettes)) = own {
            light.by_darkness = palettes.by_darkness;
            light.tints = view.creature_colours.map(|own| Tint {
                by_darkness: own.by_darkness,
                dimmed: own.dimmed,
            });
        }
        light
    }

    /// The view's colours at a `darkness` from 0 to 5.
    pub fn palette(&self, darkness: u8, tints: Tints) -> Palette {
        let darkness = usize::from(darkness.min(5));
        let mut palette = self.by_darkness[darkness];
        let tinted = tints
            .0
            .map(|hue| self.tints[hue as usize].by_darkness[darkness]);
        palette[FIRST_TINT..][..2].copy_from_slice(&tinted);
        palette
    }

    /// How a creature is dimmed at `depth`.
    pub fn creature_remap(&self, depth: u8, tints: Tints) -> Option<Remap> {
        let distance = usize::from(depth.checked_sub(2)?);
        let mut remap = *[THING_MID, THING_FAR].get(distance)?;
        let dimmed = tints.0.map(|hue| self.tints[hue as usize].dimmed[distance]);
        remap[FIRST_TINT..][..2].copy_from_slice(&dimmed);
        Some(remap)
    }
}

#[cfg(test)]
mod tests {
    use torchlit_formats::graphics::Graphics;

    use super::*;

    #[test]
    fn a_claimed_colour_fades_and_the_other_stays_flesh() {
        let dos = Catalogue::from(Graphics::new(Edition::Dos));
        let tints = Tints::of(&[Species::GiantScorpion, Species::Mummy], &dos);
        assert_eq!(
            dos.light.palette(2, tints)[9..11],
            [[130, 97, 0], [130, 65, 32]]
        );
    }
}
