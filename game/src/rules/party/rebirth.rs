//! An altar of Vi brings a champion back from their bones.

use crate::rules::projectiles::explosions;
use crate::state::champion_index::ChampionIndex;
use crate::state::game::Game;
use crate::state::geometry::{Cell, Place};
use crate::state::objects::ObjectId;
use crate::state::projectiles::ExplosionKind;
use crate::state::timeline::{Event, EventKind, Stage};
use crate::state::world::Thing;

/// Starts a rebirth if what was laid on the altar is a champion's bones.
pub(crate) fn offer(game: &mut Game, object: ObjectId, altar: Place, cell: Cell) {
    let Some(champion) = game.world.objects[object].owner else {
        return;
    };
    let kind = EventKind::Rebirth {
        champion,
        cell,
        stage: Stage::Sparks,
    };
    if !game.rules.bones_are_tracked {
        let event = Event::new(game.now + 1, altar, kind);
        game.timeline
            .schedule(event.with_priority(champion.index() as u8));
    } else if !game.party.is_alive(champion) {
        game.timeline.schedule(Event::new(game.now, altar, kind));
    }
}

pub(crate) fn advance(
    game: &mut Game,
    event: Event,
    champion: ChampionIndex,
    cell: Cell,
    stage: Stage,
) {
    let (ticks, stage) = match stage {
        Stage::Sparks => {
            explosions::explode(game, ExplosionKind::RebirthSpark, 0, event.at, Some(cell));
            (5, Stage::BonesVanish)
        }
        Stage::BonesVanish => {
            let world = &mut game.world;
            let is_theirs = |&id: &ObjectId| world.objects[id].owner == Some(champion);
            let Some(bones) = world.objects_in(event.at, cell).find(is_theirs) else {
                return;
            };
            world.unlink(Thing::Object(bones), event.at);
            world.objects.free(bones);
            (1, Stage::Rise)
        }
        Stage::Rise => return revive(game, champion),
    };
    let kind = EventKind::Rebirth {
        champion,
        cell,
        stage,
    };
    game.timeline.schedule(Event {
        kind,
        ..event.later(ticks)
    });
}

/// Each death costs a little health for good.
fn revive(game: &mut Game, who: ChampionIndex) {
    let party = &mut game.party;
    // A dungeon may hold the bones of someone who never joined.
    let Some(champion) = party.get(who) else {
        return;
    };
    let mut cells = [champion.cell].into_iter().chain(Cell::ALL);
    let cell = cells
        .find(|&cell| party.champion_in(cell).is_none())
        .unwrap_or(champion.cell);
    party.turn_to_front(who);
    let champion = &mut party[who];
    champion.cell = cell;
    let maximum = champion.health.maximum;
    champion.health.maximum = (maximum - maximum / 64 - 1).max(25);
    champion.health.current = champion.health.maximum / 2;
    if !game.rules.bones_are_tracked {
        champion.load = 0;
    }
}
