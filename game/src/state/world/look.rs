//! What a square looks like. Play depends on this too: alcoves and fountains are ornaments.

use super::WallOrnament;
use super::World;
use super::square::{DoorState, Square};
use super::things::Thing;
use crate::state::geometry::{Direction, Place};
use crate::state::sensor::WallSensor;
use crate::state::switches::Rules;
use crate::state::text::TextId;

/// A square as the party sees it, which keeps its secrets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// A wall or a closed false wall. See [`WallFace`].
    Wall,
    /// Plain floor.
    Corridor,
    /// An open pit.
    Pit {
        /// It is drawn only faintly.
        invisible: bool,
    },
    /// A teleporter that is open and visible.
    Teleporter,
    /// Stairs.
    Stairs {
        /// Otherwise down.
        up: bool,
        /// Otherwise they are seen from the side.
        face_on: bool,
    },
    /// A door.
    Door {
        /// What hangs in it.
        door: DoorLook,
        /// Otherwise it is seen from the side.
        face_on: bool,
    },
}

/// A door as it is seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DoorLook {
    /// How far it is shut.
    pub state: DoorState,
    /// 0 portcullis, 1 wooden, 2 iron, 3 Ra.
    pub material: u8,
    /// The game-wide number of its ornament.
    pub ornament: Option<u8>,
    /// Otherwise its halves slide sideways.
    pub opens_upward: bool,
    /// Whether its frame has a button.
    pub has_button: bool,
}

/// One side of a wall.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct WallFace {
    /// Its ornament: [`WallOrnament::INSCRIPTION`] where a text shows.
    pub ornament: Option<WallOrnament>,
    /// The last visible text on this side, even if an ornament hides it.
    pub text: Option<TextId>,
    /// The number of the champion's portrait in its mirror.
    pub portrait: Option<u16>,
}

impl WallFace {
    /// Whether objects can be seen and put in it.
    pub fn is_alcove(self) -> bool {
        self.ornament.is_some_and(WallOrnament::is_alcove)
    }

    /// Whether it is an altar of Vi, the alcove in which bones come back to life.
    pub fn is_altar(self) -> bool {
        self.ornament == Some(WallOrnament::ALTAR)
    }

    /// Whether it gives water.
    pub fn is_fountain(self) -> bool {
        self.ornament == Some(WallOrnament::FOUNTAIN)
    }
}

/// What lies flat on a square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct FloorLook {
    /// The game-wide number of its ornament.
    pub ornament: Option<u8>,
    /// Whether the party's magic footprints show.
    pub footprints: bool,
}

/// Ornaments are named by counting from 1 into a map's own list.
fn listed(list: &[u8], ordinal: u8) -> Option<u8> {
    list.get(usize::from(ordinal).checked_sub(1)?).copied()
}

impl World {
    pub fn look(&self, place: Place, facing: Direction) -> Look {
        match self.square(place) {
            Square::Wall { .. } | Square::FalseWall { open: false, .. } => Look::Wall,
            Square::Pit {
                open: true,
                invisible,
                ..
            } => Look::Pit { invisible },
            Square::Teleporter {
                open: true,
                visible: true,
            } => Look::Teleporter,
            Square::Stairs { up, north_south } => Look::Stairs {
                up,
                face_on: Square::is_face_on(north_south, facing),
            },
            Square::Door { state, north_south } => {
                let (plan, door) = (self.plan(place.map), self.door_at(place));
                let door = DoorLook {
                    state,
                    material: plan.door_materials[usize::from(door.second_material)],
                    ornament: listed(&plan.door_ornaments, door.ornament),
                    opens_upward: door.opens_upward,
                    has_button: door.has_button,
                };
                Look::Door {
                    door,
                    face_on: Square::is_face_on(north_south, facing),
                }
            }
            _ => Look::Corridor,
        }
    }

    /// Random ornaments are a fixed function of position, and draw nothing.
    fn random_ornament(&self, place: Place, key: i32, list: &[u8], choices: u8) -> Option<u8> {
        let plan = self.plan(place.map);
        let by_square = (2000 + 32 * i32::from(place.x) + key) as u16;
        let by_map = 3000 + 64 * i32::from(place.map) + i32::from(plan.width + plan.height);
        let mixed = (by_square.wrapping_mul(31417) / 2)
            .wrapping_add((11 * by_map) as u16)
            .wrapping_add(self.ornament_seed);
        let choice = (mixed / 4 % 30) as u8;
        if choice < choices {
            listed(list, choice + 1)
        } else {
            None
        }
    }

