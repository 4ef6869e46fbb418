//! How much light falls on each point, worked out on a coarse grid over each panel.

use super::chance;
use super::model::{Lamp, Panel, Shading, Tint};
use super::range::clearness;
use super::sight::is_clear;
use super::space::{HEIGHT, Site, Vector, ease, mix, nearest, ramp};
use crate::scene::{Structure, Surroundings};

/// What a texel's red, green, blue and opacity are multiplied by.
pub type Light = [f32; 4];

/// For each of the rules' degrees of darkness: how bright the party's light is, and the distance
/// at which half of that is left. They follow what the classic palettes leave of a wall.
const BY_DARKNESS: [(f32, f32); 6] = [
    (1.12, 2.5),
    (1.0, 2.15),
    (0.86, 1.8),
    (0.66, 1.45),
    (0.4, 1.15),
    (0.21, 0.95),
];
/// The party's light is warm, and what is left of it far away is cold.
const NEAR_TINT: Tint = [1.0, 0.86, 0.67];
const FAR_TINT: Tint = [0.76, 0.83, 0.98];
/// How far the shadow in a corner reaches.
const CORNER: f32 = 0.24;

pub struct Lighting<'a> {
    around: &'a Surroundings,
    lamps: &'a [Lamp],
    party: Site,
    torch: Vector,
    brightness: f32,
    half_distance: f32,
    /// How much of all light reaches the eye.
    exposure: f32,
}

impl<'a> Lighting<'a> {
    /// `darkness` may lie between two of the rules' degrees.
    pub fn new(
        around: &'a Surroundings,
        lamps: &'a [Lamp],
        party: Site,
        (darkness, exposure): (f32, f32),
        flame_seconds: f32,
    ) -> Self {
        let degree =
            |more: usize| BY_DARKNESS[(darkness as usize + more).min(BY_DARKNESS.len() - 1)];
        let (lighter, darker, share) = (degree(0), degree(1), darkness.fract());
        let flicker = chance::flame(0, flame_seconds);
        let sway = 0.03 * chance::wander(2, 3.0 * flame_seconds);
        Self {
            around,
            lamps,
            party,
            torch: party.at(0.05 + sway, 0.0, 0.42),
            brightness: mix(lighter.0, darker.0, share) * (1.0 + 0.035 * flicker),
            half_distance: mix(lighter.1, darker.1, share) * (1.0 + 0.04 * flicker),
            exposure,
        }
    }

    /// Adds to `grid` the light at the corners of so many cells across and down a panel.
    pub fn fill(&self, panel: &Panel, (columns, rows): (usize, usize), grid: &mut Vec<Light>) {
        let normal = panel.normal();
        let opacity = panel.opacity.min(1.0);
        let cover = if panel.shading == Shading::Glow {
            0.0
        } else {
            opacity
        };
        for row in 0..=rows {
            grid.extend((0..=columns).map(|column| {
                let point = panel.at(column as f32 / columns as f32, row as f32 / rows as f32);
                let light = match panel.shading {
                    Shading::Surface => self.on_surface(point, normal, 0.0),
                    Shading::Mark => self.on_surface(point, normal, 0.75),
                    Shading::Figure => self.on_figure(point, panel.at(0.5, 0.5)),
                    Shading::Shining | Shading::Glow => [1.0; 3],
                };
                let part = |part: usize| {
                    (light[part] * panel.tint[part] * opacity * self.exposure).min(1.95)
                };
                [part(0), part(1), part(2), cover]
            }));
        }
    }

    fn on_surface(&self, point: Vector, normal: Vector, least_clearness: f32) -> Tint {
        let beyond = (-point.z).max(point.z - HEIGHT);
        let shaft = ease(0.5, -0.08, beyond) / ease(0.5, -0.08, 0.0);
        let seen = clearness(self.party, point).max(least_clearness) * shaft.min(1.0);
        if seen <= 0.0 {
            return [0.0; 3];
        }
        let point = point + normal * 0.02;
        // What is beside the party is dimmed, which draws the eye ahead and lets the interface show.
        let beside = mix(0.62, 1.0, ease(-0.25, 0.55, self.party.locate(point).1));
        let shade = seen * beside * self.openness(point, normal);
        let facing = |toward: Vector| 0.58 + 0.42 * toward.dot(normal).max(0.0);
        self.gather(point, point, facing).map(|part| part * shade)
    }

