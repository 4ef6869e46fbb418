//! The dungeon: its maps, and everything that lies, stands or flies in them.

mod door;
mod look;
mod map;
mod ornament;
mod square;
mod things;

use std::sync::Arc;

use torchlit_formats::dungeon as stored;

pub(crate) use self::door::Force;
pub use self::look::{DoorLook, FloorLook, Look, WallFace};
pub(crate) use self::map::Map;
pub use self::map::MapPlan;
pub use self::ornament::WallOrnament;
pub use self::square::{DoorState, Square};
pub(crate) use self::things::{Door, Placed, Scope, Teleporter, Thing};
use crate::state::creatures::{Group, GroupId};
use crate::state::geometry::{Cell, Direction, Place};
use crate::state::objects::{Category, ObjectId, Objects};
use crate::state::pool::Pool;
use crate::state::projectiles::{Explosion, ExplosionKind, Missile};
use crate::state::sensor::{Sensor, SensorId};
use crate::state::switches::Rules;
use crate::state::text::{Text, TextId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct World {
    pub maps: Vec<Map>,
    pub ornament_seed: u16,
    pub doors: Pool<Door>,
    pub teleporters: Pool<Teleporter>,
    pub texts: Pool<Text>,
    pub sensors: Pool<Sensor>,
    pub groups: Pool<Group>,
    pub objects: Objects,
    pub missiles: Pool<Missile>,
    pub explosions: Pool<Explosion>,
    /// Counts the times that a square may have changed.
    pub square_edits: u32,
    pub discarding: Cursors,
    pub source: Arc<Source>,
}

impl World {
    pub fn plan(&self, map: u8) -> &MapPlan {
        &self.maps[usize::from(map)].plan
    }

    fn map(&self, place: Place) -> Option<&Map> {
        self.maps.get(usize::from(place.map))
    }

    pub fn contains(&self, place: Place) -> bool {
        self.map(place)
            .is_some_and(|map| map.square(place).is_some())
    }

    /// Beyond the edge all is rock.
    pub fn square(&self, place: Place) -> Square {
        self.map(place)
            .and_then(|map| map.square(place))
            .unwrap_or(Square::ROCK)
    }

    pub fn square_mut(&mut self, place: Place) -> Option<&mut Square> {
        self.square_edits = self.square_edits.wrapping_add(1);
        self.maps.get_mut(usize::from(place.map))?.square_mut(place)
    }

    /// The order matters: it says which sensor acts first and which object is on top.
    pub fn list(&self, place: Place) -> &[Placed] {
        self.map(place).map_or(&[], |map| map.list(place))
    }

    /// Does nothing beyond the edge.
    pub fn edit_list<T>(
        &mut self,
        place: Place,
        edit: impl FnOnce(&mut Vec<Placed>) -> T,
    ) -> Option<T> {
        let map = self.maps.get_mut(usize::from(place.map))?;
        map.edit_list(place, edit)
    }

    /// Every square that holds anything, by map and then column by column.
    pub fn lists(&self) -> impl Iterator<Item = (Place, &[Placed])> {
        self.maps.iter().flat_map(Map::lists)
    }

    /// Puts a thing on top of a square without any sensor noticing.
    pub fn link(&mut self, placed: Placed, place: Place) {
        self.edit_list(place, |list| list.push(placed));
    }

    /// Takes a thing off a square without any sensor noticing.
    pub fn unlink(&mut self, thing: Thing, place: Place) -> Option<Placed> {
        let position = self
            .list(place)
            .iter()
            .position(|placed| placed.thing == thing)?;
        self.edit_list(place, |list| list.remove(position))
    }

    pub fn cell_of(&self, thing: Thing, place: Place) -> Option<Cell> {
        self.list(place)
            .iter()
            .find(|placed| placed.thing == thing)
            .map(|placed| placed.cell)
    }

    pub fn group_at(&self, place: Place) -> Option<GroupId> {
        self.map(place)?.group_at(place)
    }

    /// The groups of one map, column by column.
    pub fn groups_on(&self, map: u8) -> Vec<(Place, GroupId)> {
        let places = self.maps[usize::from(map)].lists();
        places
            .filter_map(|(place, _)| Some((place, self.group_at(place)?)))
            .collect()
    }

    /// From the bottom of the pile up.
    pub fn objects_at(&self, place: Place) -> impl DoubleEndedIterator<Item = (ObjectId, Cell)> {
        self.list(place)
            .iter()
            .filter_map(|placed| match placed.thing {
                Thing::Object(id) => Some((id, placed.cell)),
                _ => None,
            })
    }

    pub fn objects_in(
        &self,
        place: Place,
        cell: Cell,
    ) -> impl DoubleEndedIterator<Item = ObjectId> {
        self.objects_at(place)
            .filter_map(move |(id, at)| (at == cell).then_some(id))
    }

    pub fn sensors_at(&self, place: Place) -> impl DoubleEndedIterator<Item = (SensorId, Cell)> {
        self.list(place)
            .iter()
            .filter_map(|placed| match placed.thing {
                Thing::Sensor(id) => Some((id, placed.cell)),
                _ => None,
            })
    }

    pub fn texts_at(&self, place: Place) -> impl Iterator<Item = TextId> {
        self.list(place)
            .iter()
            .filter_map(|placed| match placed.thing {
                Thing::Text(id) => Some(id),
                _ => None,
            })
    }

    /// A doorway that lacks its record has a plain door.
    pub fn door_at(&self, place: Place) -> Door {
        let door = self
            .list(place)
            .iter()
            .find_map(|placed| match placed.thing {
                Thing::Door(id) => Some(self.doors[id]),
                _ => None,
            });
        door.unwrap_or_default()
    }

    pub fn open_teleporter_at(&self, place: Place) -> Option<Teleporter> {
        if !matches!(self.square(place), Square::Teleporter { open: true, .. }) {
            return None;
        }
        self.list(place)
            .iter()
            .find_map(|placed| match placed.thing {
                Thing::Teleporter(id) => Some(self.teleporters[id]),
                _ => None,
            })
    }

    pub fn is_fluxcage(&self, thing: Thing) -> bool {
        matches!(thing, Thing::Explosion(id) if self.explosions[id].kind == ExplosionKind::Fluxcage)
    }

    pub fn has_fluxcage(&self, place: Place) -> bool {
        self.list(place)
            .iter()
            .any(|placed| self.is_fluxcage(placed.thing))
    }

    /// The square straight below, or above for a negative `levels`.
    pub fn beneath(&self, place: Place, levels: i16) -> Option<Place> {
        let from = &self.map(place)?.plan;
        let shared = place.offset(from.origin.0, from.origin.1);
        let maps = self.maps.iter().zip(0..=u8::MAX);
        maps.filter(|(map, _)| i16::from(map.plan.level) == i16::from(from.level) + levels)
            .map(|(map, index)| {
                shared
                    .offset(-map.plan.origin.0, -map.plan.origin.1)
                    .on_map(index)
            })
            .find(|&there| self.contains(there))
    }

    /// The way in which one steps off the stairs on `place`. `facing` is the party's.
    pub fn stairs_exit(&self, place: Place, facing: Direction, rules: &Rules) -> Direction {
        if rules.stairs_lead_to_first_opening {
            let is_open = |&direction: &Direction| {
                let square = self.square(place.step(direction));
                !square.is_solid() && !square.is_stairs()
            };
            return Direction::ALL.into_iter().find(is_open).unwrap_or(facing);
        }
        let exit = match self.square(place) {
            Square::Stairs {
                north_south: true, ..
            } => Direction::North,
            _ => Direction::East,
        };
        let beyond = self.square(place.step(exit));
        if beyond.is_wall() || beyond.is_stairs() {
            exit.opposite()
        } else {
            exit
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Table {
    Groups,
    Missiles,
    Objects(Category),
}

/// For each table, the map on which the last search ended.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Cursors([u8; 2 + Category::ALL.len()]);

impl Cursors {
    pub fn of(&mut self, table: Table) -> &mut u8 {
        &mut self.0[match table {
            Table::Groups => 0,
            Table::Missiles => 1,
            Table::Objects(category) => 2 + category as usize,
        }]
    }
}

/// The dungeon as it was read. A saved game takes from it all that play cannot change.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Source {
    pub dungeon: stored::Dungeon,
    pub dungeon_id: u16,
    /// The words of each text record.
    pub texts: Vec<Option<stored::Text>>,
}
