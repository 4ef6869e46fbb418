//! Which item of the DOS GRAPHICS.DAT holds each picture. Every other numbering is told by how it
//! differs from this one.

use crate::edition::Language;
use crate::roles::Aspect::{self, Attack, Back, Front, Side};
use crate::roles::{Masonry, Role, ViewPlace};

const ALL_POSES: &[Aspect] = &[Front, Side, Back, Attack];
const FACING: &[Aspect] = &[Front, Attack];
const UNARMED: &[Aspect] = &[Front, Side, Back];
const POINTED: &[Aspect] = &[Front, Back, Side];
const FLAT: &[Aspect] = &[Front, Side];
const ONE_POSE: &[Aspect] = &[Front];

/// Each species' first item, and the poses that follow one another from there.
#[rustfmt::skip]
const CREATURES: [(u16, &[Aspect]); 27] = [
    (584, ALL_POSES), (588, FACING), (590, UNARMED), (594, FACING), (596, ALL_POSES),
    (600, UNARMED), (603, FACING), (605, FACING), (607, FACING), (609, ALL_POSES),
    (613, ALL_POSES), (617, FACING), (619, ALL_POSES), (623, ALL_POSES), (627, ALL_POSES),
    (631, ALL_POSES), (635, ALL_POSES), (639, ALL_POSES), (643, ALL_POSES), (647, ALL_POSES),
    (651, FACING), (653, ALL_POSES), (657, ALL_POSES), (661, ALL_POSES), (665, ALL_POSES),
    (669, ONE_POSE), (670, ONE_POSE),
];

/// The same for things in flight.
#[rustfmt::skip]
const PROJECTILES: [(u16, &[Aspect]); 14] = [
    (454, POINTED), (457, POINTED), (460, POINTED), (463, FLAT), (465, POINTED),
    (468, POINTED), (471, POINTED), (474, POINTED), (477, POINTED), (480, FLAT),
    (482, ONE_POSE), (483, ONE_POSE), (484, ONE_POSE), (485, ONE_POSE),
];

/// No picture has a higher number.
pub(super) const LAST_PICTURE: u16 = 670;
pub(super) const OBJECT_NAMES: u16 = 694;
pub(super) const FONT: u16 = 695;
pub(super) const LAYOUT: u16 = 696;
pub(super) const ACTION_NAMES: u16 = 699;
pub(super) const MESSAGES: u16 = 700;

/// The items that each further language has again, in this order.
const TRANSLATED: [u16; 10] = [
    4,
    6,
    27,
    30,
    31,
    32,
    40,
    OBJECT_NAMES,
    ACTION_NAMES,
    MESSAGES,
];

/// Where a multilingual file has an item in `language`.
pub(super) fn translated(item: u16, language: Language) -> u16 {
    let first = match language {
        Language::English => return item,
        Language::French => 728,
        Language::German => 738,
    };
    let mut again = TRANSLATED.into_iter().zip(first..);
    again
        .find(|&(english, _)| english == item)
        .map_or(item, |(_, number)| number)
}

