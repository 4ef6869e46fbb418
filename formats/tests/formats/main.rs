//! Tests of the public interface, one module for each format.

mod codecs;
mod damage;
mod disk;
mod dungeon;
mod expected;
mod films;
mod ftl;
mod fuzz;
mod graphics;
mod hints;
mod identify;
mod reference;
mod samples;
mod save;
mod tng;