    /// Creatures and objects keep more of their colour and brightness, as in the classic view.
    fn on_figure(&self, point: Vector, middle: Vector) -> Tint {
        let light = self.gather(point, middle, |_| 1.0);
        let grey = light[0].max(light[2]);
        let lift = mix(0.98, 1.3, ramp(0.5, 3.0, (point - self.torch).length()));
        light.map(|part| mix(part, grey, 0.35) * lift * mix(0.85, 1.0, ramp(0.0, 0.4, point.z)))
    }

    /// All the light at a point, from the lamps that can see `heart`.
    fn gather(&self, point: Vector, heart: Vector, facing: impl Fn(Vector) -> f32) -> Tint {
        let toward = self.torch - point;
        let distance = toward.length().max(0.01);
        let far = distance / self.half_distance;
        let falloff = (1.0 + far * far).recip();
        let own = self.brightness * falloff * facing(toward * distance.recip());
        let warmth = ramp(0.25, 0.85, falloff);
        let mut shed = [0.0; 3];
        for lamp in self.lamps {
            let toward = lamp.at - point;
            let share = 1.0 - toward.dot(toward) / (lamp.reach * lamp.reach);
            if share > 0.0 && is_clear(self.around, heart, lamp.at) {
                let near = (1.0 + 2.5 * toward.dot(toward)).recip();
                let strength = share * share * mix(near, 1.0, 0.25) * facing(toward.unit());
                shed = [0, 1, 2].map(|part| shed[part] + lamp.colour[part] * strength);
            }
        }
        // The rules' darkness decides how far the party sees, whatever else shines there. And the
        // eye adapts, so that a volley of fireballs does not bleach the picture.
        let allowed =
            ramp(0.0, 0.12, self.brightness * falloff) / (1.0 + 0.7 * shed[0].max(shed[2]));
        [0, 1, 2].map(|part| {
            own * mix(FAR_TINT[part], NEAR_TINT[part], warmth) + 1.2 * allowed * shed[part]
        })
    }

    fn is_wall(&self, x: i32, y: i32) -> bool {
        let plot = self
            .around
            .index(x, y)
            .map(|index| &self.around.plots[index]);
        plot.is_some_and(|plot| matches!(plot.structure, Structure::Wall(_)))
    }

    /// Less than 1 near the walls, floor and ceiling that a surface meets.
    fn openness(&self, point: Vector, normal: Vector) -> f32 {
        let (x, y) = (nearest(point.x), nearest(point.y));
        if self.is_wall(x, y) {
            return 1.0;
        }
        let (east, south) = (point.x - x as f32, point.y - y as f32);
        let (next_x, next_y) = (x + east.signum() as i32, y + south.signum() as i32);
        let (gap_x, gap_y) = (0.5 - east.abs(), 0.5 - south.abs());
        let shadow = |gap: f32, depth: f32| {
            let near = ramp(CORNER, 0.0, gap);
            1.0 - depth * near * near
        };
        let (beside, behind) = (self.is_wall(next_x, y), self.is_wall(x, next_y));
        let mut open = 1.0;
        if beside && normal.x.abs() < 0.5 {
            open *= shadow(gap_x, 0.42);
        }
        if behind && normal.y.abs() < 0.5 {
            open *= shadow(gap_y, 0.42);
        }
        if normal.z.abs() < 0.5 {
            open *= shadow(point.z.abs(), 0.34) * shadow((HEIGHT - point.z).abs(), 0.4);
        } else if !beside && !behind && self.is_wall(next_x, next_y) {
            open *= shadow((gap_x * gap_x + gap_y * gap_y).sqrt(), 0.42);
        }
        open
    }
}
