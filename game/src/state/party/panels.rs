//! What the player has open.

use super::renaming::Renaming;
use crate::state::champion_index::ChampionIndex;
use crate::state::objects::ObjectId;

/// What the player has open. The rules depend on it, though a saved game does not keep it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Panels {
    /// Whose inventory covers the dungeon view.
    pub inventory: Option<ChampionIndex>,
    /// The chest in that champion's action hand.
    pub chest: Option<OpenChest>,
    /// What is being held down in the inventory.
    pub pressed: Option<Pressed>,
    /// The candidate's new name. The clock stands while it is typed.
    pub renaming: Option<Renaming>,
    /// The champion whose position icon is on the pointer.
    pub lifted: Option<ChampionIndex>,
    /// The game is paused.
    pub frozen: bool,
}

/// The two parts of the inventory that work while they are held down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pressed {
    /// Shows the held object, or the champion's ranks and statistics.
    Eye,
    /// Shows food and water.
    Mouth,
}

/// A chest's contents as they are laid out. Gaps close up whenever it is shut.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OpenChest {
    /// Its eight places.
    pub slots: [Option<ObjectId>; 8],
    pub(crate) chest: ObjectId,
}
