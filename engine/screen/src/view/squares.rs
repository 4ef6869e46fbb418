//! The order in which the view is painted: square by square from far to near, and within a square
//! from its floor to what flies over it.

use torchlit_assets::roles::{Masonry, Role, Site, ViewPlace};

use super::painter::Painter;
use crate::art::Treatment;
use crate::frame::{Point, Rect};
use crate::scene::{Corner, Shape, Square};

use Corner::{FarLeft, FarRight, NearLeft, NearRight};

/// Which of a square's contents are painted in one go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pass {
    Whole,
    /// All that is not hidden by a door or stairs that are seen edge on.
    Sideways,
    BehindDoor,
    BeforeDoor,
}

impl Pass {
    /// The corners, in painting order. On the right of the view they are the mirror image.
    fn corners(self, place: ViewPlace) -> &'static [Corner] {
        let [left, right]: [&[Corner]; 2] = match (place.depth, place.is_central(), self) {
            (0, true, _) => [&[FarLeft, FarRight]; 2],
            (0, false, _) | (1, false, Self::BehindDoor) => [&[FarRight], &[FarLeft]],
            (1, false, Self::BeforeDoor) => [&[NearRight], &[NearLeft]],
            (1, false, _) => [&[FarRight, NearRight], &[FarLeft, NearLeft]],
            (_, _, Self::BehindDoor) => [&[FarLeft, FarRight], &[FarRight, FarLeft]],
            (_, _, Self::BeforeDoor) => [&[NearLeft, NearRight], &[NearRight, NearLeft]],
            (2, _, Self::Sideways) => [
                &[FarRight, NearLeft, NearRight],
                &[FarLeft, NearRight, NearLeft],
            ],
            (_, _, Self::Sideways) => [
                &[FarLeft, FarRight, NearRight],
                &[FarRight, FarLeft, NearLeft],
            ],
            (_, _, Self::Whole) => [
                &[FarLeft, FarRight, NearLeft, NearRight],
                &[FarRight, FarLeft, NearRight, NearLeft],
            ],
        };
        if place.is_right() { right } else { left }
    }
}

