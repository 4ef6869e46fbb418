//! Light from torches and spells.

use crate::state::champion_index::ChampionIndex;
use crate::state::game::Game;
use crate::state::objects::{ObjectId, ObjectKind};
use crate::state::party::Slot;
use crate::state::timeline::EventKind;

/// The light of a spell by its power, and of a torch by its charges.
const LIGHT: [i32; 16] = [
    0, 5, 12, 24, 33, 40, 46, 51, 59, 68, 76, 82, 89, 94, 97, 100,
];

/// The least light for each degree of darkness but the deepest.
const THRESHOLDS: [i32; 5] = [99, 75, 50, 25, 1];

const TICKS_A_CHARGE: u32 = 512;
const TICKS_A_FADING_STEP: i32 = 4;

/// The light of a power, or the darkness of a negative one.
fn light_of(power: i32) -> i32 {
    power.signum() * LIGHT[(power.unsigned_abs() as usize).min(LIGHT.len() - 1)]
}

/// Starts a light that fades after `ticks`, or a darkness if `power` is negative.
pub(crate) fn kindle(game: &mut Game, power: i32, ticks: i32) {
    game.party.charms.light += light_of(power);
    game.schedule_in(ticks, EventKind::Light { power: -power });
    recompute(game);
}

pub(crate) fn fade(game: &mut Game, power: i32) {
    let weaker = power - power.signum();
    game.party.charms.light += light_of(power) - light_of(weaker);
    if weaker != 0 {
        game.schedule_in(TICKS_A_FADING_STEP, EventKind::Light { power: weaker });
    }
    recompute(game);
}

pub(crate) fn burn_torches(game: &mut Game) {
    if !game.now.is_multiple_of(TICKS_A_CHARGE) {
        return;
    }
    let mut dimmed = game.rules.light_is_always_recomputed;
    for who in game
        .party
        .members()
        .filter(|&who| game.party.candidate() != Some(who))
    {
        for id in Slot::HANDS
            .into_iter()
            .filter_map(|hand| game.party[who].slot(hand))
        {
            let torch = &mut game.world.objects[id];
            if torch.kind == ObjectKind::Torch && torch.charges > 0 {
                torch.charges -= 1;
                torch.precious &= torch.charges > 0;
                dimmed = true;
            }
        }
    }
    if dimmed {
        recompute(game);
    }
}

/// Darkness is stored, and worked out again only where the original does so.
pub(crate) fn recompute(game: &mut Game) {
    let light = torchlight(game) + game.party.charms.light;
    let always_lit = game.world.plan(game.party.place.map).difficulty == 0;
    let darkness = THRESHOLDS
        .into_iter()
        .take_while(|&least| light < least)
        .count();
    game.party.darkness = if always_lit { 0 } else { darkness as u8 };
}

/// The best torch counts in full, and each of the next four half as much as the one before.
fn torchlight(game: &Game) -> i32 {
    let hands = |who: ChampionIndex| match game.party.get(who) {
        Some(champion) => Slot::HANDS.map(|hand| champion.slot(hand)),
        None if game.rules.light_is_always_recomputed => [None; 2],
        None => game.party.vacant_hands[who.index()],
    };
    let charges = |held: Option<ObjectId>| {
        let torch = held
            .map(|id| &game.world.objects[id])
            .filter(|it| it.kind == ObjectKind::Torch);
        torch.map_or(0, |torch| i32::from(torch.charges))
    };
    let mut torches = ChampionIndex::ALL.map(|who| {
        let [ready, action] = hands(who);
        [charges(action), charges(ready)]
    });
    let torches = torches.as_flattened_mut();
    // ORIGINAL BUG: only four are sorted, so the fifth torch that counts may not be the fifth best.
    for place in 0..4 {
        for later in place + 1..torches.len() {
            if torches[later] > torches[place] {
                torches.swap(place, later);
            }
        }
    }
    let burning = torches[..5].iter().filter(|&&charges| charges > 0);
    burning
        .enumerate()
        .map(|(halvings, &charges)| light_of(charges) >> halvings)
        .sum()
}
