//! A champion dies.

use super::{formation, poison};
use crate::rules::dungeon::supply;
use crate::rules::{inventory, movement};
use crate::state::champion_index::ChampionIndex;
use crate::state::effect::Effect;
use crate::state::fate::Fate;
use crate::state::game::Game;
use crate::state::magic::Runes;
use crate::state::objects::{Object, ObjectKind};
use crate::state::party::Slot;

/// From the boots up, so that what was in the hands ends on top of the pile.
const DROP_ORDER: [usize; Slot::COUNT] = [
    5, 4, 9, 8, 7, 12, 6, 11, 3, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28,
    29, 10, 2, 0, 1,
];

pub(super) fn kill(game: &mut Game, who: ChampionIndex) {
    if !game.rules.menus_outlive_champions {
        game.action_area.close_for(who);
    }
    game.party[who].health.current = 0;
    if game.panels.inventory == Some(who) {
        inventory::close(game);
    }
    if game.panels.lifted == Some(who) {
        game.panels.lifted = None;
    }
    leave_remains(game, who);

    game.party.turn_to_front(who);
    game.party[who].runes = Runes::default();
    game.party[who].hardest_blow = 0;
    poison::cure(game, who);
    game.effects.push(Effect::Died(who));

    let counts = |&member: &ChampionIndex| {
        game.party.is_active(member) || !game.rules.candidates_are_not_alive
    };
    let Some(heir) = game.party.living().find(counts) else {
        game.fate = Fate::Dead;
        return;
    };
    if game.party.leader == Some(who) {
        formation::set_leader(&mut game.party, &game.world.objects, Some(heir));
    }
    if game.party.caster == Some(who) {
        game.party.caster = Some(heir);
    }
}

fn leave_remains(game: &mut Game, who: ChampionIndex) {
    let (place, cell) = (game.party.place, game.party[who].cell);
    for slot in DROP_ORDER.into_iter().filter_map(Slot::new) {
        if let Some(object) = inventory::take_out(game, who, slot) {
            movement::put_down(game, object, place, cell);
        }
    }
    let bones = Object {
        owner: Some(who),
        charges: if game.rules.bones_are_tracked {
            2
        } else {
            who.index() as u8
        },
        precious: true,
        ..Object::new(ObjectKind::ChampionBones)
    };
    if let Some(bones) = supply::new_object(game, bones) {
        movement::put_down(game, bones, place, cell);
    }
}
