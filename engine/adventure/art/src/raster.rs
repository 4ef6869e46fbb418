//! From continuous shading to sixteen colours: ramps, dithering and outlines.

use crate::palette::{BLACK, CLEAR};
use crate::picture::Picture;

/// What is seen at one point.
#[derive(Clone, Copy)]
pub struct Shade<'a> {
    /// Colours from dark to light.
    pub ramp: &'a [u8],
    /// The place on the ramp: 0 is its first colour, 1 its second, and so on.
    pub tone: f64,
    /// The share of each step of the ramp over which its two colours are mingled.
    pub dither: f64,
    /// The distance from the eye, for things that are outlined.
    pub depth: Option<f64>,
}

/// A thing that stands this far in front of its neighbour gets a line round it.
const OUTLINE_GAP: f64 = 4.5;

const BAYER: [[u8; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];

impl<'a> Shade<'a> {
    pub fn new(ramp: &'a [u8], tone: f64, dither: f64) -> Self {
        Self {
            ramp,
            tone,
            dither,
            depth: None,
        }
    }

    pub fn dimmed(self, light: f64) -> Self {
        Self {
            tone: self.tone * light,
            ..self
        }
    }

    pub fn colour(&self, x: i32, y: i32) -> u8 {
        let threshold = (f64::from(BAYER[y as usize % 4][x as usize % 4]) - 7.5) / 16.0;
        let step = (self.tone + threshold * self.dither).round().max(0.0) as usize;
        self.ramp[step.min(self.ramp.len() - 1)]
    }
}

/// Paints a picture from `samples` by `samples` looks into each pixel.
pub fn paint<'a>(
    width: i32,
    height: i32,
    samples: i32,
    look: impl Fn(f64, f64) -> Option<Shade<'a>>,
) -> Picture {
    let shades: Vec<Option<Shade>> = (0..width * height)
        .map(|i| {
            let within = |pixel: i32, sample: i32| {
                f64::from(pixel) + (f64::from(sample) + 0.5) / f64::from(samples)
            };
            let seen: Vec<Shade> = (0..samples * samples)
                .filter_map(|s| {
                    look(
                        within(i % width, s % samples),
                        within(i / width, s / samples),
                    )
                })
                .collect();
            blend(&seen).filter(|_| seen.len() as i32 * 5 >= samples * samples * 2)
        })
        .collect();
    let shade_at = |x: i32, y: i32| {
        let inside = (0..width).contains(&x) && (0..height).contains(&y);
        inside.then(|| shades[(y * width + x) as usize]).flatten()
    };
    Picture::from_fn(width, height, |x, y| {
        let nearest_neighbour = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
            .into_iter()
            .filter_map(|(x, y)| shade_at(x, y)?.depth)
            .reduce(f64::min);
        match (shade_at(x, y), nearest_neighbour) {
            (None, None) => CLEAR,
            (None, Some(_)) => BLACK,
            (
                Some(Shade {
                    depth: Some(own), ..
                }),
                Some(near),
            ) if own - near > OUTLINE_GAP => BLACK,
            (Some(shade), _) => shade.colour(x, y),
        }
    })
}

/// The commonest ramp at its mean tone. Tones of different ramps cannot be averaged.
fn blend<'a>(seen: &[Shade<'a>]) -> Option<Shade<'a>> {
    let like = |shade: Shade<'a>| seen.iter().filter(move |other| other.ramp == shade.ramp);
    let commonest = *seen.iter().max_by_key(|&&shade| like(shade).count())?;
    let total: f64 = like(commonest).map(|shade| shade.tone).sum();
    Some(Shade {
        tone: total / like(commonest).count() as f64,
        ..commonest
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tone_between_two_colours_mingles_them_evenly() {
        let picture = paint(4, 4, 1, |_, _| Some(Shade::new(&[3, 5], 0.5, 1.0)));
        assert_eq!(
            picture.pixels.iter().filter(|&&colour| colour == 5).count(),
            8
        );
    }

    #[test]
    fn only_solid_things_are_outlined() {
        let dot = |depth| {
            paint(3, 1, 1, |x, _| {
                (x == 1.5).then_some(Shade {
                    depth,
                    ..Shade::new(&[5], 0.0, 0.0)
                })
            })
        };
        assert_eq!(dot(Some(1.0)).pixels, [BLACK, 5, BLACK]);
        assert_eq!(dot(None).pixels, [CLEAR, 5, CLEAR]);
    }
}
