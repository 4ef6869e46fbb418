//! Doors, pits and false walls at work, and where new things come from.

pub(crate) mod doors;
pub(crate) mod openings;
pub(crate) mod supply;
