//! Everything that can be carried.

mod armour;
mod catalogue;
mod kind;
mod weapons;

use std::ops::{Index, IndexMut};

pub use self::catalogue::ObjectKind;
pub use self::kind::Category;
pub(crate) use self::kind::Fits;
pub(crate) use self::weapons::WeaponClass;
use crate::state::champion_index::ChampionIndex;
use crate::state::geometry::Direction;
use crate::state::pool::{Id, Pool};
use crate::state::text::TextId;

/// Names one object of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ObjectId {
    pub(crate) category: Category,
    pub(crate) record: Id<Object>,
}

/// One object. Each field matters only to the kinds that it names.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Object {
    /// What it is.
    pub kind: ObjectKind,
    /// The uses left in a weapon, torch or waterskin; 1 for an amulet that is being worn.
    pub charges: u8,
    /// A potion's strength. An empty flask keeps that of its last potion.
    pub power: u8,
    /// A cursed weapon or piece of armour brings bad luck.
    pub cursed: bool,
    /// A weapon's description says so; it has no other effect.
    pub poisoned: bool,
    /// The description of a weapon or piece of armour says so; it has no other effect.
    pub broken: bool,
    /// A torch is alight, or a scroll is unrolled.
    pub in_use: bool,
    /// What a scroll says.
    pub text: Option<TextId>,
    /// Whose bones these are.
    pub owner: Option<ChampionIndex>,
    /// What a chest holds.
    pub contents: Vec<ObjectId>,
    /// It is never destroyed to make room for a new object.
    pub(crate) precious: bool,
    /// Bits of its record that no rule reads.
    pub(crate) unused_bits: u16,
}

impl Object {
    pub(crate) fn new(kind: ObjectKind) -> Self {
        Self {
            kind,
            charges: 0,
            power: 0,
            cursed: false,
            poisoned: false,
            broken: false,
            in_use: false,
            text: None,
            owner: None,
            contents: Vec::new(),
            precious: false,
            unused_bits: 0,
        }
    }

    /// Its icon, which also selects its name. A compass needs the way that the party faces.
    pub fn icon(&self, facing: Direction) -> u8 {
        use ObjectKind::*;
        let variant = match self.kind {
            Compass => facing as u8,
            Torch if self.in_use => match self.charges {
                0 => 0,
                1..=3 => 1,
                4..=7 => 2,
                _ => 3,
            },
            Waterskin | JewelSymal | Illumulet | Flamitt | EyeOfTime | Stormring | StaffOfClaws
            | BoltBlade | Fury => u8::from(self.charges > 0),
            Scroll => u8::from(!self.in_use),
            _ => 0,
        };
        self.kind.icon() + variant
    }

    /// Kinds that have no charges count as never running out.
    pub(crate) fn has_charge(&self) -> bool {
        let counted = [Category::Weapon, Category::Armour, Category::Junk];
        self.charges > 0 || !counted.contains(&self.kind.category())
    }
}

/// Every object of a game, in one table for each category.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Objects([Pool<Object>; Category::ALL.len()]);

impl Objects {
    pub fn table(&self, category: Category) -> &Pool<Object> {
        &self.0[category as usize]
    }

    pub fn table_mut(&mut self, category: Category) -> &mut Pool<Object> {
        &mut self.0[category as usize]
    }

    pub fn holds(&self, id: ObjectId) -> bool {
        self.table(id.category).holds(id.record)
    }

    pub fn ids(&self) -> impl Iterator<Item = ObjectId> {
        let of = |category| {
            self.table(category)
                .ids()
                .map(move |record| ObjectId { category, record })
        };
        Category::ALL.into_iter().flat_map(of)
    }

    pub fn free(&mut self, id: ObjectId) {
        self.table_mut(id.category).free(id.record);
    }

    pub fn kind(&self, id: Option<ObjectId>) -> Option<ObjectKind> {
        id.map(|id| self[id].kind)
    }

    /// In tenths of a kilogram, with whatever is inside.
    pub fn weight(&self, id: ObjectId) -> i32 {
        let object = &self[id];
        let water = if object.kind == ObjectKind::Waterskin {
            2 * object.charges
        } else {
            0
        };
        let contents: i32 = object
            .contents
            .iter()
            .map(|&inside| self.weight(inside))
            .sum();
        object.kind.info().weight + i32::from(water) + contents
    }

    /// Whether the object is of this kind, or is a chest with one inside.
    pub fn is_or_holds(&self, id: ObjectId, kind: ObjectKind) -> bool {
        self[id].kind == kind
            || self[id]
                .contents
                .iter()
                .any(|&inside| self[inside].kind == kind)
    }
}

impl Index<ObjectId> for Objects {
    type Output = Object;
    fn index(&self, id: ObjectId) -> &Object {
        &self.table(id.category)[id.record]
    }
}

impl IndexMut<ObjectId> for Objects {
    fn index_mut(&mut self, id: ObjectId) -> &mut Object {
        &mut self.table_mut(id.category)[id.record]
    }
}