impl Painter<'_> {
    pub fn paint(&mut self) {
        let scene = self.scene;
        for (role, site, mirror) in [
            (Role::Ceiling(scene.floor_set), Site::Ceiling, !scene.odd),
            (Role::Floor(scene.floor_set), Site::Floor, scene.odd),
        ] {
            let picture = self.art.oriented(role, mirror);
            if self
                .place(picture.into(), site, Point::ORIGIN, None)
                .is_none()
            {
                self.canvas.fill(self.canvas.bounds(), 0);
            }
        }

        let squares = || ViewPlace::ALL.into_iter().zip(&scene.squares);
        let blocking = squares()
            .rev()
            .find_map(|(place, square)| Some((place, self.blocked_area(place, square)?)));
        self.hidden = blocking.map(|(_, area)| area).unwrap_or_default();
        for (place, square) in squares() {
            if blocking.is_some_and(|(blocker, _)| blocker == place) {
                self.hidden = Rect::default();
            }
            self.square(place, square);
        }
    }

    fn square(&mut self, place: ViewPlace, square: &Square) {
        let sliver = place.depth == 2 && place.is_outer();
        let beside = place.depth == 0 && !place.is_central();
        match square.shape {
            _ if place.depth == 4 => self.explosions(place, square, Pass::Whole),
            shape if place == ViewPlace::HERE => self.own_square(square, shape),
            Shape::Wall(wall) => self.wall(place, square, wall),
            Shape::Teleporter if sliver => self.field(place, Role::Shimmer),
            _ if sliver => {}
            Shape::Corridor => self.open_square(place, square, Pass::Whole),
            Shape::Teleporter => {
                self.open_square(place, square, Pass::Whole);
                self.field(place, Role::Shimmer);
            }
            Shape::Pit { hidden } => {
                self.pit(place, hidden);
                self.open_square(place, square, Pass::Whole);
            }
            Shape::Door(_) | Shape::Stairs { face_on: true, .. } if beside => {}
            Shape::Stairs { up, face_on: true } => {
                self.stairs(place, up);
                self.open_square(place, square, Pass::Whole);
            }
            Shape::Doorway | Shape::Stairs { .. } if place.is_central() => {}
            Shape::Stairs { up, face_on: false } => {
                let banister = self.masonry(Masonry::Banister { up, place });
                self.stamp(
                    banister,
                    Site::Banister { up, place },
                    place.is_right(),
                    None,
                );
                if !beside {
                    self.open_square(place, square, Pass::Sideways);
                }
            }
            Shape::Doorway if beside && !self.perspective.shows_doorways_beside => {
                self.ceiling_pit(place, square);
            }
            Shape::Doorway => self.open_square(place, square, Pass::Sideways),
            Shape::Door(door) => {
                self.floor_marks(place, square);
                self.contents(place, square, Pass::BehindDoor);
                self.door(place, door);
                self.stray_ceiling_pit(place, square);
                self.contents(place, square, Pass::BeforeDoor);
            }
        }
    }

    fn own_square(&mut self, square: &Square, shape: Shape) {
        match shape {
            Shape::Pit { hidden } => self.pit(ViewPlace::HERE, hidden),
            Shape::Stairs { up, face_on: true } => self.stairs(ViewPlace::HERE, up),
            Shape::Doorway => self.doorway(),
            _ => {}
        }
        self.open_square(ViewPlace::HERE, square, Pass::Whole);
        if shape == Shape::Teleporter {
            self.field(ViewPlace::HERE, Role::Shimmer);
        }
    }

    fn open_square(&mut self, place: ViewPlace, square: &Square, pass: Pass) {
        self.floor_marks(place, square);
        self.ceiling_pit(place, square);
        self.contents(place, square, pass);
    }

    fn contents(&mut self, place: ViewPlace, square: &Square, pass: Pass) {
        let corners = pass.corners(place);
        for (index, &corner) in corners.iter().enumerate() {
            let in_sight = match place.depth {
                0 => place.is_central(),
                3 => !corner.is_far(),
                _ => true,
            };
            if in_sight {
                self.objects_on_floor(place, square, corner);
            }
            if let Some(group) = square.group.as_ref().filter(|_| place != ViewPlace::HERE) {
                self.creatures(place, group, pass, corners, index);
            }
            if in_sight {
                self.projectiles(place, square, corner);
            }
        }
        self.explosions(place, square, pass);
    }

    pub fn masonry(&self, part: Masonry) -> Role {
        Role::Masonry(self.scene.wall_set, part)
    }

    fn stairs(&mut self, place: ViewPlace, up: bool) {
        let role = self.masonry(Masonry::Stairs { up, place });
        let columns = match place.lane {
            -2 => Some((if up { 50 } else { 62 }, 7)),
            2 => Some((6, 7)),
            _ => None,
        };
        let mut stamp = |place: ViewPlace| {
            self.stamp(role, Site::Stairs { up, place }, place.is_right(), columns);
        };
        match place {
            ViewPlace::HERE => [-1, 1]
                .into_iter()
                .for_each(|lane| stamp(ViewPlace::new(0, lane))),
            _ => stamp(place),
        }
    }

    fn pit(&mut self, place: ViewPlace, hidden: bool) {
        let role = if hidden {
            Role::HiddenPit(place)
        } else {
            Role::Pit(place)
        };
        self.stamp(role, Site::Pit(place), place.is_right(), None);
    }

    fn ceiling_pit(&mut self, place: ViewPlace, square: &Square) {
        if square.under_pit {
            self.stamp(
                Role::CeilingPit(place),
                Site::CeilingPit(place),
                place.is_right(),
                None,
            );
        }
    }

    /// ORIGINAL BUG: at this one place a pit overhead shows even above a door or an alcove.
    pub fn stray_ceiling_pit(&mut self, place: ViewPlace, square: &Square) {
        if place == ViewPlace::new(2, -1) {
            self.ceiling_pit(place, square);
        }
    }

    fn floor_marks(&mut self, place: ViewPlace, square: &Square) {
        if let Some(ornament) = square.floor_ornament {
            let treatment = Treatment::NONE.mirrored(place.is_right());
            self.draw(
                Role::FloorOrnament(ornament, place),
                treatment,
                Site::FloorOrnament(Some(ornament), place),
            );
        }
        if square.footprints {
            let mirror = place.is_right() || place.is_central() && self.scene.odd;
            self.draw(
                Role::Footprints(place),
                Treatment::NONE.mirrored(mirror),
                Site::FloorOrnament(None, place),
            );
        }
    }
}
