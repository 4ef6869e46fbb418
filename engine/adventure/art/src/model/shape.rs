//! The simple shapes that models are made of, each as the signed distance to its surface.

use crate::Result;
use crate::outline::Words;
use crate::vector::{Vector, mix, vector};

#[derive(Clone, Copy)]
pub struct Ball {
    pub centre: Vector,
    pub radius: f64,
}

/// All but limbs, rods and plates are centred on the origin.
#[derive(Clone)]
pub enum Shape {
    Egg {
        radii: Vector,
    },
    Block {
        half: Vector,
        rounding: f64,
    },
    /// A skin drawn over a chain of balls.
    Limb(Vec<Ball>),
    /// A cylinder or cone with flat ends.
    Rod(Ball, Ball),
    /// Its hole faces the viewer.
    Ring {
        radius: f64,
        thickness: f64,
    },
    /// A polygon facing the viewer, with chamfered edges.
    Plate {
        corners: Vec<Vector>,
        half_thickness: f64,
        chamfer: f64,
    },
}

impl Shape {
    /// Reads the numbers of the shape called `name`, giving it with its centre.
    /// Gives nothing if `name` is not a shape.
    pub fn parse(name: &str, words: &mut Words) -> Result<Option<(Self, Vector)>> {
        let numbers: Vec<f64> = words.numbers();
        let balls: Vec<Ball> = numbers
            .chunks_exact(4)
            .map(|n| Ball {
                centre: vector(n[0], n[1], n[2]),
                radius: n[3],
            })
            .collect();
        let is_chain = balls.len() >= 2 && numbers.len().is_multiple_of(4);
        let origin = Vector::default();
        Ok(Some(match (name, numbers.as_slice()) {
            ("ball", &[x, y, z, r]) => (
                Self::Egg {
                    radii: vector(r, r, r),
                },
                vector(x, y, z),
            ),
            ("egg", &[x, y, z, a, b, c]) => (
                Self::Egg {
                    radii: vector(a, b, c),
                },
                vector(x, y, z),
            ),
            ("box", &[x, y, z, a, b, c, rounding]) => (
                Self::Block {
                    half: vector(a, b, c),
                    rounding,
                },
                vector(x, y, z),
            ),
            ("ring", &[x, y, z, radius, thickness]) => {
                (Self::Ring { radius, thickness }, vector(x, y, z))
            }
            ("limb", _) if is_chain => (Self::Limb(balls), origin),
            ("curve", _) if is_chain => (Self::Limb(rounded(&rounded(&balls))), origin),
            ("rod", _) if numbers.len() == 8 => (Self::Rod(balls[0], balls[1]), origin),
            ("plate", &[half_thickness, chamfer, ref rest @ ..])
                if rest.len() >= 6 && rest.len().is_multiple_of(2) =>
            {
                let corners = rest
                    .chunks_exact(2)
                    .map(|n| vector(n[0], n[1], 0.0))
                    .collect();
                (
                    Self::Plate {
                        corners,
                        half_thickness,
                        chamfer,
                    },
                    origin,
                )
            }
            (_, []) => return Ok(None),
            _ => {
                return Err(
                    words.mistake(format!("there is no {name} of {} numbers", numbers.len()))
                );
            }
        }))
    }

