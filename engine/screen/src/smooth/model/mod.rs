//! What one frame shows, as panels and lamps in space.

mod creatures;
mod doors;
mod magic;
mod masonry;
mod objects;
mod ornaments;
mod panel;
mod stairs;

use std::time::Duration;

pub use self::panel::{Layer, Panel, Shading, Tint};
use super::camera::{Camera, Lens};
use super::movers::Movers;
use super::range::{self, Range};
use super::space::{Site, Vector};
use super::textures::{Material, Textures};
use crate::art::Art;
use crate::frame::{Rect, VIEW_BOX};
use crate::scene::{Loose, Structure, Surroundings};

/// More are left out. A view of nothing but stairs and heaps has fewer.
pub const MOST_PANELS: usize = 1024;
const MOST_LAMPS: usize = 12;

#[derive(Debug, Default, PartialEq)]
pub struct Model {
    pub panels: Vec<Panel>,
    pub lamps: Vec<Lamp>,
    /// Whether anything in it sparkles or flies, and so looks otherwise at another time.
    pub is_lively: bool,
    pub has_missiles: bool,
    /// Where the piles within reach are drawn, in the order of [`Spot::ALL`](torchlit_game::Spot::ALL),
    /// and the button of the door ahead. They are in the coordinates of the classic screen.
    pub piles: [Option<Rect>; 5],
    pub button: Option<Rect>,
}

/// A source of light besides the party's own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lamp {
    pub at: Vector,
    pub colour: Tint,
    pub reach: f32,
}

/// The moment that a frame shows.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Moment {
    pub now: Duration,
    /// The game's clock, by which explosions turn over.
    pub tick: u32,
    /// How much of the tick has gone, from 0 to 1.
    pub through_tick: f32,
    /// The time by which flames flicker, which stands still if they are not to.
    pub flame_seconds: f32,
    /// The time by which fields sparkle.
    pub seconds: f32,
    /// Whether the stonework is mirrored. Without gliding, a step would otherwise change nothing.
    pub is_mirrored: bool,
}

/// One model in the making.
pub struct Builder<'a> {
    pub model: &'a mut Model,
    pub textures: &'a mut Textures,
    pub around: &'a Surroundings,
    pub movers: &'a Movers,
    pub art: &'a Art,
    pub camera: Camera,
    pub moment: Moment,
}

impl Builder<'_> {
    pub fn build(mut self) {
        self.model.panels.clear();
        self.model.lamps.clear();
        (self.model.is_lively, self.model.has_missiles) = (false, false);
        (self.model.piles, self.model.button) = Default::default();

        let around = self.around;
        for plot in &around.plots {
            if self.presence(range::MASONRY, plot.place) > 0.0 {
                self.masonry(plot);
            }
        }
        for figure in &around.figures {
            self.creature(figure);
        }
        for things in around.things.chunk_by(|a, b| a.place == b.place) {
            let structure = around.plot(things[0].place).map(|plot| plot.structure);
            if !matches!(structure, Some(Structure::Wall(_))) {
                self.objects_on_floor(things);
            }
            for thing in things {
                match thing.kind {
                    Loose::Object { .. } => {}
                    Loose::Missile { .. } => self.missile(thing),
                    Loose::Explosion { .. } => self.explosion(thing),
                }
            }
        }
    }

    fn presence(&self, range: Range, square: impl Into<Vector>) -> f32 {
        range.presence(self.camera.party, square.into())
    }

    /// The width and the height of a material's picture, in its pixels.
    fn size(&mut self, material: Material) -> (f32, f32) {
        let id = self.textures.get(material, self.art);
        (self.textures[id].width, self.textures[id].height)
    }

    /// Adds a panel, unless there is nothing of it to see.
    fn add(&mut self, material: Material, mut panel: Panel) {
        let faces_eye = (self.camera.eye - panel.corner).dot(panel.across.cross(panel.down)) > 1e-7;
        if !faces_eye || panel.opacity <= 0.0 || self.model.panels.len() == MOST_PANELS {
            return;
        }
        panel.texture = self.textures.get(material, self.art);
        let texture = &self.textures[panel.texture];
        if panel.layer == Layer::Solid && !(texture.is_solid && panel.opacity >= 1.0) {
            panel.layer = Layer::Free;
        }
        if !texture.is_empty() {
            self.model.panels.push(panel);
        }
    }

    fn light(&mut self, at: Vector, colour: Tint, strength: f32, reach: f32) {
        if strength > 0.0 && self.model.lamps.len() < MOST_LAMPS {
            let colour = colour.map(|part| part * strength);
            self.model.lamps.push(Lamp { at, colour, reach });
        }
    }

    /// A panel that faces the eye, with the middle of its lower edge at `foot`.
    fn billboard(&self, foot: Vector, (width, height): (f32, f32)) -> Panel {
        let site = Site::new(foot, self.camera.party.forward);
        Panel::upright(site, (-width / 2.0, width / 2.0), 0.0, (0.0, height))
    }

    /// The box of the classic screen that an upright panel lands in.
    fn box_of(&self, panel: &Panel) -> Option<Rect> {
        let lens = Lens::filling(VIEW_BOX);
        let [(left, top), (right, bottom)] =
            [0.0, 1.0].map(|share| lens.project(self.camera.see(panel.at(share, share))));
        let [left, top, right, bottom] = [left, top, right, bottom].map(|it| it.round() as i32);
        Rect::new(left, top, right - left, bottom - top).intersection(VIEW_BOX)
    }
}
