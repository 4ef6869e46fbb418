//! The squares all round the party, by the compass. A view that glides and turns needs more than
//! a [`Scene`](super::Scene) holds, and needs to know a creature again when it has moved.
//!
//! It is made of looks alone, so a false wall in it is a wall, and a hidden teleporter is floor.

use torchlit_game::{
    Cell, Content, Direction, Game, GroupView, Look, Place, Pose, Size, Species, WallFace,
};

use super::survey::{burst, flying_look};
use super::{Burst, Door, Flying};

/// How many squares it reaches to each side: as far as explosions show, from one step behind.
pub const REACH: i16 = 5;
const SIDE: i16 = 2 * REACH + 1;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Surroundings {
    pub place: Place,
    pub facing: Direction,
    pub wall_set: u8,
    pub floor_set: u8,
    pub darkness: u8,
    pub sees_through_walls: bool,
    /// The kinds of creature that live on the level. They lend it two of its colours.
    pub dwellers: Vec<Species>,
    /// Row by row from the north west, with the party's in the middle.
    pub plots: Vec<Plot>,
    /// Those of one square are together, in the order in which they were put down.
    pub things: Vec<Thing>,
    pub figures: Vec<Figure>,
}

/// One square, without what is loose on it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plot {
    pub place: Place,
    pub structure: Structure,
    pub floor_ornament: Option<u8>,
    pub footprints: bool,
    pub under_pit: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Structure {
    /// Its faces are in the order of [`Direction::ALL`].
    Wall([WallFace; 4]),
    Corridor,
    Teleporter,
    Pit {
        hidden: bool,
    },
    /// `along` is north or east: the way through, or its opposite.
    Stairs {
        up: bool,
        along: Direction,
    },
    Door {
        door: Door,
        along: Direction,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Thing {
    pub place: Place,
    pub cell: Cell,
    pub kind: Loose,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Loose {
    Object {
        look: u8,
    },
    Missile {
        look: Flying,
        direction: Direction,
        energy: u8,
    },
    Explosion {
        kind: Burst,
        centred: bool,
        strength: u8,
    },
}

/// One creature.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figure {
    pub id: FigureId,
    pub species: Species,
    pub place: Place,
    /// None for one that is alone in the middle of its square.
    pub cell: Option<Cell>,
    pub facing: Direction,
    pub pose: Pose,
}

/// A death renumbers the rest of a group, so they count as others from then on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FigureId {
    pub group: usize,
    pub member: usize,
    members: usize,
}

impl Surroundings {
    /// Looks round again, in the memory that it already has.
    pub fn update(&mut self, game: &Game) {
        let (party, map) = (game.party(), game.map());
        (self.place, self.facing) = (party.place, party.facing);
        (self.wall_set, self.floor_set) = (map.wall_set, map.floor_set);
        self.darkness = party.darkness;
        self.sees_through_walls = party.charms.see_through_walls > 0;
        self.dwellers.clone_from(&map.species);
        self.plots.clear();
        self.things.clear();
        self.figures.clear();
        for index in 0..SIDE * SIDE {
            let place = (party.place)
                .ahead(Direction::East, index % SIDE - REACH)
                .ahead(Direction::South, index / SIDE - REACH);
            self.plots.push(read_plot(game, place));
            self.things.extend(read_things(game, place));
            if let Some((group, number)) = game.group(place).zip(game.group_number(place)) {
                self.figures.extend(read_figures(group, number, place));
            }
        }
    }

    /// Where a square of the party's map is in [`plots`](Self::plots).
    pub fn index(&self, x: i32, y: i32) -> Option<usize> {
        let column = x - i32::from(self.place.x) + i32::from(REACH);
        let row = y - i32::from(self.place.y) + i32::from(REACH);
        let side = i32::from(SIDE);
        ((0..side).contains(&column) && (0..side).contains(&row))
            .then(|| (row * side + column) as usize)
    }

    pub fn plot(&self, place: Place) -> Option<&Plot> {
        self.plots.get(self.index(place.x.into(), place.y.into())?)
    }

    /// Beyond its reach all is wall.
    pub fn is_wall(&self, place: Place) -> bool {
        (self.plot(place)).is_none_or(|plot| matches!(plot.structure, Structure::Wall(_)))
    }
}

fn read_plot(game: &Game, place: Place) -> Plot {
    let along = |face_on: bool| match face_on == game.party().facing.is_north_south() {
        true => Direction::North,
        false => Direction::East,
    };
    let structure = match game.look(place) {
        Look::Wall => Structure::Wall(Direction::ALL.map(|side| game.wall_face(place, side))),
        Look::Corridor => Structure::Corridor,
        Look::Teleporter => Structure::Teleporter,
        Look::Pit { invisible } => Structure::Pit { hidden: invisible },
        Look::Stairs { up, face_on } => Structure::Stairs {
            up,
            along: along(face_on),
        },
        Look::Door { door, face_on } => Structure::Door {
            door: door.into(),
            along: along(face_on),
        },
    };
    let floor = game.floor_look(place);
    Plot {
        place,
        structure,
        floor_ornament: floor.ornament,
        footprints: floor.footprints,
        under_pit: game.has_ceiling_pit(place),
    }
}

fn read_things(game: &Game, place: Place) -> impl Iterator<Item = Thing> {
    game.contents(place).map(move |(cell, content)| {
        let kind = match content {
            Content::Object(id) => Loose::Object {
                look: game.object(id).kind.floor_look(),
            },
            Content::Missile(missile) => Loose::Missile {
                look: flying_look(game, missile),
                direction: missile.direction,
                energy: missile.energy,
            },
            Content::Explosion(explosion) => Loose::Explosion {
                kind: burst(game, explosion.kind),
                centred: explosion.centred,
                strength: explosion.strength,
            },
        };
        Thing { place, cell, kind }
    })
}

fn read_figures(group: GroupView, number: usize, place: Place) -> impl Iterator<Item = Figure> {
    // ORIGINAL BUG: a creature that fills its square is not drawn unless it is in the middle.
    let is_drawn = group.cells.is_none() || group.species.size() != Size::Full;
    let members = match group.cells {
        None => 1,
        Some(_) => group.count * usize::from(is_drawn),
    };
    (0..members).map(move |member| Figure {
        id: FigureId {
            group: number,
            member,
            members,
        },
        species: group.species,
        place,
        cell: group.cells.map(|cells| cells[member]),
        facing: group.facings[member],
        pose: group.poses[member],
    })
}
