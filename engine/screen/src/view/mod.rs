//! The dungeon, as the party sees it.
//!
//! A [`Survey`] of the game makes a [`Scene`], and a [`Painter`] paints that from far to near.

mod creatures;
mod doors;
mod explosions;
mod light;
mod needs;
mod objects;
mod painter;
mod projectiles;
mod squares;
mod targets;
#[cfg(test)]
mod tests;
mod walls;
mod zones;

use torchlit_assets::colour;
use torchlit_assets::colour::Palette;
use torchlit_assets::roles::ViewPlace;
use torchlit_game::Game;

use self::light::Tints;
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
    tints: Tints,
    picture: Picture,
    scratch: Picture,
    flicker: Flicker,
    targets: Targets,
    darkness: u8,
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
            tints: Tints::default(),
            picture: Picture::filled(VIEW_BOX.width, VIEW_BOX.height, colour::BLACK),
            scratch: Picture::default(),
            flicker: Flicker::default(),
            targets: Targets::default(),
            darkness: 0,
            palette: Palette::default(),
        }
    }

    /// Paints what the party sees now. The original does so between the two halves of a tick.
    pub fn paint(&mut self, game: &Game, art: &Art) {
        self.survey.update(game, &mut self.scene);
        self.tints = Tints::default();
        for &species in &self.scene.dwellers {
            self.tints.claim(creatures::looks(species).tints);
        }
        self.darkness = game.party().darkness;
        self.targets = Targets::facing(game);
        self.paint_scene(art);
    }

    /// Puts the last picture in the view box.
    pub fn show(&mut self, frame: &mut Frame) {
        self.palette = light::palette(self.darkness, self.tints, &self.palette);
        frame.show_view(&self.picture, &self.palette);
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

    fn paint_scene(&mut self, art: &Art) {
        Painter {
            scene: &self.scene,
            tints: self.tints,
            art,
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
