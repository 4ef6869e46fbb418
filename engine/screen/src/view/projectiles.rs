//! Things in flight.

use torchlit_assets::catalogue::{Catalogue, Perspective, keys};
use torchlit_assets::roles::{Aspect, Role, Site, ViewPlace};

use super::objects::is_on_left;
use super::painter::Painter;
use crate::art::{Placed, Treatment};
use crate::frame::Point;
use crate::scene::spell_looks::{FIREBALL, LIGHTNING};
use crate::scene::{Corner, Flying, Heading, Projectile, Square, TUMBLING};

impl Painter<'_> {
    pub fn projectiles(&mut self, place: ViewPlace, square: &Square, corner: Corner) {
        // Neighbouring squares differ, which is what makes an axe turn over as it flies.
        let steps = i32::from(place.depth) + i32::from(place.lane);
        let odd_square = self.scene.odd ^ self.scene.faces_across ^ (steps % 2 != 0);

        for projectile in square.projectiles.iter().filter(|it| it.corner == corner) {
            let (role, treatment, site) = match projectile.look {
                Flying::Object(look) => (
                    Role::Object(look),
                    self.object_treatment(look, place, corner),
                    Site::FlyingObject(place, corner),
                ),
                Flying::Missile(look) => {
                    let (pose, mirror, flip) = attitude(look, place, projectile, odd_square);
                    let treatment = Treatment {
                        mirror,
                        flip,
                        ..size(self.perspective, look, place, projectile)
                    };
                    (
                        Role::Projectile(look, pose),
                        treatment,
                        Site::Projectile(place, corner),
                    )
                }
            };
            self.projectile(role, treatment, site);
        }
    }

    fn projectile(&mut self, role: Role, treatment: Treatment, site: Site) {
        let picture = self.art.treated(role, treatment);
        let (width, height) = (picture.width(), picture.height());
        let Some(Placed { area, source }) = self.art.place(site, width, height, Point::ORIGIN)
        else {
            return;
        };
        // ORIGINAL BUG: on the Atari, one that is mirrored and cut by the left edge slips right.
        let padding = (-width).rem_euclid(self.perspective.projectile_padding);
        let slip = if treatment.mirror {
            padding.min(source.x)
        } else {
            0
        };
        self.copy(picture.part(source.moved(-slip, 0)), area, Some(keys::VIEW));
    }
}

fn size(
    perspective: &Perspective,
    look: u8,
    place: ViewPlace,
    projectile: &Projectile,
) -> Treatment {
    let (scale, remap) = perspective.projectiles[place.distance(projectile.corner).min(6)];
    let mut scale = u16::from(scale);
    if look == LIGHTNING || look >= FIREBALL {
        scale = (scale * (u16::from(projectile.energy) + 1).max(96) / 256).max(2);
    }
    Treatment::shrunk(scale as u8, remap)
}

/// The picture to use, and whether to mirror and to flip it.
fn attitude(
    look: u8,
    place: ViewPlace,
    projectile: &Projectile,
    odd_square: bool,
) -> (Aspect, bool, bool) {
    let Projectile {
        corner, heading, ..
    } = *projectile;
    let on_left = is_on_left(place, corner);
    let has = |pose| Catalogue::slot(Role::Projectile(look, pose)).is_some();
    match (TUMBLING.contains(&look), heading.is_sideways()) {
        _ if !has(Aspect::Side) => (Aspect::Front, false, false),
        (true, true) => (Aspect::Side, corner.is_left() == odd_square, odd_square),
        (true, false) if odd_square => (Aspect::Front, on_left, corner.is_far()),
        (true, false) => (Aspect::Back, on_left, corner.is_far()),
        (false, true) => (Aspect::Side, heading == Heading::Right, false),
        (false, false) if heading == Heading::Away && has(Aspect::Back) => {
            (Aspect::Back, on_left, false)
        }
        (false, false) => (Aspect::Front, on_left, false),
    }
}
