//! Lighting: one lamp, its shadows, and the dark of crevices.

use super::material::{Finish, Material};
use super::solid::{Model, Ray};
use crate::noise;
use crate::raster::Shade;
use crate::vector::{Vector, mix, vector};

const AMBIENT: f64 = 0.2;
/// How far from a surface its neighbours still keep light from it.
const CREVICE: f64 = 2.5;
const LONGEST_SHADOW: f64 = 30.0;

impl<'a> Model<'a> {
    pub fn look(&self, ray: Ray) -> Option<Shade<'a>> {
        self.look_in_light(ray, |_| 1.0)
    }

    /// `light` says how much of the light reaches a point. It does not dim what glows.
    pub fn look_in_light(&self, ray: Ray, light: impl Fn(Vector) -> f64) -> Option<Shade<'a>> {
        let depth = self.hit(ray, f64::MAX)?;
        let p = ray.at(depth);
        let nearby = self.near(p, CREVICE * 2.0);
        let material = nearby.material(p)?;
        let normal = nearby.normal(p);
        let to_light = Ray {
            origin: p + normal * 0.7,
            direction: self.toward_light.unit(),
        };
        let in_shadow = || self.hit(to_light, LONGEST_SHADOW).is_some();
        let openness = || {
            mix(
                0.45,
                1.0,
                (nearby.distance(p + normal * CREVICE) / CREVICE).clamp(0.0, 1.0),
            )
        };
        let grain = material.grain.0 * noise::rough(p.times(material.grain.1));
        let share = match material.finish {
            Finish::Unseen => return in_shadow().then(|| Shade::new(&material.ramp, 0.0, 0.0)),
            Finish::Masonry => {
                let shadow = if in_shadow() { 0.68 } else { 1.0 };
                return Some(
                    self.style
                        .facing(p, normal)
                        .dimmed(shadow * openness() * (1.0 + material.lift) * light(p)),
                );
            }
            Finish::Glow => {
                normal.dot(ray.direction) * normal.dot(ray.direction) + grain + material.lift
            }
            Finish::Lit => {
                let direct = reflected(material, p, normal, ray, to_light.direction)
                    * if in_shadow() { 0.4 } else { 1.0 };
                ((AMBIENT + direct) * openness() + grain + material.lift) * light(p)
            }
        };
        let tone = share * (material.ramp.len() - 1) as f64;
        Some(Shade {
            depth: (!material.bare).then_some(depth),
            ..Shade::new(&material.ramp, tone, material.dither)
        })
    }
}

fn reflected(material: &Material, p: Vector, normal: Vector, ray: Ray, light: Vector) -> f64 {
    let (strength, frequency) = material.bump;
    let dent = vector(0.0, 31.0, 67.0)
        .map(|shift| noise::smooth(p * frequency + vector(shift, shift, shift)));
    let normal = (normal + dent * strength).unit();
    let glint = normal.dot((light - ray.direction).unit()).max(0.0);
    let sharp_glint = (0..5).fold(glint, |glint, _| glint * glint);
    normal.dot(light).max(0.0) * 0.6 + sharp_glint * material.gloss
}
