//! Which zone of the layout each part of the view is drawn in. The layout numbers the places in
//! several different orders.

use torchlit_assets::roles::ViewPlace;

use crate::scene::Corner;

pub const CEILING: u16 = 700;
pub const FLOOR: u16 = 701;
pub const DOORWAY: u16 = 728;
pub const STONE_JOINT: u16 = 735;
pub const HOLE_IN_DOORWAY: u16 = 736;
pub const PORTRAIT: u16 = 737;
pub const FIRST_INSCRIPTION_LINE: u16 = 1000;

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
pub fn alcove_row(place: ViewPlace) -> u16 {
    3 * u16::from(3 - place.depth) + from_centre(place)
}

/// For a wall, and for a field that fills the square.
pub fn wall(place: ViewPlace) -> u16 {
    let centre = [715, 712, 709, 704, 704][usize::from(place.depth)];
    match place.lane {
        -2 => centre - 2,
        2 => centre - 1,
        _ => centre + from_centre(place),
    }
}

fn wall_face(position_set: u16, face: u16) -> u16 {
    1004 + 15 * position_set + face
}

pub fn side_ornament(place: ViewPlace, position_set: u16) -> u16 {
    let left = match (place.depth, place.is_outer()) {
        (3, true) => 0,
        (3, false) => 2,
        (2, _) => 7,
        _ => 12,
    };
    wall_face(position_set, left + u16::from(place.is_right()))
}

pub fn front_ornament(place: ViewPlace, position_set: u16) -> u16 {
    let face = 5 * (4 - i16::from(place.depth)) + i16::from(place.lane);
    wall_face(position_set, face.min(14) as u16)
}

pub fn floor_ornament(place: ViewPlace) -> u16 {
    1500 + left_to_right(place)
}

/// On the party's own square this is the left rail, and the next zone is the right one.
pub fn stairs(place: ViewPlace, up: bool) -> u16 {
    left_to_right(place).min(11) + if up { 800 } else { 813 }
}

pub fn banister(place: ViewPlace, up: bool) -> u16 {
    let left = match place.depth {
        2 => 826,
        1 if up => 828,
        1 => 830,
        _ => 832,
    };
    left + u16::from(place.is_right())
}

pub fn pit(place: ViewPlace) -> u16 {
    850 + left_to_right(place)
}

pub fn ceiling_pit(place: ViewPlace) -> u16 {
    859 + left_to_right(place)
}

/// The left post of a door. The next zone is the right one.
pub fn door_posts(place: ViewPlace) -> u16 {
    match place.lane {
        -1 => 718,
        1 => 720,
        _ => 728 - 2 * u16::from(place.depth),
    }
}

pub fn lintel(place: ViewPlace) -> u16 {
    724 + left_to_right(place)
}

pub fn door_button(place: ViewPlace) -> Option<u16> {
    match (place.depth, place.lane) {
        (3, 1) => Some(1950),
        (1..=3, 0) => Some(1954 - u16::from(place.depth)),
        _ => None,
    }
}

/// On the picture of the door, not in the view.
pub fn door_ornament(place: ViewPlace, position_set: u16) -> u16 {
    2000 + 3 * position_set + u16::from(3 - place.depth)
}

/// A shut door. Then come three zones for a rising door, and three for each leaf of a sliding one.
pub fn door(place: ViewPlace) -> u16 {
    3700 + 10 * left_to_right(place)
}

pub fn object(place: ViewPlace, corner: Corner) -> u16 {
    2500 + 4 * centre_first(place) + corner as u16
}

pub fn object_in_alcove(place: ViewPlace, position_set: u16) -> u16 {
    2548 + 7 * position_set + alcove_row(place)
}

pub fn projectile(place: ViewPlace, corner: Corner) -> u16 {
    2900 + 4 * centre_first(place) + corner as u16
}

pub fn rebirth_spark(place: ViewPlace) -> u16 {
    3000 + alcove_row(place)
}

pub fn rebirth_flash(place: ViewPlace) -> u16 {
    3007 + alcove_row(place)
}

pub fn explosion(place: ViewPlace, corner: Option<Corner>) -> u16 {
    let row = centre_first(place) + if place.depth == 4 { 0 } else { 3 };
    match corner {
        None => 3014 + row,
        Some(corner) => 3031 + 2 * row + u16::from(!corner.is_left()),
    }
}

/// One of the five spots of a square. No creature shares the party's.
pub fn creature(place: ViewPlace, position_set: u16, spot: u16) -> u16 {
    let row = centre_first(place) - u16::from(place.depth == 0);
    3200 + 65 * position_set + 5 * row + spot
}
