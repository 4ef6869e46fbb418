//! Missiles fly and hit; explosions burst and linger.

pub(crate) mod collisions;
pub(crate) mod explosions;
pub(crate) mod flight;
mod impact;
mod power;
