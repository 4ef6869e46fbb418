//! The thirty places in which a champion carries things.

use crate::state::objects::{Fits, ObjectKind};

/// A place on a champion's body or in their bags.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Slot(u8);

impl Slot {
    /// How many there are.
    pub const COUNT: usize = 30;
    /// The left hand, for a shield or ammunition.
    pub const READY_HAND: Self = Self(0);
    /// The right hand, which acts.
    pub const ACTION_HAND: Self = Self(1);
    /// The head.
    pub const HEAD: Self = Self(2);
    /// The torso.
    pub const TORSO: Self = Self(3);
    /// The legs.
    pub const LEGS: Self = Self(4);
    /// The feet.
    pub const FEET: Self = Self(5);
    /// The neck.
    pub const NECK: Self = Self(10);
    /// The ready hand and the action hand.
    pub const HANDS: [Self; 2] = [Self::READY_HAND, Self::ACTION_HAND];
    /// The parts that can be wounded.
    pub const BODY: [Self; 6] = [
        Self::READY_HAND,
        Self::ACTION_HAND,
        Self::HEAD,
        Self::TORSO,
        Self::LEGS,
        Self::FEET,
    ];
    /// The first pouch and the second.
    pub const POUCHES: [Self; 2] = [Self(11), Self(6)];
    /// The quiver, in the order in which it refills a hand. Only the first takes long weapons.
    pub const QUIVER: [Self; 4] = [Self(12), Self(7), Self(8), Self(9)];
    const FIRST_OF_BACKPACK: Self = Self(13);

    /// The slot with this number in a saved game or a recording.
    pub fn new(index: usize) -> Option<Self> {
        (index < Self::COUNT).then_some(Self(index as u8))
    }

    /// Its number in a saved game or a recording.
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// Every slot, by number.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    /// The seventeen slots of the backpack.
    pub fn backpack() -> impl Iterator<Item = Self> {
        Self::all().filter(|slot| slot.is_in_backpack())
    }

    /// Whether it is one of the two hands.
    pub fn is_hand(self) -> bool {
        Self::HANDS.contains(&self)
    }

    /// Whether it is in the backpack.
    pub fn is_in_backpack(self) -> bool {
        self >= Self::FIRST_OF_BACKPACK
    }

    /// Whether the player can put an object of this kind here.
    pub fn accepts(self, kind: ObjectKind) -> bool {
        kind.fits(match self {
            Self::HEAD => Fits::HEAD,
            Self::TORSO => Fits::TORSO,
            Self::LEGS => Fits::LEGS,
            Self::FEET => Fits::FEET,
            Self::NECK => Fits::NECK,
            _ if Self::POUCHES.contains(&self) => Fits::POUCH,
            _ if self == Self::QUIVER[0] => Fits::SHEATH,
            _ if Self::QUIVER.contains(&self) => Fits::QUIVER,
            _ => Fits::all(),
        })
    }
}
