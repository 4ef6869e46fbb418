//! The pictures of the dungeon view that are part of the dungeon itself.

pub mod doors;
pub mod fittings;
pub mod masonry;
mod perspective;
pub mod walls;
