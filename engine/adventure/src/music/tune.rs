//! One waltz, played two ways. Notes are degrees of the scale, counted from 1 on D.

use super::instruments::{bell, concertina, harp};
use super::tape::Tape;

const D: f32 = 293.66;
const QUAVERS_IN_A_BAR: f32 = 6.0;
const BARS_AFTER: f32 = 2.0;

/// The root of each bar's chord, and its notes with their lengths in quavers.
#[rustfmt::skip]
const BARS: [(i8, &[(i8, u8)]); 16] = [
    (1, &[(1, 3), (2, 1), (3, 2)]), (3, &[(5, 4), (3, 2)]),
    (4, &[(4, 3), (3, 1), (2, 2)]), (5, &[(0, 4), (2, 2)]),
    (1, &[(1, 3), (2, 1), (3, 2)]), (1, &[(5, 2), (8, 3), (7, 1)]),
    (4, &[(6, 2), (4, 2), (6, 2)]), (5, &[(5, 6)]),
    (1, &[(8, 3), (7, 1), (5, 2)]), (3, &[(7, 4), (5, 2)]),
    (4, &[(6, 3), (5, 1), (4, 2)]), (1, &[(3, 2), (1, 2), (3, 2)]),
    (4, &[(4, 3), (5, 1), (6, 2)]), (1, &[(5, 2), (3, 2), (1, 2)]),
    (5, &[(2, 3), (3, 1), (2, 2)]), (1, &[(1, 6)]),
];

/// The harp's six quavers, above the root of the chord an octave down.
const RIPPLE: [i8; 6] = [0, 4, 7, 9, 7, 4];

pub struct Setting {
    /// The semitones of each degree.
    scale: [i8; 7],
    /// In seconds.
    pub quaver: f32,
    /// For so long there is only the sea, and a bell.
    pub bars_before: f32,
    /// The bars on which the bell rings again.
    peals: &'static [usize],
    /// Whether the harp takes up the second half of the tune, an octave higher.
    is_doubled: bool,
    pub wind: f32,
}

pub const LAMENT: Setting = Setting {
    scale: [0, 2, 3, 5, 7, 9, 10],
    quaver: 0.28,
    bars_before: 1.0,
    peals: &[],
    is_doubled: false,
    wind: 0.09,
};

/// The tune begins as the beacon is lit.
pub const HOMECOMING: Setting = Setting {
    scale: [0, 2, 4, 5, 7, 9, 11],
    quaver: 0.22,
    bars_before: 3.0,
    peals: &[4, 8, 15],
    is_doubled: true,
    wind: 0.04,
};

impl Setting {
    pub fn play(&self) -> Tape {
        let bar = QUAVERS_IN_A_BAR * self.quaver;
        let mut tape = Tape::new((self.bars_before + BARS.len() as f32 + BARS_AFTER) * bar);
        let ring = |tape: &mut Tape, at: f32, degree: i8| {
            for partial in bell(self.pitch(degree), 0.07) {
                tape.add(at, partial);
            }
        };
        ring(&mut tape, 0.1, 8);
        for (number, (root, notes)) in BARS.into_iter().enumerate() {
            let start = (self.bars_before + number as f32) * bar;
            if self.peals.contains(&number) {
                ring(&mut tape, start, 12);
            }
            tape.add(start, harp(self.pitch(root - 14), 1.4 * bar, 0.2));
            for (above, quavers) in RIPPLE.into_iter().zip(0_u8..) {
                let at = start + f32::from(quavers) * self.quaver;
                tape.add(at, harp(self.pitch(root - 7 + above), 0.9, 0.13));
            }
            let mut at = start;
            for &(degree, quavers) in notes {
                let length = f32::from(quavers) * self.quaver;
                tape.add(at, concertina(self.pitch(degree), length, 0.17));
                if self.is_doubled && number >= BARS.len() / 2 {
                    tape.add(at, harp(self.pitch(degree + 7), 1.0, 0.16));
                }
                at += length;
            }
        }
        tape.echo(&[0.131, 0.297], 0.22);
        tape
    }

    fn pitch(&self, degree: i8) -> f32 {
        let (octave, step) = ((degree - 1).div_euclid(7), (degree - 1).rem_euclid(7));
        D * (f32::from(12 * octave + self.scale[step as usize]) / 12.0).exp2()
    }
}
