//! The places within the party's reach, and what lies on top in each.

use crate::state::objects::ObjectId;

/// A place within the party's reach where objects lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Spot {
    /// On the party's own square.
    NearLeft,
    /// On the party's own square.
    NearRight,
    /// On the square ahead.
    FarRight,
    /// On the square ahead.
    FarLeft,
    /// In the wall ahead.
    Alcove,
}

impl Spot {
    /// All five, in the order of their numbers in a recording.
    pub const ALL: [Self; 5] = [
        Self::NearLeft,
        Self::NearRight,
        Self::FarRight,
        Self::FarLeft,
        Self::Alcove,
    ];
}

/// The top object of each pile as it was last seen. A click is for that one, even if a dying
/// champion has dropped more on it since.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Piles(pub [Option<ObjectId>; Spot::ALL.len()]);

impl Piles {
    pub fn top(&self, spot: Spot) -> Option<ObjectId> {
        self.0[spot as usize]
    }
}
