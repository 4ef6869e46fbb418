//! A file's own table of zones, which numbers the places of the view in several different orders.

use torchlit_formats::graphics::{AtariView, Layout, Zone};

use super::hangings::{Fitting, Hanging, Lie};
use crate::catalogue::Looks;
use crate::roles::{DoorPart, Role, Site, ViewPlace};

pub struct Numbered {
    zones: Vec<Option<Zone>>,
    /// Which run of zones each ornament uses.
    wall_ornament_sets: [u8; 60],
    door_ornament_sets: [u8; 12],
    floor_ornament_sets: [u8; 9],
    footprint_set: u8,
    /// The first zones for overhanging objects on the floor, and for objects in flight.
    overhanging: u16,
    flying: u16,
}

impl Numbered {
    pub fn of_dos(layout: &Layout) -> Self {
        // A size here is only that of the box that the zone lies in.
        let zone = |number| {
            layout
                .zone(number)
                .map(|it| (number, Zone::new(it.anchor, it.point, it.clip)))
        };
        Self {
            zones: by_number(layout.records().filter_map(|(number, _)| zone(number))),
            wall_ornament_sets: std::array::from_fn(|it| Hanging::of(it as u8) as u8),
            door_ornament_sets: std::array::from_fn(|it| {
                Fitting::of(Role::DoorOrnament(it as u8)) as u8
            }),
            floor_ornament_sets: [0; 9],
            footprint_set: 0,
            overhanging: 2500,
            flying: 2900,
        }
    }

    pub fn of_atari(view: AtariView) -> Self {
        Self {
            zones: by_number(view.zones.into_iter()),
            wall_ornament_sets: view.wall_ornament_sets,
            door_ornament_sets: view.door_ornament_sets,
            floor_ornament_sets: view.floor_ornament_sets,
            footprint_set: 1,
            overhanging: 2600,
            flying: 2700,
        }
    }

    pub fn zone(&self, site: Site, creatures: &[Looks]) -> Option<Zone> {
        *self.zones.get(usize::from(self.number(site, creatures)?))?
    }

