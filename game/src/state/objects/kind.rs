//! What is true of every object of one kind.

use super::armour::{self, ArmourInfo};
use super::catalogue::ObjectKind;
use super::weapons::{self, WeaponInfo};

/// The tables into which the original sorts objects.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Category {
    /// Scrolls.
    Scroll,
    /// Chests.
    Container,
    /// Potions, bombs and flasks.
    Potion,
    /// Weapons, ammunition, wands and torches.
    Weapon,
    /// Clothes and shields.
    Armour,
    /// Keys, food, jewellery and all the rest.
    Junk,
}

impl Category {
    pub(crate) const ALL: [Self; 6] = [
        Self::Scroll,
        Self::Container,
        Self::Potion,
        Self::Weapon,
        Self::Armour,
        Self::Junk,
    ];

    pub(crate) fn first(self) -> ObjectKind {
        match self {
            Self::Scroll => ObjectKind::Scroll,
            Self::Container => ObjectKind::Chest,
            Self::Potion => ObjectKind::MonPotion,
            Self::Weapon => ObjectKind::EyeOfTime,
            Self::Armour => ObjectKind::Cape,
            Self::Junk => ObjectKind::Compass,
        }
    }

    /// The kind that has this number within the category.
    pub fn kind(self, number: u8) -> Option<ObjectKind> {
        let kind = ObjectKind::ALL.get(self.first() as usize + usize::from(number))?;
        (kind.category() == self).then_some(*kind)
    }
}

bitflags::bitflags! {
    /// Where an object may be put. Hands and the backpack take anything that fits anywhere.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) struct Fits: u16 {
        const MOUTH = 1;
        const HEAD = 1 << 1;
        const NECK = 1 << 2;
        const TORSO = 1 << 3;
        const LEGS = 1 << 4;
        const FEET = 1 << 5;
        const SHEATH = 1 << 6;
        const QUIVER = 1 << 7;
        const POUCH = 1 << 8;
        const HANDS = 1 << 9;
        const CHEST = 1 << 10;
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct ObjectInfo {
    pub icon: u8,
    pub floor_look: u8,
    /// In tenths of a kilogram.
    pub weight: i32,
    pub action_set: usize,
    pub fits: Fits,
}

impl ObjectKind {
    /// The table that holds objects of this kind.
    pub fn category(self) -> Category {
        let mut categories = Category::ALL.into_iter();
        categories
            .rfind(|category| category.first() <= self)
            .unwrap_or(Category::Scroll)
    }

    /// Its number within its category.
    pub fn number(self) -> u8 {
        self.number_in(self.category())
    }

    pub(crate) fn number_in(self, category: Category) -> u8 {
        self as u8 - category.first() as u8
    }

    /// Its plainest icon. Sensors name a kind by this number.
    pub fn icon(self) -> u8 {
        self.info().icon
    }

    /// The kind that a sensor means by this number.
    pub fn from_icon(icon: u16) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|kind| u16::from(kind.icon()) == icon)
    }

    /// The number of its picture on the floor.
    pub fn floor_look(self) -> u8 {
        self.info().floor_look
    }

    /// The number of its picture in flight, unless it flies as it lies on the floor.
    pub fn flying_look(self) -> Option<u8> {
        self.weapon()?.flying_look
    }

    /// Whether holding it in the action hand offers any action.
    pub fn has_actions(self) -> bool {
        self.info().action_set != 0
    }

    /// Whether it can be eaten or drunk.
    pub fn is_consumable(self) -> bool {
        self.fits(Fits::MOUTH)
    }

    /// Whether it can be put in a chest.
    pub fn fits_in_chest(self) -> bool {
        self.fits(Fits::CHEST)
    }

    pub(crate) fn fits(self, place: Fits) -> bool {
        self.info().fits.intersects(place)
    }

    pub(crate) fn is_key(self) -> bool {
        (Self::IronKey..=Self::MasterKey).contains(&self)
    }

    pub(crate) fn weapon(self) -> Option<WeaponInfo> {
        weapons::weapon(self)
    }

    pub(crate) fn armour(self) -> Option<ArmourInfo> {
        armour::armour(self)
    }
}
