//! New groups, and groups that wait outside the dungeon for a square to clear.

use super::lord_chaos::NEIGHBOURS;
use crate::rules::dungeon::supply;
use crate::rules::movement::groups::move_group;
use crate::rules::sound;
use crate::state::creatures::{Cells, Group, GroupId, MOST_ACTIVE, Size, Species};
use crate::state::game::Game;
use crate::state::geometry::{Cell, Direction, Place};
use crate::state::sound::Sound;
use crate::state::timeline::{Event, EventKind};

const TICKS_BETWEEN_TRIES: u32 = 5;
const LONGEST_QUEUE: usize = 31;

/// Generators leave this many active slots for groups that fall or are teleported in.
const SPARE_SLOTS: usize = 5;

pub(crate) fn generate(
    game: &mut Game,
    species: Species,
    mut count: usize,
    health_multiple: i32,
    place: Place,
) {
    let facing = Direction::from_number(game.random.below(4));
    let (info, careful) = (species.info(), game.rules.careful_generators);
    if careful {
        if !game.world.plan(place.map).species.contains(&species) {
            return;
        }
        count = count.min(info.size.most_in_group());
    }
    let room = if game.rules.tables_grow {
        255
    } else {
        MOST_ACTIVE - SPARE_SLOTS
    };
    if place.map == game.party.place.map && game.creatures.in_use() >= room {
        return;
    }
    let Some(id) = supply::new_group(game, Group::new(species, count, facing)) else {
        return;
    };

    let (group, random) = (&mut game.world.groups[id], &mut game.random);
    if count > 1 {
        let mut cell = Cell::from_number(random.below(4));
        group.cells = Cells(0);
        for creature in (0..count).rev() {
            group.cells.set(creature, cell);
            cell = cell + if info.size == Size::Half { 2 } else { 1 };
        }
    }
    for health in group.health[..count].iter_mut().rev() {
        let range = info.base_health / 4 + 1;
        let extra = if careful {
            random.wide_below(range)
        } else {
            random.below(range)
        };
        *health = (info.base_health * health_multiple + extra) as u16;
    }
    move_group(game, id, None, place);
}

pub(crate) fn wait(game: &mut Game, group: GroupId, place: Place, audible: bool) {
    let kind = EventKind::GroupArrives { group, audible };
    let queue = game
        .timeline
        .events()
        .filter(|(_, event)| event.at == place && event.kind.rank() == kind.rank())
        .count();
    let gives_up = game.rules.waiting_groups_are_limited
        && game.world.groups[group].carried.is_empty()
        && queue >= LONGEST_QUEUE;
    if gives_up {
        game.world.groups.free(group);
    } else {
        game.timeline
            .schedule(Event::new(game.now + TICKS_BETWEEN_TRIES, place, kind));
    }
}

/// Lord Chaos does not always wait: he may appear beside the square instead.
pub(crate) fn try_again(game: &mut Game, event: Event, group: GroupId, audible: bool) {
    let is_free =
        |game: &Game, place| game.party.place != place && game.world.group_at(place).is_none();
    let mut place = event.at;
    if !is_free(game, place)
        && game.world.groups[group].species == Species::LordChaos
        && game.random.one_in(4)
    {
        let beside = place.step(NEIGHBOURS[game.random.below(4) as usize]);
        if game.world.square(beside).is_floor() {
            place = beside;
        }
    }
    if !is_free(game, place) {
        game.timeline.schedule(event.later(TICKS_BETWEEN_TRIES));
        return;
    }
    if audible {
        sound::play(game, Sound::Buzz, place);
    }
    move_group(game, group, None, place);
}
