//! Stairs, built of the wall's stone and railed with the doors' wood.

use torchlit_game::{Direction, Place};

use super::masonry::{Level, WHOLE};
use super::panel::Stretch;
use super::{Builder, Panel, Shading};
use crate::smooth::space::{HEIGHT, Site, UP, Vector};
use crate::smooth::textures::Material;

const STEPS: u8 = 8;
/// Where in the square the first step is.
const FOOT: f32 = -0.38;
const TREAD: f32 = (0.5 - FOOT) / STEPS as f32;
/// Steeper stairs would go down out of sight at once, since the eye is so far back.
const DROP: f32 = 0.016;
const RAIL: f32 = 0.036;
const RAIL_HEIGHT: f32 = 0.25;
const WOOD: Material = Material::Door {
    style: 1,
    ornament: None,
    broken: false,
    holed: false,
};

impl Builder<'_> {
    pub(super) fn stairs(&mut self, place: Place, up: bool, along: Direction) {
        // They lead away from the open side, or else away from the party.
        let is_open = |way: Direction| !self.around.is_wall(place.step(way));
        let site = Site::new(place, along);
        let (aside, ahead) = site.locate(self.camera.party.origin);
        let site = match (is_open(along), is_open(along.opposite())) {
            (true, false) => site.turned_round(),
            (false, true) => site,
            _ if aside.abs().max(ahead.abs()) < 0.5 => {
                Site::new(place, self.camera.facing).turned_round()
            }
            _ if ahead > 0.0 => site.turned_round(),
            _ => site,
        };
        self.rails(site, if up { 0.62 } else { -0.3 });

        // A party on the stairs has its back to them, and the eye would be under the steps.
        if aside.abs().max(ahead.abs()) < 0.99 && site.forward.dot(self.camera.party.forward) < 0.5
        {
            let site = Site::new(place, self.camera.facing);
            self.level(site, Level::Floor, WHOLE, WHOLE);
            return self.level(site, Level::Ceiling, WHOLE, WHOLE);
        }
        self.level(site, Level::Floor, WHOLE, (-0.5, FOOT));
        self.level(site, Level::Ceiling, WHOLE, (-0.5, FOOT));
        let storey = if up {
            (HEIGHT, 2.0 * HEIGHT)
        } else {
            (-HEIGHT, 0.0)
        };
        for side in [site, site.turned_left(), site.turned_right()] {
            self.add(Material::Wall, self.stones(side, WHOLE, 0.5, storey));
        }
        for step in 0..STEPS {
            match up {
                true => self.step_up(site, f32::from(step)),
                false => self.step_down(site, f32::from(step)),
            }
        }
        let dark = Panel::upright(site, WHOLE, 0.49, (-HEIGHT, 2.0 * HEIGHT));
        self.add(Material::Wall, dark.shaded(Shading::Shining).dimmed(0.0));
        // The walls beside the stairs are lost in the same dark.
        for ahead in [0.2, 0.3, 0.4] {
            let veil = Panel::upright(site, WHOLE, ahead, (-0.3, HEIGHT + 0.3));
            self.add(
                Material::Wall,
                veil.shaded(Shading::Shining).dimmed(0.0).faded(0.25),
            );
        }
    }

    fn step_up(&mut self, site: Site, number: f32) {
        let rise = 0.9 * HEIGHT / f32::from(STEPS);
        let (front, top) = (FOOT + number * TREAD, (number + 1.0) * rise);
        let light = 1.15 - 0.06 * number;
        self.riser(site, front, (top - rise, top), 1.0 * light, number);
        self.tread(
            Panel::facing_up(site, WHOLE, (front, front + TREAD), top).flipped(true),
            1.8 * light,
        );
        self.step_ends(site, front, (0.0, top));
    }

    /// With each step the roof comes down too.
    fn step_down(&mut self, site: Site, number: f32) {
        let lowering = 0.55 * HEIGHT / f32::from(STEPS);
        let (front, roof) = (FOOT + number * TREAD, HEIGHT - (number + 1.0) * lowering);
        let (along, light) = ((front, front + TREAD), 1.0 - 0.09 * number);
        let tread = Panel::facing_up(site, WHOLE, along, -(number + 1.0) * DROP);
        self.tread(tread, 1.2 * light);
        self.riser(site, front, (roof, roof + lowering), 1.1 * light, number);
        self.tread(Panel::facing_down(site, WHOLE, along, roof), 0.6 * light);
        self.step_ends(site, front, (roof, HEIGHT));
    }

    fn riser(&mut self, site: Site, ahead: f32, up: Stretch, light: f32, number: f32) {
        // They take turns, so that the joints do not line up.
        let riser = Panel::upright(site, WHOLE, ahead, up).mirrored(number % 2.0 == 0.0);
        self.add(Material::Step, riser.dimmed(light));
    }

    fn tread(&mut self, panel: Panel, light: f32) {
        self.add(Material::Step, panel.dimmed(light));
    }

    /// What shows of a step where no wall stands beside the stairs.
    fn step_ends(&mut self, site: Site, front: f32, up: Stretch) {
        let back = front + TREAD;
        for (side, across) in [
            (site.turned_right(), (-back, -front)),
            (site.turned_left(), (front, back)),
        ] {
            self.add(Material::Wall, self.stones(side, across, -0.5, up));
        }
    }

    fn rails(&mut self, site: Site, climb: f32) {
        for right in [-0.45, 0.45] {
            let end = site.at(right, -0.56, RAIL_HEIGHT);
            let knee = site.at(right, FOOT, RAIL_HEIGHT);
            self.beam(site, end, knee);
            self.beam(site, knee, site.at(right, 0.48, RAIL_HEIGHT + climb));
        }
    }

    /// A length of rail, by the middles of its ends.
    fn beam(&mut self, site: Site, from: Vector, to: Vector) {
        let (right, up, length) = (site.right() * RAIL, UP * (1.2 * RAIL), to - from);
        let corner = from - right * 0.5 + up * 0.5;
        let faces = [
            (Panel::new(corner + length, right, from - to), 1.7),
            (Panel::new(corner - up, right, length), 0.9),
            (
                Panel::new(corner + right + length, up * -1.0, from - to),
                1.3,
            ),
            (Panel::new(corner, up * -1.0, length), 1.3),
            (Panel::new(corner, right, up * -1.0), 1.2),
        ];
        for (face, light) in faces {
            let grain = face.showing((0.22, 0.29), (0.3, 0.3 + face.down.length() / 2.2));
            self.add(WOOD, grain.dimmed(light));
        }
    }
}
