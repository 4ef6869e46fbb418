//! A Giggler steals from a champion's hands, and may run off with it.

use crate::rules::creatures::flee;
use crate::rules::inventory;
use crate::state::champion_index::ChampionIndex;
use crate::state::creatures::GroupId;
use crate::state::game::Game;
use crate::state::party::Slot;

/// It snatches again and again until the champion's luck stops it. The clumsier the champion, the
/// more tries it gets. One try in eight is for the action hand, and the rest for the ready hand.
pub(super) fn steal(game: &mut Game, thief: GroupId, victim: ChampionIndex) {
    let mut chance = 100 - game.rolls(victim).agility();
    let mut turn = game.random.below(8);
    let mut has_stolen = false;
    while chance > 0 && !game.rolls(victim).is_lucky(chance) {
        let is_daring = turn % 8 == 0 && !game.rules.clumsier_thieves;
        let hand = if is_daring {
            Slot::ACTION_HAND
        } else {
            Slot::READY_HAND
        };
        if let Some(loot) = inventory::take_out(game, victim, hand) {
            game.world.groups[thief].carried.push(loot);
            has_stolen = true;
        }
        turn += 1;
        chance -= 20;
    }
    if game.rules.clumsier_thieves {
        game.random.below(8);
    }
    if game.random.one_in(8) || (has_stolen && game.random.heads()) {
        let decisions = game.random.below(64) + 20;
        flee(game, thief, decisions);
    }
}
