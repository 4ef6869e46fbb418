//! Objects lying on the floor and in alcoves.

use torchlit_assets::catalogue::keys;
use torchlit_assets::catalogue::light::{OBJECT_FAR, THING_MID};
use torchlit_assets::roles::{Role, Site, ViewPlace};
use torchlit_game::Spot;

use super::Pile;
use super::painter::{Painter, nudge, on_screen};
use crate::art::Treatment;
use crate::frame::{Point, Rect};
use crate::scene::{BOXES, CHEST, Corner, Object, Square};

/// How each object of a pile is nudged, so that those underneath still show.
#[rustfmt::skip]
const SCATTER: [(u8, u8); 16] = [
    (2, 5), (0, 6), (5, 7), (3, 0), (7, 1), (1, 2), (6, 3), (3, 3),
    (5, 5), (2, 6), (7, 7), (1, 0), (3, 1), (6, 2), (1, 3), (5, 3),
];

/// Whether `corner` lies left of the middle of the view.
pub fn is_on_left(place: ViewPlace, corner: Corner) -> bool {
    place.lane < 0 || place.is_central() && corner.is_left()
}

impl Painter<'_> {
    /// How an object of some look is drawn in a corner.
    pub fn object_treatment(&self, look: u8, place: ViewPlace, corner: Corner) -> Treatment {
        let distance = place.distance(corner).min(5);
        let remap = [None, Some(THING_MID), Some(OBJECT_FAR)][distance / 2];
        Treatment::shrunk(self.perspective.objects[distance], remap)
            .mirrored(BOXES.contains(&look) && !is_on_left(place, corner))
    }

    pub fn objects_on_floor(&mut self, place: ViewPlace, square: &Square, corner: Corner) {
        for (object, turn) in self.pile(square, corner) {
            let picture = self.art.treated(
                Role::Object(object.look),
                self.object_treatment(object.look, place, corner),
            );
            let shift = shift(place, corner, turn % SCATTER.len());
            let area = self.place(
                (&*picture).into(),
                Site::Object {
                    look: object.look,
                    place,
                    corner,
                },
                shift,
                Some(keys::VIEW),
            );
            self.note_within_reach(place, object, corner as usize, area);
        }
    }

    pub fn objects_in_alcove(&mut self, place: ViewPlace, square: &Square) {
        for (object, turn) in self.pile(square, Corner::ALCOVE) {
            let role = match object.look {
                CHEST if place.is_central() => Role::ChestInAlcove,
                look => Role::Object(look),
            };
            let mut treatment = self.object_treatment(object.look, place, Corner::ALCOVE);
            treatment.mirror &= place.is_right();
            let picture = self.art.treated(role, treatment);
            let site = Site::InAlcove {
                look: object.look,
                place,
            };
            let shift = shift(place, Corner::ALCOVE, 2 + turn % 12);
            let area = self.place((&*picture).into(), site, shift, Some(keys::VIEW));
            self.note_within_reach(place, object, Spot::Alcove as usize, area);
        }
    }

    /// The objects of a corner from the bottom up, each with its turn in [`SCATTER`].
    fn pile<'s>(
        &self,
        square: &'s Square,
        corner: Corner,
    ) -> impl Iterator<Item = (&'s Object, usize)> + use<'s> {
        // This goes by the compass, so a pile keeps its shape when the party walks round it.
        let north_east_or_south_west = (corner as usize % 2 == 1) != self.scene.faces_across;
        let first = if north_east_or_south_west { 8 } else { 0 };
        square
            .objects
            .iter()
            .filter(move |object| object.corner == corner)
            .zip(first..)
    }

    fn note_within_reach(
        &mut self,
        place: ViewPlace,
        object: &Object,
        pile: usize,
        area: Option<Rect>,
    ) {
        let within_reach = place.is_central() && place.distance(object.corner) <= 1;
        if let Some(area) = area.filter(|_| within_reach).map(on_screen) {
            let pile = &mut self.targets.piles[pile];
            let area = pile.map_or_else(|| padded(area), |pile| pile.area.union(area));
            *pile = Some(Pile { area });
        }
    }
}

fn shift(place: ViewPlace, corner: Corner, turn: usize) -> Point {
    nudge(SCATTER[turn], 3 - place.distance(corner) / 2)
}

/// Makes a small object easier to click.
fn padded(mut area: Rect) -> Rect {
    if area.height < 15 {
        area.y += area.height / 2 - 7;
        area.height = area.height.max(11);
    }
    if area.width < 14 {
        area.x += area.width / 2 - 7;
        area.width = 14;
    }
    area
}
