//! The things that move: objects, creatures, projectiles and explosions.

use super::Link;
use crate::bytes::stored;
use crate::packed::{Fits, first_word, packed};

packed! {
    /// A weapon, torch or staff.
    pub struct Weapon[1] {
        /// Which weapon it is.
        kind: u8 = 0[0..=6],
        /// It is not recycled when its table is full.
        never_discard: bool = 0[7..=7],
        /// It lowers its bearer's luck.
        cursed: bool = 0[8..=8],
        /// It is described as poisoned.
        poisoned: bool = 0[9..=9],
        /// Uses or light left.
        charges: u8 = 0[10..=13],
        /// It is described as broken.
        broken: bool = 0[14..=14],
        /// A torch that is burning.
        lit: bool = 0[15..=15],
    }
}

packed! {
    /// Clothing, armour or a shield.
    pub struct Armour[1] {
        /// Which piece it is.
        kind: u8 = 0[0..=6],
        /// It is not recycled when its table is full.
        never_discard: bool = 0[7..=7],
        /// It lowers its bearer's luck.
        cursed: bool = 0[8..=8],
        /// Uses left.
        charges: u8 = 0[9..=12],
        /// It is described as broken.
        broken: bool = 0[13..=13],
    }
}

packed! {
    /// A scroll.
    pub struct Scroll[1] {
        /// The index of its [`TextRecord`](super::TextRecord).
        text: u16 = 0[0..=9],
        /// Not 0 while it is rolled up.
        closed: u8 = 0[10..=15],
    }
}

packed! {
    /// A potion, bomb or flask.
    pub struct Potion[1] {
        /// Its strength.
        power: u8 = 0[0..=7],
        /// Which potion it is.
        kind: u8 = 0[8..=14],
        /// It is not recycled when its table is full.
        never_discard: bool = 0[15..=15],
    }
}

packed! {
    /// Any other object: food, keys, coins, amulets, bones.
    pub struct Junk[1] {
        /// Which object it is.
        kind: u8 = 0[0..=6],
        /// It is not recycled when its table is full.
        never_discard: bool = 0[7..=7],
        /// It lowers its bearer's luck.
        cursed: bool = 0[8..=8],
        /// Water left, whether an amulet is worn, or whose bones these are.
        charges: u8 = 0[14..=15],
    }
}

packed! {
    /// An explosion, a cloud or a fluxcage.
    pub struct Explosion[1] {
        /// The explosion type.
        kind: u8 = 0[0..=6],
        /// It fills the square rather than one cell.
        centred: bool = 0[7..=7],
        /// Its strength.
        attack: u8 = 0[8..=15],
    }
}

first_word!(Weapon, Armour, Scroll, Potion, Junk, Explosion);

stored! {
    /// A chest.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Container {
        /// The first thing inside.
        contents: Link,
        /// Two words, of which only [`Container::kind`] means anything.
        unused: [u16; 2],
    }
}

impl Container {
    /// Which container it is. Dungeon Master has only 0, the chest.
    pub fn kind(&self) -> u8 {
        (self.unused[0] >> 1 & 3) as u8
    }
}

packed! {
    /// What a [`Group`] is doing, and how many it has.
    pub struct GroupState[1] {
        /// 0 wanders, 5 flees, 6 attacks, 7 approaches.
        behaviour: u8 = 0[0..=3],
        /// The number of creatures, less one.
        last_creature: u8 = 0[5..=6],
        /// The way it faces.
        direction: u8 = 0[8..=9],
        /// It is not recycled when its table is full.
        never_discard: bool = 0[10..=10],
    }
}

stored! {
    /// One to four creatures of one type.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Group {
        /// The first thing that it carries.
        possessions: Link,
        /// The creature type.
        kind: u8,
        /// Where the creatures stand: see [`Group::creature_cells`]. In a saved game, a group on the
        /// party's map holds its slot among the active groups here instead.
        cells: u8,
        /// The health of each creature. Entries past the count are leftovers.
        health: [u16; 4],
        /// Its behaviour, count and direction.
        state: GroupState,
    }
}

impl Group {
    /// The value of `cells` for one creature in the middle of the square.
    pub const CENTRED: u8 = 0xFF;

    /// The number of creatures, 1 to 4.
    pub fn count(&self) -> usize {
        usize::from(self.state.last_creature & 3) + 1
    }

    /// The cell of each creature, or `None` for one that stands in the middle.
    pub fn creature_cells(&self) -> Option<[u8; 4]> {
        (self.cells != Self::CENTRED).then(|| Self::split(self.cells))
    }

    /// Splits a byte that holds a cell or a direction for each creature.
    pub fn split(byte: u8) -> [u8; 4] {
        [0, 2, 4, 6].map(|shift| byte >> shift & 3)
    }

    /// Joins a cell or a direction for each creature into one byte.
    pub fn join(values: [u8; 4]) -> u8 {
        (values.iter().rev()).fold(0, |byte, value| byte << 2 | value & 3)
    }
}

stored! {
    /// An object or a spell in flight.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Projectile {
        /// The object or the spell.
        carried: Link,
        /// Its kinetic energy.
        energy: u8,
        /// Its attack.
        attack: u8,
        /// The slot of the event that moves it.
        event: u16,
    }
}

impl Fits for Group {
    fn overflow(&self) -> Option<String> {
        self.state.overflow()
    }
}

impl Fits for Container {
    fn overflow(&self) -> Option<String> {
        None
    }
}

impl Fits for Projectile {
    fn overflow(&self) -> Option<String> {
        None
    }
}
