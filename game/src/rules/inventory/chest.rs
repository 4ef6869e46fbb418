//! The chest that lies open in the inventory.

use super::{hold, let_go};
use crate::state::champion_index::ChampionIndex;
use crate::state::game::Game;
use crate::state::objects::ObjectKind;
use crate::state::party::{OpenChest, Slot};

/// Shuts the open chest, and opens afresh the one that the inventory should now show, if any.
pub(crate) fn lay_out(game: &mut Game) {
    let (panels, objects) = (&mut game.panels, &game.world.objects);
    let has_room = panels.pressed.is_none() && game.party.candidate.is_none();
    let wielded = panels
        .inventory
        .and_then(|who| game.party[who].slot(Slot::ACTION_HAND));
    let chest = wielded.filter(|&id| has_room && objects[id].kind == ObjectKind::Chest);
    panels.chest = chest.map(|chest| OpenChest {
        slots: std::array::from_fn(|place| objects[chest].contents.get(place).copied()),
        chest,
    });
}

/// Exchanges the held object and what is in one place of the chest that `who` has open.
pub(crate) fn swap(game: &mut Game, who: ChampionIndex, place: usize) {
    let Some(mut open) = game.panels.chest.filter(|open| place < open.slots.len()) else {
        return;
    };
    if game
        .world
        .objects
        .kind(game.party.hand)
        .is_some_and(|kind| !kind.fits_in_chest())
    {
        return;
    }
    let weight_before = game.world.objects.weight(open.chest);
    let shown = open.slots.iter().flatten().count();
    if let Some(object) = std::mem::replace(&mut open.slots[place], let_go(game)) {
        hold(game, object);
    }
    // A dungeon may pack in more than eight. The rest stay at the bottom.
    game.world.objects[open.chest]
        .contents
        .splice(..shown, open.slots.into_iter().flatten());
    game.party[who].burden(game.world.objects.weight(open.chest) - weight_before);
    game.panels.chest = Some(open);
}
