//! The textures of a level. Each is made from the game's own pictures when it is first seen.

mod bitmap;
mod paving;
mod recipes;
mod texture;

use std::ops::Index;

use torchlit_assets::catalogue::light::Tints;
use torchlit_assets::colour::Palette;
use torchlit_assets::roles::Role;
use torchlit_game::{Game, TextId};

pub use self::paving::flat_width;
use self::recipes::Workshop;
pub use self::recipes::{ALCOVE_RIM, FLOOR_ROW, SPARKLE_ROWS};
pub use self::texture::Texture;
use crate::art::Art;
use crate::scene::{Structure, Surroundings};

/// What a texture shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Material {
    Wall,
    Floor,
    Ceiling,
    /// The wall's stone, smoothed, with a worn edge at the top and a shadow at the foot.
    Step,
    /// One of the game's pictures, without its key colour.
    Picture(Role),
    /// One that shows something on the floor ahead, as if from above.
    Flat(Role),
    /// The wall with the hole that magic makes in it.
    HoledWall,
    /// Of an alcove, what is flush with the wall.
    AlcoveRim(u8),
    /// The alcove's picture, with stone where it has none.
    AlcoveBack(u8),
    /// The wall's face with a text cut into it, and clear elsewhere.
    Inscription(TextId),
    Portrait(u8),
    Door {
        style: u8,
        ornament: Option<u8>,
        broken: bool,
        holed: bool,
    },
    /// The pattern of a field or an explosion, repeated to fill a wall and a little more.
    Sparkle(Role),
    /// One of the pictures of poison, in grey.
    Smoke(Role),
    /// A white spot that fades to its edge.
    Halo,
    Flame,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TextureId(usize);

#[derive(Debug, Default)]
pub struct Textures {
    level: Level,
    made: Vec<(Material, Texture)>,
    /// The letters of each inscription that has been near, line by line.
    inscriptions: Vec<(TextId, Vec<Vec<u8>>)>,
}

/// All that decides how a material looks.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Level {
    map: u8,
    wall_set: u8,
    floor_set: u8,
    palette: Palette,
}

impl Textures {
    /// Makes ready for these surroundings. Tells whether they are on another level, for which it
    /// starts afresh: that bounds its memory.
    pub fn prepare(&mut self, around: &Surroundings, game: &Game, art: &Art) -> bool {
        let level = Level {
            map: around.place.map,
            wall_set: around.wall_set,
            floor_set: around.floor_set,
            palette: (art.catalogue().light)
                .palette(0, Tints::of(&around.dwellers, art.catalogue())),
        };
        let is_new = level != self.level;
        if is_new {
            *self = Self {
                level,
                ..Self::default()
            };
        }
        let faces = around.plots.iter().flat_map(|plot| match &plot.structure {
            Structure::Wall(faces) => &faces[..],
            _ => &[],
        });
        for id in faces.filter_map(|face| face.text) {
            if !self.inscriptions.iter().any(|(known, _)| *known == id) {
                let lines = game
                    .text(id)
                    .map(|text| text.inscription())
                    .unwrap_or_default();
                self.inscriptions.push((id, lines));
            }
        }
        is_new
    }

    pub fn get(&mut self, material: Material, art: &Art) -> TextureId {
        let known = self.made.iter().position(|(made, _)| *made == material);
        TextureId(known.unwrap_or_else(|| {
            let workshop = Workshop {
                art,
                level: &self.level,
                inscriptions: &self.inscriptions,
            };
            let texture = Texture::new(&workshop.make(material));
            self.made.push((material, texture));
            self.made.len() - 1
        }))
    }
}

impl Index<TextureId> for Textures {
    type Output = Texture;

    fn index(&self, id: TextureId) -> &Texture {
        &self.made[id.0].1
    }
}
