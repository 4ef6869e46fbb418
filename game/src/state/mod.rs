//! What a game consists of, with the methods that keep each part sound. Nothing here names a rule.

pub(crate) mod actions;
pub(crate) mod campaign;
pub(crate) mod catalogue;
pub(crate) mod champion_index;
pub(crate) mod creatures;
pub(crate) mod damage;
pub(crate) mod effect;
pub(crate) mod fate;
pub(crate) mod game;
pub(crate) mod geometry;
pub(crate) mod licence;
pub(crate) mod magic;
pub(crate) mod objects;
pub(crate) mod party;
pub(crate) mod piles;
pub(crate) mod pool;
mod presets;
pub(crate) mod projectiles;
pub(crate) mod random;
pub(crate) mod sensor;
pub(crate) mod skills;
pub(crate) mod sound;
pub(crate) mod switches;
pub(crate) mod text;
pub(crate) mod timeline;
pub(crate) mod world;
