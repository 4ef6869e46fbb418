//! Positions worked out from the view's perspective, for pictures that come with no table of them.
//!
//! The view is symmetrical, and a lane is a fixed number of pixels wide at each distance: its pitch.

use torchlit_formats::graphics::{Rect, Zone};

use super::hangings::{Fitting, Hanging, Lie};
use super::stonework::{self, Series, Stonework};
use crate::catalogue::Looks;
use crate::catalogue::creatures::Stance;
use crate::roles::{Corner, DoorPart, Role, Site, ViewPlace};

const VIEW: Rect = Rect {
    x: 0,
    y: 0,
    width: 224,
    height: 136,
};
const MIDDLE: i32 = VIEW.width / 2;
const HORIZON: i32 = 40;
/// How high things fly.
const FLIGHT: i32 = 47;

/// Which pixel of a picture lies on a point.
const CENTRE: u16 = 0;
const TOP_LEFT: u16 = 1;
const TOP_RIGHT: u16 = 2;
const BOTTOM_LEFT: u16 = 4;
const TOP: u16 = 5;
const RIGHT: u16 = 6;
const BOTTOM: u16 = 7;
const LEFT: u16 = 8;

/// A line across the floor.
#[derive(Clone, Copy)]
struct Row {
    y: i32,
    pitch: i32,
    /// How far the corners of a square are from its middle.
    spread: i32,
}

const fn row(y: i32, pitch: i32, spread: i32) -> Row {
    Row { y, pitch, spread }
}

/// Where objects lie, by their distance in half squares.
const OBJECT_ROWS: [Row; 6] = [
    row(133, 184, 46),
    row(115, 150, 37),
    row(99, 120, 29),
    row(88, 98, 24),
    row(78, 81, 19),
    row(70, 69, 15),
];
/// Where creatures stand, by depth: at the back of a square, in its middle and at its front.
const CREATURE_ROWS: [[Row; 3]; 4] = [
    [row(121, 155, 49), row(126, 164, 49), row(130, 178, 49)],
    [row(106, 130, 29), row(111, 134, 32), row(119, 160, 36)],
    [row(83, 88, 19), row(85, 92, 20), row(90, 104, 21)],
    [row(67, 62, 14), row(70, 67, 15), row(72, 70, 17)],
];
/// The middles of explosions, by depth.
const EXPLOSION_ROWS: [Row; 5] = [
    row(60, 164, 38),
    row(57, 111, 29),
    row(50, 89, 20),
    row(50, 66, 16),
    row(47, 55, 11),
];

impl Row {
    fn middle(self, place: ViewPlace) -> [i32; 2] {
        [MIDDLE + self.pitch * i32::from(place.lane), self.y]
    }

    fn side(self, place: ViewPlace, left: bool) -> [i32; 2] {
        let [x, y] = self.middle(place);
        [
            if left {
                x - self.spread
            } else {
                x + self.spread
            },
            y,
        ]
    }
}

fn at(anchor: u16, point: [i32; 2]) -> Zone {
    Zone::new(anchor, point, VIEW)
}

/// A picture whose corner is given for the left of the view.
fn sided([x, y]: stonework::Corner, right: bool) -> Zone {
    match right {
        false => at(TOP_LEFT, [x, y]),
        true => at(TOP_RIGHT, [VIEW.width - 1 - x, y]),
    }
}

/// The figure for a depth from 1 to 3.
fn by_depth<T: Copy>(figures: [T; 3], depth: u8) -> Option<T> {
    figures.get(usize::from(depth.checked_sub(1)?)).copied()
}

