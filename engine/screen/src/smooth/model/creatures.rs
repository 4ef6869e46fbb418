//! Creatures, each a picture that stands facing the eye on a shadow of its own.

use torchlit_assets::roles::{Aspect, Role};

use super::{Builder, Panel, Shading};
use crate::scene::{Figure, Heading};
use crate::smooth::measures;
use crate::smooth::range;
use crate::smooth::space::{HEIGHT, PIXEL, Site, UP, Vector, ramp};
use crate::smooth::textures::Material;

/// The size of a pixel of a creature, at which one on the square ahead is as large as it always was.
const GRAIN: f32 = 1.23 * PIXEL;

impl Builder<'_> {
    pub(super) fn creature(&mut self, figure: &Figure) {
        let (feet, square) = self.movers.figure(figure, self.moment.now);
        let apart = (square - self.camera.party.origin).length();
        let presence = self.presence(range::FITTINGS, square) * ramp(0.2, 0.6, apart);
        if presence <= 0.0 || self.around.is_wall(figure.place) {
            return;
        }
        let (aspect, mirror) = self.aspect(figure);
        let material = Material::Picture(Role::Creature(figure.species, aspect));
        let (columns, rows) = self.size(material);
        let lift = measures::hovering(self.art, figure.species) as f32 * GRAIN;
        // The largest would have their heads in the ceiling.
        let grain = GRAIN.min((HEIGHT - 0.01) / rows).min(1.0 / columns);
        let (width, height) = (columns * grain, rows * grain);
        // The foot of the picture is the part that is nearest to the eye.
        let bulge = if figure.cell.is_none() { 0.15 } else { 0.04 };
        let foot = feet - self.camera.party.forward * bulge + UP * lift.min(HEIGHT - 0.01 - height);

        self.shadow(
            feet,
            width.max(0.4),
            if lift > 0.0 { 0.3 } else { 0.6 } * presence,
        );
        let body = self.billboard(foot, (width, height)).mirrored(mirror);
        self.add(
            material,
            body.free(0.2).shaded(Shading::Figure).faded(presence),
        );
    }

    /// The picture to use, and whether to mirror it.
    fn aspect(&self, figure: &Figure) -> (Aspect, bool) {
        let has = |aspect| self.art.has(Role::Creature(figure.species, aspect));
        let pose = figure.pose;
        match Heading::ALL[figure.facing.turns_from(self.camera.facing) as usize] {
            Heading::Left if has(Aspect::Side) => (Aspect::Side, true),
            Heading::Right if has(Aspect::Side) => (Aspect::Side, false),
            Heading::Away if has(Aspect::Back) => (Aspect::Back, false),
            _ if pose.attacking && has(Aspect::Attack) => (Aspect::Attack, pose.mirrored),
            _ => {
                let looks = self.art.catalogue().looks(figure.species);
                let (steps, _) = self.around.place.locate(figure.place, self.around.facing);
                (
                    Aspect::Front,
                    looks.fidgets && pose.mirrored || looks.strides && steps == 2,
                )
            }
        }
    }

    /// A dark patch on the floor.
    pub(super) fn shadow(&mut self, middle: Vector, width: f32, depth: f32) {
        let site = Site::new(middle, self.camera.party.forward);
        let (across, along) = (0.72 * width, 0.12 + 0.3 * width);
        let patch = Panel::facing_up(site, (-across, across), (-along, along), 0.0);
        self.add(
            Material::Halo,
            patch
                .decal()
                .shaded(Shading::Shining)
                .dimmed(0.0)
                .faded(depth),
        );
    }
}
