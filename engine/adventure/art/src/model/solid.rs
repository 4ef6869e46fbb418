//! A built model, and finding where a ray meets it.

use super::material::Material;
use super::shape::{Ball, Shape, enclosing};
use crate::vector::{Placement, Vector, vector};
use crate::view::masonry::Style;

#[derive(Clone, Copy)]
pub struct Ray {
    pub origin: Vector,
    /// Of length 1.
    pub direction: Vector,
}

impl Ray {
    /// The ray through a point of a picture that has no perspective.
    pub fn straight_ahead(x: f64, y: f64) -> Self {
        Self {
            origin: vector(x, y, 400.0),
            direction: vector(0.0, 0.0, -1.0),
        }
    }

    pub fn at(&self, distance: f64) -> Vector {
        self.origin + self.direction * distance
    }

    /// The distances at which it enters and leaves a ball.
    fn through(&self, ball: Ball) -> Option<(f64, f64)> {
        let to_centre = ball.centre - self.origin;
        let middle = to_centre.dot(self.direction);
        let half_squared = ball.radius * ball.radius - to_centre.dot(to_centre) + middle * middle;
        (half_squared > 0.0)
            .then(|| (middle - half_squared.sqrt(), middle + half_squared.sqrt()))
            .filter(|span| span.1 > 0.0)
    }
}

/// A shape in its place.
#[derive(Clone)]
pub struct Piece<'a> {
    shape: Shape,
    placement: Placement,
    material: &'a Material,
    bounds: Ball,
}

impl<'a> Piece<'a> {
    pub fn new(shape: Shape, placement: Placement, material: &'a Material) -> Self {
        let Ball { centre, radius } = shape.bounds();
        let bounds = Ball {
            centre: placement.world(centre),
            radius: radius * placement.most_scale,
        };
        Self {
            shape,
            placement,
            material,
            bounds,
        }
    }

    fn distance(&self, p: Vector) -> f64 {
        self.shape.distance(self.placement.local(p)) * self.placement.least_scale
    }
}

/// What a piece can do to the parts before it, in place of being a part itself.
#[derive(Clone, Copy)]
pub enum Effect {
    Cut,
    Paint,
}

struct Part<'a> {
    piece: Piece<'a>,
    /// How far it melts into the parts before it.
    blend: f64,
    cuts: Vec<Piece<'a>>,
    paints: Vec<Piece<'a>>,
}

impl<'a> Part<'a> {
    fn distance(&self, p: Vector) -> f64 {
        self.cuts
            .iter()
            .fold(self.piece.distance(p), |distance, cut| {
                distance.max(-cut.distance(p))
            })
    }

    /// The last paint that covers the point, else the cut that laid it bare, else the part's own.
    fn material(&self, p: Vector) -> &'a Material {
        let own = self.piece.distance(p);
        let paint = self.paints.iter().rfind(|paint| paint.distance(p) < 0.0);
        let cut = || {
            self.cuts
                .iter()
                .rfind(|cut| cut.distance(p) < TOUCH && -cut.distance(p) > own)
        };
        paint.or_else(cut).unwrap_or(&self.piece).material
    }
}

/// Nearer than this to a surface is on it.
const TOUCH: f64 = 0.04;
const MOST_STEPS: u32 = 160;

pub struct Model<'a> {
    parts: Vec<Part<'a>>,
    pub toward_light: Vector,
    /// How its masonry is laid.
    pub style: Style,
}

impl Default for Model<'_> {
    /// Empty, and lit from above the viewer's left shoulder.
    fn default() -> Self {
        Self {
            parts: Vec::new(),
            toward_light: vector(-0.42, 0.58, 0.7),
            style: Style::default(),
        }
    }
}

/// The few parts that matter to one ray or one point. Asking only these is what keeps painting quick.
pub struct Nearby<'m, 'a>(Vec<&'m Part<'a>>);

impl<'a> Model<'a> {
    pub fn part_count(&self) -> usize {
        self.parts.len()
    }

    pub fn add(&mut self, piece: Piece<'a>, blend: f64) {
        self.parts.push(Part {
            piece,
            blend,
            cuts: Vec::new(),
            paints: Vec::new(),
        });
    }

    /// Cuts or paints those parts from `first` on that the tool reaches.
    pub fn apply(&mut self, effect: Effect, tool: &Piece<'a>, first: usize) {
        for part in &mut self.parts[first..] {
            let own = part.piece.bounds;
            if (own.centre - tool.bounds.centre).length()
                < own.radius + part.blend + tool.bounds.radius
            {
                match effect {
                    Effect::Cut => part.cuts.push(tool.clone()),
                    Effect::Paint => part.paints.push(tool.clone()),
                }
            }
        }
    }

    pub fn bounds(&self) -> Ball {
        enclosing(
            &self
                .parts
                .iter()
                .map(|part| part.piece.bounds)
                .collect::<Vec<_>>(),
        )
    }

    pub fn near(&self, p: Vector, reach: f64) -> Nearby<'_, 'a> {
        let within = |part: &&Part| {
            let (away, limit) = (
                part.piece.bounds.centre - p,
                part.piece.bounds.radius + part.blend + reach,
            );
            away.dot(away) < limit * limit
        };
        Nearby(self.parts.iter().filter(within).collect())
    }

    /// How far the ray goes before it meets the model, if it does so within `reach`.
    pub fn hit(&self, ray: Ray, reach: f64) -> Option<f64> {
        let (mut travelled, mut end, mut crossed) = (f64::MAX, 0.0_f64, Nearby(Vec::new()));
        for part in &self.parts {
            let bounds = part.piece.bounds;
            if let Some((enter, leave)) = ray.through(Ball {
                radius: bounds.radius + part.blend,
                ..bounds
            }) {
                travelled = travelled.min(enter.max(0.0));
                end = end.max(leave.min(reach));
                crossed.0.push(part);
            }
        }
        for _ in 0..MOST_STEPS {
            if travelled > end {
                return None;
            }
            let gap = crossed.distance(ray.at(travelled));
            if gap < TOUCH {
                break;
            }
            travelled += gap;
        }
        Some(travelled)
    }
}

impl<'a> Nearby<'_, 'a> {
    pub fn distance(&self, p: Vector) -> f64 {
        self.0.iter().fold(1e6, |so_far: f64, part| {
            let own = part.distance(p);
            let overlap = part.blend - (so_far - own).abs();
            let fillet = if overlap > 0.0 {
                overlap * overlap / (4.0 * part.blend)
            } else {
                0.0
            };
            so_far.min(own) - fillet
        })
    }

    pub fn normal(&self, p: Vector) -> Vector {
        [
            vector(1.0, -1.0, -1.0),
            vector(-1.0, -1.0, 1.0),
            vector(-1.0, 1.0, -1.0),
            vector(1.0, 1.0, 1.0),
        ]
        .into_iter()
        .fold(Vector::default(), |sum, corner| {
            sum + corner * self.distance(p + corner * 0.08)
        })
        .unit()
    }

    pub fn material(&self, p: Vector) -> Option<&'a Material> {
        let nearest = self
            .0
            .iter()
            .map(|part| (part.distance(p), part))
            .min_by(|a, b| a.0.total_cmp(&b.0))?;
        Some(nearest.1.material(p))
    }
}
