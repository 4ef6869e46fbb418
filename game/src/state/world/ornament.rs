//! The wall ornaments that are more than pictures.

/// A wall ornament, by its game-wide number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct WallOrnament(pub u8);

impl WallOrnament {
    /// Stands for writing.
    pub const INSCRIPTION: Self = Self(0);
    /// The altar of Vi, the alcove in which bones come back to life.
    pub const ALTAR: Self = Self(2);
    /// Gives water.
    pub const FOUNTAIN: Self = Self(35);

    /// Whether objects can be seen and put in it.
    pub fn is_alcove(self) -> bool {
        matches!(self.0, 1..=3)
    }
}
