//! How an edition makes things look far away, and the small ways in which it draws otherwise.

use torchlit_formats::graphics::Edition;

use super::light::{OBJECT_FAR, Remap, THING_MID};

/// Scales are in 32nds. A distance is in half squares.
pub struct Perspective {
    pub sampling: Sampling,
    /// By distance.
    pub objects: [u8; 6],
    /// By distance, each with how it is dimmed.
    pub projectiles: [(u8, Option<Remap>); 7],
    /// By depth, for those whose zones have no size.
    pub ornaments: [u8; 4],
    /// By depth.
    pub creatures: [u8; 4],
    /// By depth, at full strength.
    pub explosions: [u8; 5],
    /// Whether a wall is cut to the view first and mirrored after, as stairs and pits always are.
    pub cuts_walls_first: bool,
    /// Whether a far inscription of few lines shows only the top of the scribble.
    pub shortens_scribbles: bool,
    /// The column of the wall ahead from which plain stone is taken to cover a joint.
    pub plain_stone: i32,
    /// Whether that stone is mirrored with the wall.
    pub mirrors_plain_stone: bool,
    /// Creatures further off than this depth are not seen to fidget.
    pub fidgets_within: u8,
    /// Whether distance lessens the bobbing of creatures, as it does their swaying.
    pub shrinks_bobbing: bool,
    /// Whether the field two ahead and one to the right has a flaw in its last two columns.
    pub has_flawed_field: bool,
    /// Whether a creature shows in a doorway beside the party.
    pub shows_doorways_beside: bool,
    /// Whether the edge of a small creature shows beside the party.
    pub shows_small_creatures_beside: bool,
    /// A mirrored projectile's rows are padded on the left to a multiple of this, and the edge of
    /// the view cuts the padding before it cuts the picture.
    pub projectile_padding: i32,
}

const DOS: Perspective = Perspective {
    sampling: Sampling::Dos,
    objects: [32, 27, 21, 18, 14, 12],
    projectiles: [
        (32, None),
        (27, None),
        (21, None),
        (18, None),
        (14, Some(THING_MID)),
        (12, Some(THING_MID)),
        (9, Some(OBJECT_FAR)),
    ],
    ornaments: [32, 32, 21, 14],
    creatures: [32, 32, 21, 14],
    explosions: [32, 32, 21, 14, 9],
    cuts_walls_first: true,
    shortens_scribbles: true,
    plain_stone: 90,
    mirrors_plain_stone: false,
    fidgets_within: 3,
    shrinks_bobbing: true,
    has_flawed_field: true,
    shows_doorways_beside: true,
    shows_small_creatures_beside: false,
    projectile_padding: 1,
};

/// As CSBWin draws it.
const ATARI: Perspective = Perspective {
    sampling: Sampling::Atari,
    objects: [32, 32, 20, 20, 16, 16],
    projectiles: [
        (32, None),
        (28, None),
        (25, None),
        (22, Some(THING_MID)),
        (19, Some(THING_MID)),
        (16, Some(OBJECT_FAR)),
        (13, Some(OBJECT_FAR)),
    ],
    ornaments: [32, 32, 21, 14],
    creatures: [32, 32, 20, 16],
    explosions: [32, 32, 23, 16, 10],
    cuts_walls_first: false,
    shortens_scribbles: false,
    plain_stone: 46,
    mirrors_plain_stone: true,
    fidgets_within: 1,
    shrinks_bobbing: false,
    has_flawed_field: false,
    shows_doorways_beside: false,
    shows_small_creatures_beside: true,
    projectile_padding: 16,
};

impl Perspective {
    pub(super) fn of(edition: Edition) -> &'static Self {
        if edition.has_atari_numbers() {
            &ATARI
        } else {
            &DOS
        }
    }
}

/// Which pixels a machine keeps when it shrinks a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sampling {
    Dos,
    Atari,
}

impl Sampling {
    /// A width and a height, each at its scale.
    pub fn scaled(self, [width, height]: [i32; 2], scale: (u8, u8)) -> [i32; 2] {
        let scaled =
            |length: i32, scale: u8| (length * i32::from(scale) + i32::from(scale / 2)) / 32;
        let width = match self {
            Self::Dos => scaled(width, scale.0),
            // It counts in bytes of two pixels.
            Self::Atari => 2 * scaled(width / 2, scale.0),
        };
        [width, scaled(height, scale.1)]
    }

    /// For each of `to` pixels in a row or column, which of the `from` it shows. Neither may be 0.
    pub fn sources(self, from: i32, to: i32) -> impl Fn(i32) -> i32 {
        let (bits, rounding) = match self {
            Self::Dos => (6, 0),
            Self::Atari => (10, 1023),
        };
        let step = (from << bits) / to;
        move |index| (((step + rounding) / 2 + index * step) >> bits).min(from - 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shrinking_keeps_each_machines_columns() {
        assert_eq!(
            [0, 1, 2, 3, 4, 62].map(Sampling::Dos.sources(96, 63)),
            [0, 2, 3, 5, 6, 94]
        );
        assert_eq!(
            [0, 1, 2, 3, 4].map(Sampling::Atari.sources(96, 64)),
            [1, 2, 4, 5, 7]
        );
    }
}
