//! Doors, with their frames, buttons and ornaments.

use torchlit_assets::catalogue::keys;
use torchlit_assets::catalogue::light::{THING_FAR, THING_MID, WALL_FAR, WALL_MID};
use torchlit_assets::roles::{DoorPart, Masonry, Role, Site, ViewPlace};

use super::painter::{Painter, on_screen};
use crate::art::{Art, Treatment};
use crate::frame::{Picture, Point, Rect, Sprite};
use crate::scene::Door;

/// The style of door that is a sheet of flickering energy.
const RA_DOOR: u8 = 3;

/// Draws on a door or its frame. Where the overlay has the view's key colour, it makes a hole.
fn apply(art: &Art, door: &mut Picture, overlay: Sprite, site: Site) {
    if let Some(placed) = art.place(site, overlay.width(), overlay.height(), Point::ORIGIN) {
        door.blit_keyed(
            overlay.part(placed.source),
            placed.area.corner(),
            keys::OVERLAY,
        );
    }
}

impl Painter<'_> {
    pub fn door(&mut self, place: ViewPlace, door: Door) {
        self.door_frame(place);
        if door.button {
            let site = Site::DoorButton(place);
            let treatment = self.at_depth(site, place.depth, [WALL_MID, WALL_FAR]);
            let area = self.draw(Role::DoorButton, treatment, site);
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
            apply(self.art, &mut frame, middle, Site::HoleInDoorway);
        }
        self.place(
            (&frame).into(),
            Site::Doorway,
            Point::ORIGIN,
            Some(keys::VIEW),
        );
        *self.scratch = frame;
    }

    fn door_frame(&mut self, place: ViewPlace) {
        let lintel_columns = match (place.depth, place.is_central()) {
            (_, true) => None,
            (1, false) => Some((16, 32)),
            (_, false) => Some((16, 60)),
        };
        let lintel = self.masonry(Masonry::Lintel { depth: place.depth });
        self.stamp(lintel, Site::Lintel(place), false, lintel_columns);

        // Off the middle of the view, the wall beside a door hides most of its inner post.
        let (left, right) = match place.lane {
            -1 => (None, Some((7, 4))),
            1 => (Some((6, 4)), None),
            _ => (None, None),
        };
        let post = self.masonry(Masonry::DoorPost(place));
        for (right, columns) in [(false, left), (true, right)] {
            self.stamp(post, Site::DoorPost { place, right }, right, columns);
        }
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
        for overlay in overlays.into_iter().flatten() {
            let site = Site::OnDoor {
                overlay,
                depth: place.depth,
            };
            let treatment = self.at_depth(site, place.depth, [THING_MID, THING_FAR]);
            apply(
                self.art,
                picture,
                (&*self.art.treated(overlay, treatment)).into(),
                site,
            );
        }
    }

    fn hang_door(&mut self, picture: &mut Picture, place: ViewPlace, door: Door) {
        let turn = if door.style == RA_DOOR {
            self.flicker.turn()
        } else {
            Treatment::NONE
        };
        let mut shown = picture.bounds();
        let part = match door.quarters_shut {
            4.. => DoorPart::Shut,
            quarters if door.rises => DoorPart::Rising(quarters),
            quarters => {
                shown.width /= 2;
                let right_leaf = picture.part(shown.moved(picture.width() - shown.width, 0));
                let site = Site::Door(place, DoorPart::RightLeaf(quarters));
                self.place(right_leaf, site, Point::ORIGIN, Some(keys::VIEW));
                DoorPart::LeftLeaf(quarters)
            }
        };
        turn.turn(picture);
        self.place(
            picture.part(shown),
            Site::Door(place, part),
            Point::ORIGIN,
            Some(keys::VIEW),
        );
    }
}
