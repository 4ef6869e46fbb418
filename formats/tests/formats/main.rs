//! Tests of the public interface, one module for each format.

mod dungeon;
mod films;
mod graphics;
mod identify;
mod reference;
mod save;
