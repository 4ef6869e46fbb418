//! A picture has no transparency of its own: whoever draws it leaves one colour undrawn.

use super::creatures;
use crate::colour::{CYAN, DARK_GREEN, DARK_GREY, DARKEST_GREY, FLESH, GOLD, RED, WHITE};
use crate::roles::{Masonry, Role};

/// Of nearly all that is in the dungeon view.
pub const VIEW: u8 = FLESH;
/// Of what is drawn on a door or a wall. Where that has [`VIEW`], it makes a hole.
pub const OVERLAY: u8 = GOLD;
pub const PORTRAIT: u8 = DARK_GREY;
pub const ICON: u8 = DARKEST_GREY;
/// A field's mask is never shown. The field is painted where it has this colour.
pub const FIELD: u8 = WHITE;

impl Role {
    /// Its key, unless a file says otherwise. None if it is drawn whole.
    pub fn usual_key(self) -> Option<u8> {
        use Role::*;
        Some(match self {
            DialogBox | Title | LeftEntranceDoor | RightEntranceDoor | Entrance | Credits
            | TheEnd => return None,
            StatusBox | StatusBoxDead | SpellArea | ActionMenu | PressedGems | MovementArrows => {
                return None;
            }
            DamageToCreature | Inventory | Icons(_) | Floor(_) | Ceiling(_) => return None,
            Masonry(_, self::Masonry::Wall(place)) if place.is_central() => return None,
            ArrowMarker | EyeMarker | BlankPanel | ScrollPanel | ChestPanel => RED,
            RenamePanel => CYAN,
            ResurrectPanel => DARK_GREEN,
            Portraits => PORTRAIT,
            FormationIcons | DescriptionCircle | FoodLabel | WaterLabel | PoisonedLabel => ICON,
            SlotFrame | WoundedSlotFrame | ActingSlotFrame => ICON,
            FieldMask(_) => FIELD,
            BrokenDoorMask | HoleInDoor | DoorOrnament(_) => OVERLAY,
            Creature(species, _) => creatures::usual(species).key,
            _ => VIEW,
        })
    }
}
