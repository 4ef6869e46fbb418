//! The dungeon in true perspective, at any size, lit by the party's torch.
//!
//! At each tick the [`Surroundings`] are read from the game. For each frame a `model` of panels
//! and lamps is built from them as they seem at that moment, given `light`, and painted by the
//! `raster`. [`window`] lays the classic interface over the result. Nothing here is heard by the
//! game, and what can be clicked is still decided by the classic view.

mod camera;
mod chance;
mod glide;
mod light;
mod measures;
mod model;
mod movers;
mod range;
mod raster;
mod sight;
mod space;
#[cfg(test)]
mod tests;
mod textures;
pub mod window;

use std::time::Duration;

use torchlit_game::{Command, Game};

use self::camera::{Camera, Lens};
use self::glide::Glide;
use self::light::Lighting;
use self::model::{Builder, Model, Moment};
use self::movers::Movers;
use self::raster::Raster;
pub use self::raster::{Alone, Crew};
use self::space::{mix, ramp};
use self::textures::Textures;
use self::window::Layout;
use crate::art::Art;
use crate::frame::{Image, Rect, VIEW_BOX};
use crate::scene::Surroundings;
use crate::view::{Ahead, Targets};

/// A time at which nothing moves or flickers any more.
pub const AT_REST: Duration = Duration::MAX;
/// How long the light takes to follow the rules' darkness.
const DIMMING: Duration = Duration::from_millis(400);

/// The player's choices, and the pace of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    /// Otherwise all moves from place to place at once, as in the classic view.
    pub glides: bool,
    pub flickers: bool,
    /// How long a tick lasts.
    pub tick: Duration,
}

impl Style {
    pub const fn full(tick: Duration) -> Self {
        Self {
            glides: true,
            flickers: true,
            tick,
        }
    }
}

/// How soon the picture will be another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stir {
    /// Not before the game changes.
    Still,
    /// Only flames and sparks move, for which a few frames a second will do.
    Flickering,
    Moving,
}

#[derive(Debug)]
pub struct SmoothView {
    pub style: Style,
    around: Surroundings,
    before: Surroundings,
    /// The game's clock at the last look, and the time.
    looked: (u32, Duration),
    /// The darkness that the light is coming from, and since when.
    dimming: (f32, Duration),
    /// Counts the looks that found something new.
    changes: u64,
    glide: Glide,
    movers: Movers,
    textures: Textures,
    /// The model as it will be when all has come to rest, and as it is in this frame.
    settled: Model,
    model: Model,
    raster: Raster,
}

/// All that a frame depends on but its size. Two that are equal give the same picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stamp {
    changes: u64,
    moment: Moment,
}

impl SmoothView {
    /// One that shows `game` at rest.
    pub fn new(style: Style, game: &Game, art: &Art) -> Self {
        let mut view = Self {
            style,
            around: Surroundings::default(),
            before: Surroundings::default(),
            looked: Default::default(),
            dimming: Default::default(),
            changes: 0,
            glide: Glide::default(),
            movers: Movers::default(),
            textures: Textures::default(),
            settled: Model::default(),
            model: Model::default(),
            raster: Raster::default(),
        };
        view.jump(game, art);
        view
    }

    /// Takes note of a command that has been obeyed, or with `None` of a part of a tick.
    pub fn observe(&mut self, game: &Game, command: Option<Command>) {
        self.glide.observe(game, command);
    }

    /// Looks at the game between the halves of a tick, and sets off toward what it sees.
    pub fn look(&mut self, game: &Game, art: &Art, now: Duration) {
        let darkness = self.darkness(now);
        self.read(game, art, now);
        if self.before.darkness != self.around.darkness {
            self.dimming = (darkness, now);
        }
        if self.style.glides {
            self.glide.follow(&self.before, &self.around, now);
            (self.movers).follow(&self.before, &self.around, now, self.style.tick);
        } else {
            self.rest();
        }
        self.settle(art);
    }

    /// Looks at a game that has come to where it is by no tick.
    pub fn jump(&mut self, game: &Game, art: &Art) {
        self.read(game, art, Duration::ZERO);
        self.glide.observe(game, None);
        self.rest();
        self.settle(art);
    }

    /// Moves the boxes of the classic view's targets to where this one draws them.
    pub fn placed(&self, mut targets: Targets) -> Targets {
        for (pile, area) in targets.piles.iter_mut().zip(self.settled.piles) {
            if let (Some(pile), Some(area)) = (pile, area) {
                pile.area = at_least(area, 14, 11);
            }
        }
        if let (Ahead::Door, Some(button)) = (targets.ahead, self.settled.button) {
            targets.ornament = targets.ornament.map(|_| at_least(button, 10, 11));
        }
        targets
    }

