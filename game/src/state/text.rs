//! The texts of a dungeon.

use crate::state::pool::Id;

/// Names one text of a dungeon.
pub type TextId = Id<Text>;

/// An inscription, a message, the words of a scroll or the description of a champion.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Text {
    pub(crate) visible: bool,
}
