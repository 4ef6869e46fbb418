//! What the party can do with its hand to the dungeon in front of it.

use crate::rules::actions::shooting;
use crate::rules::dungeon::doors;
use crate::rules::inventory::{self, food};
use crate::rules::party::rebirth;
use crate::rules::sensors::touch;
use crate::rules::{movement, sound};
use crate::state::creatures::Traits;
use crate::state::game::Game;
use crate::state::geometry::{Cell, Place, Side};
use crate::state::objects::ObjectId;
use crate::state::party::Party;
use crate::state::piles::{Piles, Spot};
use crate::state::sound::Sound;
use crate::state::world::{Square, Thing, WallFace};

pub(crate) fn piles_in_view(game: &Game) -> Piles {
    let (party, mut piles) = (&game.party, Piles::default());
    for (object, cell) in game.world.objects_at(party.place) {
        if cell.is_in_front(party.facing) {
            piles.0[cell.seen_along(party.facing) as usize] = Some(object);
        }
    }
    for (object, cell) in game.world.objects_at(party.ahead()) {
        if !game.world.square(party.ahead()).looks_solid() {
            if !cell.is_in_front(party.facing) {
                piles.0[cell.seen_along(party.facing) as usize] = Some(object);
            }
        } else if cell == party.facing.opposite().wall_cell() && wall_ahead(game).is_alcove() {
            piles.0[Spot::Alcove as usize] = Some(object);
        }
    }
    piles
}

fn locate(party: &Party, spot: Spot) -> (Place, Cell) {
    let front_left = party.facing.front_left();
    match spot {
        Spot::NearLeft | Spot::NearRight => (party.place, front_left + spot as i32),
        Spot::FarRight | Spot::FarLeft => (party.ahead(), front_left + spot as i32),
        Spot::Alcove => (party.ahead(), party.facing.opposite().wall_cell()),
    }
}

fn wall_ahead(game: &Game) -> WallFace {
    game.world.wall_face(
        game.party.ahead(),
        game.party.facing.opposite(),
        &game.rules,
    )
}

// Each of these is true if it did something that ends the tick.

pub(crate) fn take(game: &mut Game, spot: Spot) -> bool {
    let (place, cell) = locate(&game.party, spot);
    let is_there =
        |&object: &ObjectId| game.world.cell_of(Thing::Object(object), place) == Some(cell);
    let Some(object) = game.piles.top(spot).filter(is_there) else {
        return false;
    };
    let is_stood_on = game.world.group_at(place).is_some_and(|group| {
        !game.info(group).is(Traits::LEVITATES) && game.creature_in(group, cell).is_some()
    });
    if game.party.hand.is_some() || game.party.leader.is_none() || is_stood_on {
        return false;
    }
    movement::lift(game, object, place);
    inventory::hold(game, object);
    true
}

pub(crate) fn put(game: &mut Game, spot: Spot) -> bool {
    let (place, cell) = locate(&game.party, spot);
    let has_room = match spot {
        Spot::NearLeft | Spot::NearRight => true,
        Spot::FarLeft | Spot::FarRight => !game.world.square(place).is_solid(),
        Spot::Alcove => wall_ahead(game).is_alcove(),
    };
    if !has_room || game.party.leader.is_none() {
        return false;
    }
    let Some(object) = inventory::let_go(game) else {
        return false;
    };
    let is_altar = spot == Spot::Alcove && wall_ahead(game).is_altar();
    movement::put_down(game, object, place, cell);
    if is_altar {
        rebirth::offer(game, object, place, cell);
    }
    true
}

pub(crate) fn throw(game: &mut Game, side: Side) -> bool {
    let can_throw = game.party.hand.is_some() && !game.world.square(game.party.ahead()).is_solid();
    let Some(leader) = game.party.leader.filter(|_| can_throw) else {
        return false;
    };
    shooting::throw_held(game, leader, side);
    true
}

pub(crate) fn press_door_button(game: &mut Game) -> bool {
    let door = game.party.ahead();
    let has_button =
        game.world.square(door).door_state().is_some() && game.world.door_at(door).has_button;
    let works = has_button && game.party.hand.is_none() && game.party.leader.is_some();
    if works {
        sound::play_here(game, Sound::Switch);
        doors::press_button(game, door);
    }
    works
}

pub(crate) fn touch_wall(game: &mut Game) -> bool {
    game.world.square(game.party.ahead()).looks_solid() && touch::touch_wall(game)
}

pub(crate) fn use_fountain(game: &mut Game) -> bool {
    if wall_ahead(game).is_fountain() {
        food::use_fountain(game);
    }
    touch_wall(game)
}

/// An imaginary wall makes no sound, which gives it away.
pub(crate) fn knock(game: &mut Game) -> bool {
    let wall = game.world.square(game.party.ahead());
    let knocks = wall.looks_solid() && !game.party.champions.is_empty();
    if knocks
        && !matches!(
            wall,
            Square::FalseWall {
                imaginary: true,
                ..
            }
        )
    {
        sound::play_now(game, Sound::WoodenThud);
    }
    knocks
}
