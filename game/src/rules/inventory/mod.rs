//! Carrying things: the hand, the slots, and the inventory that shows them.

pub(crate) mod chest;
pub(crate) mod equipment;
pub(crate) mod food;

use crate::rules::magic::light;
use crate::state::champion_index::ChampionIndex;
use crate::state::effect::Effect;
use crate::state::game::Game;
use crate::state::objects::{ObjectId, ObjectKind};
use crate::state::party::{Pressed, Slot};

pub(crate) fn open(game: &mut Game, who: ChampionIndex) {
    game.panels.inventory = Some(who);
    game.panels.pressed = None;
    chest::lay_out(game);
    game.effects.push(Effect::InputDiscarded);
}

pub(crate) fn close(game: &mut Game) {
    if game.panels.inventory.take().is_some() {
        game.panels.pressed = None;
        game.panels.chest = None;
        game.effects.push(Effect::InputDiscarded);
    }
}

pub(crate) fn press(game: &mut Game, pressed: Option<Pressed>) {
    if game.panels.inventory.is_some() && game.panels.pressed != pressed {
        game.panels.pressed = pressed;
        chest::lay_out(game);
        if pressed == Some(Pressed::Eye) {
            game.effects.push(Effect::InputDiscarded);
        }
    }
}

/// Puts an object in the party's empty hand, where it weighs on the leader.
pub(crate) fn hold(game: &mut Game, object: ObjectId) {
    game.party.hand = Some(object);
    burden_leader(game, game.world.objects.weight(object));
}

pub(crate) fn let_go(game: &mut Game) -> Option<ObjectId> {
    let object = game.party.hand.take()?;
    burden_leader(game, -game.world.objects.weight(object));
    Some(object)
}

fn burden_leader(game: &mut Game, weight: i32) {
    if let Some(leader) = game.party.leader {
        game.party[leader].burden(weight);
    }
}

/// Exchanges the held object and what is in a slot. Either may be nothing.
pub(crate) fn swap(game: &mut Game, who: ChampionIndex, slot: Slot) {
    if game
        .world
        .objects
        .kind(game.party.hand)
        .is_some_and(|kind| !slot.accepts(kind))
    {
        return;
    }
    let held = let_go(game);
    if let Some(object) = take_out(game, who, slot) {
        hold(game, object);
    }
    if let Some(object) = held {
        put_in(game, who, slot, object);
    }
}

pub(crate) fn put_in(game: &mut Game, who: ChampionIndex, slot: Slot, object: ObjectId) {
    game.party[who].slots[slot.index()] = Some(object);
    bear(game, who, slot, object, true);
}

pub(crate) fn take_out(game: &mut Game, who: ChampionIndex, slot: Slot) -> Option<ObjectId> {
    let object = game.party[who].slots[slot.index()].take()?;
    bear(game, who, slot, object, false);
    Some(object)
}

/// All that follows when an object enters a slot, or the reverse when it leaves.
fn bear(game: &mut Game, who: ChampionIndex, slot: Slot, id: ObjectId, entering: bool) {
    let sign = if entering { 1 } else { -1 };
    let champion = &mut game.party[who];
    champion.burden(sign * game.world.objects.weight(id));
    let modified = equipment::apply(champion, slot, &game.world.objects[id], sign);

    let closes_gaps = modified && !game.rules.chests_keep_gaps;
    if game.panels.inventory == Some(who) && (slot == Slot::ACTION_HAND || closes_gaps) {
        chest::lay_out(game);
    }
    if slot == Slot::ACTION_HAND {
        game.action_area.close_for(who);
    }

    let object = &mut game.world.objects[id];
    match (object.kind, slot) {
        (ObjectKind::Scroll, Slot::ACTION_HAND) => object.in_use = entering,
        // One that a dungeon made alight shows its flame already, and changes nothing.
        (ObjectKind::Torch, _) if entering && object.in_use && object.charges > 0 => {}
        (ObjectKind::Torch, _) if slot.is_hand() => {
            object.in_use = entering;
            light::recompute(game);
        }
        (ObjectKind::JewelSymal, Slot::NECK) => object.charges = entering.into(),
        (ObjectKind::Illumulet, Slot::NECK) => {
            object.charges = entering.into();
            game.party.charms.light += sign * equipment::ILLUMULET_LIGHT;
            light::recompute(game);
        }
        _ => {}
    }
}
