//! What champions do with the action hand.

mod fright;
mod melee;
mod powers;
pub(crate) mod recovery;
pub(crate) mod sets;
pub(crate) mod shooting;

use crate::rules::creatures::{self, lord_chaos};
use crate::rules::party::experience;
use crate::state::actions::{Action, ActionInfo, ActionKind};
use crate::state::champion_index::ChampionIndex;
use crate::state::creatures::{GroupId, Reaction};
use crate::state::effect::Message;
use crate::state::game::Game;
use crate::state::geometry::Place;
use crate::state::party::Slot;
use crate::state::skills::Skill;

/// An action under way. What it does may change what it costs and earns.
struct Attempt {
    who: ChampionIndex,
    action: Action,
    skill: Skill,
    /// The square that the champion faced at the start, and the group on it.
    target: Place,
    group: Option<GroupId>,
    delay: i32,
    experience: i32,
    succeeded: bool,
    /// A group to provoke once all else is done.
    provoked: Option<Place>,
}

/// True if the action came to something, even a miss.
pub(crate) fn perform(game: &mut Game, who: ChampionIndex, action: Action) -> bool {
    let info = game.figures().action(action);
    let champion = &mut game.party[who];
    // ORIGINAL BUG: the defence of an action that takes no time is never taken off again.
    let lingering = if game.rules.defence_does_not_add_up {
        0
    } else {
        champion.action_defence
    };
    champion.action_defence = lingering.wrapping_add(info.defence);
    let succeeded = champion.is_alive() && attempt(game, who, action);
    game.party[who].last_action = Some(action);
    game.action_area.close();
    succeeded
}

fn attempt(game: &mut Game, who: ChampionIndex, action: Action) -> bool {
    let &ActionInfo {
        skill,
        delay,
        stamina,
        experience,
        kind,
        ..
    } = game.figures().action(action);
    let target = game.party.place.step(game.party[who].facing);
    let group = game.world.group_at(target);
    let stamina = stamina + game.random.below(2);
    let mut attempt = Attempt {
        who,
        action,
        skill,
        target,
        group,
        delay,
        experience,
        succeeded: true,
        provoked: None,
    };
    carry_out(game, &mut attempt, kind);
    if game.fate.is_won() {
        return true;
    }
    if attempt.delay > 0 {
        recovery::begin(game, who, attempt.delay);
    }
    if stamina > 0 {
        game.party[who].spend_stamina(stamina);
    }
    experience::award(game, who, skill, attempt.experience);
    if let Some(place) = attempt.provoked {
        creatures::provoke(game, place, Reaction::Contact);
    }
    attempt.succeeded
}

fn carry_out(game: &mut Game, attempt: &mut Attempt, kind: ActionKind) {
    let who = attempt.who;
    match kind {
        ActionKind::Nothing => {}
        ActionKind::Blow(blow) => melee::strike(game, attempt, blow),
        ActionKind::Throw => shooting::throw_wielded(game, who),
        ActionKind::Shoot => shooting::shoot(game, attempt),
        ActionKind::Frighten { menace, bonus } => fright::frighten(game, attempt, menace, bonus),
        ActionKind::Bolt { kind, energy } => powers::bolt(game, attempt, kind, energy),
        ActionKind::Invoke => powers::invoke(game, attempt),
        ActionKind::Shield(shield) => powers::shield(game, attempt, shield),
        ActionKind::Heal => powers::heal(game, attempt),
        ActionKind::Light => powers::light(game, who),
        ActionKind::Window => powers::window(game, who),
        ActionKind::FreezeLife => powers::freeze_life(game, who),
        ActionKind::ClimbDown => powers::climb_down(game, attempt),
        ActionKind::Flip => {
            let heads = game.random.heads();
            game.say(Message::Coin { heads });
        }
        ActionKind::Fluxcage => {
            game.party.turn_to_front(who);
            attempt.provoked = lord_chaos::cage(game, attempt.target);
        }
        ActionKind::Fuse => {
            game.party.turn_to_front(who);
            lord_chaos::fuse(game, game.party.ahead());
        }
    }
}

fn spend_charge(game: &mut Game, who: ChampionIndex) {
    if let Some(id) = game.party[who].slot(Slot::ACTION_HAND) {
        let charges = &mut game.world.objects[id].charges;
        *charges = charges.saturating_sub(1);
    }
}
