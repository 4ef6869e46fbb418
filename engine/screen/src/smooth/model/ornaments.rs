//! One face of a wall, with what is on it or in it.

use torchlit_assets::roles::{self, Role};
use torchlit_game::{Direction, Place, WallFace, WallOrnament};

use super::masonry::WHOLE;
use super::panel::Stretch;
use super::{Builder, Panel, Shading, Tint};
use crate::frame::Rect;
use crate::smooth::camera::{EYE_BEHIND, EYE_HEIGHT, on_wall};
use crate::smooth::measures;
use crate::smooth::space::{HEIGHT, PIXEL, Site, UP, mix, ramp};
use crate::smooth::textures::{ALCOVE_RIM, Material};
use crate::smooth::{chance, range};

const FIRELIGHT: Tint = [1.0, 0.56, 0.2];
const ALCOVE_DEPTH: f32 = 0.16;
const INSCRIPTION: u8 = WallOrnament::INSCRIPTION.0;
const EMPTY_SCONCE: u8 = 38;
const SCONCE_WITH_TORCH: u8 = 46;

/// How far an ornament stands out from its wall, in pixels. What is of the wall's own stone stays
/// flat, so that a hidden switch is no easier to find than it was.
fn relief(ornament: u8) -> u8 {
    match ornament {
        35..=37 | 44 | 45 => 4,
        4..=6 | 10 | 15..=32 | 43 | 47 | 48 | 51..=53 => 2,
        _ => 0,
    }
}

/// Where on a wall a box of the classic picture of it is: across, and upward.
fn extent(area: Rect) -> (Stretch, Stretch) {
    let ((left, top), (right, bottom)) = (
        on_wall(area.x, area.y),
        on_wall(area.right(), area.bottom()),
    );
    ((left, right), (bottom, top))
}

