//! What flies, bursts and sparkles, and the light that it sheds.

use torchlit_assets::roles::{Aspect, Blaze, Role};
use torchlit_game::{Direction, Place};

use super::masonry::WHOLE;
use super::objects::GRAIN;
use super::{Builder, Panel, Shading, Tint};
use crate::scene::spell_looks::{FIREBALL, LIGHTNING, POISON, SLIME, SPELL};
use crate::scene::{Burst, Flying, Heading, Loose, Structure, TUMBLING, Thing};
use crate::smooth::camera::NEAREST;
use crate::smooth::sight::{is_clear, may_see};
use crate::smooth::space::{HEIGHT, PIXEL, Site, UP, Vector, ease, mix};
use crate::smooth::textures::{Material, SPARKLE_ROWS};
use crate::smooth::{chance, range};

const FIRE: Tint = [1.0, 0.45, 0.12];
const SPARK: Tint = [0.75, 0.85, 1.0];
const VENOM: Tint = [0.25, 1.0, 0.2];
const ETHER: Tint = [0.15, 0.45, 1.0];
const FLUX: Tint = [0.8, 1.0, 0.2];
const FLIGHT_HEIGHT: f32 = 0.45;

impl Builder<'_> {
    pub(super) fn missile(&mut self, thing: &Thing) {
        let Loose::Missile {
            look,
            direction,
            energy,
        } = thing.kind
        else {
            return;
        };
        // It crosses its cell in the course of the tick, so it is never behind its time.
        let cell = Vector::from(thing.place) + Vector::from(thing.cell) * 0.25;
        let flown = Vector::from(direction) * (0.5 * (self.moment.through_tick - 0.5));
        let (party, at) = (self.camera.party, cell + flown * 0.96 + UP * FLIGHT_HEIGHT);
        let presence = range::small_things(party, thing.place.into(), at);
        self.model.has_missiles |= may_see(self.around, thing.place.into());
        if presence <= 0.0 || self.around.is_wall(thing.place) {
            return;
        }

        let (role, mirror, flip) = match look {
            Flying::Object(look) => (Role::Object(look), false, false),
            Flying::Missile(look) => self.attitude(look, direction, party.locate(at).0 < 0.0),
        };
        let shine = match look {
            Flying::Missile(FIREBALL) => Some((FIRE, 1.7)),
            Flying::Missile(LIGHTNING) => Some((SPARK, 1.5)),
            Flying::Missile(SPELL) => Some((ETHER, 0.9)),
            Flying::Missile(POISON | SLIME) => Some((VENOM, 0.35)),
            _ => None,
        };
        let power = shine.map_or(1.0, |_| f32::from(energy).max(95.0) / 255.0);
        let (columns, rows) = self.size(Material::Picture(role));
        let (width, height) = (columns * GRAIN * power, rows * GRAIN * power);
        let panel = self.billboard(at - UP * (height / 2.0), (width, height));
        let panel = panel
            .mirrored(mirror)
            .flipped(flip)
            .free(0.25)
            .faded(presence);
        let shading = shine.map_or(Shading::Figure, |_| Shading::Shining);
        self.add(Material::Picture(role), panel.shaded(shading));
        match shine {
            Some((colour, strength)) => {
                let strength = strength * mix(0.5, 1.0, power) * presence;
                self.halo(at, 0.25 + 0.45 * power, colour, 0.5 * strength);
                self.light(at, colour, strength, 2.3);
            }
            None => self.shadow(Vector { z: 0.0, ..at }, width, 0.25 * presence),
        }
    }

    /// The picture of a missile, and whether to mirror and to flip it.
    fn attitude(&self, look: u8, direction: Direction, is_on_left: bool) -> (Role, bool, bool) {
        let has = |aspect| self.art.has(Role::Projectile(look, aspect));
        let heading = Heading::ALL[direction.turns_from(self.camera.facing) as usize];
        let roll = self.moment.tick.wrapping_mul(2) + u32::from(self.moment.through_tick > 0.5);
        let (upper, later) = (roll & 2 != 0, roll.wrapping_add(1) & 2 != 0);
        let (aspect, mirror, flip) = match (TUMBLING.contains(&look), heading.is_sideways()) {
            _ if !has(Aspect::Side) => (Aspect::Front, later, upper),
            (true, true) => (Aspect::Side, later == (heading == Heading::Left), upper),
            (true, false) if later => (Aspect::Front, is_on_left, upper),
            (true, false) => (Aspect::Back, is_on_left, upper),
            (false, true) => (Aspect::Side, heading == Heading::Right, false),
            _ if heading == Heading::Away && has(Aspect::Back) => (Aspect::Back, is_on_left, false),
            _ => (Aspect::Front, is_on_left, false),
        };
        (Role::Projectile(look, aspect), mirror, flip)
    }

    pub(super) fn explosion(&mut self, thing: &Thing) {
        let Loose::Explosion {
            kind,
            centred,
            strength,
        } = thing.kind
        else {
            return;
        };
        let presence = self.presence(range::EXPLOSIONS, thing.place);
        let (square, side) = (Vector::from(thing.place), thing.cell.wall_side());
        let is_in_alcove = match self.around.plot(thing.place).map(|plot| plot.structure) {
            _ if presence <= 0.0 => return,
            Some(Structure::Wall(faces)) if faces[side as usize].is_alcove() => true,
            Some(Structure::Wall(_)) => return,
            _ => false,
        };
        self.model.is_lively = true;
        let at = match (is_in_alcove, centred) {
            (true, _) => square + Vector::from(side) * 0.55 + UP * 0.3,
            (_, true) => square + UP * 0.38,
            _ => square + Vector::from(thing.cell) * 0.22 + UP * 0.38,
        };
        let size = 1.3 * f32::from(strength).max(47.0) / 255.0;
        let spark = Role::Projectile(LIGHTNING, Aspect::Side);
        let (blaze, glow) = match kind {
            Burst::Fluxcage { visible } => {
                let presence = self.presence(range::FITTINGS, thing.place) * f32::from(visible);
                return self.field(thing.place, Role::Fluxcage, FLUX, presence);
            }
            Burst::RebirthSpark | Burst::RebirthFlash if !is_in_alcove => return,
            Burst::RebirthSpark => {
                return self.burst(Material::Picture(spark), at, 1.0, Some(SPARK), presence);
            }
            Burst::RebirthFlash => {
                let flash = Material::Picture(Role::Explosion(Blaze::Fire));
                return self.burst(flash, at, 0.75, Some(FIRE), presence);
            }
            Burst::Blaze(Blaze::Fire) => (Blaze::Fire, Some(FIRE)),
            Burst::Blaze(Blaze::Spell) => (Blaze::Spell, Some(ETHER)),
            Burst::Blaze(Blaze::Poison) | Burst::Smoke => (Blaze::Poison, None),
        };
        let degree = u8::from(strength >= 32) + u8::from(strength >= 128);
        let (cloud, pattern) = (Role::Explosion(blaze), Role::Engulfing(blaze, degree));
        let (cloud, pattern) = match kind {
            Burst::Smoke => (Material::Smoke(cloud), Material::Smoke(pattern)),
            _ => (Material::Picture(cloud), Material::Sparkle(pattern)),
        };
        let outside = ease(0.2, 0.7, (square - self.camera.party.origin).length());
        self.burst(cloud, at, size, glow, presence * outside);
        self.engulf(pattern, glow, 1.0 - outside);
    }

    /// What glows flares up in the course of its tick. A cloud only billows.
    fn burst(
        &mut self,
        material: Material,
        at: Vector,
        size: f32,
        glow: Option<Tint>,
        presence: f32,
    ) {
        let through = self.moment.through_tick;
        let swell = match glow {
            Some(_) => mix(0.7, 1.12, 1.0 - (1.0 - through) * (1.0 - through)),
            None => 1.0 + 0.05 * chance::wander(3, 3.0 * self.moment.seconds),
        };
        let (columns, rows) = self.size(material);
        let (width, height) = (columns * PIXEL * size * swell, rows * PIXEL * size * swell);
        let turn = chance::scramble(self.moment.tick);
        let panel = self.billboard(at - UP * (height / 2.0), (width, height));
        let panel = panel
            .mirrored(turn & 1 != 0)
            .flipped(turn & 2 != 0)
            .free(0.5);
        let Some(colour) = glow else {
            return self.add(
                material,
                panel.shaded(Shading::Figure).faded(0.85 * presence),
            );
        };
        self.model.has_missiles |= presence > 0.0;
        self.add(material, panel.shaded(Shading::Shining).faded(presence));
        self.halo(at, 0.3 + 0.9 * width, colour, 0.6 * presence);
        self.light(
            at,
            colour,
            (1.0 + size) * mix(1.2, 0.7, through) * presence,
            2.5,
        );
    }

    /// Fills the picture, when the party is in the thick of it.
    fn engulf(&mut self, pattern: Material, glow: Option<Tint>, presence: f32) {
        let site = Site::new(self.camera.eye, self.camera.party.forward);
        let ahead = NEAREST + 0.08;
        let shading = glow.map_or(Shading::Figure, |_| Shading::Glow);
        let turn = chance::scramble((self.moment.seconds * 12.0) as u32);
        for across in [(-0.5, -0.17), (-0.17, 0.17), (0.17, 0.5)] {
            for up in [(-0.38, -0.06), (-0.06, 0.26)] {
                let veil = Panel::upright(site, across, ahead, up)
                    .free(0.3)
                    .shaded(shading);
                self.add(
                    pattern,
                    veil.mirrored(turn & 1 != 0)
                        .flipped(turn & 2 != 0)
                        .faded(0.6 * presence),
                );
            }
        }
        if let Some(colour) = glow {
            self.light(
                self.camera.party.at(0.0, 0.0, 0.4),
                colour,
                1.5 * presence,
                2.5,
            );
        }
    }

    pub(super) fn teleporter(&mut self, place: Place) {
        self.field(
            place,
            Role::Shimmer,
            ETHER,
            self.presence(range::MASONRY, place),
        );
    }

    /// Sparks that rise on the sides of a square.
    fn field(&mut self, place: Place, pattern: Role, colour: Tint, presence: f32) {
        let material = Material::Sparkle(pattern);
        let (_, rows) = self.size(material);
        let spare = SPARKLE_ROWS as f32 / rows;
        let top = spare * (0.6 * self.moment.seconds).fract();
        let is_inside = (self.camera.party.origin - place.into()).length() < 0.75;
        for way in Direction::ALL {
            let ahead = if is_inside { 0.49 } else { -0.49 };
            let side = Panel::upright(Site::new(place, way), WHOLE, ahead, (0.0, HEIGHT));
            let side = side.showing((0.0, 1.0), (top, top + 1.0 - spare)).free(0.0);
            self.add(
                material,
                side.shaded(Shading::Shining).dimmed(1.3).faded(presence),
            );
        }
        self.model.is_lively |= presence > 0.0;
        let pulse = 1.0 + 0.2 * chance::wander(7, 4.0 * self.moment.seconds);
        self.light(
            Vector::from(place) + UP * 0.35,
            colour,
            0.8 * pulse * presence,
            1.3,
        );
    }

    /// The glare round something bright. It is in the eye, so no wall beside its source cuts it off.
    pub(super) fn halo(&mut self, at: Vector, size: f32, colour: Tint, strength: f32) {
        if !is_clear(self.around, self.camera.party.at(0.0, -0.45, 0.0), at) {
            return;
        }
        let before = at - self.camera.party.forward * 0.02;
        let panel = self
            .billboard(before - UP * (size / 2.0), (size, size))
            .free(1.5);
        self.add(
            Material::Halo,
            panel.shaded(Shading::Glow).tinted(colour).faded(strength),
        );
    }
}