    fn random_wall_ornament(
        &self,
        place: Place,
        side: Direction,
        rules: &Rules,
    ) -> Option<WallOrnament> {
        let (allowed, may_be_alcove) = match self.square(place) {
            _ if !self.contains(place) => {
                let facing = self.square(place.step(side));
                (
                    matches!(facing, Square::Corridor { .. } | Square::Pit { .. }),
                    false,
                )
            }
            Square::Wall { random_ornaments } => (random_ornaments[side as usize], true),
            Square::FalseWall {
                random_ornament, ..
            } => (
                random_ornament && rules.false_walls_have_random_ornaments,
                false,
            ),
            _ => (false, false),
        };
        if !allowed {
            return None;
        }
        let plan = self.plan(place.map);
        let key = (i32::from(place.y) + 1) * (side as i32 + 1);
        let ornament =
            self.random_ornament(place, key, &plan.wall_ornaments, plan.random_wall_ornaments);
        ornament
            .map(WallOrnament)
            .filter(|ornament| may_be_alcove || !ornament.is_alcove())
    }

    /// The last fixture on a side decides, which is how rotating its sensors flips a lever.
    pub fn wall_face(&self, place: Place, side: Direction, rules: &Rules) -> WallFace {
        let mut face = WallFace::default();
        if !self.square(place).looks_solid() || self.map(place).is_none() {
            return face;
        }
        face.ornament = self.random_wall_ornament(place, side, rules);
        let mut from_sensor = false;
        for placed in self
            .list(place)
            .iter()
            .filter(|placed| placed.cell == side.wall_cell())
        {
            match placed.thing {
                Thing::Text(id) if self.texts[id].visible => {
                    face.text = Some(id);
                    if !(rules.sensor_ornaments_always_show && from_sensor) {
                        face.ornament = Some(WallOrnament::INSCRIPTION);
                    }
                }
                Thing::Sensor(id) => {
                    let sensor = &self.sensors[id];
                    let list = &self.plan(place.map).wall_ornaments;
                    face.ornament = listed(list, sensor.ornament).map(WallOrnament);
                    // The original appends the inscription to each map's list.
                    if usize::from(sensor.ornament) == list.len() + 1 {
                        face.ornament = Some(WallOrnament::INSCRIPTION);
                    }
                    from_sensor = face.ornament.is_some();
                    if sensor.on_wall() == Some(WallSensor::Mirror) {
                        face.portrait = Some(sensor.data);
                    }
                }
                _ => {}
            }
        }
        face
    }

    /// `trodden` says whether the footprints spell has marked the square.
    pub fn floor_look(&self, place: Place, trodden: bool, rules: &Rules) -> FloorLook {
        let (random, from_sensors, takes_prints) = match self.square(place) {
            Square::Corridor { random_ornament }
            | Square::FalseWall {
                open: true,
                random_ornament,
                ..
            } => (random_ornament, true, true),
            Square::Pit {
                open, imaginary, ..
            } => (false, true, !open || imaginary),
            Square::Teleporter { .. } => (false, true, true),
            Square::Door { .. } => (false, rules.sensor_ornaments_always_show, true),
            _ => return FloorLook::default(),
        };
        let plan = self.plan(place.map);
        let mut ordinals = self
            .sensors_at(place)
            .map(|(id, _)| self.sensors[id].ornament);
        let decides = |&ordinal: &u8| ordinal != 0 || !rules.sensor_ornaments_always_show;
        let ornament = match ordinals.rfind(decides) {
            Some(ordinal) if from_sensors => listed(&plan.floor_ornaments, ordinal),
            _ if random => {
                let choices = plan.random_floor_ornaments;
                self.random_ornament(place, place.y.into(), &plan.floor_ornaments, choices)
            }
            _ => None,
        };
        FloorLook {
            ornament,
            footprints: trodden && takes_prints,
        }
    }
}
