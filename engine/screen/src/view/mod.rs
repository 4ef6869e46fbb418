//! The dungeon, as the party sees it.
//!
//! A [`Survey`] of the game makes a [`Scene`], and a `Painter` paints that from far to near.

mod creatures;
mod doors;
mod explosions;
mod needs;
mod objects;
mod painter;
mod projectiles;
mod squares;
mod targets;
#[cfg(test)]
mod tests;
mod walls;

use torchlit_assets::catalogue::light::Tints;
use torchlit_assets::colour::{self, GREEN, Palette};
use torchlit_assets::roles::ViewPlace;
use torchlit_game::Game;

pub use self::needs::missing_art;
use self::painter::{Flicker, Painter};
pub use self::targets::{Ahead, Pile, Targets};
pub use self::walls::MIRROR;
use crate::art::Art;
use crate::frame::{Frame, Picture, VIEW_BOX};
use crate::scene::{Scene, Shape, Survey};

/// The last picture of the dungeon, and what can be clicked in it.
#[derive(Clone, Debug)]
pub struct View {
    survey: Survey,
    scene: Scene,
    /// The one before, whose lists are used again.
    earlier: Scene,
    /// Whether chance had no part in the picture, so that the same scene would give it again.
    is_steady: bool,
    /// Counts the pictures, so that one is told from the next.
    paintings: u64,
    tints: Tints,
    picture: Picture,
    scratch: Picture,
    flicker: Flicker,
    targets: Targets,
    /// The colours that the last picture calls for.
    lit: Palette,
    forgets_green: bool,
    /// The colours that the view box had when it was last on the screen.
    palette: Palette,
}

impl Default for View {
    fn default() -> Self {
        Self::new()
    }
}

impl View {
    pub fn new() -> Self {
        Self {
            survey: Survey::default(),
            scene: Scene::default(),
            earlier: Scene::default(),
            is_steady: false,
            paintings: 0,
            tints: Tints::default(),
            picture: Picture::filled(VIEW_BOX.width, VIEW_BOX.height, colour::BLACK),
            scratch: Picture::default(),
            flicker: Flicker::default(),
            targets: Targets::default(),
            lit: colour::INTERFACE,
            forgets_green: false,
            palette: Palette::default(),
        }
    }

    /// Paints what the party sees now, whatever it was painted with before.
    pub fn paint(&mut self, game: &Game, art: &Art) {
        self.is_steady = false;
        self.refresh(game, art);
    }

    /// The same from one tick to the next, when most often nothing has moved.
    pub fn refresh(&mut self, game: &Game, art: &Art) {
        std::mem::swap(&mut self.scene, &mut self.earlier);
        self.survey.update(game, &mut self.scene);
        self.tints = Tints::of(&self.scene.dwellers, art.catalogue());
        let (light, darkness) = (&art.catalogue().light, game.party().darkness);
        self.lit = light.palette(darkness, self.tints);
        self.forgets_green = light.forgets_green_at == Some(darkness);
        let targets = Targets::facing(game);
        if !self.is_steady || self.scene != self.earlier || targets.ahead != self.targets.ahead {
            let chance = self.flicker.0;
            self.targets = targets;
            self.paint_scene(art);
            self.is_steady = self.flicker.0 == chance;
            self.paintings += 1;
        }
    }

    /// Puts the last picture in the view box.
    pub fn show(&mut self, frame: &mut Frame) {
        self.show_over(None, frame);
    }

    /// The same, unless the box `holds` that picture already. Tells which it holds now.
    pub(crate) fn show_over(&mut self, holds: Option<u64>, frame: &mut Frame) -> u64 {
        let before = std::mem::replace(&mut self.palette, self.lit);
        // ORIGINAL BUG: one palette leaves green as it was, so green things can be too bright or dark.
        if self.forgets_green {
            self.palette[usize::from(GREEN)] = before[usize::from(GREEN)];
        }
        match holds == Some(self.paintings) {
            true => frame.set_second_palette(self.palette),
            false => frame.show_view(&self.picture, &self.palette),
        }
        self.paintings
    }

    /// Notes that something else fills the view box, in the interface's colours.
    pub fn cover(&mut self) {
        self.palette = colour::INTERFACE;
    }

    pub fn targets(&self) -> &Targets {
        &self.targets
    }

    /// The original's flicker comes from the generator of the rules. Given that generator's state,
    /// ours comes out the same.
    #[cfg(test)]
    pub fn seed(&mut self, state: u32) {
        self.flicker = Flicker(state);
    }

    /// The last picture as it would be after a change to its scene, with the same flicker each time.
    #[cfg(test)]
    pub fn painted_with(&self, art: &Art, change: impl FnOnce(&mut Scene)) -> Picture {
        let mut view = self.clone();
        change(&mut view.scene);
        view.paint_scene(art);
        view.picture
    }

    fn paint_scene(&mut self, art: &Art) {
        Painter {
            scene: &self.scene,
            tints: self.tints,
            art,
            perspective: art.catalogue().perspective,
            canvas: &mut self.picture,
            scratch: &mut self.scratch,
            flicker: &mut self.flicker,
            targets: &mut self.targets,
            hidden: Default::default(),
        }
        .paint();
    }
}

/// The corridor that is seen between the doors of the entrance.
pub fn first_corridor(art: &Art) -> Picture {
    let mut view = View::new();
    for (place, square) in ViewPlace::ALL.into_iter().zip(&mut view.scene.squares) {
        if place.is_central() || place == ViewPlace::new(2, 1) {
            square.shape = Shape::Corridor;
        }
    }
    view.paint_scene(art);
    view.picture
}
