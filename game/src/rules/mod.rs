//! The rules, as functions on a game. They call each other in a ring, as the original's do.

pub(crate) mod actions;
pub(crate) mod bearing;
pub(crate) mod creatures;
pub(crate) mod dungeon;
pub(crate) mod ending;
pub(crate) mod events;
pub(crate) mod inventory;
pub(crate) mod magic;
pub(crate) mod movement;
pub(crate) mod party;
pub(crate) mod projectiles;
pub(crate) mod reach;
pub(crate) mod sensors;
pub(crate) mod sound;
