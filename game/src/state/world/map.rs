//! One level's grid of squares and the lists on them.

use std::sync::Arc;

use super::square::Square;
use super::things::{Placed, Thing};
use crate::state::creatures::{GroupId, Species};
use crate::state::geometry::Place;

/// What never changes about a map.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct MapPlan {
    /// Squares from west to east.
    pub width: i16,
    /// Squares from north to south.
    pub height: i16,
    /// Its depth. Stairs and pits lead to the next.
    pub level: u8,
    /// Where its corner lies in the grid that all levels share.
    pub origin: (i16, i16),
    /// Multiplies experience and sharpens creatures. At 0 the map is always lit.
    pub difficulty: u8,
    /// The kinds of creature that can live here. Any other dies on arrival.
    pub species: Vec<Species>,
    /// The game-wide numbers of the wall ornaments in use.
    pub wall_ornaments: Vec<u8>,
    /// The game-wide numbers of the floor ornaments in use.
    pub floor_ornaments: Vec<u8>,
    /// The game-wide numbers of the door ornaments in use.
    pub door_ornaments: Vec<u8>,
    /// The game-wide numbers of its two kinds of door.
    pub door_materials: [u8; 2],
    /// Which set of pictures its walls, stairs and door frames are from.
    pub wall_set: u8,
    /// Which set its floor and ceiling are from.
    pub floor_set: u8,
    /// How many of the first wall ornaments may appear at random.
    pub(crate) random_wall_ornaments: u8,
    pub(crate) random_floor_ornaments: u8,
}

/// What is on one square.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct List {
    things: Vec<Placed>,
    /// The first group of `things`, which every event of a creature asks for.
    group: Option<GroupId>,
}

impl List {
    fn find_group(&mut self) {
        self.group = self.things.iter().find_map(|placed| match placed.thing {
            Thing::Group(id) => Some(id),
            _ => None,
        });
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Map {
    pub plan: Arc<MapPlan>,
    /// Column by column.
    squares: Vec<Square>,
    /// For each square, its place in `lists`. Most squares never hold anything and share the
    /// empty list at 0, which keeps a clone of the game small.
    list_of: Vec<u16>,
    lists: Vec<List>,
    /// The squares that have ever held anything, column by column.
    listed: Vec<Place>,
}

impl Map {
    pub fn new(plan: MapPlan, squares: Vec<Square>) -> Self {
        let list_of = vec![0; squares.len()];
        Self {
            plan: Arc::new(plan),
            squares,
            list_of,
            lists: vec![List::default()],
            listed: Vec::new(),
        }
    }

    fn index(&self, place: Place) -> Option<usize> {
        let MapPlan { width, height, .. } = *self.plan;
        let inside = (0..width).contains(&place.x) && (0..height).contains(&place.y);
        inside.then(|| (place.x * height + place.y) as usize)
    }

    pub fn square(&self, place: Place) -> Option<Square> {
        Some(self.squares[self.index(place)?])
    }

    pub fn square_mut(&mut self, place: Place) -> Option<&mut Square> {
        self.index(place).map(|index| &mut self.squares[index])
    }

    /// Column by column.
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    fn list_on(&self, place: Place) -> &List {
        let list = self.index(place).map_or(0, |index| self.list_of[index]);
        &self.lists[usize::from(list)]
    }

    pub fn list(&self, place: Place) -> &[Placed] {
        &self.list_on(place).things
    }

    pub fn group_at(&self, place: Place) -> Option<GroupId> {
        self.list_on(place).group
    }

    pub fn edit_list<T>(
        &mut self,
        place: Place,
        edit: impl FnOnce(&mut Vec<Placed>) -> T,
    ) -> Option<T> {
        let index = self.index(place)?;
        if self.list_of[index] == 0 {
            self.list_of[index] = self.lists.len() as u16;
            self.lists.push(List::default());
            self.listed
                .insert(self.listed.partition_point(|&other| other < place), place);
        }
        let list = &mut self.lists[usize::from(self.list_of[index])];
        let outcome = edit(&mut list.things);
        list.find_group();
        Some(outcome)
    }

    /// The squares that hold anything, column by column.
    pub fn lists(&self) -> impl Iterator<Item = (Place, &[Placed])> {
        self.listed
            .iter()
            .map(|&place| (place, self.list(place)))
            .filter(|(_, list)| !list.is_empty())
    }
}
