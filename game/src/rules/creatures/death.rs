//! Hurting and killing creatures.

use super::{cancel_events, drops, flee};
use crate::rules::movement;
use crate::rules::projectiles::explosions;
use crate::rules::sound::Timing;
use crate::state::creatures::{GroupId, IMMUNE, Mode, Size, Traits, Who};
use crate::state::game::Game;
use crate::state::geometry::{Cell, Place};
use crate::state::projectiles::ExplosionKind;
use crate::state::timeline::EventKind;

/// How many of a group died.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Deaths {
    None,
    Some,
    All,
}

/// The cells of those who died in a fall. They leave their remains where the group lands.
type Fallen<'a> = Option<&'a mut Vec<Option<Cell>>>;

pub(crate) fn damage(
    game: &mut Game,
    id: GroupId,
    creature: usize,
    place: Place,
    amount: i32,
) -> Deaths {
    wound(game, id, creature, place, amount, None)
}

/// Deals about `amount` to each creature.
pub(crate) fn damage_group(game: &mut Game, id: GroupId, place: Place, amount: i32) -> Deaths {
    wound_all(game, id, place, amount, None)
}

/// If none survives, the last one is left for the caller to dispose of.
pub(crate) fn fall(
    game: &mut Game,
    id: GroupId,
    origin: Place,
    landing: Place,
    amount: i32,
) -> Deaths {
    let mut fallen = Vec::new();
    let deaths = wound_all(game, id, origin, amount, Some(&mut fallen));
    for cell in fallen.into_iter().rev() {
        drops::drop_remains(
            game,
            game.world.groups[id].species,
            landing,
            cell,
            Timing::Delayed,
        );
    }
    deaths
}

fn wound_all(
    game: &mut Game,
    id: GroupId,
    place: Place,
    amount: i32,
    mut fallen: Fallen,
) -> Deaths {
    let mut deaths = Deaths::None;
    if amount > 0 {
        let spread = amount / 8 + 1;
        for creature in (0..game.world.groups[id].count).rev() {
            let share = amount - spread + game.random.below(2 * spread);
            deaths = deaths.max(wound(
                game,
                id,
                creature,
                place,
                share,
                fallen.as_deref_mut(),
            ));
        }
    }
    deaths
}

fn wound(
    game: &mut Game,
    id: GroupId,
    creature: usize,
    place: Place,
    amount: i32,
    fallen: Fallen,
) -> Deaths {
    let info = game.info(id);
    let group = &mut game.world.groups[id];
    if info.is(Traits::ARCHENEMY) {
        return Deaths::None;
    }
    if i32::from(group.health[creature]) > amount {
        group.health[creature] -= amount as u16;
        return Deaths::None;
    }

    let (species, cell, was_last) = (group.species, group.cells.of(creature), group.count == 1);
    match fallen {
        Some(_) if was_last => {}
        Some(fallen) => fallen.push(cell),
        None if was_last => {
            drops::drop_everything(game, id, place, Timing::Delayed);
            remove(game, id, place);
        }
        None => drops::drop_remains(game, species, place, cell, Timing::Delayed),
    }
    if !was_last {
        if game.world.groups[id].mode == Mode::Attack {
            renumber_events(game, creature, place);
            test_nerve(game, id);
        }
        close_ranks(game, id, creature);
    }
    let smoke = match info.size {
        Size::Quarter => 110,
        Size::Half => 190,
        Size::Full => 255,
    };
    explosions::explode(game, ExplosionKind::Smoke, smoke, place, cell);
    if was_last { Deaths::All } else { Deaths::Some }
}

/// In a fight each creature has its own events, which follow it down the numbers.
fn renumber_events(game: &mut Game, dead: usize, place: Place) {
    let here = game
        .timeline
        .events()
        .filter(|(_, event)| event.at == place);
    let here: Vec<_> = here.map(|(slot, event)| (slot, event.kind)).collect();
    for (slot, kind) in here {
        let renumbered = match kind {
            EventKind::Look { who, .. } | EventKind::Think { who, .. } if who == Who::one(dead) => {
                game.timeline.cancel(slot);
                continue;
            }
            EventKind::Look {
                who: Who::One(other),
                gap,
            } if usize::from(other) > dead => EventKind::Look {
                who: Who::One(other - 1),
                gap,
            },
            EventKind::Think {
                who: Who::One(other),
                gap,
            } if usize::from(other) > dead => EventKind::Think {
                who: Who::One(other - 1),
                gap,
            },
            // ORIGINAL BUG: the group's own decision is taken for a fifth creature's change of pose.
            EventKind::Think { who: Who::All, gap } if !game.rules.deaths_spare_group_events => {
                EventKind::Look {
                    who: Who::One(3),
                    gap,
                }
            }
            _ => continue,
        };
        game.timeline.alter(slot, |event| event.kind = renumbered);
    }
}

/// The fewer are left, the likelier they are to run.
fn test_nerve(game: &mut Game, id: GroupId) {
    let (group, courage) = (&game.world.groups[id], game.info(id).fear_resistance);
    let nerve = courage + group.count as i32 - 2;
    if group.slot.is_some() && courage < IMMUNE && nerve < game.random.below(16) {
        let decisions = game.random.below(100 - 4 * nerve) + 20;
        flee(game, id, decisions);
    }
}

fn close_ranks(game: &mut Game, id: GroupId, dead: usize) {
    let group = &mut game.world.groups[id];
    let survivors = dead + 1..group.count;
    group.health.copy_within(survivors.clone(), dead);
    group.cells.remove(dead, group.count);
    if let Some(slot) = group.slot {
        let active = &mut game.creatures.slots[slot];
        active.facings.copy_within(survivors.clone(), dead);
        active.poses.copy_within(survivors, dead);
    }
    group.count -= 1;
}

/// Takes a group out of the game.
pub(crate) fn remove(game: &mut Game, id: GroupId, place: Place) {
    game.world.groups[id].health = [0; 4];
    movement::groups::take_off(game, id, place);
    game.world.groups.free(id);
    if let Some(slot) = game.world.groups[id].slot.take() {
        game.creatures.slots[slot].group = None;
    }
    cancel_events(game, place);
}
