//! Doors in their frames.

use torchlit_assets::roles::{Masonry, Role, ViewPlace};
use torchlit_game::{Direction, Place};

use super::panel::Stretch;
use super::{Builder, Panel, Shading};
use crate::scene::Door;
use crate::smooth::space::{HEIGHT, PIXEL, Site, ramp};
use crate::smooth::textures::Material;
use crate::smooth::{chance, range};

/// From the middle of the doorway to a post.
const OPENING: f32 = 0.365;
/// From the door to the face of its frame.
const FRAME: f32 = 0.1;
const LINTEL: f32 = HEIGHT - 5.0 * PIXEL;
/// The share of a post's picture that is its face. The rest is its side, in perspective.
const POST_FACE: Stretch = (0.0, 0.68);
/// The share of the doorway's picture that is below the lintel.
const JAMB: Stretch = (0.09, 0.98);
const BUTTON_HEIGHT: f32 = 0.44;
/// The style of door that is a sheet of flickering energy.
const RA_DOOR: u8 = 3;

impl Builder<'_> {
    pub(super) fn door(&mut self, place: Place, door: Door, along: Direction) {
        let presence = self.presence(range::FITTINGS, place);
        let site = Site::new(place, along);
        let site = match site.locate(self.camera.eye).1 < 0.0 {
            true => site,
            false => site.turned_round(),
        };
        self.door_frame(site, presence);
        if door.button {
            self.door_button(site, place, presence);
        }
        // A door that is trying to shut on the party would fill the picture.
        let apart = (site.origin - self.camera.party.origin).length();
        let shut = self.movers.door(place, door.quarters_shut, self.moment.now) / 4.0;
        if shut > 0.0 {
            self.door_leaves(site, place, door, shut, presence * ramp(0.1, 0.4, apart));
        }
    }

    fn door_frame(&mut self, site: Site, presence: f32) {
        let part = |part| Material::Picture(Role::Masonry(self.around.wall_set, part));
        let post = part(Masonry::DoorPost(ViewPlace::AHEAD));
        let (jamb, lintel) = (part(Masonry::Doorway), part(Masonry::Lintel { depth: 1 }));
        let (tall, deep, opening) = ((0.0, HEIGHT), (-FRAME, FRAME), (-OPENING, OPENING));
        // The pictures have holes at their corners, so they lie on plain stone.
        let mut face = |material: Material, panel: Panel| {
            let stone = panel.showing((0.05, 0.2), (0.0, 1.0));
            self.add(Material::Wall, stone.faded(presence));
            self.add(material, panel.decal().faded(presence));
        };
        for (across, is_right) in [((-0.5, -OPENING), false), ((OPENING, 0.5), true)] {
            let front = Panel::upright(site, across, -FRAME, tall).showing(POST_FACE, (0.0, 0.98));
            face(post, front.mirrored(is_right));
        }
        let beam = Panel::upright(site, opening, -FRAME, (LINTEL, HEIGHT));
        face(lintel, beam.showing((0.04, 0.96), (0.0, 1.0)));
        let under = Panel::facing_down(site, opening, deep, LINTEL);
        self.add(
            Material::Wall,
            under.showing((0.1, 0.8), (0.05, 0.2)).faded(presence),
        );

        for side in [site.turned_left(), site.turned_right()] {
            let is_looked_at = side.origin == self.around.place.into()
                && side.forward == self.around.facing.into();
            if !(is_looked_at && self.around.sees_through_walls) {
                let inner = Panel::upright(side, deep, OPENING, tall).faded(presence);
                self.add(Material::Wall, inner.showing((0.05, 0.25), (0.0, 1.0)));
                self.add(jamb, inner.showing((0.0, 1.0), JAMB).decal());
            }
            let outer = self.stones(side.turned_round(), deep, -0.5, tall);
            self.add(Material::Wall, outer.faded(presence));
        }
    }

    fn door_button(&mut self, site: Site, place: Place, presence: f32) {
        let material = Material::Picture(Role::DoorButton);
        let (columns, rows) = self.size(material);
        let (middle, half) = ((OPENING + 0.5) / 2.0, 0.62 * columns * PIXEL);
        let up = (BUTTON_HEIGHT, BUTTON_HEIGHT + 1.24 * rows * PIXEL);
        let button = Panel::upright(site, (middle - half, middle + half), -FRAME, up);
        self.add(material, button.decal().faded(presence));
        if place == self.around.place.step(self.around.facing) {
            self.model.button = self.box_of(&button);
        }
    }

    fn door_leaves(&mut self, site: Site, place: Place, door: Door, shut: f32, presence: f32) {
        let material = Material::Door {
            style: door.style,
            ornament: door.ornament,
            broken: door.broken,
            holed: self.is_seen_through(place),
        };
        let leaf = |across, bottom| Panel::upright(site, across, 0.0, (bottom, LINTEL));
        let (edge, half) = (OPENING * (1.0 - shut), shut / 2.0);
        let leaves = match door.rises || shut >= 1.0 {
            true => {
                let leaf = leaf((-OPENING, OPENING), LINTEL * (1.0 - shut));
                [Some(leaf.showing((0.0, 1.0), (1.0 - shut, 1.0))), None]
            }
            false => [
                Some(leaf((-OPENING, -edge), 0.0).showing((0.5 - half, 0.5), (0.0, 1.0))),
                Some(leaf((edge, OPENING), 0.0).showing((0.5, 0.5 + half), (0.0, 1.0))),
            ],
        };
        let turn = chance::scramble((self.moment.seconds * 9.0) as u32);
        for leaf in leaves.into_iter().flatten() {
            let leaf = match door.style {
                RA_DOOR => {
                    (leaf.mirrored(turn & 1 != 0).flipped(turn & 2 != 0)).shaded(Shading::Shining)
                }
                _ => leaf.shaded(Shading::Mark).dimmed(1.12),
            };
            self.add(material, leaf.faded(presence));
        }
        if door.style == RA_DOOR && presence > 0.0 {
            self.model.is_lively = true;
            self.light(
                site.at(0.0, -0.2, 0.35),
                [1.0, 0.9, 0.3],
                0.4 * shut * presence,
                1.3,
            );
        }
    }
}
