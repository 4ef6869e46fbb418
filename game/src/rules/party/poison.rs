//! Poison: a dose hurts, and comes back a little weaker until it is spent.

use super::harm;
use crate::state::champion_index::ChampionIndex;
use crate::state::damage::DamageKind;
use crate::state::game::Game;
use crate::state::party::Wounds;
use crate::state::timeline::EventKind;

const TICKS_BETWEEN_PANGS: i32 = 36;

pub(crate) fn poison(game: &mut Game, who: ChampionIndex, dose: u16) {
    if game.party.candidate() == Some(who) {
        return;
    }
    harm::hurt(
        game,
        who,
        i32::from(dose / 64).max(1),
        Wounds::empty(),
        DamageKind::Plain,
    );
    if dose == 1 || (dose == 0 && game.rules.empty_doses_end) {
        return;
    }
    let champion = &mut game.party[who];
    champion.poisonings = champion.poisonings.wrapping_add(1);
    // ORIGINAL BUG: a dose that high vitality has cut to 0 comes back as 65,535, and kills.
    let dose = dose.wrapping_sub(1);
    game.schedule_in(
        TICKS_BETWEEN_PANGS,
        EventKind::Poison {
            champion: who,
            dose,
        },
    );
}

pub(crate) fn recur(game: &mut Game, who: ChampionIndex, dose: u16) {
    let champion = &mut game.party[who];
    champion.poisonings = champion.poisonings.wrapping_sub(1);
    poison(game, who, dose);
}

pub(crate) fn cure(game: &mut Game, who: ChampionIndex) {
    game.party[who].poisonings = 0;
    game.timeline.cancel_all(
        |event| matches!(event.kind, EventKind::Poison { champion, .. } if champion == who),
    );
}
