//! Doors, with their frames, buttons and ornaments.

use torchlit_assets::roles::{Masonry, Role, ViewPlace};

use super::light::{THING_FAR, THING_MID, WALL_FAR, WALL_MID};
use super::painter::{KEY, Painter, at_depth, on_screen};
use super::walls::MASK_KEY;
use super::zones;
use crate::art::{Art, Treatment};
use crate::frame::{Picture, Point, Rect, Sprite};
use crate::scene::Door;

/// The style of door that is a sheet of flickering energy.
const RA_DOOR: u8 = 3;

/// Which set of zones says where on the door something goes.
fn position_set(overlay: Role) -> u16 {
    match overlay {
        Role::DoorOrnament(0 | 4) => 0,
        Role::DoorOrnament(6) => 2,
        _ => 1,
    }
}

/// Draws on a door or its frame. Where the overlay has the view's key colour, it makes a hole.
fn apply(art: &Art, door: &mut Picture, overlay: Sprite, zone: u16) {
    if let Some(placed) = art.place(zone, overlay.width(), overlay.height(), Point::ORIGIN) {
        door.blit_keyed(overlay.part(placed.source), placed.area.corner(), MASK_KEY);
    }
}

impl Painter<'_> {
    pub fn door(&mut self, place: ViewPlace, door: Door) {
        self.door_frame(place);
        if let Some(zone) = zones::door_button(place).filter(|_| door.button) {
            let area = self.draw(
                Role::DoorButton,
                at_depth(place.depth, WALL_MID, WALL_FAR),
                zone,
            );
            if place == ViewPlace::AHEAD {
                self.targets.ornament = area.map(on_screen);
            }
        }
        if door.quarters_shut > 0 {
            let mut picture = std::mem::take(self.scratch);
            self.assemble_door(&mut picture, place, door);
            self.hang_door(&mut picture, place, door);
            *self.scratch = picture;
        }
    }

    /// The frame of the door that the party stands in.
    pub fn doorway(&mut self) {
        let mut frame = std::mem::take(self.scratch);
        frame.copy_of(self.art.picture(self.masonry(Masonry::Doorway)));
        if self.scene.sees_through_walls {
            let hole = self.art.picture(Role::HoleInWall);
            let middle = hole.part(Rect::new(32, 0, 32, hole.height()));
            apply(self.art, &mut frame, middle, zones::HOLE_IN_DOORWAY);
        }
        self.place((&frame).into(), zones::DOORWAY, Point::ORIGIN, Some(KEY));
        *self.scratch = frame;
    }

    fn door_frame(&mut self, place: ViewPlace) {
        let lintel_columns = match (place.depth, place.is_central()) {
            (_, true) => None,
            (1, false) => Some((16, 32)),
            (_, false) => Some((16, 60)),
        };
        let lintel = self.masonry(Masonry::Lintel { depth: place.depth });
        self.stamp(lintel, zones::lintel(place), false, lintel_columns);

        // Off the middle of the view, the wall beside a door hides most of its inner post.
        let (left, right) = match place.lane {
            -1 => (None, Some((7, 4))),
            1 => (Some((6, 4)), None),
            _ => (None, None),
        };
        let (post, zone) = (
            self.masonry(Masonry::DoorPost(place)),
            zones::door_posts(place),
        );
        self.stamp(post, zone, false, left);
        self.stamp(post, zone + 1, true, right);
    }

    fn assemble_door(&self, picture: &mut Picture, place: ViewPlace, door: Door) {
        picture.copy_of(self.art.picture(Role::Door {
            style: door.style,
            depth: place.depth,
        }));
        let overlays = [
            door.ornament.map(Role::DoorOrnament),
            self.sees_through(place).then_some(Role::HoleInDoor),
            door.broken.then_some(Role::BrokenDoorMask),
        ];
        for role in overlays.into_iter().flatten() {
            let overlay = self
                .art
                .treated(role, at_depth(place.depth, THING_MID, THING_FAR));
            let zone = zones::door_ornament(place, position_set(role));
            apply(self.art, picture, (&*overlay).into(), zone);
        }
    }

    fn hang_door(&mut self, picture: &mut Picture, place: ViewPlace, door: Door) {
        let turn = if door.style == RA_DOOR {
            self.flicker.turn()
        } else {
            Treatment::NONE
        };
        let mut zone = zones::door(place);
        let mut shown = picture.bounds();
        if door.quarters_shut < 4 {
            zone += u16::from(door.quarters_shut);
            if !door.rises {
                shown.width /= 2;
                let right_leaf = picture.part(shown.moved(picture.width() - shown.width, 0));
                self.place(right_leaf, zone + 6, Point::ORIGIN, Some(KEY));
                zone += 3;
            }
        }
        turn.turn(picture);
        self.place(picture.part(shown), zone, Point::ORIGIN, Some(KEY));
    }
}
