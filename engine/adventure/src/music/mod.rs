//! The music and the weather. Recorded, they would outweigh all the pictures, so each piece is
//! synthesised when it is first asked for.

mod instruments;
mod tape;
mod tune;
mod weather;

use std::sync::LazyLock;

use torchlit_assets::sound::{Clip, Piece};

use tune::Setting;

/// The weather stays under the faintest footstep.
const BACKGROUND: f32 = 0.14;
const MUSIC: f32 = 0.8;

pub fn clip(piece: Piece) -> Option<Clip> {
    static TITLE: LazyLock<Clip> = LazyLock::new(|| by_the_sea(&tune::LAMENT));
    static VICTORY: LazyLock<Clip> = LazyLock::new(|| by_the_sea(&tune::HOMECOMING));
    static CELLAR: LazyLock<Clip> = LazyLock::new(|| weather::cellar().into_loop(BACKGROUND));
    static CRYPT: LazyLock<Clip> = LazyLock::new(|| weather::crypt().into_loop(BACKGROUND));
    static DEEP: LazyLock<Clip> = LazyLock::new(|| weather::deep().into_loop(BACKGROUND));
    Some(Clip::clone(match piece {
        Piece::Title => &TITLE,
        Piece::Victory => &VICTORY,
        Piece::Background { wall_set: 1 } => &CELLAR,
        Piece::Background { wall_set: 2 } => &CRYPT,
        Piece::Background { wall_set: 3 } => &DEEP,
        Piece::Background { .. } => return None,
    }))
}

fn by_the_sea(setting: &Setting) -> Clip {
    let mut tape = setting.play();
    weather::surf(&mut tape, 5.0, 1400.0, 0.32);
    weather::wind(&mut tape, 520.0, setting.wind);
    tape.into_loop(MUSIC)
}

#[cfg(test)]
mod tests {
    use std::f32::consts::TAU;

    use super::*;

    fn pieces() -> impl Iterator<Item = Piece> {
        let backgrounds = (1..4).map(|wall_set| Piece::Background { wall_set });
        [Piece::Title, Piece::Victory]
            .into_iter()
            .chain(backgrounds)
    }

    /// How much of a pitch there is in the third of a second from `start`.
    fn strength(clip: &Clip, start: f32, pitch: f32) -> f32 {
        let rate = clip.rate as f32;
        let heard = &clip.samples[(start * rate) as usize..][..(rate / 3.0) as usize];
        let (mut along, mut across) = (0.0, 0.0);
        for (i, &sample) in heard.iter().enumerate() {
            let (sin, cos) = (TAU * pitch * i as f32 / rate).sin_cos();
            along += f32::from(sample) * cos;
            across += f32::from(sample) * sin;
        }
        f32::hypot(along, across)
    }

    #[test]
    fn every_piece_sounds_from_its_first_second_to_its_last_and_repeats_without_a_click() {
        for piece in pieces() {
            let clip = clip(piece).unwrap();
            for second in clip.samples.chunks_exact(clip.rate as usize) {
                assert!(second.iter().any(|it| it.abs() > 4), "{piece:?}");
            }
            let step = |pair: &[i8]| pair[0].abs_diff(pair[1]);
            let last = &clip.samples[clip.samples.len() - 500..];
            let usual = last.windows(2).map(step).max().unwrap();
            assert_eq!(clip.repeat_from, Some(0));
            assert!(step(&[last[499], clip.samples[0]]) <= usual, "{piece:?}");
        }
    }

    #[test]
    fn the_tune_is_in_the_minor_at_the_title_and_in_the_major_at_the_end() {
        let (f, f_sharp) = (349.2, 370.0);
        for (piece, setting, third, other) in [
            (Piece::Title, tune::LAMENT, f, f_sharp),
            (Piece::Victory, tune::HOMECOMING, f_sharp, f),
        ] {
            // The third note of the tune.
            let start = (setting.bars_before * 6.0 + 4.3) * setting.quaver;
            let clip = clip(piece).unwrap();
            assert!(strength(&clip, start, third) > 4.0 * strength(&clip, start, other));
        }
    }

    #[test]
    fn the_plain_walls_of_other_dungeons_are_silent() {
        assert_eq!(clip(Piece::Background { wall_set: 0 }), None);
    }
}
