//! A whole window of play: the smooth view, and over it the interface in the game's own pixels.

mod layout;
mod overlay;

use std::time::Duration;

use torchlit_assets::colour::INTERFACE;
use torchlit_game::Game;

use self::layout::Part;
pub use self::layout::{Front, Layout};
pub use super::raster::WIDEST;
use super::{Crew, SmoothView, Stamp};
use crate::art::Art;
use crate::frame::{Frame, Image, Picture, Point, SCREEN};

/// How many 256ths of their light things keep behind an inventory, and behind a menu.
const BEHIND_INVENTORY: u8 = 90;
const BEHIND_MENU: u8 = 110;

/// What goes over the dungeon, each drawn as for the classic screen.
#[derive(Clone, Copy)]
pub struct Layers<'a> {
    pub play: &'a Frame,
    /// What fills the view box of `play`.
    pub front: Front,
    /// Of the size of [`Layout::aside`] in the interface's pixels, and in its colours.
    pub aside: Option<&'a Picture>,
    /// Drawn on a [clear](Frame::clear_over) frame.
    pub menu: Option<&'a Frame>,
    /// The same, with where the pointer is in that frame and where it is in the picture.
    pub pointer: Option<(&'a Frame, Point, Point)>,
}

impl<'a> Layers<'a> {
    pub fn of(game: &Game, play: &'a Frame) -> Self {
        Self {
            play,
            front: Front::of(game),
            aside: None,
            menu: None,
            pointer: None,
        }
    }
}

impl Front {
    pub fn of(game: &Game) -> Self {
        match game.view_is_visible() {
            true => Self::Dungeon,
            false if game.party().asleep || game.panels().frozen => Self::Notice,
            false => Self::Inventory,
        }
    }
}

#[derive(Debug, Default)]
pub struct Window {
    image: Image,
    /// What the dungeon was last drawn from.
    drawn: Option<(Stamp, Layout)>,
    /// The dungeon alone. It is kept only once it has been asked for twice, as when the pointer
    /// moves over it, so that a moving picture is never copied.
    kept: Image,
    is_kept: bool,
}

impl Window {
    /// The picture at time `now`, which may be [`AT_REST`](super::AT_REST).
    pub fn compose(
        &mut self,
        (view, art, now): (&mut SmoothView, &Art, Duration),
        layout: &Layout,
        layers: Layers,
        crew: &dyn Crew,
    ) -> &Image {
        self.draw_dungeon((view, art, now), layout, crew);
        let (image, play) = (&mut self.image, layers.play);
        match layers.front {
            Front::Inventory => overlay::darken(image, layout.bounds, BEHIND_INVENTORY),
            Front::Notice => overlay::darken(image, layout.bounds, 0),
            Front::Dungeon | Front::Menu => {}
        }
        overlay::solid(
            image,
            play,
            layout.view_box(layers.front == Front::Dungeon),
            Frame::is_dungeon,
        );
        for &part in layout.controls.iter().chain([&layout.messages]) {
            overlay::on_glass(image, &play.canvas, |index| play.colour(index), part);
        }
        if let Some((aside, room)) = layers.aside.zip(layout.aside) {
            let part = Part::enlarged(aside.bounds(), room.corner(), layout.scale);
            overlay::on_glass(
                image,
                aside,
                |index| INTERFACE[usize::from(index % 16)],
                part,
            );
        }
        let mut scale = layout.scale;
        if let Some(menu) = layers.menu {
            overlay::darken(image, layout.bounds, BEHIND_MENU);
            overlay::solid(image, menu, layout.menu(), Frame::is_clear);
            scale = layout.menu().target.width / SCREEN.width;
        }
        if let Some((pointer, on_screen, in_picture)) = layers.pointer {
            let corner = in_picture.moved(-on_screen.x * scale, -on_screen.y * scale);
            overlay::solid(
                image,
                pointer,
                Part::enlarged(SCREEN, corner, scale),
                Frame::is_clear,
            );
        }
        image
    }

    /// Whether the dungeon in the last picture was new, and no copy.
    pub fn was_dungeon_drawn(&self) -> bool {
        !self.is_kept
    }

    /// The next picture will be of another view than the last.
    pub fn forget(&mut self) {
        self.drawn = None;
    }

    fn draw_dungeon(
        &mut self,
        (view, art, now): (&mut SmoothView, &Art, Duration),
        layout: &Layout,
        crew: &dyn Crew,
    ) {
        let (width, height) = (layout.bounds.width as usize, layout.bounds.height as usize);
        self.image.resize(width, height);
        let wanted = Some((view.stamp(now), layout.clone()));
        if self.drawn != wanted {
            (self.drawn, self.is_kept) = (wanted, false);
            return view.draw(art, now, layout, &mut self.image, crew);
        }
        if !std::mem::replace(&mut self.is_kept, true) {
            self.kept.resize(width, height);
            view.draw(art, now, layout, &mut self.kept, crew);
        }
        self.image.pixels_mut().copy_from_slice(self.kept.pixels());
    }
}
