//! What the maker of a dungeon may do, and a player may not.

/// All is false in real play. No save holds it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Licence {
    /// Walls and doors do not stop the party.
    pub walks_through_walls: bool,
    /// No blow, fall, poison or hunger does damage.
    pub is_unharmed: bool,
    /// Each sensor that fires gives an [`Effect::Fired`](crate::Effect::Fired).
    pub watches_sensors: bool,
}
