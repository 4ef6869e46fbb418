//! Objects that change whoever carries them in the right place.

use crate::state::objects::{Category, Object, ObjectKind};
use crate::state::party::{Champion, Slot, Statistic};

/// The light that an Illumulet gives while it is worn.
pub(crate) const ILLUMULET_LIGHT: i32 = 12;

enum Bonus {
    Statistic(Statistic, i32),
    Mana(i32),
}

fn bonus(object: &Object, slot: Slot) -> Option<Bonus> {
    use ObjectKind::*;
    use Statistic::*;
    let can_curse = matches!(object.kind.category(), Category::Weapon | Category::Armour);
    Some(match (object.kind, slot) {
        _ if object.cursed && can_curse && !slot.is_in_backpack() => Bonus::Statistic(Luck, -3),
        (RabbitsFoot, _) => Bonus::Statistic(Luck, 10),
        (MaceOfOrder, Slot::ACTION_HAND) => Bonus::Statistic(Strength, 5),
        (Wand | Delta, Slot::ACTION_HAND) => Bonus::Mana(1),
        (Staff | Inquisitor, Slot::ACTION_HAND) => Bonus::Mana(2),
        (StaffOfClaws | YewStaff | VorpalBlade, Slot::ACTION_HAND) => Bonus::Mana(4),
        (SceptreOfLyf, Slot::ACTION_HAND) => Bonus::Mana(5),
        (Teowand, Slot::ACTION_HAND) => Bonus::Mana(6),
        (DragonSpit, Slot::ACTION_HAND) => Bonus::Mana(7),
        (SnakeStaff, Slot::ACTION_HAND) => Bonus::Mana(8),
        (StaffOfManar, Slot::ACTION_HAND) => Bonus::Mana(10),
        (Conduit, Slot::ACTION_HAND) => Bonus::Mana(16),
        (CrownOfNerra, Slot::HEAD) => Bonus::Statistic(Wisdom, 10),
        (Dexhelm, Slot::HEAD) => Bonus::Statistic(Dexterity, 10),
        (Flamebain, Slot::TORSO) => Bonus::Statistic(AntiFire, 12),
        (CloakOfNight, Slot::TORSO | Slot::NECK) => Bonus::Statistic(Dexterity, 8),
        (Powertowers, Slot::LEGS) => Bonus::Statistic(Strength, 10),
        (JewelSymal, Slot::NECK) => Bonus::Statistic(AntiMagic, 15),
        (Moonstone, Slot::NECK) => Bonus::Mana(3),
        _ => return None,
    })
}

/// Gives the object's bonus, or takes it away if `sign` is -1. True if it has one.
pub(crate) fn apply(champion: &mut Champion, slot: Slot, object: &Object, sign: i32) -> bool {
    match bonus(object, slot) {
        None => return false,
        Some(Bonus::Mana(amount)) => champion.mana.maximum += sign * amount,
        Some(Bonus::Statistic(statistic, amount)) => {
            let rating = champion.rating_mut(statistic);
            for figure in [
                &mut rating.minimum,
                &mut rating.current,
                &mut rating.maximum,
            ] {
                *figure = figure.wrapping_add((sign * amount) as u8);
            }
        }
    }
    true
}
