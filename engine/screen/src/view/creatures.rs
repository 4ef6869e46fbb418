//! Creatures: where in its square each one stands, and which picture shows it.

use torchlit_assets::catalogue::Catalogue;
use torchlit_assets::roles::{Aspect, Role, Site, ViewPlace};
use torchlit_game::{Size, Species};

use super::painter::{Painter, nudge};
use super::squares::Pass;
use crate::art::Treatment;
use crate::frame::Point;
use crate::scene::{Corner, Creature, Group, Heading};

/// Where in its square a creature is drawn. Small ones use the four corners and [`spot::NEAR_ROW`].
mod spot {
    pub const LEFT_COLUMN: u8 = 0;
    pub const RIGHT_COLUMN: u8 = 1;
    pub const FAR_ROW: u8 = 2;
    pub const MIDDLE: u8 = 3;
    pub const NEAR_ROW: u8 = 4;
}

impl Painter<'_> {
    /// Paints those of `group` whose turn comes with `corners[index]`. A large creature waits until
    /// the objects of all the corners that it covers are down.
    pub fn creatures(
        &mut self,
        place: ViewPlace,
        group: &Group,
        pass: Pass,
        corners: &[Corner],
        index: usize,
    ) {
        let corner = corners[index];
        let next = corners.get(index + 1);
        let ends_square = next.is_none() && pass != Pass::BehindDoor;
        let ends_far_row = (corner.is_far() || index == 0)
            && next.is_none_or(|next| !next.is_far())
            && pass != Pass::BeforeDoor;

        let occupant = group.occupants[corner as usize];
        let first = occupant.unwrap_or(0);
        let Some(creature) = group.creatures[first] else {
            return;
        };
        let sideways = creature.heading.is_sideways();
        let hides_small = place.depth == 0 && !self.perspective.shows_small_creatures_beside;
        let mut paint = |creature, spot| self.creature(place, group.species, creature, spot);

        match (creature.corner, group.species.size()) {
            (_, Size::Quarter) if hides_small => {}
            (None, Size::Half) if ends_square && sideways => paint(creature, spot::MIDDLE),
            (None, _) if ends_square => paint(creature, spot::NEAR_ROW),
            (Some(_), Size::Quarter) if occupant.is_some() => {
                paint(creature, corner as u8);
            }
            (Some(_), Size::Half) if sideways => match occupant {
                Some(_) if ends_far_row => paint(creature, spot::FAR_ROW),
                Some(_) if ends_square => paint(creature, spot::NEAR_ROW),
                _ => {}
            },
            (Some(own), Size::Half) if ends_square && !ends_far_row => {
                let mut spots = [spot::LEFT_COLUMN, spot::RIGHT_COLUMN];
                if !own.is_left() {
                    spots.reverse();
                }
                paint(creature, spots[0]);
                if let Some(other) = group.creatures[first ^ 1] {
                    paint(
                        Creature {
                            heading: creature.heading,
                            ..other
                        },
                        spots[1],
                    );
                }
            }
            _ => {}
        }
    }

    fn creature(&mut self, place: ViewPlace, species: Species, creature: Creature, spot: u8) {
        let (catalogue, depth) = (self.art.catalogue(), place.depth);
        let looks = catalogue.looks(species);
        let fidgets = looks.fidgets && depth <= self.perspective.fidgets_within;
        let has = |pose| Catalogue::slot(Role::Creature(species, pose)).is_some();
        let (pose, mirror) = match creature.heading {
            Heading::Left if has(Aspect::Side) => (Aspect::Side, true),
            Heading::Right if has(Aspect::Side) => (Aspect::Side, false),
            Heading::Away if has(Aspect::Back) => (Aspect::Back, false),
            _ if creature.pose.attacking && has(Aspect::Attack) => {
                (Aspect::Attack, creature.pose.mirrored)
            }
            _ => (
                Aspect::Front,
                fidgets && creature.pose.mirrored || looks.strides && depth == 2,
            ),
        };

        let treatment = Treatment::shrunk(
            self.perspective.creatures[usize::from(depth)],
            catalogue.light.creature_remap(depth, self.tints),
        );
        // ORIGINAL BUG: any colour that is dimmed to the same index as the key becomes a hole.
        let key = treatment
            .remap
            .map_or(looks.key, |remap| remap[usize::from(looks.key)]);
        let picture = self
            .art
            .treated(Role::Creature(species, pose), treatment.mirrored(mirror));
        let reach = 4 - usize::from(depth.max(1));
        let bobbing = if self.perspective.shrinks_bobbing {
            reach
        } else {
            3
        };
        let [across, down] = [reach, bobbing].map(|reach| nudge(creature.pose.shift.into(), reach));
        let site = Site::Creature {
            species,
            place,
            spot,
        };
        self.place(
            (&*picture).into(),
            site,
            Point::new(across.x, down.y),
            Some(key),
        );
    }
}
