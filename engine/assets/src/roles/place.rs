//! The squares that can be seen from where the party stands.

/// A square by its position in the view. `D2L` is two steps ahead and one to the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ViewPlace {
    /// Steps ahead of the party.
    pub depth: u8,
    /// Steps to the party's right, from −2 to 2.
    pub lane: i8,
}

impl ViewPlace {
    /// The party's own square.
    pub const HERE: Self = Self::new(0, 0);
    /// The square that the party faces.
    pub const AHEAD: Self = Self::new(1, 0);

    /// Every place, in painting order: from far to near, and from the edges inward.
    #[rustfmt::skip]
    pub const ALL: [Self; 19] = [
        Self::new(4, -1), Self::new(4, 1), Self::new(4, 0),
        Self::new(3, -2), Self::new(3, 2), Self::new(3, -1), Self::new(3, 1), Self::new(3, 0),
        Self::new(2, -2), Self::new(2, 2), Self::new(2, -1), Self::new(2, 1), Self::new(2, 0),
        Self::new(1, -1), Self::new(1, 1), Self::AHEAD,
        Self::new(0, -1), Self::new(0, 1), Self::HERE,
    ];

    pub const fn new(depth: u8, lane: i8) -> Self {
        Self { depth, lane }
    }

    pub const fn is_central(self) -> bool {
        self.lane == 0
    }

    /// Pictures are made for the left of the view, and mirrored for the right.
    pub const fn is_right(self) -> bool {
        self.lane > 0
    }

    /// Whether it is two lanes out, where only a sliver shows.
    pub const fn is_outer(self) -> bool {
        self.lane.abs() == 2
    }

    /// Half squares from the party to `corner`.
    pub fn distance(self, corner: Corner) -> usize {
        (2 * usize::from(self.depth)).saturating_sub(usize::from(!corner.is_far()))
    }

    /// The same place on the other side.
    pub const fn opposite(self) -> Self {
        Self::new(self.depth, -self.lane)
    }
}

/// A quarter of a square, clockwise as the party sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Corner {
    FarLeft,
    FarRight,
    NearRight,
    NearLeft,
}

impl Corner {
    pub const ALL: [Self; 4] = [
        Self::FarLeft,
        Self::FarRight,
        Self::NearRight,
        Self::NearLeft,
    ];
    /// Things in a wall are on one of its sides; this stands for the side that the party sees.
    pub const ALCOVE: Self = Self::NearRight;

    pub fn is_far(self) -> bool {
        matches!(self, Self::FarLeft | Self::FarRight)
    }

    pub fn is_left(self) -> bool {
        matches!(self, Self::FarLeft | Self::NearLeft)
    }
}
