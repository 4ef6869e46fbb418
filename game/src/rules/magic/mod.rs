//! Casting spells, and what lasts of them.

pub(crate) mod casting;
mod charms;
pub(crate) mod light;
