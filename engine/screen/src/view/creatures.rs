//! Creatures: where in its square each one stands, and which picture shows it.

use torchlit_assets::roles::{Aspect, Role, ViewPlace};
use torchlit_game::{Size, Species};

use super::light::Tint;
use super::painter::{Painter, at_depth, nudge};
use super::squares::Pass;
use super::zones;
use crate::art::Treatment;
use crate::scene::{Corner, Creature, Group, Heading};

/// How a species is drawn.
#[derive(Clone, Copy)]
pub struct Looks {
    stance: Stance,
    /// The colour that its pictures leave undrawn.
    key: u8,
    /// What it wants colours 9 and 10 to be.
    pub tints: [Option<Tint>; 2],
    /// Whether its front is mirrored as it idles.
    fidgets: bool,
    /// Whether its front is mirrored two squares away, so that it seems to walk as it comes closer.
    strides: bool,
}

/// Which set of zones a species stands in.
#[derive(Clone, Copy)]
enum Stance {
    Small,
    Large,
    Hovering,
}

pub fn looks(species: Species) -> Looks {
    use Species::*;
    use Stance::{Hovering, Large, Small};
    let both = |nine, ten| [Some(nine), Some(ten)];
    let (stance, key, tints, fidgets, strides) = match species {
        GiantScorpion => (Large, 13, [Some(Tint::OCHRE), None], true, false),
        SwampSlime => (Small, 11, [None, Some(Tint::SLIME)], true, false),
        Giggler => (Small, 11, [None; 2], false, true),
        WizardEye => (Hovering, 4, both(Tint::OCHRE, Tint::TAN), true, false),
        PainRat => (Large, 4, both(Tint::UMBER, Tint::TAN), false, true),
        Ruster => (Large, 8, both(Tint::UMBER, Tint::TAN), true, true),
        Screamer => (Small, 13, [None; 2], false, false),
        Rockpile | Skeleton => (Small, 4, [None; 2], false, false),
        Ghost => (Small, 4, [None; 2], true, false),
        StoneGolem => (Large, 4, [None; 2], false, true),
        Mummy => (Small, 4, [None; 2], false, true),
        BlackFlame => (Large, 4, [None; 2], true, false),
        Couatl => (Large, 13, [None, Some(Tint::SLIME)], true, false),
        Vexirk => (Small, 4, [None, Some(Tint::TAN)], false, false),
        MagentaWorm => (Large, 4, both(Tint::MAGENTA, Tint::PLUM), true, false),
        Trolin => (Small, 4, both(Tint::BLUE, Tint::NAVY), false, false),
        GiantWasp => (Hovering, 4, [None; 2], true, false),
        AnimatedArmour => (Small, 4, [None; 2], true, true),
        Materializer => (Small, 13, both(Tint::GOLD, Tint::ORANGE), true, false),
        WaterElemental => (Large, 4, both(Tint::BLUE, Tint::NAVY), true, false),
        Oitu => (Large, 4, both(Tint::GOLD, Tint::ORANGE), true, true),
        Demon => (Small, 4, both(Tint::RED, Tint::MAROON), true, true),
        LordChaos => (Large, 4, [None; 2], false, false),
        RedDragon => (Large, 4, both(Tint::RED, Tint::MAROON), true, true),
        LordOrder | GreyLord => (Large, 4, both(Tint::RED, Tint::MAROON), false, false),
    };
    Looks {
        stance,
        key,
        tints,
        fidgets,
        strides,
    }
}

/// Where in its square a creature is drawn. Small ones use the four corners and [`spot::NEAR_ROW`].
mod spot {
    pub const LEFT_COLUMN: u16 = 0;
    pub const RIGHT_COLUMN: u16 = 1;
    pub const FAR_ROW: u16 = 2;
    pub const MIDDLE: u16 = 3;
    pub const NEAR_ROW: u16 = 4;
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
        let mut paint = |creature, spot| self.creature(place, group.species, creature, spot);

        match (creature.corner, group.species.size()) {
            (_, Size::Quarter) if place.depth == 0 => {}
            (None, Size::Half) if ends_square && sideways => paint(creature, spot::MIDDLE),
            (None, _) if ends_square => paint(creature, spot::NEAR_ROW),
            (Some(_), Size::Quarter) if occupant.is_some() => {
                paint(creature, corner as u16);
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

    fn creature(&mut self, place: ViewPlace, species: Species, creature: Creature, spot: u16) {
        let looks = looks(species);
        let has = |pose| Role::Creature(species, pose).item().is_some();
        let (pose, mirror) = match creature.heading {
            Heading::Left if has(Aspect::Side) => (Aspect::Side, true),
            Heading::Right if has(Aspect::Side) => (Aspect::Side, false),
            Heading::Away if has(Aspect::Back) => (Aspect::Back, false),
            _ if creature.pose.attacking && has(Aspect::Attack) => {
                (Aspect::Attack, creature.pose.mirrored)
            }
            _ => (
                Aspect::Front,
                looks.fidgets && creature.pose.mirrored || looks.strides && place.depth == 2,
            ),
        };

        let treatment = match self.tints.remap(place.depth) {
            Some(remap) => at_depth(place.depth, remap, remap),
            None => Treatment::NONE,
        };
        // ORIGINAL BUG: any colour that is dimmed to the same index as the key becomes a hole.
        let key = treatment
            .remap
            .map_or(looks.key, |remap| remap[usize::from(looks.key)]);
        let picture = self
            .art
            .treated(Role::Creature(species, pose), treatment.mirrored(mirror));
        let zone = zones::creature(place, looks.stance as u16, spot);
        let shift = nudge(
            creature.pose.shift.into(),
            4 - usize::from(place.depth.max(1)),
        );
        self.place((&*picture).into(), zone, shift, Some(key));
    }
}
