//! What dead creatures leave behind.

use crate::rules::dungeon::supply;
use crate::rules::movement;
use crate::rules::sound::{self, Timing};
use crate::state::creatures::{Cells, GroupId, Species};
use crate::state::game::Game;
use crate::state::geometry::{Cell, Place};
use crate::state::objects::Object;
use crate::state::sound::Sound;

/// What every creature of its kind leaves, mostly in the cell where it stood.
pub(super) fn drop_remains(
    game: &mut Game,
    species: Species,
    place: Place,
    cell: Option<Cell>,
    timing: Timing,
) {
    let drops = species.info().drops;
    let mut clangs = false;
    for loot in drops {
        if loot.optional && game.random.heads() {
            continue;
        }
        clangs |= loot.kind.weapon().is_some();
        let object = Object {
            cursed: loot.cursed,
            ..Object::new(loot.kind)
        };
        if let Some(object) = supply::new_object(game, object) {
            let cell = cell
                .filter(|_| !game.random.one_in(4))
                .unwrap_or_else(|| any_cell(game));
            movement::put_down(game, object, place, cell);
        }
    }
    if !drops.is_empty() {
        sound::play_timed(game, Sound::thud(clangs), place, timing);
    }
}

/// The remains of every creature, and then all that the group carried.
pub(crate) fn drop_everything(game: &mut Game, id: GroupId, place: Place, timing: Timing) {
    let group = &game.world.groups[id];
    // ORIGINAL BUG: an active group that dies on another map, as after a fall, has the number of
    // its slot taken for its cells.
    let misread = group.slot.filter(|_| place.map != game.party.place.map);
    let (species, cells) = (
        group.species,
        misread.map_or(group.cells, |slot| Cells(slot as u8)),
    );
    for creature in (0..group.count).rev() {
        drop_remains(game, species, place, cells.of(creature), timing);
    }
    let carried = std::mem::take(&mut game.world.groups[id].carried);
    for &object in &carried {
        let cell = any_cell(game);
        movement::put_down(game, object, place, cell);
    }
    if !carried.is_empty() {
        let clangs = carried
            .iter()
            .any(|&object| game.world.objects[object].kind.weapon().is_some());
        sound::play_timed(game, Sound::thud(clangs), place, timing);
    }
}

fn any_cell(game: &mut Game) -> Cell {
    Cell::from_number(game.random.below(4))
}
