//! The name of whatever is pointed at. It tells no more than taking the thing, or opening an
//! inventory, would.

use torchlit_game::{Command, Game, ObjectId, Slot};

use super::painter::ObjectName;
use crate::art::Art;

/// For the part of the screen on which a click gives `command`.
pub fn name_at(command: Command, game: &Game, art: &Art) -> Option<String> {
    let party = game.party();
    let named = |id: ObjectId| ObjectName::of(game, id).spelled(art, " ").to_string();
    match command {
        Command::Take(spot) => game.top_of_pile(spot).map(named),
        Command::Slot(who, slot) => party.get(who)?.slot(slot).map(named),
        Command::ChestSlot(_, place) => game.panels().chest?.slots[usize::from(place)].map(named),
        Command::ActionMenu(who) => party.get(who)?.slot(Slot::ACTION_HAND).map(named),
        Command::Rune(column) => {
            let rune = party[party.caster?].runes.on_offer()[usize::from(column)];
            Some(rune.name().to_uppercase())
        }
        Command::OpenInventory(who) => {
            let champion = party.get(who)?;
            let bars = [
                ("HEALTH", champion.health, 1),
                ("STAMINA", champion.stamina, 10),
                ("MANA", champion.mana, 1),
            ];
            let figures = bars.map(|(label, reserve, unit)| {
                format!(
                    "{label} {}/{}",
                    reserve.current / unit,
                    reserve.maximum / unit
                )
            });
            Some(figures.join("  "))
        }
        _ => None,
    }
}
