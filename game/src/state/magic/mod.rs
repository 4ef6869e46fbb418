//! Runes and spells.

mod charms;
mod runes;
mod spellbook;

pub use self::charms::Charms;
pub(crate) use self::charms::{Charm, Lasting, Shield};
pub use self::runes::{Rune, Runes};
pub(crate) use self::spellbook::Makes;
pub use self::spellbook::Spell;
