//! Objects lying on the floor and in alcoves.

use torchlit_assets::roles::Role;
use torchlit_game::{Cell, Direction, Place, Spot};

use super::{Builder, Panel, Shading};
use crate::scene::{BOXES, CHEST, Loose, Thing};
use crate::smooth::camera::on_wall;
use crate::smooth::measures;
use crate::smooth::space::{PIXEL, Site, Vector};
use crate::smooth::textures::Material;
use crate::smooth::{chance, range};

/// The size of a pixel of an object.
pub const GRAIN: f32 = 0.95 * PIXEL;
/// From the middle of a square to that of a pile.
const CELL: f32 = 0.28;
/// Of a higher pile, those underneath are hidden anyway.
const MOST_IN_PILE: usize = 20;

/// The looks of the top objects in a cell from the bottom up, each with its number in the pile.
fn pile(things: &[Thing], cell: Cell) -> impl Iterator<Item = (usize, u8)> {
    let looks = things.iter().filter_map(move |thing| match thing.kind {
        Loose::Object { look } if thing.cell == cell => Some(look),
        _ => None,
    });
    let buried = looks.clone().count().saturating_sub(MOST_IN_PILE);
    looks.enumerate().skip(buried)
}

/// A small shift, from -1 to 1 each way, so that what lies underneath still shows.
fn scatter(number: usize) -> (f32, f32) {
    match number as u32 {
        0 => (0.0, 0.0),
        number => (chance::any(2 * number), chance::any(2 * number + 1)),
    }
}

impl Builder<'_> {
    /// `things` are those of one square.
    pub(super) fn objects_on_floor(&mut self, things: &[Thing]) {
        let (party, place) = (self.camera.party, things[0].place);
        for cell in Cell::ALL {
            let middle = Vector::from(place) + Vector::from(cell) * CELL;
            let presence = range::small_things(party, place.into(), middle);
            if presence <= 0.0 {
                continue;
            }
            for (rank, (number, look)) in pile(things, cell).enumerate() {
                let material = Material::Picture(Role::Object(look));
                let (columns, rows) = self.size(material);
                let (aside, back) = scatter(number);
                // Each is a hair nearer than the last, to be drawn over it, and is lifted instead.
                let site = Site::new(middle, party.forward);
                let foot = site.at(
                    0.035 * aside,
                    -0.001 * rank as f32,
                    0.01 * (back + 1.0) * f32::from(number > 0),
                );
                let mirror = BOXES.contains(&look) && party.locate(middle).0 > 0.0;
                let panel = self
                    .billboard(foot, (columns * GRAIN, rows * GRAIN))
                    .mirrored(mirror);
                if rank < 3 {
                    self.shadow(
                        Vector {
                            z: 0.0,
                            ..site.at(0.035 * aside, 0.02, 0.0)
                        },
                        columns * GRAIN,
                        0.4 * presence,
                    );
                }
                self.add(
                    material,
                    panel.free(0.22).shaded(Shading::Figure).faded(presence),
                );
                self.note_within_reach(self.spot(place, cell), &panel);
            }
        }
    }

    /// The wall's face is the plane through the origin of `site`.
    pub(super) fn objects_in_alcove(&mut self, site: Site, place: Place, side: Direction) {
        let around = self.around;
        let mut squares = around.things.chunk_by(|a, b| a.place == b.place);
        let things = squares
            .find(|things| things[0].place == place)
            .unwrap_or_default();
        let presence = self.presence(range::OBJECTS, place);
        let is_ahead =
            place == around.place.step(around.facing) && side == around.facing.opposite();
        for (number, look) in pile(things, side.wall_cell()) {
            let role = if look == CHEST {
                Role::ChestInAlcove
            } else {
                Role::Object(look)
            };
            let (columns, rows) = self.size(Material::Picture(role));
            let (_, sill) = on_wall(0, measures::alcove_shelf(self.art, look));
            let (aside, lift) = scatter(number);
            let (middle, half) = (0.025 * aside, 0.43 * columns * PIXEL);
            let bottom = sill + PIXEL * (1.0 + lift);
            let up = (bottom, bottom + 0.86 * rows * PIXEL);
            let panel = Panel::upright(site, (middle - half, middle + half), 0.03, up);
            let panel = Panel {
                bulk: 0.06,
                ..panel.decal()
            };
            self.add(
                Material::Picture(role),
                panel.shaded(Shading::Figure).faded(presence),
            );
            self.note_within_reach(is_ahead.then_some(Spot::Alcove), &panel);
        }
    }

    fn spot(&self, place: Place, cell: Cell) -> Option<Spot> {
        let around = self.around;
        let corner = cell.seen_along(around.facing) as usize;
        let reached = if corner < 2 {
            around.place
        } else {
            around.place.step(around.facing)
        };
        (place == reached).then_some(Spot::ALL[corner])
    }

    fn note_within_reach(&mut self, spot: Option<Spot>, panel: &Panel) {
        if let Some((spot, area)) = spot.zip(self.box_of(panel)) {
            let pile = &mut self.model.piles[spot as usize];
            *pile = Some(pile.map_or(area, |pile| pile.union(area)));
        }
    }
}