    fn number(&self, site: Site, creatures: &[Looks]) -> Option<u16> {
        let set =
            |sets: &[u8], ornament: u8| sets.get(usize::from(ornament)).map(|&it| u16::from(it));
        Some(match site {
            Site::Ceiling => 700,
            Site::Floor => 701,
            Site::Wall(place) => {
                let centre = [715, 712, 709, 704, 704][usize::from(place.depth)];
                match place.lane {
                    -2 => centre - 2,
                    2 => centre - 1,
                    _ => centre + from_centre(place),
                }
            }
            Site::Stairs { up, place } => left_to_right(place).min(12) + if up { 800 } else { 813 },
            Site::Banister { up, place } => {
                let left = match place.depth {
                    2 => 826,
                    1 if up => 828,
                    1 => 830,
                    _ => 832,
                };
                left + u16::from(place.is_right())
            }
            Site::Pit(place) => 850 + left_to_right(place),
            Site::CeilingPit(place) => 859 + left_to_right(place),
            Site::WallOrnament {
                ornament,
                place,
                from_side,
            } => 1004 + 15 * set(&self.wall_ornament_sets, ornament)? + face(place, from_side),
            Site::StoneJoint => 735,
            Site::InscriptionLine(line) => 1000 + u16::from(line),
            Site::Portrait => 737,
            Site::FloorOrnament(None, place) => {
                1500 + 11 * u16::from(self.footprint_set) + left_to_right(place)
            }
            Site::FloorOrnament(Some(ornament), place) => {
                1500 + 11 * set(&self.floor_ornament_sets, ornament)? + left_to_right(place)
            }
            Site::Doorway => 728,
            Site::HoleInDoorway => 736,
            Site::DoorPost { place, right } => {
                let left = match place.lane {
                    -1 => 718,
                    1 => 720,
                    _ => 728 - 2 * u16::from(place.depth),
                };
                left + u16::from(right)
            }
            Site::Lintel(place) => 724 + left_to_right(place),
            Site::DoorButton(place) => match (place.depth, place.lane) {
                (3, 1) => 1950,
                (1..=3, 0) => 1954 - u16::from(place.depth),
                _ => return None,
            },
            Site::Door(place, part) => {
                let part = match part {
                    DoorPart::Shut => 0,
                    DoorPart::Rising(quarters) => quarters,
                    DoorPart::LeftLeaf(quarters) => 3 + quarters,
                    DoorPart::RightLeaf(quarters) => 6 + quarters,
                };
                3700 + 10 * left_to_right(place) + u16::from(part)
            }
            Site::OnDoor { overlay, depth } => {
                let set = match overlay {
                    Role::DoorOrnament(ornament) => set(&self.door_ornament_sets, ornament)?,
                    _ => Fitting::Middle as u16,
                };
                2000 + 3 * set + u16::from(3 - depth)
            }
            Site::Object {
                look,
                place,
                corner,
            } => {
                let first = if Lie::of(look) == Lie::Overhanging {
                    self.overhanging
                } else {
                    2500
                };
                first + 4 * centre_first(place) + corner as u16
            }
            Site::InAlcove { look, place } => 2548 + 7 * Lie::of(look) as u16 + alcove_row(place),
            Site::FlyingObject(place, corner) => {
                self.flying + 4 * centre_first(place) + corner as u16
            }
            Site::Projectile(place, corner) => 2900 + 4 * centre_first(place) + corner as u16,
            Site::Explosion(place, corner) => {
                let row = centre_first(place) + if place.depth == 4 { 0 } else { 3 };
                match corner {
                    None => 3014 + row,
                    Some(corner) => 3031 + 2 * row + u16::from(!corner.is_left()),
                }
            }
            Site::RebirthSpark(place) => 3000 + alcove_row(place),
            Site::RebirthFlash(place) => 3007 + alcove_row(place),
            Site::Creature {
                species,
                place,
                spot,
            } => {
                // No creature shares the party's square.
                let row = centre_first(place) - u16::from(place.depth == 0);
                3200 + 65 * creatures[species as usize].stance as u16 + 5 * row + u16::from(spot)
            }
        })
    }
}

fn by_number(zones: impl Iterator<Item = (u16, Zone)>) -> Vec<Option<Zone>> {
    let mut all = Vec::new();
    for (number, zone) in zones {
        all.resize(all.len().max(usize::from(number) + 1), None);
        all[usize::from(number)] = Some(zone);
    }
    all
}

/// Counts through one depth as centre, left, right, outer left, outer right.
fn from_centre(place: ViewPlace) -> u16 {
    2 * u16::from(place.lane.unsigned_abs()) - u16::from(place.lane < 0)
}

/// Counts from depth 3 to depth 0, each from its centre outward.
fn centre_first(place: ViewPlace) -> u16 {
    [11, 8, 5, 0, 0][usize::from(place.depth)] + from_centre(place)
}

/// Counts from depth 3 to depth 0, each from left to right, after the two outer places.
fn left_to_right(place: ViewPlace) -> u16 {
    match place.lane {
        -2 => 0,
        2 => 1,
        lane => [11, 8, 5, 2, 2][usize::from(place.depth)] + (lane + 1) as u16,
    }
}

/// Counts the places at which an alcove can be looked into.
fn alcove_row(place: ViewPlace) -> u16 {
    3 * u16::from(3 - place.depth) + from_centre(place)
}

/// Counts the faces of walls from far to near: at each depth the sides, and then the fronts.
fn face(place: ViewPlace, from_side: bool) -> u16 {
    if !from_side {
        return (5 * (4 - i16::from(place.depth)) + i16::from(place.lane)).min(14) as u16;
    }
    let left = match (place.depth, place.is_outer()) {
        (3, true) => 0,
        (3, false) => 2,
        (2, _) => 7,
        _ => 12,
    };
    left + u16::from(place.is_right())
}
