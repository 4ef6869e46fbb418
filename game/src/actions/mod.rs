//! What champions do with the action hand.

mod catalogue;
mod fright;
mod melee;
mod menu;
mod powers;
pub(crate) mod recovery;
mod sets;
pub(crate) mod shooting;

pub use self::catalogue::Action;
pub(crate) use self::menu::offered;
pub use self::menu::{ActionArea, ActionMenu, ActionResult, Showing};
use crate::creatures::{self, GroupId, Reaction, lord_chaos};
use crate::effect::Message;
use crate::game::Game;
use crate::geometry::Place;
use crate::magic::Shield;
use crate::party::{ChampionIndex, Skill, Slot, experience};
use crate::projectiles::ExplosionKind;
use crate::rules::Rules;

#[derive(Clone, Copy, Debug)]
pub(crate) struct ActionInfo {
    label: &'static str,
    skill: Skill,
    /// Ticks for which the champion is busy afterwards.
    delay: i32,
    stamina: i32,
    experience: i32,
    /// Added to the champion's defence meanwhile.
    defence: i16,
    deed: Deed,
}

#[derive(Clone, Copy, Debug)]
enum Deed {
    Nothing,
    Blow(Blow),
    Throw,
    Shoot,
    Frighten { menace: i32, bonus: i32 },
    Bolt { kind: ExplosionKind, energy: i32 },
    Invoke,
    Shield(Shield),
    Heal,
    Light,
    Window,
    FreezeLife,
    ClimbDown,
    Flip,
    Fluxcage,
    Fuse,
}

#[derive(Clone, Copy, Debug)]
struct Blow {
    /// How far luck favours it when skill has failed.
    aim: i32,
    /// In 32nds of the champion's might.
    force: i32,
    breaks_doors: bool,
}

impl Action {
    /// What the menu calls it.
    pub fn label(self) -> &'static str {
        self.info().label
    }

    fn under(self, rules: &Rules) -> &'static ActionInfo {
        if rules.atari_actions {
            &catalogue::ATARI[self as usize]
        } else {
            self.info()
        }
    }
}

/// An action under way. Its deed may change what it costs and earns.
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
    let info = action.under(&game.rules);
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
        deed,
        ..
    } = action.under(&game.rules);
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
    do_deed(game, &mut attempt, deed);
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

fn do_deed(game: &mut Game, attempt: &mut Attempt, deed: Deed) {
    let who = attempt.who;
    match deed {
        Deed::Nothing => {}
        Deed::Blow(blow) => melee::strike(game, attempt, blow),
        Deed::Throw => shooting::throw_wielded(game, who),
        Deed::Shoot => shooting::shoot(game, attempt),
        Deed::Frighten { menace, bonus } => fright::frighten(game, attempt, menace, bonus),
        Deed::Bolt { kind, energy } => powers::bolt(game, attempt, kind, energy),
        Deed::Invoke => powers::invoke(game, attempt),
        Deed::Shield(shield) => powers::shield(game, attempt, shield),
        Deed::Heal => powers::heal(game, attempt),
        Deed::Light => powers::light(game, who),
        Deed::Window => powers::window(game, who),
        Deed::FreezeLife => powers::freeze_life(game, who),
        Deed::ClimbDown => powers::climb_down(game, attempt),
        Deed::Flip => {
            let heads = game.random.heads();
            game.say(Message::Coin { heads });
        }
        Deed::Fluxcage => {
            game.party.turn_to_front(who);
            attempt.provoked = lord_chaos::cage(game, attempt.target);
        }
        Deed::Fuse => {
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