pub fn zone(stonework: &Stonework, site: Site, creatures: &[Looks]) -> Option<Zone> {
    // Two lanes out only a sliver shows, at the very edge.
    let series = |series: &Series, place: ViewPlace| {
        let depth = usize::from(place.depth);
        let [x, y] = *series.left.get(depth)?;
        match place.lane.abs() {
            0 => Some(at(TOP_LEFT, series.middle[depth])),
            1 => Some(sided([x, y], place.is_right())),
            _ => stonework.is_wide.then(|| sided([0, y], place.is_right())),
        }
    };
    let on_floor = |place: ViewPlace, corner: Corner| {
        Some(
            OBJECT_ROWS
                .get(place.distance(corner))?
                .side(place, corner.is_left()),
        )
    };
    let in_wall = |place: ViewPlace, heights: [i32; 3]| {
        Some(
            row(
                by_depth(heights, place.depth)?,
                by_depth([160, 104, 68], place.depth)?,
                0,
            )
            .middle(place),
        )
    };
    Some(match site {
        Site::Ceiling => at(TOP_LEFT, [0, 0]),
        Site::Floor => at(BOTTOM_LEFT, [0, VIEW.height - 1]),
        Site::Wall(place) if place.is_outer() => {
            sided([0, 22 + i32::from(place.depth)], place.is_right())
        }
        Site::Wall(place) if place.is_central() => {
            let [x, y] = *stonework.walls.middle.get(usize::from(place.depth))?;
            Zone::new(
                TOP_LEFT,
                [x, y],
                Rect {
                    x,
                    width: VIEW.width - 2 * x,
                    ..VIEW
                },
            )
        }
        Site::Wall(place) => series(&stonework.walls, place)?,
        Site::Stairs { up: true, place } => series(&stonework.stairs_up, place)?,
        Site::Stairs { up: false, place } => series(&stonework.stairs_down, place)?,
        Site::Banister { up, place } => {
            let corners = [[0, 73], [32, if up { 58 } else { 62 }], [60, 55]];
            sided(*corners.get(usize::from(place.depth))?, place.is_right())
        }
        Site::Pit(place) => series(&stonework.pits, place)?,
        Site::CeilingPit(place) => series(&stonework.ceiling_pits, place)?,

        Site::WallOrnament { place, .. }
        | Site::FloorOrnament(_, place)
        | Site::Door(place, _)
        | Site::Object { place, .. }
        | Site::Creature { place, .. }
            if place.is_outer() && !stonework.is_wide =>
        {
            return None;
        }
        Site::WallOrnament {
            ornament,
            place,
            from_side,
        } => wall_ornament(Hanging::of(ornament), place, from_side),
        Site::StoneJoint => at(TOP, [MIDDLE, if stonework.is_wide { 65 } else { 37 }]),
        Site::InscriptionLine(line) => at(TOP, [MIDDLE, *[41, 52, 66, 78].get(usize::from(line))?]),
        Site::Portrait => at(TOP, [MIDDLE, 35]),
        Site::FloorOrnament(_, place) => match (place.depth, place.lane) {
            (1, -1) => at(LEFT, [0, 107]),
            (1, 1) => at(RIGHT, [VIEW.width - 1, 107]),
            _ => at(
                CENTRE,
                by_depth(
                    [row(106, 0, 0), row(83, 81, 0), row(70, 60, 0)],
                    place.depth,
                )?
                .middle(place),
            ),
        },

        Site::Doorway => at(TOP, [MIDDLE, 0]),
        Site::HoleInDoorway => at(TOP_LEFT, [0, 19]),
        Site::DoorPost { place, right } if place.is_central() => {
            sided(by_depth(stonework.posts, place.depth)?, right)
        }
        Site::DoorPost { place, right } if right == place.is_right() => {
            sided(stonework.far_post, right)
        }
        Site::DoorPost { place, .. } => stonework
            .is_wide
            .then(|| sided([73, 27], place.is_right()))?,
        Site::Lintel(place) => {
            let [_, top] = by_depth(stonework.posts, place.depth)?;
            match place.lane {
                0 => at(
                    TOP,
                    [
                        MIDDLE,
                        top - i32::from(stonework.is_wide && place.depth == 1),
                    ],
                ),
                _ => sided([0, top + i32::from(stonework.is_wide)], place.is_right()),
            }
        }
        Site::DoorButton(place) => match (place.depth, place.lane) {
            (3, 1) => at(CENTRE, [199, 41]),
            (_, 0) => at(
                CENTRE,
                by_depth([[171, 48], [153, 45], [139, 43]], place.depth)?,
            ),
            _ => return None,
        },
        Site::Door(place, part) => door(by_depth(stonework.doors, place.depth)?, place, part)?,
        Site::OnDoor { overlay, depth } => on_door(by_depth(stonework.doors, depth)?, overlay),

        Site::Object { place, corner, .. } => at(BOTTOM, on_floor(place, corner)?),
        Site::InAlcove { look, place } => {
            let sill = if Lie::of(look) == Lie::FurtherIn {
                [88, 73, 60]
            } else {
                [92, 74, 62]
            };
            let [x, y] = in_wall(place, sill)?;
            at(BOTTOM, [x + 2, y])
        }
        Site::FlyingObject(place, corner) | Site::Projectile(place, corner) => {
            at(BOTTOM, [on_floor(place, corner)?[0], FLIGHT])
        }
        Site::Explosion(place, corner) => {
            let row = EXPLOSION_ROWS[usize::from(place.depth)];
            at(
                CENTRE,
                corner.map_or(row.middle(place), |it| row.side(place, it.is_left())),
            )
        }
        Site::RebirthSpark(place) => at(CENTRE, in_wall(place, [70, 59, 53])?),
        Site::RebirthFlash(place) => at(CENTRE, in_wall(place, [76, 63, 57])?),
        Site::Creature {
            species,
            place,
            spot,
        } => creature(creatures[species as usize].stance, place, spot)?,
    })
}

