//! What a surface is made of: a ramp of colours, and how it takes the light.

use crate::Result;
use crate::outline::Words;
use crate::vector::{Vector, vector};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Finish {
    #[default]
    Lit,
    /// Gives its own light: brightest where it faces the viewer.
    Glow,
    /// Laid in the same stones as the dungeon's walls and floor.
    Masonry,
    /// Stands in for the wall or floor that the engine has already drawn. Only shadows show on it.
    Unseen,
}

#[derive(Default)]
pub struct Material {
    pub ramp: Vec<u8>,
    pub finish: Finish,
    pub gloss: f64,
    pub dither: f64,
    /// Added to the light, as a share of the ramp.
    pub lift: f64,
    /// The strength of streaks or blotches, and their frequency along each axis.
    pub grain: (f64, Vector),
    /// The strength and frequency of dents.
    pub bump: (f64, f64),
    /// Has no outline.
    pub bare: bool,
}

impl Material {
    pub fn parse(mut words: Words) -> Result<Self> {
        let mut material = Self {
            ramp: words.numbers(),
            dither: 0.25,
            ..Self::default()
        };
        if material.ramp.is_empty() {
            return Err(words.mistake("a material needs a ramp of colours"));
        }
        while let Some(word) = words.next() {
            match word {
                "glow" => material.finish = Finish::Glow,
                "masonry" => material.finish = Finish::Masonry,
                "unseen" => material.finish = Finish::Unseen,
                "gloss" => material.gloss = words.number()?,
                "dither" => material.dither = words.number()?,
                "lift" => material.lift = words.number()?,
                "grain" => {
                    material.grain = (
                        words.number()?,
                        vector(words.number()?, words.number()?, words.number()?),
                    )
                }
                "bump" => material.bump = (words.number()?, words.number()?),
                "bare" => material.bare = true,
                _ => return Err(words.mistake(format!("'{word}' says nothing about a material"))),
            }
        }
        Ok(material)
    }
}
