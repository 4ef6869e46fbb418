//! What the party has before its eyes, told from where it stands.

mod surroundings;
mod survey;

use std::rc::Rc;

use torchlit_assets::roles::Blaze;
use torchlit_game::{Pose, Species};

pub use surroundings::{Figure, FigureId, Loose, Plot, Structure, Surroundings, Thing};
pub use survey::Survey;
pub use torchlit_assets::roles::Corner;

/// The looks that spells have in flight.
pub mod spell_looks {
    pub const LIGHTNING: u8 = 3;
    pub const FIREBALL: u8 = 10;
    pub const SPELL: u8 = 11;
    pub const SLIME: u8 = 12;
    pub const POISON: u8 = 13;
}

/// The looks in flight that turn end over end: the axe and the two clubs.
pub const TUMBLING: [u8; 3] = [2, 5, 6];
pub const CHEST: u8 = 0;
/// The looks of objects that are turned to face the middle of the view: the chest and the magical boxes.
pub const BOXES: [u8; 3] = [CHEST, 63, 79];

/// Everything that a picture of the view depends on, but for chance.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    /// Changes with every step and turn, and mirrors the stonework so that moving can be seen.
    pub odd: bool,
    /// Whether the party faces east or west.
    pub faces_across: bool,
    pub wall_set: u8,
    pub floor_set: u8,
    /// The kinds of creature that live on the level. They lend it two of its colours.
    pub dwellers: Vec<Species>,
    pub sees_through_walls: bool,
    /// The letters of the inscription straight ahead, line by line.
    pub inscription: Rc<[Vec<u8>]>,
    /// One for each of [`ViewPlace::ALL`](torchlit_assets::roles::ViewPlace::ALL).
    pub squares: [Square; 19],
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Square {
    pub shape: Shape,
    pub floor_ornament: Option<u8>,
    pub footprints: bool,
    pub under_pit: bool,
    /// In the order in which they were put down.
    pub objects: Vec<Object>,
    pub group: Option<Group>,
    pub projectiles: Vec<Projectile>,
    pub explosions: Vec<Explosion>,
}

impl Square {
    /// Takes everything off it, but keeps the memory of its lists.
    pub fn clear(&mut self) {
        self.group = None;
        self.objects.clear();
        self.projectiles.clear();
        self.explosions.clear();
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Wall(Wall),
    Corridor,
    Teleporter,
    Pit {
        hidden: bool,
    },
    Stairs {
        up: bool,
        face_on: bool,
    },
    Door(Door),
    /// A door seen edge on.
    Doorway,
}

impl Default for Shape {
    fn default() -> Self {
        Self::Wall(Wall::default())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wall {
    /// The ornament of the side that looks toward the middle of the view.
    pub side: Option<u8>,
    /// The ornament of the side that looks toward the party.
    pub front: Option<u8>,
    pub portrait: Option<u8>,
    /// How many lines an inscription on either side seems to have.
    pub lines: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Door {
    pub style: u8,
    /// From 0 for open to 4 for shut.
    pub quarters_shut: u8,
    pub broken: bool,
    pub rises: bool,
    pub button: bool,
    pub ornament: Option<u8>,
}

/// Which way something faces or flies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    Away,
    Right,
    Toward,
    Left,
}

impl Heading {
    pub const ALL: [Self; 4] = [Self::Away, Self::Right, Self::Toward, Self::Left];

    pub fn is_sideways(self) -> bool {
        matches!(self, Self::Right | Self::Left)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Object {
    pub look: u8,
    pub corner: Corner,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Group {
    pub species: Species,
    pub creatures: [Option<Creature>; 4],
    /// Which of them stands in each corner. A large creature stands in several.
    pub occupants: [Option<usize>; 4],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Creature {
    /// None for a creature alone in the middle of its square.
    pub corner: Option<Corner>,
    pub heading: Heading,
    pub pose: Pose,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Projectile {
    pub look: Flying,
    pub corner: Corner,
    pub heading: Heading,
    pub energy: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flying {
    /// It has one of the looks that are made for flight.
    Missile(u8),
    /// It looks as it does on the floor.
    Object(u8),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Explosion {
    pub kind: Burst,
    pub corner: Corner,
    pub centred: bool,
    pub strength: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Burst {
    Blaze(Blaze),
    Smoke,
    Fluxcage { visible: bool },
    RebirthSpark,
    RebirthFlash,
}
