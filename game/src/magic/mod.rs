//! Runes and spells.

pub(crate) mod casting;
mod charms;
pub(crate) mod light;
mod runes;
mod spellbook;

pub use self::charms::Charms;
pub(crate) use self::charms::{Lasting, Shield};
pub use self::runes::{Rune, Runes};
pub use self::spellbook::Spell;
