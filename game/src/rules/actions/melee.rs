//! A champion's blow at a creature or a door.

use super::Attempt;
use crate::rules::bearing::exposed_cells;
use crate::rules::creatures;
use crate::rules::creatures::death::Deaths;
use crate::rules::party::experience;
use crate::rules::party::rolls::Rolls;
use crate::rules::sound::{self, Timing};
use crate::state::actions::{Action, ActionResult, Blow};
use crate::state::creatures::{GroupId, Reaction, SpeciesInfo, Traits};
use crate::state::game::Game;
use crate::state::objects::ObjectKind;
use crate::state::party::Slot;
use crate::state::random::Random;
use crate::state::sound::Sound;
use crate::state::switches::Rules;
use crate::state::timeline::{Event, EventKind};
use crate::state::world::{DoorState, Force};

pub(super) fn strike(game: &mut Game, attempt: &mut Attempt, blow: Blow) {
    sound::play_here(game, Sound::WeaponSwing);
    if blow.breaks_doors && game.world.square(attempt.target).door_state() == Some(DoorState::Shut)
    {
        return strike_door(game, attempt);
    }
    match find_victim(game, attempt) {
        Some((group, victim)) => strike_creature(game, attempt, blow, group, victim),
        None => {
            attempt.delay /= 2;
            attempt.experience /= 2;
            attempt.succeeded = false;
        }
    }
}

fn strike_door(game: &mut Game, attempt: &mut Attempt) {
    attempt.delay = 6;
    let might = game.rolls(attempt.who).might(Slot::ACTION_HAND);
    if game
        .world
        .door_gives_way(attempt.target, Force::Blow(might))
    {
        game.timeline.schedule(Event::new(
            game.now + 2,
            attempt.target,
            EventKind::DoorBreaks,
        ));
    }
    sound::play_timed(game, Sound::WoodenThud, game.party.place, Timing::Delayed);
}

fn find_victim(game: &mut Game, attempt: &Attempt) -> Option<(GroupId, usize)> {
    let group = attempt.group?;
    let champion = &game.party[attempt.who];
    let (cell, facing) = (champion.cell, champion.facing);
    let cells = exposed_cells(attempt.target, game.party.place, cell, &mut game.random);
    let victim = cells
        .into_iter()
        .find_map(|cell| game.creature_in(group, cell))?;
    if !cell.is_in_front(facing) && game.party.champion_in(cell.next_in_lane(facing)).is_some() {
        game.action_area.report(Some(ActionResult::CannotReach));
        return None;
    }
    let can_be_hurt =
        attempt.action != Action::Disrupt || game.info(group).is(Traits::NON_MATERIAL);
    can_be_hurt.then_some((group, victim))
}

fn strike_creature(
    game: &mut Game,
    attempt: &mut Attempt,
    blow: Blow,
    group: GroupId,
    victim: usize,
) {
    let (who, creature) = (attempt.who, game.info(group));
    let difficulty = i32::from(game.world.plan(attempt.target.map).difficulty);
    let (edge, gloom) = if game.rules.easier_to_hit {
        (difficulty, 0)
    } else {
        (2 * difficulty, 2 * i32::from(game.party.darkness))
    };
    let damage = Duel {
        rolls: game.rolls(who),
        attempt,
        blow,
        creature,
        edge,
        gloom,
    }
    .resolve();
    game.action_area.report(damage.map(ActionResult::Damage));

    let mut deaths = Deaths::None;
    if let Some(damage) = damage {
        let bonus = damage * creature.experience / 16 + 3;
        let land =
            |game: &mut Game| creatures::death::damage(game, group, victim, attempt.target, damage);
        if game.rules.only_kills_provoke {
            tire(game, attempt, 4);
            experience::award(game, who, attempt.skill, bonus);
            deaths = land(game);
        } else {
            deaths = land(game);
            experience::award(game, who, attempt.skill, bonus);
            tire(game, attempt, 4);
        }
    } else {
        tire(game, attempt, 2);
    }
    if !game.rules.only_kills_provoke {
        creatures::provoke(game, attempt.target, Reaction::Contact);
    } else if deaths != Deaths::None {
        attempt.provoked = Some(attempt.target);
    }
}

fn tire(game: &mut Game, attempt: &Attempt, effort: i32) {
    let cost = effort + game.random.below(effort);
    game.party[attempt.who].spend_stamina(cost);
}

/// The dice of one blow.
struct Duel<'a> {
    rolls: Rolls<'a>,
    attempt: &'a Attempt,
    blow: Blow,
    creature: &'static SpeciesInfo,
    /// What the creature gains from the depth.
    edge: i32,
    /// What it gains from the dark.
    gloom: i32,
}

impl Duel<'_> {
    fn wields(&self, kind: ObjectKind) -> bool {
        self.rolls.abilities().has(Slot::ACTION_HAND, kind)
    }

    /// The damage done, unless it is a miss.
    fn resolve(mut self) -> Option<i32> {
        let is_ghostly = self.creature.is(Traits::NON_MATERIAL);
        let is_vorpal = self.wields(ObjectKind::VorpalBlade);
        let can_touch = !is_ghostly || is_vorpal || self.attempt.action == Action::Disrupt;
        if !can_touch || !self.hits() {
            return None;
        }
        let margin = self.margin();
        let level = self.rolls.abilities().level(self.attempt.skill);
        let Rolls { random, rules, .. } = self.rolls;
        let force = if margin > 1 {
            margin
        } else {
            glance(margin, rules, random)?
        };

        let mut damage = force / 2;
        damage += random.below(damage) + random.below(4);
        damage += random.below(damage);
        damage = damage / 4 + 1 + random.below(4);
        if is_vorpal && !is_ghostly {
            damage /= 2;
        }
        if damage == 0 {
            return None;
        }
        if random.below(64) < level {
            damage += if rules.weaker_blows { 10 } else { damage + 10 };
        }
        Some(damage)
    }

    /// Skill, chance and luck each get a try.
    fn hits(&mut self) -> bool {
        let agility = self.rolls.agility();
        let bar =
            self.rolls.random.below(32) + self.creature.dexterity + self.edge + self.gloom - 16;
        // ORIGINAL BUG: a bar below 0, which the clumsiest creatures set, cannot be cleared.
        let is_skilful = agility > bar && (bar >= 0 || self.rolls.rules.easier_to_hit);
        is_skilful || self.rolls.random.one_in(4) || self.rolls.is_lucky(75 - self.blow.aim)
    }

    /// By how much the blow exceeds the creature's guard.
    fn margin(&mut self) -> i32 {
        let might = self.rolls.might(Slot::ACTION_HAND);
        if might == 0 {
            return 0;
        }
        let power = (might + self.rolls.random.below(might / 2 + 1)) * self.blow.force / 32;
        let mut guard = self.rolls.random.below(32) + self.creature.defence + self.edge;
        if self.wields(ObjectKind::DiamondEdge) {
            guard -= guard / 4;
        } else if self.wields(ObjectKind::Hardcleave) {
            guard -= guard / 8;
        }
        power + self.rolls.random.below(32) - guard
    }
}

/// The force of a blow that did not beat the guard, unless it slides off altogether.
fn glance(margin: i32, rules: &Rules, random: &mut Random) -> Option<i32> {
    let mut force = Some(random.below(4)).filter(|&force| force > 0)?;
    force += i32::from(!rules.weaker_blows);
    let margin = margin + random.below(16);
    if margin > 0 || random.heads() {
        force += random.below(4);
        if random.one_in(4) {
            force += (margin + random.below(16)).max(0);
        }
    }
    Some(force)
}
