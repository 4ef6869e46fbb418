//! Solid models: written as text, built from distance fields, lit and painted.
//!
//! One model gives all the views of a creature, an object or an ornament, so they always agree.

mod library;
mod light;
mod material;
mod shape;
mod solid;
pub mod studio;

pub use library::Library;
pub use solid::{Model, Ray};
