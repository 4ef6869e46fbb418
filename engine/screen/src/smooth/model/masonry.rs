//! The floor, the ceiling and the walls of a square, and the pits in them.

use torchlit_assets::roles::{Role, ViewPlace};
use torchlit_game::{Direction, Place};

use super::panel::Stretch;
use super::{Builder, Panel, Shading};
use crate::scene::{Plot, Structure};
use crate::smooth::range;
use crate::smooth::space::{HEIGHT, Site};
use crate::smooth::textures::{FLOOR_ROW, Material, flat_width};

pub const WHOLE: Stretch = (-0.5, 0.5);
/// From the middle of a pit to its edge.
const PIT: f32 = 0.43;
/// How many rows of a picture of the floor ahead make a square.
const ROWS_IN_SQUARE: f32 = 36.0;

impl Builder<'_> {
    pub(super) fn masonry(&mut self, plot: &Plot) {
        if self.is_solid(plot.place) {
            return self.walls(plot);
        }
        // Floors and ceilings turn with the party, as they do in the classic view: their pictures
        // have detail from one side only, and a spinner has nothing to be told by.
        let site = Site::new(plot.place, self.camera.facing);
        let fitted = self.presence(range::FITTINGS, plot.place);
        match plot.structure {
            Structure::Stairs { up, along } if fitted > 0.0 => {
                return self.stairs(plot.place, up, along);
            }
            Structure::Pit { hidden: false } => self.holed(site, Level::Floor, fitted),
            _ => self.level(site, Level::Floor, WHOLE, WHOLE),
        }
        let overhead = self.presence(range::FAINT, plot.place) * f32::from(plot.under_pit);
        self.holed(site, Level::Ceiling, overhead);
        self.floor_marks(site, plot);
        match plot.structure {
            Structure::Door { door, along } => self.door(plot.place, door, along),
            Structure::Teleporter => self.teleporter(plot.place),
            Structure::Wall(_) if self.is_seen_through(plot.place) => {
                let site = Site::new(plot.place, self.around.facing);
                let face = Panel::upright(site, WHOLE, -0.5, (0.0, HEIGHT));
                self.add(Material::HoledWall, face.free(0.004));
            }
            _ => {}
        }
    }

    pub(super) fn is_seen_through(&self, place: Place) -> bool {
        let around = self.around;
        around.sees_through_walls && place == around.place.step(around.facing)
    }

    /// A party that stands in an imaginary wall sees none there.
    fn is_solid(&self, place: Place) -> bool {
        let is_stood_in = (self.camera.party.origin - place.into()).length() < 0.5;
        self.around.is_wall(place) && !is_stood_in && !self.is_seen_through(place)
    }

    fn walls(&mut self, plot: &Plot) {
        let Structure::Wall(faces) = plot.structure else {
            return;
        };
        for (side, face) in Direction::ALL.into_iter().zip(faces) {
            // The face is the plane through this site's origin, which is at its foot.
            let site = Site::new(plot.place, side.opposite()).moved(0.0, -0.5);
            let before = plot.place.step(side);
            let faces_eye = site.locate(self.camera.eye).1 < 0.0;
            let is_in_range = self.presence(range::MASONRY, before) > 0.0;
            if faces_eye && is_in_range && !self.is_solid(before) {
                self.wall_face(site, plot.place, side, face);
            }
        }
    }

    /// Part of a wall, with the stones that the whole wall has there.
    pub(super) fn stones(&self, site: Site, across: Stretch, ahead: f32, up: Stretch) -> Panel {
        let storey = ((up.0 + up.1) / 2.0 / HEIGHT).floor();
        let row = |height: f32| storey + 1.0 - height / HEIGHT;
        Panel::upright(site, across, ahead, up)
            .showing(self.columns(across), (row(up.1), row(up.0)))
    }

    fn columns(&self, (left, right): Stretch) -> Stretch {
        let sign = if self.moment.is_mirrored { -1.0 } else { 1.0 };
        (0.5 + sign * left, 0.5 + sign * right)
    }

    pub(super) fn level(&mut self, site: Site, level: Level, across: Stretch, along: Stretch) {
        let (material, panel) = self.level_panel(site, level, across, along);
        self.add(material, panel);
    }

    fn level_panel(
        &self,
        site: Site,
        level: Level,
        across: Stretch,
        (near, far): Stretch,
    ) -> (Material, Panel) {
        let columns = self.columns(across);
        match level {
            Level::Floor => {
                let panel = Panel::facing_up(site, across, (near, far), 0.0);
                (
                    Material::Floor,
                    panel.showing(columns, (0.5 - far, 0.5 - near)),
                )
            }
            Level::Ceiling => {
                let panel = Panel::facing_down(site, across, (near, far), HEIGHT);
                (
                    Material::Ceiling,
                    panel.showing(columns, (0.5 + near, 0.5 + far)).dimmed(0.88),
                )
            }
        }
    }

    /// A floor or a ceiling with a shaft in it, of which `presence` is seen.
    fn holed(&mut self, site: Site, level: Level, presence: f32) {
        if presence <= 0.0 {
            return self.level(site, level, WHOLE, WHOLE);
        }
        let hole = (-PIT, PIT);
        for edge in [(-0.5, -PIT), (PIT, 0.5)] {
            self.level(site, level, WHOLE, edge);
            self.level(site, level, edge, hole);
        }
        let (material, lid) = self.level_panel(site, level, hole, hole);
        self.add(material, lid.decal().faded(1.0 - presence));

        let shaft = match level {
            Level::Floor => (-HEIGHT, 0.0),
            Level::Ceiling => (HEIGHT, 2.0 * HEIGHT),
        };
        for side in [
            site,
            site.turned_left(),
            site.turned_right(),
            site.turned_round(),
        ] {
            self.add(Material::Wall, self.stones(side, hole, PIT, shaft));
        }
        // Nothing below or above may show through.
        let bottom = match level {
            Level::Floor => Panel::facing_up(site, hole, hole, shaft.0),
            Level::Ceiling => Panel::facing_down(site, hole, hole, shaft.1),
        };
        self.add(Material::Wall, bottom.shaded(Shading::Shining).dimmed(0.0));
    }

    fn floor_marks(&mut self, site: Site, plot: &Plot) {
        let presence = self.presence(range::FITTINGS, plot.place);
        if plot.structure == (Structure::Pit { hidden: true }) {
            let outline = Panel::facing_up(site, (-PIT, PIT), (-PIT, PIT), 0.0);
            let faint = outline
                .decal()
                .faded(self.presence(range::FAINT, plot.place));
            self.add(Material::Flat(Role::HiddenPit(ViewPlace::AHEAD)), faint);
        }
        if let Some(ornament) = plot.floor_ornament {
            let material = Material::Flat(Role::FloorOrnament(ornament, ViewPlace::AHEAD));
            let mark = self.lying(site, material);
            self.add(material, mark.shaded(Shading::Mark).faded(presence));
        }
        if plot.footprints {
            let material = Material::Flat(Role::Footprints(ViewPlace::AHEAD));
            let prints = self.lying(site, material).shaded(Shading::Shining);
            self.add(material, prints.faded(0.85 * presence));
        }
    }

    fn lying(&mut self, site: Site, material: Material) -> Panel {
        let (columns, rows) = self.size(material);
        let across = (flat_width(columns, rows, FLOOR_ROW) * 1.15).min(0.96) / 2.0;
        let along = (rows / ROWS_IN_SQUARE).min(0.96) / 2.0;
        Panel::facing_up(site, (-across, across), (-along, along), 0.0).decal()
    }
}

#[derive(Clone, Copy)]
pub enum Level {
    Floor,
    Ceiling,
}
