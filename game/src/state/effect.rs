//! What the game tells whoever shows it.

use crate::state::champion_index::ChampionIndex;
use crate::state::geometry::Place;
use crate::state::magic::{Rune, Spell};
use crate::state::skills::Class;
use crate::state::sound::Heard;
use crate::state::text::TextId;

/// Something to show or play that the state of the game does not record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effect {
    /// Start this sound, cutting off the one that is playing.
    Sound(Heard),
    /// Print a line in the message area.
    Message(Message),
    /// A champion lost health. Show the figure until [`Effect::DamageHidden`].
    Damaged {
        /// Who.
        champion: ChampionIndex,
        /// How much.
        amount: i32,
    },
    /// A champion's damage figure goes.
    DamageHidden(ChampionIndex),
    /// A champion died.
    Died(ChampionIndex),
    /// Food was eaten, which the inventory shows by chewing.
    Chewed,
    /// A spell worked.
    SpellCast {
        /// Its first rune.
        power: Rune,
        /// The spell.
        spell: Spell,
    },
    /// A sensor on this square fired. Only for a [`Licence`](crate::Licence) that watches them.
    Fired(Place),
    /// Commands that are still waiting their turn are void.
    InputDiscarded,
}

/// A line for the message area.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    /// A champion joined as they were.
    Resurrected(ChampionIndex),
    /// A champion joined under a new name.
    Reincarnated(ChampionIndex),
    /// A champion gained a level.
    GainedLevel(ChampionIndex, Class),
    /// A spell was too hard.
    NeedsPractice(ChampionIndex, Class),
    /// The runes made no spell.
    MeaninglessSpell(ChampionIndex),
    /// A potion had no flask to go in.
    NeedsFlask(ChampionIndex),
    /// A coin was flipped.
    Coin {
        /// Otherwise tails.
        heads: bool,
    },
    /// A text of the dungeon.
    Text(TextId),
    /// Part of the closing speech. Its first letter gives its place and is not shown.
    Speech(TextId),
}
