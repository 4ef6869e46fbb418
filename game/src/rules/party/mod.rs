//! What befalls champions: recruitment, harm, hunger, learning, death and rebirth.

pub(crate) mod death;
pub(crate) mod experience;
pub(crate) mod formation;
pub(crate) mod harm;
pub(crate) mod mirror;
pub(crate) mod poison;
pub(crate) mod rebirth;
pub(crate) mod rolls;
pub(crate) mod upkeep;
