//! Tests of the public interface, one module for each format.

mod dungeon;
mod reference;
mod save;
