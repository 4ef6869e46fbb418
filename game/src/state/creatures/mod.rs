//! Creatures: their kinds, their groups, and what those near the party remember.

mod active;
mod bestiary;
mod group;
mod species;

pub use self::active::Pose;
pub(crate) use self::active::{ActiveGroup, Creatures, MOST_ACTIVE};
pub use self::bestiary::Species;
pub(crate) use self::bestiary::{ATARI, CHAOS_STRIKES_BACK, DOS};
pub use self::group::GroupView;
pub(crate) use self::group::{Cells, Group, GroupId, Mode, Who};
pub use self::species::Size;
pub(crate) use self::species::{IMMUNE, SpeciesInfo, Traits};

/// What can startle a group between two of its own decisions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reaction {
    /// A poison cloud, a closing door or a third fluxcage.
    Danger,
    Missile,
    /// The party walked into it or struck it.
    Contact,
}
