//! Throwing and shooting.

use super::{Attempt, recovery};
use crate::rules::party::experience;
use crate::rules::projectiles::flight;
use crate::rules::{inventory, sound};
use crate::state::actions::ActionResult;
use crate::state::champion_index::ChampionIndex;
use crate::state::game::Game;
use crate::state::geometry::Side;
use crate::state::objects::ObjectId;
use crate::state::party::Slot;
use crate::state::projectiles::{Missile, Payload};
use crate::state::skills::Skill;
use crate::state::sound::Sound;
use crate::state::timeline::EventSlot;

/// The THROW action.
pub(super) fn throw_wielded(game: &mut Game, who: ChampionIndex) {
    game.party.turn_to_front(who);
    let might = game.rolls(who).might(Slot::ACTION_HAND);
    if let Some(object) = inventory::take_out(game, who, Slot::ACTION_HAND) {
        hurl(
            game,
            who,
            object,
            might,
            game.party[who].cell.side(game.party.facing),
        );
        recovery::refill_afterwards(game, who);
    }
}

/// The leader throws the held object, even while busy.
pub(crate) fn throw_held(game: &mut Game, leader: ChampionIndex, side: Side) {
    let Some(object) = inventory::let_go(game) else {
        return;
    };
    // For the roll it stands in for what the action hand holds.
    let hand = Slot::ACTION_HAND.index();
    let wielded = game.party[leader].slots[hand].replace(object);
    let might = game.rolls(leader).might(Slot::ACTION_HAND);
    game.party[leader].slots[hand] = wielded;
    hurl(game, leader, object, might, side);
}

fn hurl(game: &mut Game, who: ChampionIndex, object: ObjectId, might: i32, side: Side) {
    sound::play_here(game, Sound::WeaponSwing);
    let heft = game.world.objects.weight(object) / 2;
    let strain: i32 = (1..=heft / 10).map(|tens| (heft - 10 * tens) / 2).sum();
    game.party[who].spend_stamina(heft.clamp(1, 10) + strain);
    recovery::begin(game, who, 4);

    let (own_energy, points) = match game.world.objects[object].kind.weapon() {
        Some(weapon) if weapon.class.flies_well() => (weapon.energy, 12 + weapon.energy / 4),
        Some(_) => (1, 12),
        None => (1, 8),
    };
    experience::award(game, who, Skill::Throw, points);

    let level = game.abilities(who).level(Skill::Throw);
    let energy = (might + own_energy) * 3 / 2 + level + game.random.below(16);
    let accuracy = (8 * level + game.random.below(32)).clamp(40, 200);
    let facing = game.party.facing;
    let missile = Missile::new(
        Payload::Object(object),
        facing,
        energy,
        accuracy,
        (11 - level).max(5),
    );
    flight::launch(game, missile, game.party.place, side.front_cell(facing));
    game.party.wait_for_missile(facing);
}

pub(super) fn shoot(game: &mut Game, attempt: &mut Attempt) {
    let who = attempt.who;
    let weapon_in = |slot| {
        game.world
            .objects
            .kind(game.party[who].slot(slot))?
            .weapon()
    };
    if let (Some(bow), Some(shot)) = (weapon_in(Slot::ACTION_HAND), weapon_in(Slot::READY_HAND))
        && let Some(decay) = bow.class.shoots(shot.class)
        && let Some(object) = inventory::take_out(game, who, Slot::READY_HAND)
    {
        game.party.turn_to_front(who);
        sound::play_here(game, Sound::WeaponSwing);
        // ORIGINAL BUG: this is kept in a byte, so a master of the crossbow shoots worse than a novice.
        let skilled = 2 * (bow.accuracy + game.abilities(who).level(Skill::Shoot));
        let accuracy = if game.rules.inaccurate_shots {
            decay
        } else {
            skilled
        };
        let energy = bow.energy + shot.energy;
        loose(
            game,
            who,
            Missile::new(
                Payload::Object(object),
                game.party.facing,
                energy,
                accuracy,
                decay,
            ),
        );
    } else {
        game.action_area.report(Some(ActionResult::NeedsAmmunition));
        attempt.experience = 0;
        attempt.succeeded = false;
    }
}

/// Sends a shot or a spell off from the champion's own side of the square.
pub(crate) fn loose(game: &mut Game, who: ChampionIndex, missile: Missile) -> Option<EventSlot> {
    let direction = missile.direction;
    if !game.rules.only_throws_hold_steps {
        game.party.wait_for_missile(direction);
    }
    let cell = game.party[who].cell.side(direction).front_cell(direction);
    flight::launch(game, missile, game.party.place, cell)
}
