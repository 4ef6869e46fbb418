//! The places in the party.

pub(crate) const PARTY_SIZE: usize = 4;

/// A place in the party, in order of recruitment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ChampionIndex(u8);

impl ChampionIndex {
    /// All four places.
    pub const ALL: [Self; PARTY_SIZE] = [Self(0), Self(1), Self(2), Self(3)];

    /// The place with this number, from 0 to 3.
    pub fn new(index: usize) -> Option<Self> {
        Self::ALL.get(index).copied()
    }

    /// Its number, from 0 to 3.
    pub fn index(self) -> usize {
        self.0.into()
    }
}
