//! Walking into missiles.

use super::flight;
use super::impact::{self, Obstacle};
use crate::rules::bearing::Bearing;
use crate::rules::creatures::death::Deaths;
use crate::state::creatures::GroupId;
use crate::state::game::Game;
use crate::state::geometry::{Cell, Place, Side};
use crate::state::projectiles::MissileId;
use crate::state::world::{Placed, Thing};

/// For each cell, the cell of whoever a missile there would hit.
type Exposure = [Option<Cell>; 4];

/// The party is about to leave its square.
pub(crate) fn party_moves(game: &mut Game, to: Option<Place>) {
    let occupied = Cell::ALL.map(|cell| game.party.champion_in(cell).map(|_| cell));
    cross(game, game.party.place, to, occupied, Obstacle::Party);
}

/// A group on the party's map is about to leave its square.
pub(crate) fn group_moves(game: &mut Game, group: GroupId, from: Place, to: Place) -> Deaths {
    if game.world.groups[group].health == [0; 4] {
        return Deaths::None;
    }
    let occupied = Cell::ALL.map(|cell| game.creature_in(group, cell).map(|_| cell));
    cross(game, from, Some(to), occupied, |cell| {
        Obstacle::Group(from, cell)
    })
}

/// A creature is about to step into another cell of its square.
pub(crate) fn creature_shifts(game: &mut Game, place: Place, cell: Cell) -> Deaths {
    run_into(game, place, |_, _, at| {
        (at == cell).then_some(Obstacle::Group(place, cell))
    })
}

/// A step takes everyone through the cell ahead of them, so nobody slips past a missile.
fn cross(
    game: &mut Game,
    from: Place,
    to: Option<Place>,
    mut here: Exposure,
    obstacle: impl Fn(Cell) -> Obstacle,
) -> Deaths {
    let mut there: Exposure = [None; 4];
    let next = to.filter(|&to| from.distance(to) == 1);
    if let Some(to) = next {
        let direction = Bearing::take(from, to, &mut game.random).main;
        for side in [Side::Left, Side::Right] {
            let front = side.front_cell(direction);
            let rear = front.next_in_lane(direction);
            there[rear as usize] = here[front as usize];
            here[front as usize] = here[front as usize].or(here[rear as usize]);
        }
    }
    for (place, exposure) in [(Some(from), here), (next, there)] {
        let Some(place) = place else { continue };
        let victim = |game: &Game, id, cell: Cell| {
            exposure[cell as usize]
                .filter(|_| game.world.missiles[id].armed)
                .map(&obstacle)
        };
        if run_into(game, place, victim) == Deaths::All {
            return Deaths::All;
        }
    }
    Deaths::None
}

/// Tries each missile on `place`, and starts again after every hit. Gives the outcome of the last
/// try.
fn run_into(
    game: &mut Game,
    place: Place,
    victim: impl Fn(&Game, MissileId, Cell) -> Option<Obstacle>,
) -> Deaths {
    let (mut position, mut outcome) = (0, Deaths::None);
    while outcome != Deaths::All
        && let Some(&Placed { thing, cell }) = game.world.list(place).get(position)
    {
        position += 1;
        let Thing::Missile(id) = thing else { continue };
        let Some(obstacle) = victim(game, id, cell) else {
            continue;
        };
        let hit = impact::strike(game, id, place, obstacle);
        outcome = hit.unwrap_or(Deaths::None);
        if hit.is_some() {
            flight::cancel(game, id);
            position = 0;
        }
    }
    outcome
}
