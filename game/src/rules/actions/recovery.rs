//! Being busy after an action, a throw or a spell.

use crate::rules::inventory;
use crate::state::actions::Action;
use crate::state::champion_index::ChampionIndex;
use crate::state::game::Game;
use crate::state::objects::WeaponClass;
use crate::state::party::Slot;
use crate::state::timeline::{Event, EventKind, EventSlot};

fn pending(game: &Game, who: ChampionIndex) -> Option<(EventSlot, Event)> {
    game.timeline
        .find(|event| matches!(event.kind, EventKind::Recover { champion, .. } if champion == who))
}

/// For a champion who is busy already, the shorter of the two waits counts half.
pub(crate) fn begin(game: &mut Game, who: ChampionIndex, mut ticks: i32) {
    if let Some((slot, event)) = pending(game, who) {
        let left = event.due.saturating_sub(game.now) as i32;
        ticks = ticks.max(left) + ticks.min(left) / 2;
        game.timeline.cancel(slot);
    }
    game.party[who].busy = true;
    game.schedule_in(
        ticks,
        EventKind::Recover {
            champion: who,
            refill: None,
        },
    );
}

/// Has the champion draw another weapon on recovering.
pub(super) fn refill_afterwards(game: &mut Game, champion: ChampionIndex) {
    if let Some((slot, _)) = pending(game, champion) {
        let kind = EventKind::Recover {
            champion,
            refill: Some(Slot::ACTION_HAND),
        };
        game.timeline.alter(slot, |event| event.kind = kind);
    }
}

pub(crate) fn end(game: &mut Game, who: ChampionIndex, refill: Option<Slot>) {
    let champion = &mut game.party[who];
    champion.busy = false;
    let action = champion.last_action.take();
    if let Some(action) = action {
        let left = champion.action_defence.wrapping_sub(action.info().defence);
        champion.action_defence = if game.rules.defence_does_not_add_up {
            0
        } else {
            left
        };
    }
    if action == Some(Action::Shoot)
        && let Some(bow) = class_in(game, who, Slot::ACTION_HAND)
    {
        draw_from_quiver(game, who, Slot::READY_HAND, |ammunition| {
            bow.shoots(ammunition).is_some()
        });
    }
    if let Some(hand) = refill {
        draw_from_quiver(game, who, hand, |_| true);
    }
}

fn class_in(game: &Game, who: ChampionIndex, slot: Slot) -> Option<WeaponClass> {
    Some(
        game.world
            .objects
            .kind(game.party[who].slot(slot))?
            .weapon()?
            .class,
    )
}

fn draw_from_quiver(
    game: &mut Game,
    who: ChampionIndex,
    hand: Slot,
    suits: impl Fn(WeaponClass) -> bool,
) {
    if game.party[who].slot(hand).is_none()
        && let Some(slot) = Slot::QUIVER
            .into_iter()
            .find(|&slot| class_in(game, who, slot).is_some_and(&suits))
        && let Some(weapon) = inventory::take_out(game, who, slot)
    {
        inventory::put_in(game, who, hand, weapon);
    }
}
