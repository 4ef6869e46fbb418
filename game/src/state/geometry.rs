//! Directions, cells and places.

use std::ops::{Add, Sub};

/// Adding a number turns these clockwise by that many quarters.
macro_rules! quarters {
    ($name:ident: $($variant:ident),*) => {
        impl $name {
            /// All four, clockwise.
            pub const ALL: [Self; 4] = [$(Self::$variant),*];

            /// The one with this number, modulo 4.
            pub fn from_number(number: i32) -> Self {
                Self::ALL[(number & 3) as usize]
            }

            /// The one across from this.
            pub fn opposite(self) -> Self {
                self + 2
            }
        }

        impl Add<i32> for $name {
            type Output = Self;
            fn add(self, quarters: i32) -> Self {
                Self::from_number(self as i32 + quarters)
            }
        }

        impl Sub<i32> for $name {
            type Output = Self;
            fn sub(self, quarters: i32) -> Self {
                Self::from_number(self as i32 - quarters)
            }
        }
    };
}

/// A point of the compass. Adding a number turns it clockwise by that many quarters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Toward smaller y.
    #[default]
    North,
    /// Toward larger x.
    East,
    /// Toward larger y.
    South,
    /// Toward smaller x.
    West,
}

quarters!(Direction: North, East, South, West);

impl Direction {
    /// One step, east and south.
    fn unit(self) -> (i16, i16) {
        [(0, -1), (1, 0), (0, 1), (-1, 0)][self as usize]
    }

    /// The clockwise quarter turns, 0 to 3, that lead from `other` to this.
    pub fn turns_from(self, other: Self) -> i32 {
        (self as i32 - other as i32) & 3
    }

    /// Whether this is north or south.
    pub fn is_north_south(self) -> bool {
        matches!(self, Self::North | Self::South)
    }

    /// The cell on the front left when looking this way. The others follow clockwise.
    pub fn front_left(self) -> Cell {
        Cell::from_number(self as i32)
    }

    /// The cell in which a wall keeps what is on the side that looks this way.
    pub fn wall_cell(self) -> Cell {
        self.front_left()
    }
}

/// A quarter of a square. On a wall it stands for a side: see [`Direction::wall_cell`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Cell {
    /// Or a wall's north side.
    #[default]
    NorthWest,
    /// Or a wall's east side.
    NorthEast,
    /// Or a wall's south side.
    SouthEast,
    /// Or a wall's west side.
    SouthWest,
}

quarters!(Cell: NorthWest, NorthEast, SouthEast, SouthWest);

impl Cell {
    /// Where it lies for someone looking along `facing`: 0 front left, 1 front right,
    /// 2 back right, 3 back left.
    pub fn seen_along(self, facing: Direction) -> i32 {
        (self as i32 - facing as i32) & 3
    }

    /// The side of a wall that this cell stands for.
    pub fn wall_side(self) -> Direction {
        Direction::from_number(self as i32)
    }

    pub(crate) fn is_in_front(self, facing: Direction) -> bool {
        self.seen_along(facing) < 2
    }

    /// The side of the square that it is on, for someone looking along `facing`.
    pub(crate) fn side(self, facing: Direction) -> Side {
        if matches!(self.seen_along(facing), 1 | 2) {
            Side::Right
        } else {
            Side::Left
        }
    }

    /// The other cell in the same lane along `direction`.
    pub(crate) fn next_in_lane(self, direction: Direction) -> Self {
        if self.seen_along(direction) % 2 == 0 {
            self - 1
        } else {
            self + 1
        }
    }
}

/// Left or right, as the party sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// The left.
    Left,
    /// The right.
    Right,
}

impl Side {
    pub(crate) fn front_cell(self, facing: Direction) -> Cell {
        facing.front_left() + self as i32
    }
}

/// A square of one map, counted from that map's own corner. It may lie beyond the edge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    /// The map's index.
    pub map: u8,
    /// Grows eastward.
    pub x: i16,
    /// Grows southward.
    pub y: i16,
}

impl Place {
    /// The square (`x`, `y`) of `map`.
    pub const fn new(map: u8, x: i16, y: i16) -> Self {
        Self { map, x, y }
    }

    /// The square that is `steps` away; a negative number goes the other way.
    pub fn ahead(self, direction: Direction, steps: i16) -> Self {
        let (dx, dy) = direction.unit();
        self.offset(dx.wrapping_mul(steps), dy.wrapping_mul(steps))
    }

    /// The neighbouring square.
    pub fn step(self, direction: Direction) -> Self {
        self.ahead(direction, 1)
    }

    /// How many steps apart two squares are, whatever their maps.
    pub fn distance(self, other: Self) -> i32 {
        let (dx, dy) = self.to(other);
        dx.abs() + dy.abs()
    }

    /// How far `other` lies ahead, and how far to the right, when looking along `facing`.
    pub fn locate(self, other: Self, facing: Direction) -> (i32, i32) {
        let (dx, dy) = self.to(other);
        let (x, y) = facing.unit();
        let (x, y) = (i32::from(x), i32::from(y));
        (dx * x + dy * y, dy * x - dx * y)
    }

    pub(crate) fn offset(self, dx: i16, dy: i16) -> Self {
        Self::new(self.map, self.x.wrapping_add(dx), self.y.wrapping_add(dy))
    }

    pub(crate) fn to(self, other: Self) -> (i32, i32) {
        (
            i32::from(other.x) - i32::from(self.x),
            i32::from(other.y) - i32::from(self.y),
        )
    }

    pub(crate) fn on_map(self, map: u8) -> Self {
        Self { map, ..self }
    }
}

impl std::fmt::Display for Place {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "({}, {}) of map {}", self.x, self.y, self.map)
    }
}

/// A way to walk without turning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// Ahead.
    Forward,
    /// Sideways to the right.
    Right,
    /// Backward.
    Back,
    /// Sideways to the left.
    Left,
}

impl Step {
    /// Where it leads for a party that faces `facing`.
    pub fn direction(self, facing: Direction) -> Direction {
        facing + self as i32
    }
}