    pub fn distance(&self, p: Vector) -> f64 {
        match self {
            Self::Egg { radii } => {
                let inverse = radii.map(f64::recip);
                let (once, twice) = (
                    p.times(inverse).length(),
                    p.times(inverse).times(inverse).length(),
                );
                if twice == 0.0 {
                    -radii.smallest()
                } else {
                    once * (once - 1.0) / twice
                }
            }
            Self::Block { half, rounding } => {
                let beyond = (p.map(f64::abs) - *half).map(|side| side + rounding);
                beyond.map(|side| side.max(0.0)).length() + beyond.largest().min(0.0) - rounding
            }
            Self::Limb(balls) => balls.windows(2).fold(f64::MAX, |nearest, pair| {
                let (share, away) = from_segment(p, pair[0].centre, pair[1].centre);
                nearest.min(away - mix(pair[0].radius, pair[1].radius, share))
            }),
            Self::Rod(from, to) => {
                let axis = to.centre - from.centre;
                let length = axis.length();
                let along = (p - from.centre).dot(axis) / length;
                let away = (p - from.centre - axis * (along / length)).length();
                let radius = mix(from.radius, to.radius, (along / length).clamp(0.0, 1.0));
                let slant = vector(length, to.radius - from.radius, 0.0).length();
                ((away - radius) * length / slant)
                    .max(-along)
                    .max(along - length)
            }
            Self::Ring { radius, thickness } => {
                vector(vector(p.x, p.y, 0.0).length() - radius, p.z, 0.0).length() - thickness
            }
            Self::Plate {
                corners,
                half_thickness,
                chamfer,
            } => {
                let edge = from_polygon(vector(p.x, p.y, 0.0), corners);
                let face = p.z.abs() - half_thickness;
                edge.max(face)
                    .max((edge + face + chamfer) * std::f64::consts::FRAC_1_SQRT_2)
            }
        }
    }

    /// A ball that holds the whole shape.
    pub fn bounds(&self) -> Ball {
        let centred = |radius| Ball {
            centre: Vector::default(),
            radius,
        };
        match self {
            Self::Egg { radii } => centred(radii.largest()),
            Self::Block { half, .. } => centred(half.length()),
            Self::Limb(balls) => enclosing(balls),
            Self::Rod(from, to) => enclosing(&[*from, *to]),
            Self::Ring { radius, thickness } => centred(radius + thickness),
            Self::Plate {
                corners,
                half_thickness,
                ..
            } => enclosing(
                &corners
                    .iter()
                    .map(|&centre| Ball {
                        centre,
                        radius: *half_thickness,
                    })
                    .collect::<Vec<_>>(),
            ),
        }
    }
}

pub fn enclosing(balls: &[Ball]) -> Ball {
    let centre = balls
        .iter()
        .fold(Vector::default(), |sum, ball| sum + ball.centre)
        * (1.0 / balls.len() as f64);
    let radius = balls
        .iter()
        .map(|ball| (ball.centre - centre).length() + ball.radius)
        .fold(0.0, f64::max);
    Ball { centre, radius }
}

/// Cuts each corner of a chain, keeping its ends (Chaikin's method).
fn rounded(balls: &[Ball]) -> Vec<Ball> {
    let between = |pair: &[Ball], share| Ball {
        centre: pair[0].centre + (pair[1].centre - pair[0].centre) * share,
        radius: mix(pair[0].radius, pair[1].radius, share),
    };
    let mut cut: Vec<Ball> = balls
        .windows(2)
        .flat_map(|pair| [between(pair, 0.25), between(pair, 0.75)])
        .collect();
    let last = cut.len() - 1;
    (cut[0], cut[last]) = (balls[0], balls[balls.len() - 1]);
    cut
}

/// How far along a segment its nearest point to `p` is, and how far that is from `p`.
fn from_segment(p: Vector, from: Vector, to: Vector) -> (f64, f64) {
    let axis = to - from;
    let share = ((p - from).dot(axis) / axis.dot(axis).max(1e-9)).clamp(0.0, 1.0);
    (share, (p - from - axis * share).length())
}

fn from_polygon(p: Vector, corners: &[Vector]) -> f64 {
    let (mut nearest, mut inside) = (f64::MAX, false);
    for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        nearest = nearest.min(from_segment(p, from, to).1);
        inside ^= (from.y > p.y) != (to.y > p.y)
            && p.x < mix(from.x, to.x, (p.y - from.y) / (to.y - from.y));
    }
    if inside { -nearest } else { nearest }
}