impl Role {
    /// The item that holds this picture, if the game has such a picture at all.
    pub(super) fn item(self) -> Option<u16> {
        Some(match self {
            Self::DialogBox => 0,
            Self::Title => 1,
            Self::LeftEntranceDoor => 2,
            Self::RightEntranceDoor => 3,
            Self::Entrance => 4,
            Self::Credits => 5,
            Self::TheEnd => 6,
            Self::StatusBox => 7,
            Self::StatusBoxDead => 8,
            Self::SpellArea => 9,
            Self::ActionMenu => 10,
            Self::PressedGems => 11,
            Self::MovementArrows => 13,
            Self::DamageToCreature => 14,
            Self::DamageSmall => 15,
            Self::DamageLarge => 16,
            Self::Inventory => 17,
            Self::ArrowMarker => 18,
            Self::EyeMarker => 19,
            Self::BlankPanel => 20,
            Self::ScrollPanel => 23,
            Self::ChestPanel => 25,
            Self::Portraits => 26,
            Self::RenamePanel => 27,
            Self::FormationIcons => 28,
            Self::DescriptionCircle => 29,
            Self::FoodLabel => 30,
            Self::WaterLabel => 31,
            Self::PoisonedLabel => 32,
            Self::SlotFrame => 33,
            Self::WoundedSlotFrame => 34,
            Self::ActingSlotFrame => 35,
            Self::ShieldBorder => 37,
            Self::FireShieldBorder => 38,
            Self::SpellShieldBorder => 39,
            Self::ResurrectPanel => 40,
            Self::HoleInWall => 41,
            Self::Icons(sheet) => 42 + one_of(7, sheet)?,
            Self::Pit(ViewPlace {
                depth: 3,
                lane: -2 | 2,
            }) => 49,
            Self::Pit(place) if !place.is_outer() => 50 + by_distance(place, 3, 0)?,
            Self::HiddenPit(place) => 58 + by_distance(place, 2, 0)?,
            Self::CeilingPit(place) => 64 + by_distance(place, 2, 0)?,
            Self::FieldMask(place) => match (place.depth, place.lane.abs()) {
                (3, 2) => 70,
                (3, 1) => 71,
                (2, 2) => 72,
                (2, 1) => 73,
                (1, 1) => 74,
                (0, 1) => 75,
                _ => return None,
            },
            Self::Pit(_) => return None,
            Self::Shimmer => 76,
            Self::Fluxcage => 77,
            Self::Floor(set) => 78 + 2 * one_of(4, set)?,
            Self::Ceiling(set) => 79 + 2 * one_of(4, set)?,
            Self::Masonry(set, part) => 86 + 40 * one_of(4, set)? + part.offset()?,
            Self::Door { style, depth } => {
                246 + 3 * one_of(4, style)? + one_of(3, 3u8.checked_sub(depth)?)?
            }
            Self::InscriptionLetters => 258,
            Self::WallOrnamentSide(ornament) => 259 + 2 * one_of(60, ornament)?,
            Self::WallOrnamentFront(ornament) => 260 + 2 * one_of(60, ornament)?,
            Self::Footprints(place) => 379 + by_distance(place, 3, 1)?,
            Self::FloorOrnament(ornament, place) => {
                385 + 6 * one_of(9, ornament)? + by_distance(place, 3, 1)?
            }
            Self::BrokenDoorMask => 439,
            Self::HoleInDoor => 440,
            Self::DoorOrnament(ornament) => 441 + one_of(12, ornament)?,
            Self::DoorButton => 453,
            Self::Projectile(look, pose) => posed(&PROJECTILES, look, pose)?,
            Self::Explosion(blaze) => 486 + blaze as u16,
            Self::Engulfing(blaze, strength) => 489 + 3 * blaze as u16 + one_of(3, strength)?,
            Self::Object(0) => 498,
            Self::ChestInAlcove => 499,
            Self::Object(look) => 499 + one_of(85, look)?,
            Self::Creature(species, pose) => posed(&CREATURES, species as u8, pose)?,
        })
    }
}

impl Masonry {
    /// How far into its wall set the part is.
    fn offset(self) -> Option<u16> {
        Some(match self {
            Self::Doorway => 0,
            Self::DoorPost(place) => match (place.depth, place.lane.abs()) {
                (1..=3, 0) => place.depth.into(),
                (3, 1) => 4,
                _ => return None,
            },
            Self::Lintel { depth } => 5 + one_of(2, depth.checked_sub(1)?)?,
            Self::Wall(ViewPlace::HERE) => return None,
            Self::Wall(place) => {
                let right_wall = *[7, 9, 14, 19].get(usize::from(place.depth))?;
                match place.lane {
                    2 => right_wall - 2,
                    -2 => right_wall - 1,
                    1 => right_wall,
                    -1 => right_wall + 1,
                    _ => right_wall + 2,
                }
            }
            Self::Stairs { up, place } => {
                let nearness = match place {
                    ViewPlace::HERE => 6,
                    _ => by_distance(place, 3, 1)?,
                };
                nearness + if up { 22 } else { 29 }
            }
            Self::Banister { up, place } => match (place.depth, place.lane.abs()) {
                (2, 1) => 36,
                (1, 1) if up => 37,
                (1, 1) => 38,
                (0, 1) => 39,
                _ => return None,
            },
        })
    }
}

fn one_of(count: u8, index: u8) -> Option<u16> {
    (index < count).then_some(index.into())
}

/// The index in a series that has a side and a central picture for each depth, the farthest first.
fn by_distance(place: ViewPlace, farthest: u8, nearest: u8) -> Option<u16> {
    (nearest..=farthest)
        .contains(&place.depth)
        .then(|| 2 * u16::from(farthest - place.depth) + u16::from(place.is_central()))
}

fn posed(table: &[(u16, &[Aspect])], index: u8, pose: Aspect) -> Option<u16> {
    let (first, poses) = table.get(usize::from(index))?;
    Some(first + poses.iter().position(|&other| other == pose)? as u16)
}
