//! One to four creatures of a kind, and where each stands.

use super::active::Pose;
use super::bestiary::Species;
use super::species::Size;
use crate::state::geometry::{Cell, Direction};
use crate::state::objects::ObjectId;
use crate::state::pool::Id;

pub(crate) type GroupId = Id<Group>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Group {
    pub species: Species,
    pub count: usize,
    /// Entries past `count` are leftovers.
    pub health: [u16; 4],
    pub cells: Cells,
    /// While it is active, each creature has a facing of its own instead.
    pub facing: Direction,
    pub mode: Mode,
    pub carried: Vec<ObjectId>,
    /// It is never destroyed to make room for a new group.
    pub precious: bool,
    /// Its place among the active groups, while it is on the party's map.
    pub slot: Option<usize>,
    /// Bits of its record that no rule reads.
    pub unused_bits: u16,
}

impl Group {
    pub fn new(species: Species, count: usize, facing: Direction) -> Self {
        Self {
            species,
            count,
            health: [0; 4],
            cells: Cells::CENTRED,
            facing,
            mode: Mode::Wander,
            carried: Vec::new(),
            precious: false,
            slot: None,
            unused_bits: 0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    Wander,
    Flee,
    /// Each creature decides for itself. In the other modes the group does.
    Attack,
    Approach,
}

/// Whom an event or a change of pose is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Who {
    All,
    One(u8),
}

impl Who {
    pub fn one(creature: usize) -> Self {
        Self::One(creature as u8)
    }

    /// 0 for the group, then 1 to 4.
    pub fn ordinal(self) -> u8 {
        match self {
            Self::All => 0,
            Self::One(creature) => creature + 1,
        }
    }
}

/// The cells of a group's creatures, two bits each. It stays a byte because the original leaves
/// the bits of the dead in it, and some rules then look at the whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cells(pub u8);

impl Cells {
    /// One creature in the middle of the square.
    pub const CENTRED: Self = Self(0xFF);

    pub fn alone_in(cell: Cell) -> Self {
        Self(cell as u8)
    }

    /// `None` if it is centred.
    pub fn of(self, creature: usize) -> Option<Cell> {
        (self != Self::CENTRED).then(|| self.stored(creature))
    }

    fn stored(self, creature: usize) -> Cell {
        Cell::from_number((self.0 >> (2 * creature)).into())
    }

    pub fn set(&mut self, creature: usize, cell: Cell) {
        self.0 = self.0 & !(3 << (2 * creature)) | (cell as u8) << (2 * creature);
    }

    /// The whole byte read as one cell, which it is only for a creature that stands alone.
    pub fn as_single_cell(self) -> Option<Cell> {
        Cell::ALL.get(usize::from(self.0)).copied()
    }

    /// Closes the gap that one of `count` creatures leaves.
    pub fn remove(&mut self, dead: usize, count: usize) {
        for creature in dead + 1..count {
            self.set(creature - 1, self.stored(creature));
        }
        self.set(3, Cell::NorthWest);
    }
}

/// A group as it is seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GroupView {
    /// What they are.
    pub species: Species,
    /// From 1 to 4. Entries past this in the arrays mean nothing.
    pub count: usize,
    /// Where each stands, unless one stands in the middle.
    pub cells: Option<[Cell; 4]>,
    /// The way that each looks.
    pub facings: [Direction; 4],
    /// How each is drawn.
    pub poses: [Pose; 4],
}

impl GroupView {
    pub(crate) fn new(group: &Group, facings: [Direction; 4], poses: [Pose; 4]) -> Self {
        let cells = group
            .cells
            .of(0)
            .map(|_| std::array::from_fn(|creature| group.cells.stored(creature)));
        Self {
            species: group.species,
            count: group.count,
            cells,
            facings,
            poses,
        }
    }

    /// Which creature covers a cell. A centred one covers all four, and a half-size one its lane.
    pub fn creature_in(&self, cell: Cell) -> Option<usize> {
        let Some(cells) = self.cells else {
            return Some(0);
        };
        let covers = |own: Cell| {
            own == cell
                || (self.species.size() == Size::Half && own == cell.next_in_lane(self.facings[0]))
        };
        cells[..self.count].iter().rposition(|&own| covers(own))
    }
}