    pub fn stir(&self, now: Duration) -> Stir {
        if now < self.comes_to_rest() {
            Stir::Moving
        } else if self.style.flickers {
            Stir::Flickering
        } else {
            Stir::Still
        }
    }

    pub fn stamp(&self, now: Duration) -> Stamp {
        Stamp {
            changes: self.changes,
            moment: self.moment(now),
        }
    }

    /// Paints all of `image`, which is of the layout's size.
    fn draw(
        &mut self,
        art: &Art,
        now: Duration,
        layout: &Layout,
        image: &mut Image,
        crew: &dyn Crew,
    ) {
        let moment = self.moment(now);
        let (camera, exposure) = self.glide.camera(&self.around, moment.now);
        Builder {
            model: &mut self.model,
            textures: &mut self.textures,
            around: &self.around,
            movers: &self.movers,
            art,
            camera,
            moment,
        }
        .build();
        let dark = (self.darkness(moment.now), exposure);
        let lighting = Lighting::new(
            &self.around,
            &self.model.lamps,
            camera.party,
            dark,
            moment.flame_seconds,
        );
        (self.raster).arrange(
            &self.model.panels,
            (&camera, &Lens::filling(layout.stage)),
            &lighting,
            layout.field,
        );
        self.raster.paint(&self.textures, image, crew);
    }

    fn read(&mut self, game: &Game, art: &Art, now: Duration) {
        std::mem::swap(&mut self.around, &mut self.before);
        self.around.update(game);
        let is_new_level = self.textures.prepare(&self.around, game, art);
        self.changes += u64::from(is_new_level || self.around.darkness != self.before.darkness);
        self.looked = (game.now(), now);
    }

    fn rest(&mut self) {
        self.glide.stop();
        self.movers.stop();
        self.dimming = (self.around.darkness.into(), Duration::ZERO);
    }

    /// This also makes the textures of what has come into view, so that no frame need.
    fn settle(&mut self, art: &Art) {
        std::mem::swap(&mut self.settled, &mut self.model);
        Builder {
            moment: Moment {
                now: AT_REST,
                through_tick: 0.5,
                ..Moment::default()
            },
            model: &mut self.settled,
            textures: &mut self.textures,
            around: &self.around,
            movers: &self.movers,
            art,
            camera: Camera::new(self.around.place.into(), self.around.facing, 0.0),
        }
        .build();
        self.changes += u64::from(self.settled != self.model);
    }

    fn comes_to_rest(&self) -> Duration {
        let flight = (self.style.glides && self.settled.has_missiles)
            .then_some(self.looked.1 + self.style.tick);
        let is_dimming = self.dimming.0 != f32::from(self.around.darkness);
        let dimming = is_dimming.then_some(self.dimming.1 + DIMMING);
        let ends = [self.glide.ends(), self.movers.ends()];
        ends.into_iter()
            .chain(flight)
            .chain(dimming)
            .max()
            .unwrap_or_default()
    }

    fn darkness(&self, now: Duration) -> f32 {
        let (from, since) = self.dimming;
        let done = now.saturating_sub(since).div_duration_f32(DIMMING);
        mix(from, self.around.darkness.into(), ramp(0.0, 1.0, done))
    }

    /// Whatever does not move is given one fixed value, so that equal pictures have equal moments.
    fn moment(&self, now: Duration) -> Moment {
        let (style, (tick, looked_at)) = (self.style, self.looked);
        let is_lively = self.settled.is_lively || self.settled.has_missiles;
        let tick = if is_lively { tick } else { 0 };
        // An `f32` would grow too coarse in a long sitting.
        let seconds = (now.as_millis() % 1_000_000) as f32 / 1000.0;
        let flickers = style.flickers && now != AT_REST;
        let is_moving = now < self.comes_to_rest();
        let Surroundings { place, facing, .. } = self.around;
        Moment {
            now: if is_moving { now } else { AT_REST },
            tick,
            through_tick: match style.glides && self.settled.has_missiles && now != AT_REST {
                true => now
                    .saturating_sub(looked_at)
                    .div_duration_f32(style.tick)
                    .min(1.0),
                false => 0.5,
            },
            flame_seconds: if flickers { seconds } else { 0.0 },
            seconds: if flickers {
                seconds
            } else {
                (tick % 4096) as f32 * 0.22
            },
            is_mirrored: !style.glides && ((place.x + place.y) % 2 != 0) == facing.is_north_south(),
        }
    }
}

/// Grows a small box about its middle, so that it is as easy to click as in the classic view.
fn at_least(area: Rect, width: i32, height: i32) -> Rect {
    let middle = area.centre().moved(-width / 2, -height / 2);
    let grown = area.union(Rect::at(middle, width, height));
    grown.intersection(VIEW_BOX).unwrap_or(area)
}