impl Builder<'_> {
    /// The face is the plane through the origin of `site`, and the `side` of the wall at `place`.
    pub(super) fn wall_face(&mut self, site: Site, place: Place, side: Direction, face: WallFace) {
        let presence = self.presence(range::FITTINGS, place);
        let ornament = face.ornament.map(|it| it.0).filter(|_| presence > 0.0);
        let hung = ornament.and_then(|it| Some((it, measures::wall_ornament(self.art, it)?)));
        if let Some((ornament, area)) = hung.filter(|_| face.is_alcove()) {
            self.alcove(site, ornament, area, presence);
            self.objects_in_alcove(site, place, side);
            if face.is_altar() {
                let flicker = 1.0 + 0.2 * chance::flame(5, self.moment.flame_seconds);
                self.light(
                    site.at(0.0, -0.1, 0.36),
                    FIRELIGHT,
                    0.35 * flicker * presence,
                    1.1,
                );
            }
            return;
        }
        self.add(Material::Wall, self.stones(site, WHOLE, 0.0, (0.0, HEIGHT)));
        match (hung, face.text) {
            (Some((INSCRIPTION, _)), Some(text)) => {
                let face = Panel::upright(site, WHOLE, 0.0, (0.0, HEIGHT));
                // From afar the lit and the shaded edge of each stroke blend to the wall's own grey.
                let distance = (site.origin - self.camera.party.origin).length();
                let face = face.dimmed(mix(1.0, 0.55, ramp(0.6, 1.1, distance)));
                self.add(
                    Material::Inscription(text),
                    face.decal().shaded(Shading::Mark).faded(presence),
                );
            }
            (Some((ornament @ (EMPTY_SCONCE | SCONCE_WITH_TORCH), area)), _) => {
                self.sconce(site, ornament, area, presence);
            }
            (Some((ornament, area)), _) => {
                let front = self.ornament(site, ornament, area, presence);
                if let Some(portrait) = face.portrait.and_then(|it| u8::try_from(it).ok()) {
                    let (columns, rows) = self.size(Material::Portrait(portrait));
                    let area = measures::area(
                        self.art,
                        roles::Site::Portrait,
                        columns as i32,
                        rows as i32,
                    );
                    let (across, up) = extent(area.unwrap_or_default());
                    let panel = Panel::upright(site, across, front, up).decal();
                    self.add(Material::Portrait(portrait), panel.faded(presence));
                }
            }
            (None, _) => {}
        }
    }

    /// Its thickness is a stack of darker copies. Tells how far ahead of the site the top one is.
    fn ornament(&mut self, site: Site, ornament: u8, area: Rect, presence: f32) -> f32 {
        let (material, (across, up)) = (
            Material::Picture(Role::WallOrnamentFront(ornament)),
            extent(area),
        );
        let slice = |ahead: f32| {
            Panel::upright(site, across, ahead, up)
                .decal()
                .faded(presence)
        };
        let front = -f32::from(relief(ornament)) * PIXEL;
        if front < 0.0 {
            let mut shadow = slice(0.0).shaded(Shading::Shining).dimmed(0.0).faded(0.35);
            shadow.corner = shadow.corner - UP * (PIXEL - front / 3.0);
            self.add(material, shadow);
        }
        // Seen squarely, the top one hides the rest.
        let (aside, _) = site.locate(self.camera.eye);
        if aside.abs() > 0.3 {
            for pixels in 0..relief(ornament) {
                self.add(material, slice(-f32::from(pixels) * PIXEL).dimmed(0.6));
            }
        }
        self.add(material, slice(front).shaded(Shading::Mark));
        front
    }

    /// It is as round as it is wide, so it turns to face the eye.
    fn sconce(&mut self, site: Site, ornament: u8, area: Rect, presence: f32) {
        let material = Material::Picture(Role::WallOrnamentFront(ornament));
        let ((left, right), (bottom, top)) = extent(area);
        let foot = site.at((left + right) / 2.0, -0.05, bottom);
        let shadow = Panel::upright(site, (left, right), 0.0, (bottom - 0.02, top - 0.02));
        let shadow = shadow.decal().shaded(Shading::Shining).dimmed(0.0);
        self.add(material, shadow.faded(0.3 * presence));
        let holder = self.billboard(foot, (right - left, top - bottom));
        self.add(
            material,
            holder.free(0.12).shaded(Shading::Figure).faded(presence),
        );
        if ornament != SCONCE_WITH_TORCH {
            return;
        }

        // By where it hangs in the view, since a teleporter must not be given away by a flame.
        let seed = site.locate(self.camera.party.origin).0.signum() as i32 as u32 & 6;
        let flicker = chance::flame(10 + seed, 1.7 * self.moment.flame_seconds);
        let wick = foot + UP * (top - bottom - 0.03) - self.camera.party.forward * 0.01;
        let mut flame = self.billboard(wick, (0.07, 0.125 + 0.02 * flicker));
        let lean =
            flame.across * (0.22 * chance::wander(20 + seed, 7.0 * self.moment.flame_seconds));
        (flame.corner, flame.down) = (flame.corner + lean, flame.down - lean);
        self.add(
            Material::Flame,
            flame.free(0.12).shaded(Shading::Shining).faded(presence),
        );
        self.halo(
            wick + UP * 0.05,
            0.5,
            FIRELIGHT,
            (0.42 + 0.08 * flicker) * presence,
        );
        let lamp = wick - site.forward * 0.12;
        self.light(lamp, FIRELIGHT, (0.9 + 0.18 * flicker) * presence, 1.9);
    }

    /// A real recess, whose back has the picture so enlarged that from the front nothing has changed.
    fn alcove(&mut self, site: Site, ornament: u8, area: Rect, presence: f32) {
        let (across, up) = extent(area);
        let rim = ALCOVE_RIM as f32 * PIXEL;
        let ((left, right), (sill, top)) =
            ((across.0 + rim, across.1 - rim), (up.0 + rim, up.1 - rim));
        for (across, up) in [
            (WHOLE, (0.0, sill)),
            (WHOLE, (top, HEIGHT)),
            ((-0.5, left), (sill, top)),
            ((right, 0.5), (sill, top)),
        ] {
            self.add(Material::Wall, self.stones(site, across, 0.0, up));
        }

        let shrink = (EYE_BEHIND + 0.5) / (EYE_BEHIND + 0.5 + ALCOVE_DEPTH);
        let column = |at: f32| (at * shrink - across.0) / (across.1 - across.0);
        let row = |at: f32| (up.1 - EYE_HEIGHT - (at - EYE_HEIGHT) * shrink) / (up.1 - up.0);
        let back = Panel::upright(site, (left, right), ALCOVE_DEPTH, (sill, top));
        let back = back.showing((column(left), column(right)), (row(top), row(sill)));
        self.add(Material::AlcoveBack(ornament), back.dimmed(0.92));
        let deep = (0.0, ALCOVE_DEPTH);
        let sides = [
            self.stones(site.turned_left(), deep, -left, (sill, top)),
            self.stones(
                site.turned_right(),
                (-ALCOVE_DEPTH, 0.0),
                right,
                (sill, top),
            ),
            Panel::facing_up(site, (left, right), deep, sill).showing((0.2, 0.7), (0.05, 0.2)),
            Panel::facing_down(site, (left, right), deep, top).showing((0.2, 0.7), (0.05, 0.2)),
        ];
        for side in sides {
            self.add(Material::Wall, side.dimmed(0.72));
        }
        self.add(
            Material::AlcoveRim(ornament),
            Panel::upright(site, across, 0.0, up).decal(),
        );
        self.add(
            Material::Wall,
            self.stones(site, across, 0.0, up)
                .decal()
                .faded(1.0 - presence),
        );
    }
}