fn wall_ornament(hanging: Hanging, place: ViewPlace, from_side: bool) -> Zone {
    // Its point on the left side wall one and two squares away, and how far in it is at three; its
    // height on the fronts of the first two, and the pitch of the second.
    let (anchor, sides, far, fronts, pitch) = match hanging {
        Hanging::EyeLevel => (CENTRE, [[55, 49], [70, 45]], 85, [50, 47], 102),
        Hanging::Alcove => (CENTRE, [[46, 61], [68, 54]], 84, [64, 57], 102),
        Hanging::AtTheFoot => (BOTTOM, [[55, 103], [71, 83]], 85, [119, 92], 103),
        Hanging::High => (CENTRE, [[47, 46], [68, 44]], 83, [46, 44], 104),
        Hanging::Mirror => (CENTRE, [[49, 49], [71, 46]], 82, [51, 48], 104),
        Hanging::WholeWall => (BOTTOM, [[49, 119], [69, 90]], 79, [119, 91], 103),
        Hanging::Inscription => (TOP, [[48, 36], [69, 38]], 78, [36, 37], 101),
        Hanging::Low => (CENTRE, [[56, 70], [72, 62]], 82, [77, 65], 102),
    };
    // The third square is two thirds the size of the second.
    let further = |y: i32| HORIZON + (y - HORIZON) * 2 / 3;
    let (lane, near) = (i32::from(place.lane), usize::from(place.depth > 1));
    let [x, y] = match (from_side, place.depth) {
        (false, 3) => [MIDDLE + lane * pitch * 2 / 3, further(fronts[1])],
        (false, _) => [MIDDLE + lane * pitch, fronts[near]],
        (true, 3) => [
            if place.is_outer() { 22 } else { far },
            further(sides[1][1]),
        ],
        (true, _) => sides[near],
    };
    at(
        anchor,
        [
            if from_side && place.is_right() {
                VIEW.width - x
            } else {
                x
            },
            y,
        ],
    )
}

fn door([width, height]: [i32; 2], place: ViewPlace, part: DoorPart) -> Option<Zone> {
    let [middle, y] = by_depth(
        [row(16, 128, 0), row(24, 84, 0), row(29, 60, 0)],
        place.depth,
    )?
    .middle(place);
    let x = middle - width / 2;
    let slid = |quarters: u8| i32::from(quarters) * width / 8;
    let (anchor, point) = match part {
        DoorPart::Shut => (TOP_LEFT, [x, y]),
        DoorPart::Rising(quarters) => (BOTTOM_LEFT, [x, y + i32::from(quarters) * height / 4]),
        DoorPart::LeftLeaf(quarters) => (TOP_RIGHT, [x + slid(quarters) - 1, y]),
        DoorPart::RightLeaf(quarters) => (TOP_LEFT, [x + width - slid(quarters), y]),
    };
    Some(Zone::new(
        anchor,
        point,
        Rect {
            x,
            y,
            width,
            height,
        },
    ))
}

fn on_door([width, height]: [i32; 2], overlay: Role) -> Zone {
    let (anchor, point) = match Fitting::of(overlay) {
        Fitting::Window => (TOP, [width / 2, height / 4]),
        Fitting::Middle => (CENTRE, [width / 2, height / 2]),
        Fitting::Lock => (BOTTOM, [width * 5 / 8, height * 9 / 10]),
    };
    Zone::new(
        anchor,
        point,
        Rect {
            width,
            height,
            ..VIEW
        },
    )
}

fn creature(stance: Stance, place: ViewPlace, spot: u8) -> Option<Zone> {
    let rows @ [back, middle, front] = *CREATURE_ROWS.get(usize::from(place.depth))?;
    let [x, y] = match (stance, usize::from(spot)) {
        (Stance::Large, column @ 0..2) => Row {
            spread: middle.spread,
            ..front
        }
        .side(place, column == 0),
        (Stance::Large, row) => rows.get(row - 2)?.middle(place),
        (_, corner) => match Corner::ALL.get(corner) {
            Some(corner) if corner.is_far() => back.side(place, corner.is_left()),
            Some(corner) => front.side(place, corner.is_left()),
            None => middle.middle(place),
        },
    };
    let y = if stance == Stance::Hovering {
        HORIZON + (y - HORIZON) * 3 / 5
    } else {
        y
    };
    Some(at(BOTTOM, [x, y]))
}
